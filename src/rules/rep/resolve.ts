// A hit on the Rep tables: the shot or the round of melee, and then the damage roll.
import type { RepChart, RepModifier } from "../charts/types.js";
import type { RepShot } from "../hits/attack.js";
import type { CombatantSnapshot, Target } from "../combatant.js";
import { offer } from "../hits/conditions.js";
import type { Party } from "../hits/outcome.js";
import type { HitResolver } from "../hits/resolver.js";
import { type Line, nameOf, signed, type Word } from "../lines.js";
import { covers } from "../options.js";
import { meleeDice, shootingNeeds, sideOf } from "./attack.js";
import { repChartOf } from "./charts.js";
import { type RepMode, type RepResult, rollDamage } from "./damage.js";
import { hasFallen } from "./status.js";
import { holds, type RepSide } from "./traits.js";

interface Fighter extends RepSide {
  party: Party;
  snapshot: CombatantSnapshot;
  name: Word;
  cornered: boolean;
  /** Set if it was down before this hit. */
  fallen: "outOfFight" | "dead" | null;
}

/** Since edition 1 the fallen do not fight, and a death can wait for the GM. A hit replays by the one that it stored. */
const EDITION = 1;

function modifierLine(modifier: RepModifier, who: Word): Line {
  const { applies, effect, provenance } = modifier;
  const kind = typeof effect === "string" ? effect : applies === "meleeDice" ? "dice" : "rep";
  const data = { who, name: nameOf("repModifier", modifier), points: typeof effect === "number" ? signed(effect) : "" };
  return { key: `rep.modifier.${kind}`, data, provenance };
}

/** A side's own Rep; null while the GM is being asked for it. */
const repOf = (resolver: HitResolver, { party, snapshot, name }: Fighter): number | null =>
  resolver.value(party === "target" ? "rep" : "attackerRep", snapshot.rep.rep, { key: "rep.ask", data: { who: name } });

/** Whether the shot hits; null while a Rep is missing. */
function shoot(resolver: HitResolver, shot: RepShot, shooter: Fighter, target: Fighter): boolean | null {
  const rep = repOf(resolver, shooter);
  if (rep === null) return null;
  const needs = shootingNeeds(shot, target.snapshot.rep.prone);
  const roll = resolver.roll("rep.shot", "1d6");
  const total = roll + rep + shot.modifier;
  const data = { roll, rep, modifier: shot.modifier ? ` ${signed(shot.modifier)}` : "", total, needed: needs.total };
  const reasons = needs.reasons.map((id) => ({ key: `rep.reason.${id}` }));
  resolver.addLine({
    key: reasons.length ? "rep.hardShot" : "rep.shot",
    data: { ...data, reasons },
    provenance: "supplied",
  });
  return total >= needs.total;
}

/** By how many successes the attacker wins the round; null while a Rep is missing. */
function fight(
  resolver: HitResolver,
  chart: RepChart,
  shot: RepShot,
  attacker: Fighter,
  target: Fighter,
): number | null {
  const [attackerRep, targetRep] = [repOf(resolver, attacker), repOf(resolver, target)];
  if (attackerRep === null || targetRep === null) return null;
  const successes = (side: Fighter, opponent: Fighter, own: number, modifier: number): number => {
    const rep = own - side.snapshot.rep.lost;
    const { dice, modifiers } = meleeDice(chart, rep + modifier, side, opponent);
    const faces = Array.from({ length: dice }, (_, index) => resolver.roll(`rep.${side.party}${index}`, "1d6"));
    resolver.addWorking({ key: "rep.meleeDice", data: { who: side.name, rep, faces }, provenance: "supplied" });
    for (const each of modifiers) resolver.addWorking(modifierLine(each, side.name));
    if (modifier) resolver.addWorking({ key: "rep.situation", data: { who: side.name, points: signed(modifier) } });
    return faces.filter((face) => face <= 3).length;
  };
  const ours = successes(attacker, target, attackerRep, shot.modifier);
  const theirs = successes(target, attacker, targetRep, 0);
  const [who, won, lost] = ours > theirs ? [attacker.name, ours, theirs] : [target.name, theirs, ours];
  resolver.addLine({ key: ours === theirs ? "rep.tied" : "rep.won", data: { who, won, lost }, provenance: "supplied" });
  return ours - theirs;
}

/** What Obviously Dead comes to where a death waits for the GM. Until then, and if spared, it is Out of the Fight. */
function confirmDeath(resolver: HitResolver, { party, snapshot, fallen }: Fighter): RepResult {
  const waits = covers(resolver.card.options.confirmDeath, snapshot.playerOwned || !!snapshot.important);
  if (!waits || fallen === "dead" || !resolver.hit.draws.repEdition) return "dead";
  const verdict = offer(resolver, "death", "gm", ["kill", "spare"]);
  if (verdict === "kill") return "dead";
  resolver.addLine({ key: verdict ? "rep.spared" : "rep.fatal", provenance: "supplied" });
  if (!verdict) resolver.addConsequence(party, { kind: "fatal", key: "fatal" });
  return "outOfFight";
}

