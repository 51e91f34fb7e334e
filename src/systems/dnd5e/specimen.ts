// The dnd5e actor that the self-test works on.
import { t } from "../../foundry/text.js";
import { at, listAt } from "../data.js";
import type { Specimen } from "../specimen.js";

const ACTIVITY = "dnd5eactivity000";

export default function specimen(): Specimen {
  // A speed is a formula from 5.2.
  const speeds = { walk: /^5\.[01]\./.test(game.system.version) ? 30 : "30" };
  const movement = { units: "ft", ...(Number.parseInt(game.system.version) >= 6 ? { speeds } : speeds) };
  const sword = {
    type: { value: "martialM", baseItem: "longsword" },
    damage: { base: { number: 1, denomination: 8, types: ["slashing"] } },
    activities: { [ACTIVITY]: { _id: ACTIVITY, type: "attack" } },
    equipped: true,
  };
  return {
    type: "npc",
    system: { attributes: { hp: { value: 60, max: 60 }, movement }, details: { type: { value: "humanoid" } } },
    items: [{ name: t("selfTest.scratch.weapon"), type: "weapon", system: sword }],
    async attack(item) {
      const [activity] = listAt(item, "system.activities");
      const roll = at(activity, "rollAttack");
      if (typeof roll !== "function") throw new TypeError("activity.rollAttack");
      await Reflect.apply(roll, activity, [{}, { configure: false }]);
    },
  };
}
