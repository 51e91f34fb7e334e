// The pf2e actor that the self-test works on.
import { t } from "../../foundry/text.js";
import { at, listAt } from "../data.js";
import type { Specimen } from "../specimen.js";
import type { Strike } from "./api.js";

/** The id of the weapon in its hand, to which its attack is linked. */
const BLADE = "hdSelfTestBlade0";

async function attack(item: Item.Implementation): Promise<unknown> {
  const strike = listAt(item.actor, "system.actions").find((action) => at(action, "item.id") === item.id);
  // Shift turns the user's setting for the dialog round.
  const event = new MouseEvent("click", { shiftKey: !!at(game.user, "settings.showCheckDialogs") });
  // It comes from an actor's `actions`.
  return (strike as Strike | undefined)?.variants[0]?.roll({ event });
}

export default function specimen(): Specimen {
  const system = {
    abilities: Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((id) => [id, { mod: 1 }])),
    attributes: { ac: { value: 15 }, hp: { value: 60, max: 60, temp: 0 }, speed: { value: 30, otherSpeeds: [] } },
    details: { level: { value: 1 } },
    saves: { fortitude: { value: 6 }, reflex: { value: 5 }, will: { value: 4 } },
    traits: { value: ["humanoid"], size: { value: "med" } },
  };
  const damageRolls = { blade: { damage: "1d8+2", damageType: "slashing" } };
  const sword = { bonus: { value: 7 }, damageRolls, traits: { value: ["deadly-d10"] } };
  const linked = { [game.system.id]: { linkedWeapon: BLADE } };
  const held = {
    category: "martial",
    group: "sword",
    usage: { value: "held-in-one-hand" },
    equipped: { carryType: "held", handsHeld: 1 },
  };
  const items = [
    { name: t("selfTest.scratch.weapon"), type: "melee", system: sword, flags: linked },
    { _id: BLADE, name: t("selfTest.title"), type: "weapon", system: held },
  ];
  return { type: "npc", system, items, attack };
}
