// The one interpreter of the effect vocabulary, for every chart.
import { feetLost, slowLine } from "../bodies/speeds.js";
import type { Effect } from "../charts/types.js";
import { inflict, kill, offer } from "../hits/conditions.js";
import { DAY, HOUR, INTERNAL_BLEEDING, span } from "../wounds/describe.js";
import { asTaken, explain, hasEyes, whySpared } from "./fitting.js";
import { isHeldOff, isHeroic } from "./heroic.js";
import { blind, breakFingers, breakLimb, disable, dropHeld, loseLimb, severFingers } from "./maiming.js";
import { addFlaw, knockOut, multiply, push, wind } from "./stacking.js";
import { applies, branchOf, risks, stakeOf } from "./stakes.js";
import { addHarm, addLine, askSave, rollFor, type Step, type Strike, UNPLACED } from "./strike.js";

type EffectOf<Kind> = Extract<Effect, { kind: Kind }>;

const SPRAY_SUSPICION = 2;

/** How an effect stands that is inside no other. */
const AT_TOP: Pick<Step, "doubled" | "failedFort"> = { doubled: false, failedFort: false };

function startClock(strike: Strike, step: Step, effect: EffectOf<"clock">): void {
  const { time, unit } = effect;
  const certain = effect.certain && !isHeroic(strike);
  const provenance = certain === effect.certain ? step.provenance : "supplied";
  const rolled = rollFor(strike, step, "clock", time);
  const count = step.doubled ? Math.ceil(rolled / 2) : rolled;
  const seconds = { rounds: strike.resolver.card.options.roundSeconds, hours: HOUR, days: DAY }[unit];
  strike.wound.clocks.push({ unit, certain, at: count * seconds });
  addLine(strike, { provenance }, `clock.${certain ? "certain" : unit === "rounds" ? "treat" : "surgery"}`, {
    time: span(count, unit),
  });
}

function slow(strike: Strike, step: Step, formula: string): void {
  const { resolver, wound } = strike;
  const rolled = rollFor(strike, step, "slow", formula) * (step.doubled ? 2 : 1);
  const feet = feetLost(wound, rolled);
  const legs = wound.limb?.legs;
  if (legs) resolver.addWorking({ key: "body.share", data: { legs, rolled, feet }, provenance: "supplied" });
  wound.slow += feet;
  resolver.addLine(slowLine(wound, feet) ?? { key: "outcome.slowed", data: { feet }, provenance: step.provenance });
}

function spray(strike: Strike, step: Step, attackerBonus: number): void {
  const { resolver, target, wound } = strike;
  wound.spray = true;
  addLine(strike, step, "spray");
  resolver.addLine({ key: "outcome.sprayScene", secret: "gm" });
  resolver.addConsequence("target", { kind: "suspicion", key: "suspicion", points: SPRAY_SUSPICION });
  const { attacker } = resolver.card;
  const sprayed = {
    target: !target.eyeProtection && hasEyes(strike),
    attacker: attacker.actor !== null && target.withinReach && !attacker.eyeProtection,
  };
  for (const who of ["target", "attacker"] as const) {
    const bonus = who === "attacker" ? attackerBonus : 0;
    if (!sprayed[who] || askSave(strike, `spray.${who}`, "reflex", { key: "stake.bloodInEyes" }, bonus, who) !== false)
      continue;
    addLine(strike, step, `bloodInEyes.${who}`);
    resolver.addConsequence(who, { kind: "harm", key: "bloodInEyes", harm: { kind: "bloodInEyes", ...UNPLACED } });
  }
}

function followThrough(strike: Strike, step: Step, pin: boolean): void {
  const { resolver } = strike;
  const picked = pin ? offer(resolver, "through", "gm", ["second", "pin"]) : "second";
  if (picked === "pin") {
    strike.wound.pinned = true;
    addLine(strike, step, "pinned");
  } else if (picked) {
    addLine(strike, step, "secondAttack");
    resolver.outcome.secondAttack =
      resolver.hit.shot.kind !== "inflicted" && !resolver.hit.answers.choices.secondAttack;
  }
}

