// Puts what hinders an attacker into pf1's own attack and confirmation rolls.
import { t } from "../../foundry/text.js";
import { type Hindrance, penaltyIn } from "../../rules/hands/hindrance.js";
import { at, listAt, textAt } from "../data.js";
import type { Host, WeaponUse } from "../types.js";
import { type ActionUse, pf1Hooks } from "./api.js";
import { grip, gripOf } from "./grip.js";

/** The weapon from which an attack item was made, which links to it. */
const weaponBehind = ({ actor, item }: ActionUse): Item.Implementation | undefined =>
  actor.items.find((weapon) =>
    listAt(weapon, "system.links.children").some(
      (link) => (textAt(link, "uuid").split(".").at(-1) || textAt(link, "id")) === item.id,
    ),
  );

/** An unidentified weapon keeps its true name from the chat log. */
export const publicName = (item: Item.Implementation): string =>
  (at(item, "system.identified") === false && textAt(item, "system.unidentified.name")) || item.name;

function weaponUse(use: ActionUse): WeaponUse | null {
  const { actor, item, action } = use;
  const type = textAt(action, "actionType");
  if (!/^[mrt][ws]ak$/.test(type)) return null;
  // The attack dialog writes its choice into the roll data.
  const held = textAt(use, "shared.rollData.action.held") || textAt(action, "held") || undefined;
  const hands = grip(item) === "shield" ? "off" : gripOf(item, held);
  return {
    actor,
    item,
    name: publicName(item),
    missile: !type.startsWith("m"),
    grip: type.endsWith("sak") ? "none" : hands,
    carried: weaponBehind(use),
  };
}

/** What hindered a use, and the points of it that pf1's rolls lack. */
export interface Hindered {
  hindrance: Hindrance | undefined;
  owed: number;
}

/** Listens to pf1's rolls. Returns the function that tells of a use once it is rolled. */
export function hinderAttacks(host: Host): (use: ActionUse) => Hindered {
  const latest = new WeakMap<object, ActionUse>();
  const inRolls = new WeakSet<ActionUse>();
  const ask = (use: ActionUse): Hindrance | undefined => {
    const asked = weaponUse(use);
    return asked ? host.hinder(asked, use) : undefined;
  };
  pf1Hooks().on("pf1CreateActionUse", (use) => {
    latest.set(use.action, use);
    // This warns while the dialog can still be closed.
    host.guard(() => ask(use));
  });
  pf1Hooks().on("pf1PreAttackRoll", (action, _config, _data, _options, parts) => {
    const use = latest.get(action);
    // Before version 11 the hook may not bring the roll's parts.
    if (!use || !Array.isArray(parts)) return;
    const points = penaltyIn(host.guard(() => ask(use)));
    if (points) parts.push(`-${points}[${t("hands.inRoll")}]`);
    inRolls.add(use);
  });
  return (use) => {
    const hindrance = ask(use);
    return { hindrance, owed: inRolls.has(use) ? 0 : penaltyIn(hindrance) };
  };
}
