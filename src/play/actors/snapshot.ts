// The facts about both sides of a hit.
import { actorAt, findToken, tokenOf } from "../../foundry/documents.js";
import { hasRole } from "../../rules/bodies/anatomy.js";
import { BUILT_IN } from "../../rules/charts/built-in.js";
import type { BodyPlan, ZoneRole } from "../../rules/charts/types.js";
import { sum } from "../../rules/dice.js";
import type { Ref, Weapon } from "../../rules/hits/attack.js";
import type { Attacker, CombatantSnapshot, Target } from "../../rules/combatant.js";
import { Refusal } from "../../rules/refusal.js";
import { lostEyes, lostFingers } from "../../rules/wounds/body.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { talliesByZone } from "../../rules/wounds/patient.js";
import { actorProfile, itemProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { currentCharts } from "../world/charts.js";
import { isWithinFeet } from "../world/geometry.js";
import { positionOf, pushAway } from "../world/pushes.js";
import { activeHarms } from "./harm-store.js";
import { ledgerOf } from "./ledger.js";
import { publicName } from "./names.js";
import { knownStat } from "./patients.js";
import { repStatusOf } from "./rep-status.js";
import { woundedActors } from "./wounded-index.js";

const COVERED: Record<"none" | "light" | "medium", ZoneRole[]> = {
  none: [],
  light: ["chest", "abdomen", "coils", "mass"],
  medium: ["chest", "abdomen", "coils", "mass", "arm", "foreleg"],
};

function plansOf(...ids: (string | null)[]): BodyPlan[] {
  const bodies = [...currentCharts().bodies, ...BUILT_IN.bodies];
  return ids.flatMap((id) => bodies.filter((plan) => plan.id === id));
}

/** An actor's plan where its profile names none. */
export function usualBodyOf(actor: Actor.Implementation): BodyPlan {
  const defaults = plansOf(activeSystem().creature(actor).body, "biped", "quadruped");
  const armored = Object.keys(actorProfile(actor).armor ?? {});
  // Armour that the GM entered by zone keeps the creature on a plan that has those zones.
  const body = defaults.find(({ zones }) => armored.every((id) => zones.some((zone) => zone.id === id))) ?? defaults[0];
  if (!body) throw new Refusal("refused.noSuchChart", { id: "biped" });
  return body;
}

export const bodyOf = (actor: Actor.Implementation): BodyPlan =>
  plansOf(actorProfile(actor).body)[0] ?? usualBodyOf(actor);

/** The armoured zones' ids, each with its armour value. */
export function armorOf(actor: Actor.Implementation, body = bodyOf(actor)): Record<string, number> {
  const { armor, armorItem } = activeSystem().creature(actor);
  const covered = body.zones.filter(({ role }) => armor === "heavy" || COVERED[armor].includes(role));
  return (
    actorProfile(actor).armor ??
    (armorItem && itemProfile(armorItem).armor) ??
    Object.fromEntries(covered.map(({ id }) => [id, 0]))
  );
}

function snapshotOf(ref: Ref): CombatantSnapshot {
  const actor = actorAt(ref);
  const profile = actor && actorProfile(actor);
  const stat = (id: "rep" | "size" | "repArmor"): number | null => {
    const value = actor && knownStat(actor, id);
    return value === null ? null : Math.round(value);
  };
  const armor = stat("repArmor");
  const { dcShift, important, size: sizeCategory } = actor ? activeSystem().creature(actor) : {};
  const status = actor && repStatusOf(actor);
  return {
    actor: actor?.uuid ?? ref.actor,
    token: ref.token,
    name: publicName(ref).slice(0, 200),
    playerOwned: actor?.hasPlayerOwner ?? false,
    eyeProtection: profile?.eyeProtection ?? false,
    rep: {
      figure: profile?.repFigure ?? false,
      rep: stat("rep"),
      lost: actor ? sum(harmsOf(activeHarms(actor), "repLost").map(({ points }) => points)) : 0,
      size: stat("size") ?? 0,
      traits: [...(profile?.traits ?? []), ...(armor ? [`ac${armor}`] : [])],
      prone: !!actor && activeSystem().hasCondition(actor, "prone"),
      ...(status && { status }),
    },
    ...(important && { important }),
    cornered: false,
    ...(dcShift !== undefined && { dcShift }),
    ...(sizeCategory !== undefined && { sizeCategory }),
  };
}

export function attackerFacts(ref: Ref, weapon: Weapon): Attacker {
  const figure = snapshotOf(ref);
  const holdsIt = (victim: Actor.Implementation): boolean =>
    harmsOf(activeHarms(victim), "wound").some(
      ({ stuck }) => !!stuck?.wielder && stuck.wielder === figure.actor && stuck.item === weapon.item,
    );
  const actor = actorAt(ref);
  // One without a head has no eyes for blood to get into.
  const eyeProtection = figure.eyeProtection || (!!actor && !hasRole(bodyOf(actor), "head"));
  return { ...figure, eyeProtection, weaponStuck: !weapon.missile && woundedActors().some(holdsIt) };
}

/** What a target has lost to hits other than `hit`. */
export function lossesOf(actor: Actor.Implementation, hit: string | null): Pick<Target, "lostFingers" | "lostEyes"> {
  const harms = activeHarms(actor).filter((harm) => hit === null || harm.hit !== hit);
  return {
    lostFingers: { left: lostFingers(harms, "left"), right: lostFingers(harms, "right") },
    lostEyes: lostEyes(harms),
  };
}

/** What matters of an attack for the facts about its target. */
export interface Approach {
  reach: number;
  damageType: string;
  properties?: string[];
  missile: boolean;
  /** Whether it is a Rep attack. */
  rep?: boolean;
}

/** What keeps a critical with this kind of damage off a creature. */
export function criticalDefenses(
  actor: Actor.Implementation,
  { damageType, properties }: Pick<Approach, "damageType" | "properties">,
  creature = activeSystem().creature(actor),
): Pick<Target, "immuneToCriticals" | "onCritical"> {
  const immune = actorProfile(actor).immuneToCriticals ?? creature.immuneToCriticals;
  return {
    immuneToCriticals: immune || activeSystem().immuneTo(actor, damageType, properties),
    ...(immune && creature.onCritical && { onCritical: creature.onCritical }),
  };
}

export function targetFacts(ref: Ref, attackerRef: Ref, approach: Approach): Target {
  const actor = actorAt(ref);
  if (!actor) throw new Refusal("refused.targetGone");
  const [profile, creature] = [actorProfile(actor), activeSystem().creature(actor)];
  const [token, attacker] = [findToken(ref.token) ?? tokenOf(actor), findToken(attackerRef.token)];
  const [str, con] = [knownStat(actor, "str"), knownStat(actor, "con")];
  const tallies = talliesByZone(ledgerOf(actor).tallies);
  const melee = !approach.missile && (approach.rep === true || profile.repFigure) && token && attacker;
  // Without a map, a melee attack is made from beside.
  const isWithin = (feet: number): boolean =>
    token && attacker ? isWithinFeet(token, attacker, feet) : !approach.missile;
  return {
    ...snapshotOf({ actor: actor.uuid, token: token?.uuid ?? null }),
    ...lossesOf(actor, null),
    body: bodyOf(actor),
    armor: armorOf(actor),
    ...criticalDefenses(actor, approach, creature),
    ...(creature.criticalWithin && isWithin(creature.criticalWithin) && { helpless: true }),
    bloodless: profile.bloodless ?? creature.bloodless,
    immuneToConditions: creature.immuneToConditions,
    withinReach: isWithin(approach.reach),
    cornered: !!melee && pushAway(token, positionOf(token), attacker, "square").blocked,
    cornersAttacker: !!melee && pushAway(attacker, positionOf(attacker), token, "square").blocked,
    capacity: str === null || con === null ? null : { str, con, tallies },
  };
}
