// The last choices made in the Attack dialog, kept in this browser for each actor and weapon.
import * as v from "valibot";
import { FORMAT } from "../../foundry/records.js";
import { getSetting, setSetting } from "../../foundry/settings.js";
import { isArmed } from "../../play/actions/own-attack/armed.js";
import { givenKind, type Order, weaponChoices, weaponsOf } from "../../play/actions/own-attack/order.js";
import { distanceTo } from "../../play/actions/own-attack/plan.js";
import { KINDS, LAST_ATTACKS } from "../../play/actions/own-attack/settings.js";
import { flag, text } from "../../rules/fields.js";
import { systemAttacks } from "../../systems/registry.js";

const MOST_KEPT = 100;

const choiceSchema = v.object({
  /** Ids and not UUIDs, so that the unlinked tokens of one actor share their choices. */
  actor: text,
  item: v.nullable(text),
  kind: v.picklist(KINDS),
  /** The kind that the world or a Rep figure's mark gave at the time; null for none. */
  given: v.optional(v.nullable(v.picklist(KINDS)), null),
  missile: flag,
  aimed: flag,
  skill: text,
  modifier: text,
  extraDice: text,
  /** Typed values that no actor or item profile stores. */
  typed: v.record(text, text),
});
type Choice = v.InferOutput<typeof choiceSchema>;

const storedSchema = v.object({ format: v.literal(FORMAT), choices: v.array(choiceSchema) });

/** The latest first. They are a convenience, so unreadable ones are simply forgotten. */
function choices(): Choice[] {
  const stored = getSetting(LAST_ATTACKS);
  const { success, output } = v.safeParse(storedSchema, stored);
  return success ? output.choices : [];
}

const baseId = (actor: Actor.Implementation): string => actor.token?.actorId ?? actor.id ?? "";

const isFor = (choice: Choice, { actor, item }: Order): boolean =>
  choice.actor === baseId(actor) && choice.item === (item?.id ?? null);

/** The weapon that an actor used last, or else its first. */
export function lastWeapon(actor: Actor.Implementation): Order["item"] {
  const weapons = weaponsOf(actor);
  const last = choices().find((choice) => choice.actor === baseId(actor));
  if (last?.item === null) return null;
  return weapons.find(({ id }) => id === last?.item) ?? weapons.find(isArmed) ?? weapons[0] ?? null;
}

/** Guesses that a weapon with no profile is a missile weapon if a target is more than a square away. */
function guessShooting(order: Order): void {
  if (order.item && (isArmed(order.item) || systemAttacks())) return;
  const square = order.token?.parent?.grid.distance ?? 0;
  order.missile = order.shots.some(({ target }) => (distanceTo(order, target) ?? 0) > 1.5 * square);
}

/** Gives an order a weapon, with the choices that were last made for it. */
export function recall(order: Order, item: Order["item"]): void {
  Object.assign(order, weaponChoices(order.actor, item));
  // What was chosen under another preset says nothing about this one.
  const given = givenKind(order.actor);
  const last = choices().find((choice) => isFor(choice, order) && (choice.given === given || choice.kind === given));
  const { modifier = "", extraDice = "" } = last ?? {};
  for (const shot of order.shots) Object.assign(shot, { modifier, extraDice });
  if (!last) return guessShooting(order);
  const { kind, missile, aimed, skill, typed } = last;
  Object.assign(order, { kind, missile, aimed, skill: skill || order.skill, typed: { ...typed } });
}

function choiceOf(order: Order): Choice {
  const { actor, item, kind, missile, aimed, skill } = order;
  const { modifier = "", extraDice = "" } = order.shots[0] ?? {};
  const unstored = Object.entries(order.typed).filter(([key]) => (key === "level" ? !skill : key !== "rep" && !item));
  const how = { kind, missile, aimed, skill, modifier, extraDice, typed: Object.fromEntries(unstored) };
  return { actor: baseId(actor), item: item?.id ?? null, given: givenKind(actor), ...how };
}

export async function remember(...orders: Order[]): Promise<void> {
  const latest = orders.reduce(
    (kept, order) => [choiceOf(order), ...kept.filter((choice) => !isFor(choice, order))],
    choices(),
  );
  await setSetting(LAST_ATTACKS, { format: FORMAT, choices: latest.slice(0, MOST_KEPT) });
}
