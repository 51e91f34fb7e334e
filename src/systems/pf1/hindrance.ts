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

function partsFor(hindrance: Hindrance | undefined): string[] {
  const points = penaltyIn(hindrance);
  return points ? [`-${points}[${t("hands.inRoll")}]`] : [];
}

/** Listens to pf1's rolls. Returns the function that tells what hindered a use. */
export function hinderAttacks(host: Host): (use: ActionUse) => Hindrance | undefined {
  /** By action: its latest use, the parts that were added to that use's bonus, and the hindrance in its rolls. */
  const latest = new WeakMap<object, { use: ActionUse; added: string[]; hindrance: Hindrance | undefined }>();
  const ask = (use: ActionUse): Hindrance | undefined => {
    const asked = weaponUse(use);
    return asked ? host.hinder(asked, use) : undefined;
  };
  // This comes before the dialog, so a warning is in time to close it.
  pf1Hooks().on("pf1CreateActionUse", (use) => {
    host.guard(() => {
      const hindrance = ask(use);
      const added = partsFor(hindrance);
      use.shared.attackBonus.push(...added);
      latest.set(use.action, { use, added, hindrance });
    });
  });
  // The dialog can change the grip. An older pf1 may not bring the roll's parts, and then the sheet's grip stands.
  pf1Hooks().on("pf1PreAttackRoll", (action, _config, _data, _options, parts) => {
    const known = latest.get(action);
    if (!known || !Array.isArray(parts)) return;
    host.guard(() => {
      known.hindrance = ask(known.use);
      const others = parts.filter((part) => !known.added.includes(part));
      parts.splice(0, parts.length, ...others, ...partsFor(known.hindrance));
    });
  });
  return (use) => latest.get(use.action)?.hindrance;
}
