// Hit points on any system: from the profile, else by the world's paths, else the token's first bar.
import { update } from "../../foundry/documents.js";
import { Refusal } from "../../rules/refusal.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { at, numberAt, textAt } from "../data.js";
import { type Given, givenValue } from "../given.js";
import { follow, isStored } from "../paths.js";
import { actorProfile, actorProfileFields } from "../profile.js";
import type { Fields } from "../types.js";

function firstBar(actor: Actor.Implementation): Given | null {
  const attribute = textAt(actor.token ?? actor.prototypeToken, "bar1.attribute");
  const path = follow(actor, attribute || textAt(game.system, "primaryTokenAttribute") || "-")?.path;
  const value = path ? numberAt(actor, path) : null;
  return path && value !== null ? { value, path } : null;
}

const current = (actor: Actor.Implementation): Given | null => givenValue(actor, "hp") ?? firstBar(actor);

/** Where the hit points are stored; null where they are a plain number in the profile, or missing. */
export const hitPointPath = (actor: Actor.Implementation): string | null => current(actor)?.path ?? null;

/** The path of `max` or `temp` beside a `value`. */
const beside = ({ path }: Given, key: string): string => (path?.endsWith(".value") ? path.replace(/value$/, key) : "-");

const maximum = (actor: Actor.Implementation, hp: Given): number | null =>
  givenValue(actor, "maxHp")?.value ?? (numberAt(actor, beside(hp, "max")) || null);

export function hitPoints(actor: Actor.Implementation): HitPoints | null {
  const hp = current(actor);
  if (!hp) return null;
  return { value: hp.value, temp: numberAt(actor, beside(hp, "temp")) ?? 0, max: maximum(actor, hp) ?? hp.value };
}

export async function setHitPoints(actor: Actor.Implementation, after: HitPoints, fields: Fields): Promise<void> {
  const hp = current(actor);
  if (!hp) return update(actor, fields);
  const changes: Fields = {};
  const kept: Record<string, number> = {};
  if (hp.path === null) kept.hp = after.value;
  else if (!isStored(actor, hp.path)) throw new Refusal("path.derived", { path: hp.path, name: actor.name });
  else changes[hp.path] = typeof at(actor._source, hp.path) === "string" ? String(after.value) : after.value;
  if (after.temp !== (numberAt(actor, beside(hp, "temp")) ?? after.temp)) changes[beside(hp, "temp")] = after.temp;
  // An actor without a maximum keeps its hit points from before the first wound as one, so that it can heal fully.
  if (maximum(actor, hp) === null && after.value < hp.value) kept.maxHp = hp.value;
  const values = { ...actorProfile(actor).values, ...kept };
  const profile = Object.keys(kept).length ? actorProfileFields(actor, { values }) : {};
  await update(actor, { ...changes, ...profile, ...fields });
}

/** Hit points after a loss: temporary ones go first, and the rest no lower than `floor`. */
export function afterLoss({ value, temp, max, stable }: HitPoints, points: number, floor: number): HitPoints {
  const absorbed = Math.min(Math.max(temp, 0), points);
  const left = Math.max(Math.min(floor, value), value - points + absorbed);
  return { value: left, temp: temp - absorbed, max, ...(stable && points <= absorbed && { stable }) };
}
