// What each shot of an order needs, worked out before the dice. The dialog shows it, and the roll uses it.
import { refOf } from "../../../foundry/documents.js";
import { t } from "../../../foundry/text.js";
import { type DiceSum, MAX_DICE } from "../../../rules/dice.js";
import { type Hindrance, penaltyIn } from "../../../rules/hands/hindrance.js";
import type { RepShot, Weapon } from "../../../rules/hits/attack.js";
import { type Band, bandAt, bandLimit, numberNeeded, skillFactor } from "../../../rules/margin/roll-under.js";
import { Refusal } from "../../../rules/refusal.js";
import { penaltyOf } from "../../../rules/wounds/penalty.js";
import { activeSystem, systemAttacks } from "../../../systems/registry.js";
import { statOf } from "../../../systems/stats.js";
import { hindranceOf } from "../../actors/hands.js";
import { viewPatient } from "../../actors/patients.js";
import { sceneDistance } from "../../world/geometry.js";
import { weaponOf } from "../../world/weapons.js";
import { isRound, type Order, requireFewShots, type ShotOrder } from "./order.js";
import { fallenRefusal } from "./standing.js";
import { damageOf, formulaFrom, MissingValue, numberOf, wholeFrom } from "./values.js";

export interface RollUnderPlan {
  kind: "rollUnder";
  needed: number;
  dice: number;
  /** How the number needed came about; null where a script gave it. */
  working: { level: number; factor: number; modifier: number; band: Band | null } | null;
}

export interface RollHighPlan {
  kind: "rollHigh";
  /** What is added to the d20, or to the total of a roll made elsewhere. */
  bonus: number;
  defense: number | null;
  damage: DiceSum;
  extra: DiceSum | null;
}

export type Plan = RollUnderPlan | RollHighPlan | RepShot;

/** The weapon as the card will know it. */
export function weaponFor({ item, missile, typed, fixed }: Order): Weapon {
  const plain = { chart: null, canSever: false, tooShort: false, natural: false, penetration: 1, damageType: "" };
  const called = missile ? "attack.unnamedShot" : "attack.unnamedBlow";
  const given = fixed.name ?? item?.name;
  const name = given ?? t(called);
  const weapon = weaponOf(item, { ...((item && activeSystem().weapon(item)) ?? plain), missile, name });
  const chart = typed.chart === undefined ? weapon.chart : typed.chart || null;
  return {
    ...weapon,
    name,
    ...(given === undefined && { called }),
    missile,
    chart,
    penetration: fixed.penetration ?? weapon.penetration,
  };
}

/** What blood in the eyes takes off a d20 attack. */
export const bloodPenalty = ({ actor }: Order): number => penaltyOf(viewPatient(actor)?.harms ?? []).attack;

/** A total that was rolled elsewhere holds its bonus, and the penalties too where the game system rolls attacks. */
const holdsPenalties = ({ kind, made }: Order, index: number): boolean =>
  kind === "rollHigh" && made?.[index]?.total != null && systemAttacks();

/** What hinders an order. It has penalties only where we take them off: not off Rep dice, nor a number that is given. */
export function hindranceFor(order: Order): Hindrance | undefined {
  const { actor, item, kind, missile, fixed } = order;
  const hindrance = hindranceOf({ actor, item, missile, name: weaponFor(order).name }, "ours");
  const isGiven = kind === "rollUnder" ? fixed.needed !== undefined : holdsPenalties(order, 0);
  return kind === "rep" || isGiven ? hindrance?.unready && { unready: hindrance.unready } : hindrance;
}

const attackPenalty = (order: Order): number => bloodPenalty(order) + penaltyIn(hindranceFor(order));

/** In the scene's units; null without two tokens on one scene. */
export const distanceTo = ({ token }: Order, target: ShotOrder["target"]): number | null =>
  token && target && token.parent === target.parent ? Math.round(sceneDistance(token, target) * 10) / 10 : null;