function resolveEffect(strike: Strike, step: Step, effect: Effect): void {
  const { resolver, target, wound } = strike;
  const { limb } = wound;
  const { key, provenance } = step;
  switch (effect.kind) {
    case "when": {
      const [effects, branch] = branchOf(strike, effect);
      return resolveEffects(strike, effects, strike.legacy ? key : `${key}.${branch}`, step);
    }
    case "save": {
      const stake = stakeOf(strike, effect.effects);
      if (!stake || askSave(strike, key, effect.save, stake, effect.bonus) !== false) return;
      return resolveEffects(strike, effect.effects, key, {
        doubled: strike.vital && key.startsWith("location."),
        failedFort: step.failedFort || effect.save === "fort",
      });
    }
    case "chance":
      if (rollFor(strike, step, "chance", `1d${effect.oneIn}`) === 1) resolveEffects(strike, effect.effects, key, step);
      return;
    case "multiply":
      return multiply(strike, step, effect.times);
    case "share": {
      const percent = Math.max(0, resolver.roll(key, effect.tenths)) * 10;
      resolver.outcome.share += percent;
      const instead = { key: "working.shareHidden" };
      return resolver.addWorking({
        key: "working.share",
        data: { formula: effect.tenths, percent },
        provenance,
        secret: "owner",
        instead,
      });
    }
    case "bleed":
      wound.bleed += effect.points;
      return;
    case "slow":
      return slow(strike, step, effect.feet);
    case "clock":
      return startClock(strike, step, effect);
    case "kill":
      return kill(resolver, target, provenance);
    case "push":
      return push(strike, step, effect.feet, effect.follow);
    case "knockDown":
      return inflict(resolver, target, "prone", { key: "outcome.knockedDown", provenance });
    case "knockOut":
      return knockOut(strike, step, effect.hours);
    case "drop":
      return dropHeld(strike, step);
    case "spray":
      return spray(strike, step, effect.attackerBonus);
    case "internalBleeding":
      wound.internal = true;
      return resolver.addLine({ ...INTERNAL_BLEEDING, provenance });
    case "winded":
      return wind(strike, step, effect.rounds);
    case "bruise":
      wound.bruised = true;
      return addLine(strike, step, "bruised");
    case "severFingers":
      return limb ? severFingers(strike, step, limb, effect.count) : undefined;
    case "breakFingers":
      return limb ? breakFingers(strike, step, limb, effect.count) : undefined;
    case "severLimb":
    case "disableLimb":
      return limb ? loseLimb(strike, step, limb, effect.kind === "severLimb" ? "lost" : "useless") : undefined;
    case "breakLimb":
      return limb ? breakLimb(strike, step, limb) : undefined;
    case "disfigure":
      addHarm(strike, key, { kind: "disfigured", ...UNPLACED, charisma: effect.charisma });
      return addLine(strike, step, "disfigured", { charisma: effect.charisma });
    case "blind":
      return blind(strike, step, effect.eyes);
    case "permanent":
      wound.permanent = true;
      return limb ? addLine(strike, step, "permanent") : undefined;
    case "flaw":
      return addFlaw(strike, step, effect.preventable);
    case "coma":
    case "paralysis":
      return disable(strike, step, effect.kind);
    case "followThrough":
      return followThrough(strike, step, effect.pin);
    case "vital":
      strike.vital = true;
      return addLine(strike, step, "vital");
    case "stick":
      strike.sticks = provenance;
      return;
    case "note":
      return addLine(strike, step, "note", { text: effect.text });
  }
}

/** Resolves a list of effects. `path` is the prefix of the keys under which their dice and saves are stored. */
export function resolveEffects(
  strike: Strike,
  effects: Effect[],
  path: string,
  { doubled, failedFort } = AT_TOP,
): void {
  for (const [index, written] of effects.entries()) {
    const effect = asTaken(strike, written);
    const spared = whySpared(strike, effect.kind);
    if (spared) explain(strike, spared);
    if (!applies(strike, effect)) continue;
    const step = { key: `${path}.${index}`, provenance: effect.provenance, doubled, failedFort };
    if (isHeldOff(strike, step, effect, () => risks(strike, [effect]))) continue;
    resolveEffect(strike, step, effect);
    if (effect !== written) explain(strike, "tooLargeToSever");
    strike.played.add(effect.kind);
  }
}
