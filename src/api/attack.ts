// `api.attack` and `api.resolve`.
import { d20sOf, type MadeRoll } from "../play/actions/own-attack/made-rolls.js";
import { newOrder, newShot, type Order } from "../play/actions/own-attack/order.js";
import { planShots } from "../play/actions/own-attack/plan.js";
import { rollOrder } from "../play/actions/own-attack/roll.js";
import type { AttackKind } from "../play/actions/own-attack/settings.js";
import { MissingValue } from "../play/actions/own-attack/values.js";
import { currentCharts } from "../play/world/charts.js";
import { Refusal } from "../rules/refusal.js";
import { follow } from "../systems/paths.js";
import { showDialog } from "../ui/attack/dialog.js";
import { lastWeapon, recall } from "../ui/attack/memory.js";
import { speakerOf, useRolls, weaponNamedIn } from "../ui/attack/start.js";
import {
  attackerFrom,
  type AttackOptions,
  checkAttack,
  checkResolve,
  rollFrom,
  targetFrom,
  weaponFrom,
  wielderOf,
} from "./attack-options.js";

type Posted = Promise<ChatMessage.Implementation | null>;

/** Copies the fields that a script gave. */
function fill(into: object, fields: object): void {
  Object.assign(into, Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
}

function startOrder({ attacker, weapon, name, dialog }: AttackOptions, message: Order["message"]): Order {
  const likely = wielderOf(weapon) ?? (message && speakerOf(message)) ?? canvas.tokens?.controlled[0];
  const who = attacker ?? likely ?? game.user.character;
  if (!who) throw new Refusal("attack.selectAttacker");
  const { actor, token } = attackerFrom(who);
  if (!actor.isOwner) throw new Refusal("attack.notOwner");

  const item = weapon === undefined ? message && weaponNamedIn(message, actor) : weaponFrom(weapon, actor);
  const order = newOrder(actor, item, token);
  // Remembered choices only fill in a dialog. A script's attack must not depend on what was clicked before.
  if (dialog === true) recall(order, item ?? (name === undefined ? lastWeapon(actor) : null));
  return Object.assign(order, { message });
}

/** The kind of attack that the given options imply, when `kind` is left out. */
function impliedKind(options: AttackOptions): AttackKind | undefined {
  const { skill, needed, dice, bonus, damage, defense, damageOnly, circumstances } = options;
  if (damageOnly ?? circumstances) return "rep";
  if ((skill ?? needed ?? dice) !== undefined) return "rollUnder";
  return (bonus ?? damage ?? defense) === undefined ? undefined : "rollHigh";
}

function orderFrom(options: AttackOptions, message: Order["message"] = null): Order {
  const { aimed, skill, dice, range, bonus, damage, chart, targets, band, circumstances } = options;
  const { name, penetration, needed, defense, modifier, extraDice, extraDamage, damageOnly } = options;
  if (damageOnly && !game.user.isGM) throw new Refusal("attack.damageOnlyGm");
  if (chart && !currentCharts().critical.some(({ id }) => id === chart)) {
    throw new Refusal("attack.notFound.chart", { value: chart });
  }

  const order = startOrder(options, message);
  const missile = options.missile ?? ((range ?? band ?? aimed) === undefined ? undefined : true);
  fill(order, { kind: options.kind ?? impliedKind(options), missile, aimed, extraDamage, damageOnly });
  // Text is a skill's name, unless it spells a number or is a path that leads to one.
  if (typeof skill === "string" && !/^\d+$/.test(skill) && !follow(order.actor, skill)) order.skill = skill;
  else fill(order.typed, { level: skill?.toString() });
  for (const [key, value] of Object.entries({ dice, range, bonus, damage, chart })) {
    if (value !== undefined) fill(order.typed, { [key]: String(value ?? "") });
  }
  fill(order.fixed, { name, penetration, needed, defense });

  const [like = newShot(null)] = order.shots;
  if (targets) order.shots = (targets.length ? targets.map(targetFrom) : [null]).map((target) => ({ ...like, target }));
  const each = { band, circumstances, modifier: modifier?.toString(), extraDice: extraDice?.toString() };
  for (const shot of order.shots) fill(shot, each);
  return order;
}

async function rollOrAsk(order: Order, dialog: AttackOptions["dialog"]): Posted {
  if (dialog === true) return showDialog(order);
  try {
    planShots(order);
  } catch (error) {
    if (dialog === "ifMissing" && error instanceof MissingValue) return showDialog(order);
    throw error;
  }
  return rollOrder(order);
}

/** Makes an attack. Resolves with its message, or with null if the dialog is closed. */
export async function attack(options: unknown = {}): Posted {
  const { dialog = true, ...rest } = checkAttack(options);
  return rollOrAsk(orderFrom({ ...rest, dialog }), dialog);
}

/** Resolves a d20 that was rolled elsewhere as an attack. */
export async function resolve(options: unknown = {}): Posted {
  const { roll: given, total, dialog = "ifMissing", ...rest } = checkResolve(options);
  const roll = rollFrom(given);
  const order = orderFrom({ ...rest, dialog }, roll instanceof ChatMessage ? roll : null);
  if (roll instanceof Roll) order.rolls = [roll];
  const rolls = order.message?.rolls ?? order.rolls;
  const d20s: MadeRoll[] = typeof roll === "number" ? [{ natural: roll, total: null, unrolled: true }] : d20sOf(rolls);
  if (d20s.length && d20s.length < (rest.targets?.length ?? 0)) throw new Refusal("attack.spareTargets");
  const made = d20s.map((d20) => ({ ...d20, total: total ?? d20.total }));
  useRolls(order, made);
  return rollOrAsk(order, dialog);
}
