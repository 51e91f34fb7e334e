// Resolves a hit of any kind from its record.
import { resolveCritical } from "../critical/critical.js";
import { resolveFall } from "../critical/knock-out.js";
import { locate } from "../critical/locate.js";
import { numbered } from "../critical/strike.js";
import { awaitsHandOver, HAND_OVER } from "../hand-over.js";
import { covers } from "../options.js";
import { resolveRep } from "../rep/resolve.js";
import { hasFallen } from "../rep/status.js";
import { chartByType } from "../weapon/damage-types.js";
import { locationName } from "../wounds/describe.js";
import { STOP_GAP_DC } from "../wounds/flow.js";
import type { StrainShot } from "./attack.js";
import type { Target } from "../combatant.js";
import { type Card, cardFor, type Hit } from "./card.js";
import { offer } from "./conditions.js";
import { finishDamage, rolledDamage } from "./damage.js";
import { ordinaryDamageOwner } from "./damage-owner.js";
import type { Hold, Outcome } from "./outcome.js";
import { HitResolver, type RollSource } from "./resolver.js";
import { resolveRollHigh } from "./roll-high.js";
import { resolveRollUnder, tally } from "./roll-under.js";
import { requireStorable } from "./storable.js";
import { hitAt, zoneById } from "./zone.js";

function resolveStrain(resolver: HitResolver, shot: StrainShot): void {
  resolver.outcome.result = "strain";
  resolver.outcome.headline = { key: `outcome.strain.${shot.cause}` };
  for (const { id, location, dcShift = 0 } of shot.wounds) {
    const data = { place: locationName(location) };
    const stake = numbered(resolver.outcome.checks, "target", { key: "stake.reopen", data });
    const held = resolver.check({
      key: id,
      who: "target",
      kind: "fort",
      dc: STOP_GAP_DC + dcShift,
      bonus: 0,
      stake,
      provenance: dcShift ? "supplied" : "printed",
    });
    if (held !== false) continue;
    resolver.addLine({ key: "outcome.reopened", data });
    resolver.addConsequence("target", { kind: "reopen", key: id, wound: id });
  }
}

function resolveShot(resolver: HitResolver, target: Target): void {
  const { shot, answers } = resolver.hit;
  switch (shot.kind) {
    case "rollHigh":
      return resolveRollHigh(resolver, shot, target);
    case "rollUnder":
      return resolveRollUnder(resolver, shot, target);
    case "rep":
      return resolveRep(resolver, target);
    case "strain":
      return resolveStrain(resolver, shot);
    case "inflicted": {
      if (target.rep.figure) return resolveRep(resolver, target);
      const zone = answers.zone ? zoneById(target.body, answers.zone) : null;
      const damage = rolledDamage(resolver, shot.parts);
      if (answers.critical?.critical !== false) return resolveCritical(resolver, target, zone, damage);
      hitAt(resolver, zone ?? zoneById(target.body, locate(resolver, target, null).zone));
      resolver.outcome.damage = damage(1);
    }
  }
}

/** Stops a hit from being applied, and drops its open questions except the choice named `keep`. */
function withhold(outcome: Outcome, why: Outcome["withheld"], keep?: string): void {
  outcome.withheld = why;
  outcome.checks = outcome.checks.filter(({ answer }) => answer);
  outcome.choices = outcome.choices.filter(({ key, answer }) => answer ?? key === keep);
  outcome.missing = [];
  outcome.secondAttack = false;
}

/**
 * Makes a hit wait, for the first of these: the GM's word on an attacker who had fallen or a weapon that was not at
 * hand, another module that applies its damage, and being accepted where the settings ask for that.
 */
function holdResult(resolver: HitResolver, target: Target): void {
  const { card, outcome } = resolver;
  // Our own attacks are refused before the dice, but a game system's cannot be.
  const { figure, status } = card.attacker.rep;
  const fallen = figure && hasFallen(status) && resolver.hit.shot.kind === "rollHigh";
  const waits = (key: Hold, who: "gm" | "target", option: string): boolean => !offer(resolver, key, who, [option]);
  if (fallen && waits("fallen", "gm", "allow")) return withhold(outcome, "held", "fallen");
  const unready = card.hindrance?.unready;
  if (unready && waits("unready", "gm", "allow")) return withhold(outcome, "held", "unready");
  if (awaitsHandOver(resolver)) return withhold(outcome, "held", HAND_OVER);
  const isHeld = !unready && outcome.damageOwner === "ours" && covers(card.options.holdResults, target.playerOwned);
  if (isHeld && waits("hold", "target", "accept")) withhold(outcome, "held", "hold");
}

/**
 * Resolves a hit from its record. With a roll source, missing dice are rolled and stored in `hit.draws`, and a
 * result that could not be stored is refused. Without one it only replays, and changes nothing.
 */
export function resolveHit(whole: Omit<Card, "hits">, hit: Hit, source: RollSource | null): Outcome {
  const card = cardFor(whole, hit);
  const byType = card.weapon.chart !== null && chartByType(hit.shot);
  const resolver = new HitResolver(byType ? { ...card, weapon: { ...card.weapon, ...byType } } : card, hit, source);
  const { outcome } = resolver;
  const { shot, target } = hit;
  if (shot.kind === "rollHigh") outcome.damageOwner = ordinaryDamageOwner(shot, card);
  if (target) {
    resolveShot(resolver, target);
    if ((outcome.zone ?? outcome.graze) && outcome.damageOwner === "ours") finishDamage(resolver);
    if (outcome.zone && shot.kind === "rollUnder") tally(resolver, target, outcome.zone);
    resolveFall(resolver, target);

    // The dead and the defeated roll no saves.
    if (hit.receipts.some(({ actor, down }) => down && actor === target.actor)) {
      outcome.checks = outcome.checks.filter(({ who, answer }) => answer ?? who !== "target");
    }
    outcome.checks = outcome.checks.filter(({ key }) => !hit.moot?.includes(key));
    if (["hit", "critical", "rep"].includes(outcome.result)) holdResult(resolver, target);
  }
  if (hit.answers.undone) {
    withhold(outcome, "undone");
    if (shot.kind === "rollHigh" && !shot.own) outcome.damageOwner = "system";
  }
  // A hit can always be undone.
  if (source && !source.simulated && outcome.withheld !== "undone") requireStorable(outcome);
  return outcome;
}