/** The band that a shot's distance falls in; short when there is nothing to measure. */
export function measuredBand(order: Order, { target }: ShotOrder): Band {
  const distance = distanceTo(order, target);
  if (distance === null) return "short";
  const range = numberOf(order, "range");
  const band = bandAt(distance, range);
  const units = target?.parent?.grid.units ?? "";
  if (!band) throw new Refusal("attack.beyondRange", { distance, limit: bandLimit("extreme", range), units });
  return band;
}

const modifierOf = ({ modifier }: ShotOrder): number => wholeFrom(modifier, { key: "attack.modifier" }, -100, 100);
const extraDiceOf = ({ extraDice }: ShotOrder): number => wholeFrom(extraDice, { key: "attack.extraDice" }, 0, 100);

function planRollUnder(order: Order, shot: ShotOrder): RollUnderPlan {
  const modifier = modifierOf(shot);
  const [own, extra] = [numberOf(order, "dice"), extraDiceOf(shot)];
  // A weapon rated 1d6-1 has one die to add to.
  const dice = extra ? Math.min(MAX_DICE, Math.abs(own) + extra) : own;
  const { needed } = order.fixed;
  if (needed !== undefined) return { kind: "rollUnder", needed: needed + modifier, dice, working: null };

  const level = numberOf(order, "level");
  const band = order.missile ? (shot.band ?? measuredBand(order, shot)) : null;
  const factor = band ? skillFactor(band, order.aimed) : 1;
  if (factor === null) throw new Refusal("attack.quickAtExtreme");
  const working = { level, factor, modifier: modifier - attackPenalty(order), band };
  return { kind: "rollUnder", needed: numberNeeded(level, factor, working.modifier), dice, working };
}

function planRollHigh(order: Order, shot: ShotOrder, index: number): RollHighPlan {
  const totalled = order.made?.[index]?.total != null;
  const penalty = holdsPenalties(order, index) ? 0 : attackPenalty(order);
  const bonus = (totalled ? 0 : numberOf(order, "bonus")) + modifierOf(shot) - penalty;

  const { dice, flat } = damageOf(order);
  const more = extraDiceOf(shot);
  const grown = dice.map((term, at) => (at ? term : { ...term, count: Math.min(MAX_DICE, term.count + more) }));
  const typed = order.extraDamage.trim();
  const extra = typed ? formulaFrom(order, typed, { key: "attack.extraDamage" }) : null;
  const victim = shot.target?.actor;
  const defense = order.fixed.defense ?? (victim ? statOf(victim, "defense") : null);
  return { kind: "rollHigh", bonus, defense, damage: { dice: grown, flat }, extra };
}

function planRep(order: Order, shot: ShotOrder): RepShot {
  if (isRound(order) && order.shots.length > 1) throw new Refusal("attack.oneOpponent");
  if (!shot.target) throw new MissingValue("attack.needsTarget");
  if (!order.damageOnly) numberOf(order, "rep");
  const targets = [...new Set(order.shots.map(({ target }) => target))];
  return {
    kind: "rep",
    target: refOf(shot.target),
    mode: order.missile ? "shooting" : "melee",
    damageOnly: order.damageOnly,
    circumstances: shot.circumstances,
    order: targets.indexOf(shot.target) + 1,
    modifier: order.damageOnly ? 0 : modifierOf(shot),
  };
}

/** Works out one shot, or refuses with what is missing or wrong. */
export function planShot(order: Order, shot: ShotOrder, index: number): Plan {
  const fallen = fallenRefusal(order);
  if (fallen) throw fallen;
  if (shot.target && !shot.target.actor) throw new Refusal("attack.noActor");
  if (order.kind === "rep") return planRep(order, shot);
  return order.kind === "rollHigh" ? planRollHigh(order, shot, index) : planRollUnder(order, shot);
}

export function planShots(order: Order): Plan[] {
  requireFewShots(order.shots.length);
  return order.shots.map((shot, index) => planShot(order, shot, index));
}