function wound(resolver: HitResolver, chart: RepChart, mode: RepMode, winner: Fighter, loser: Fighter): void {
  const rep = repOf(resolver, loser);
  if (rep === null) return;
  const { party, name: who, cornered, fallen } = loser;
  const { lost } = loser.snapshot.rep;
  const d6 = (index: number): number => resolver.roll(`rep.damage${index}`, "1d6");
  const thrown = rollDamage(chart, mode, winner, { ...loser, rep, lost }, d6);
  const { rolls, roll, against, modifiers } = thrown;
  // One who is down has no Rep or ground left to lose, and only a 6 can make it worse.
  const { loss, pushed } = fallen ? { loss: 0, pushed: false } : thrown;
  resolver.addLine({ key: rolls.length > 1 ? "rep.damageTwice" : "rep.damage", data: { rolls, roll, against } });
  if (lost) resolver.addLine({ key: "rep.lostBefore", data: { points: lost } });
  for (const each of modifiers) resolver.addLine(modifierLine(each, who));
  resolver.addWorking({ key: "rep.table", data: { game: nameOf("repGame", chart), who, rep } });

  const result = thrown.result === "dead" ? confirmDeath(resolver, loser) : (fallen ?? thrown.result);
  const named = { key: result === fallen ? `rep.already.${fallen}` : `rep.result.${result}` };
  resolver.outcome.result = "rep";
  resolver.outcome.headline = party === "target" ? named : { key: "rep.attackerResult", data: { who, result: named } };
  if (pushed) {
    resolver.addLine({ key: cornered ? "rep.cornered" : "rep.pushed", data: { who }, provenance: "supplied" });
    resolver.addConsequence(party, { kind: "push", key: "push", feet: "square" });
  }
  if (loss) resolver.addLine({ key: "rep.loses", data: { who, points: loss, left: Math.max(0, rep - lost - loss) } });
  const fresh = { id: "", hit: null };
  const harm =
    result === "refight"
      ? ({ ...fresh, kind: "repLost", points: loss, opponent: winner.snapshot.actor } as const)
      : ({ ...fresh, kind: "repStatus", status: result } as const);
  resolver.addConsequence(party, { kind: "harm", key: result, harm });
  if (result === "dead")
    resolver.addConsequence(party, { kind: "condition", key: "death", condition: "dead", seconds: null });
}

/** Works out a Rep attack, or the damage roll of any other attack that has hit a Rep figure. */
export function resolveRep(resolver: HitResolver, struck: Target): void {
  const { card, hit } = resolver;
  const shot = hit.shot.kind === "rep" ? hit.shot : null;
  // A hit that has met no table yet is played by today's rules.
  if (!hit.draws.rep) hit.draws.repEdition = EDITION;
  const fighter = (party: Party, of: CombatantSnapshot, cornered: boolean): Fighter => ({
    ...sideOf(party, of, shot?.circumstances ?? []),
    party,
    snapshot: of,
    name: of.name || { key: `rep.party.${party}` },
    cornered,
    fallen: hit.draws.repEdition && hasFallen(of.rep.status) ? of.rep.status : null,
  });
  const attacker = fighter("attacker", card.attacker, struck.cornersAttacker);
  const target = fighter("target", struck, struck.cornered);
  // The card keeps only the modifiers that can count between these two, so that its record stays small.
  const chart = resolver.storedRow("rep", ({ rep }) => {
    const game = repChartOf(rep, card.options.repGame);
    const modifiers = game.modifiers.filter((each) => holds(each, attacker, target) || holds(each, target, attacker));
    return { ...game, modifiers };
  });
  const mode = shot?.mode ?? (card.weapon.missile ? "shooting" : "melee");

  resolver.outcome.result = "open";
  if (!shot || shot.damageOnly) return wound(resolver, chart, mode, attacker, target);
  if (mode === "shooting") {
    const hits = shoot(resolver, shot, attacker, target);
    if (hits) wound(resolver, chart, mode, attacker, target);
    else if (hits === false) resolver.outcome.result = "miss";
    return;
  }
  if (target.fallen) {
    resolver.addLine({ key: "rep.unopposed", data: { who: target.name }, provenance: "supplied" });
    return wound(resolver, chart, mode, attacker, target);
  }
  const lead = fight(resolver, chart, shot, attacker, target);
  if (lead === 0) Object.assign(resolver.outcome, { result: "rep", headline: { key: "rep.result.tie" } });
  else if (lead) wound(resolver, chart, mode, lead > 0 ? attacker : target, lead > 0 ? target : attacker);
}
