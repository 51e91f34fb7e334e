// How each field of the Attack dialog changes its order.
import { findItem, findToken } from "../../foundry/documents.js";
import { isRound, newShot, type Order, type ShotOrder } from "../../play/actions/own-attack/order.js";
import { KINDS } from "../../play/actions/own-attack/settings.js";
import { keysOf } from "../../play/actions/own-attack/values.js";
import { BANDS } from "../../rules/margin/roll-under.js";
import { recall } from "./memory.js";

/** The members of a form control that are read. `data-shot` is the index of its shot. */
export type Field = Pick<HTMLInputElement, "name" | "value" | "checked" | "dataset">;

/** Changes a shot's target, and drops what applied only to the old one, such as its cover. */
export function retarget(shot: ShotOrder, target: ShotOrder["target"]): void {
  if (target === shot.target) return;
  const ownPart = (id: string): boolean => id === "rush" || id.startsWith("attacker.");
  const circumstances = shot.target ? shot.circumstances.filter(ownPart) : shot.circumstances;
  Object.assign(shot, { target, band: null, circumstances });
}

function editShot(shot: ShotOrder, { name, value, checked, dataset }: Field): void {
  const without = (start: string): string[] => shot.circumstances.filter((id) => !id.startsWith(start));
  if (name === "modifier" || name === "extraDice") shot[name] = value;
  if (name === "band") shot.band = BANDS.find((band) => band === value) ?? null;
  if (name === "target") retarget(shot, findToken(value));
  if (name === "circumstance") shot.circumstances = [...without(value), ...(checked ? [value] : [])];
  if (name === "arms") shot.circumstances = [...without(`${dataset.party}.`), `${dataset.party}.${value}`];
}

/** Drops the choices that this kind of attack does not allow. */
export function trim(order: Order): void {
  if (order.made && order.kind === "rep") order.kind = "rollHigh";
  if (isRound(order)) order.shots.length = 1;
}

export function edit(order: Order, field: Field): void {
  const { name, value, checked, dataset } = field;
  const shot = order.shots[Number(dataset.shot)];
  if (shot) return editShot(shot, field);

  const key = keysOf(order).find((each) => each === name);
  if (key) order.typed[key] = value;
  if (name === "weapon") recall(order, findItem(value));
  if (name === "kind") order.kind = KINDS.find((kind) => kind === value) ?? order.kind;
  if (name === "manner") Object.assign(order, { missile: value !== "melee", aimed: value === "aimed" });
  if (name === "skill") delete order.typed.level;
  if (name === "skill" || name === "newSkill") order.skill = value.trim();
  if (name === "extraDamage") order.extraDamage = value;
  if (name === "damageOnly") order.damageOnly = checked;
  trim(order);
}

/** One more shot like the last. */
export function addShot({ shots }: Order): void {
  shots.push({ ...(shots.at(-1) ?? newShot(null)) });
}

export function removeShot(order: Order, index: number): void {
  if (order.shots.length < 2) return;
  order.shots.splice(index, 1);
  order.made?.splice(index, 1);
}

/** Aims the shots at these tokens in turn. Spare shots go to the last; spare tokens get a shot each where they can. */
export function aimAt(order: Order, tokens: TokenDocument.Implementation[]): void {
  const last = tokens.at(-1);
  if (!last) return;
  while (!order.made && order.shots.length < tokens.length) addShot(order);
  for (const [index, shot] of order.shots.entries()) retarget(shot, tokens[index] ?? last);
  trim(order);
}
