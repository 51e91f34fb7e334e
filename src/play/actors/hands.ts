// What an actor's hands can do, and which of its weapons are not at hand.
import { MODULE_ID } from "../../foundry/module.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import { notify, t, words } from "../../foundry/text.js";
import { bodyHindrance, type Hand, handOf, otherSide } from "../../rules/hands/grip.js";
import type { Hindrance, Unready } from "../../rules/hands/hindrance.js";
import { unreadyLine } from "../../rules/hands/words.js";
import { harmsOf, type Wound } from "../../rules/wounds/harm.js";
import { at, numberAt, setFields } from "../../systems/data.js";
import { gripFor } from "../../systems/grips.js";
import { actorProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import type { WeaponUse } from "../../systems/types.js";
import { currentOptions } from "../world/settings.js";
import { activeHarms } from "./harm-store.js";
import { publicName, publicRef } from "./names.js";
import { woundedActors } from "./wounded-index.js";

export const isDropped = (item: Item.Implementation): boolean => !!rawFlag(item, "dropped");

export const isShield = (item: Item.Implementation): boolean => activeSystem().grip?.(item) === "shield";

/** The hand that a shield takes. */
export const offHandOf = (actor: Actor.Implementation): Hand =>
  handOf(activeHarms(actor), otherSide(actorProfile(actor).leadingHand));

/** A wound with someone's weapon in it. */
export interface StuckWeapon {
  victim: Actor.Implementation;
  wound: string;
  /** The hit that left it there. */
  hit: Wound["hit"];
  stuck: NonNullable<Wound["stuck"]>;
}

/** An actor's weapons that are in a wound, also a corpse's. An arrow there does not keep its bow from being used. */
export function stuckWeaponsOf(actor: Actor.Implementation): StuckWeapon[] {
  const isOurs = ({ wielder, item: uuid, letGo }: StuckWeapon["stuck"]): boolean => {
    if (wielder) return wielder === actor.uuid;
    const item = actor.items.find((own) => own.uuid === uuid);
    // One that was thrown is missed only if it was the last.
    return !!item && (!!letGo || numberAt(item, "system.quantity") === 0);
  };
  return woundedActors().flatMap((victim) =>
    harmsOf(activeHarms(victim), "wound").flatMap(({ id, hit, stuck }) =>
      stuck && isOurs(stuck) ? { victim, wound: id, hit, stuck } : [],
    ),
  );
}

/** Where one weapon is stuck, by its item's UUID or, if it has no item, by its name. */
export const whereStuck = (actor: Actor.Implementation, item: string | null, name = ""): StuckWeapon | undefined =>
  stuckWeaponsOf(actor).find(({ stuck }) => stuck.item === item && (item !== null || stuck.weapon === name));

function whyGone({ actor, item, name, carried }: WeaponUse): Unready | null {
  const found = whereStuck(actor, item?.uuid ?? null, name);
  if (found) return { why: "stuck", victim: publicName(publicRef(found.victim)).slice(0, 200) };
  return [item, carried].some((each) => each && isDropped(each)) ? { why: "dropped" } : null;
}

/** What hinders an attack; undefined if nothing does. `roller` says whose roll it is. */
export function hindranceOf(use: WeaponUse, roller: "system" | "ours"): Hindrance | undefined {
  if (!currentOptions().handsAndEyes) return undefined;
  const { actor, missile } = use;
  const stance = { leading: actorProfile(actor).leadingHand, grip: gripFor(use), missile };
  const unready = whyGone(use);
  const hindrance = {
    ...bodyHindrance(activeHarms(actor), { ...stance, systemRolls: roller === "system" }),
    ...(unready && { unready }),
  };
  return Object.keys(hindrance).length ? hindrance : undefined;
}

/** The warning for one who attacks with a weapon that is not at hand. */
export const warningFor = (unready: Unready, weapon: string): string =>
  t("hands.warning", { reason: words(unreadyLine(unready, weapon, "is")) });

/** The latest warning about each attempt. A system works its roll out again at each change in its dialog. */
const warned = new WeakMap<object, string>();

/** For `Host.hinder`. */
export function hinder(use: WeaponUse, attempt: object = use): Hindrance | undefined {
  const hindrance = hindranceOf(use, "system");
  const warning = hindrance?.unready && warningFor(hindrance.unready, use.name ?? use.item?.name ?? "");
  if (warning && warned.get(attempt) !== warning) notify("warn", warning);
  if (warning) warned.set(attempt, warning);
  return hindrance;
}

/** Whether an item's update puts it in a hand, by the two ways in which game systems say so. */
const takesUp = (changes: object): boolean =>
  at(changes, "system.equipped") === true || at(changes, "system.equipped.carryType") === "held";

/** For `preUpdateItem`. Equipping an item on the system's own sheet picks it up, but a shield needs a hand. */
export function beforeItemUpdate(item: Item.Implementation, changes: object): boolean {
  if (!item.actor || !takesUp(changes)) return true;
  const hand = currentOptions().handsAndEyes && isShield(item) ? offHandOf(item.actor) : null;
  if (hand && !hand.holds) {
    notify("warn", t(`hands.noShield.${hand.side}`, { shield: item.name }));
    return false;
  }
  if (isDropped(item)) setFields(changes, { [`flags.${MODULE_ID}.dropped`]: null });
  return true;
}

/** For `preCreateItem`. A dropped weapon that is given to someone, as loot is, no longer lies on the ground. */
export function beforeItemCreated(item: Item.Implementation): void {
  if (isDropped(item)) item.updateSource(flagFields("dropped", null));
}
