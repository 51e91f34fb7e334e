// The options of `api.attack` and `api.resolve`, and how they are checked.
import * as v from "valibot";
import { findActor, findItem, findToken } from "../foundry/documents.js";
import { KINDS } from "../play/actions/own-attack/settings.js";
import { between, count, flag, text } from "../rules/fields.js";
import { MOST_SHOTS } from "../rules/hits/attack.js";
import { BANDS } from "../rules/margin/roll-under.js";
import { Refusal } from "../rules/refusal.js";
import { SHOOTING_CIRCUMSTANCES } from "../rules/rep/attack.js";
import { ARMS } from "../rules/rep/traits.js";
import { valueSchema } from "../systems/profile.js";

const CIRCUMSTANCES = [...SHOOTING_CIRCUMSTANCES, ...ARMS.flatMap((arms) => [`attacker.${arms}`, `target.${arms}`])];

const number = between(-1000, 1000);

const common = {
  // Documents are looked up afterwards.
  attacker: v.unknown(),
  weapon: v.unknown(),
  targets: v.pipe(v.array(v.unknown()), v.maxLength(MOST_SHOTS)),
  dialog: v.union([flag, v.literal("ifMissing")]),
  kind: v.picklist(KINDS),
  name: text,
  missile: flag,
  aimed: flag,
  band: v.picklist(BANDS),
  skill: valueSchema,
  needed: number,
  dice: valueSchema,
  range: valueSchema,
  penetration: v.union([count, v.literal("nil")]),
  bonus: valueSchema,
  defense: number,
  damage: valueSchema,
  chart: v.nullable(text),
  modifier: between(-100, 100),
  extraDice: between(0, 100),
  extraDamage: text,
};

const attackSchema = v.partial(
  v.strictObject({ ...common, circumstances: v.array(v.picklist(CIRCUMSTANCES)), damageOnly: flag }),
);
export type AttackOptions = v.InferOutput<typeof attackSchema>;

const resolveSchema = v.partial(
  v.strictObject({ ...common, kind: v.picklist(["rollUnder", "rollHigh"]), roll: v.unknown(), total: number }),
);

function check<T>(schema: v.GenericSchema<unknown, T>, options: unknown): T {
  const { success, output, issues } = v.safeParse(schema, options);
  if (success) return output;
  const [issue] = issues;
  const option = v.getDotPath(issue) ?? "options";
  if (issue.expected === "never") throw new Refusal("attack.unknownOption", { option });
  throw new Refusal("attack.badOption", { option, cause: issue.message });
}

export const checkAttack = (options: unknown): AttackOptions => check(attackSchema, options);
export const checkResolve = (options: unknown): v.InferOutput<typeof resolveSchema> => check(resolveSchema, options);

const notFound = (option: "attacker" | "weapon" | "targets" | "roll", value: unknown): Refusal =>
  new Refusal(`attack.notFound.${option}`, { value: value && typeof value === "object" ? "object" : String(value) });

const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;
const isItem = (value: unknown): value is Item.Implementation => value instanceof Item;

function tokenIn(value: unknown): TokenDocument.Implementation | null {
  if (typeof value === "string") return findToken(value);
  const found = typeof value === "object" && value !== null && "document" in value ? value.document : value;
  return found instanceof TokenDocument ? found : null;
}

export function targetFrom(value: unknown): TokenDocument.Implementation {
  const token = tokenIn(value);
  if (!token?.actor) throw notFound("targets", value);
  return token;
}

export function attackerFrom(value: unknown): { actor: Actor.Implementation; token?: TokenDocument.Implementation } {
  const token = tokenIn(value) ?? undefined;
  const actor = token?.actor ?? (typeof value === "string" ? findActor(value) : value);
  if (!isActor(actor)) throw notFound("attacker", value);
  return { actor, token };
}

/** An item, its UUID, or the id or name of one of the attacker's. */
export function weaponFrom(value: unknown, { items }: Actor.Implementation): Item.Implementation {
  const item = typeof value === "string" ? (findItem(value) ?? items.get(value) ?? items.getName(value)) : value;
  if (!isItem(item)) throw notFound("weapon", value);
  return item;
}

/** Who carries a weapon that is given as an item or a UUID. */
export function wielderOf(value: unknown): Actor.Implementation | null {
  const item = typeof value === "string" ? findItem(value) : value;
  // The UUID of a deleted weapon must not be taken for a name.
  if (!item && typeof value === "string" && /(^|\.)Item\.\w+$/.test(value)) throw notFound("weapon", value);
  return isItem(item) ? item.actor : null;
}

/** A d20's face, an evaluated Roll or a ChatMessage. */
export function rollFrom(value: unknown): number | Roll | ChatMessage.Implementation {
  if (value instanceof Roll && value.total === undefined) throw new Refusal("attack.notRolled");
  if (value instanceof Roll || value instanceof ChatMessage || v.is(between(1, 20), value)) return value;
  throw notFound("roll", value);
}
