// What we assume of Pathfinder 2e and Starfinder 2e alone.
import { update } from "../foundry/documents.js";
import { t } from "../foundry/text.js";
import { healHarm, putHarm } from "../play/actions/index.js";
import { DEGREES, rankOf } from "../rules/degrees/degree.js";
import type { Finger } from "../rules/wounds/harm.js";
import { naturalOf } from "../foundry/rolls.js";
import { getSetting } from "../foundry/settings.js";
import { at, listAt, numberAt } from "../systems/data.js";
import { activeSystem } from "../systems/registry.js";
import { expectSame, Skipped } from "./check.js";
import type { Checks } from "./scratch.js";

const CHECKS: Checks = {
  async pf2eResistances(scratch) {
    const [system, actor] = [activeSystem(), scratch.actor("walker")];
    const before = system.hitPoints(actor);
    if (!before) throw new Skipped("earlier");
    const entries = (immunities: object[], weaknesses: object[], resistances: object[]): Promise<void> =>
      update(actor, { "system.attributes": { immunities, weaknesses, resistances } });
    await entries(
      [{ type: "cold" }],
      [{ type: "fire", value: 3 }],
      [{ type: "physical", value: 5, exceptions: ["silver"] }],
    );
    for (const properties of [[], ["damage:material:silver"]]) {
      const damage = ["slashing", "fire", "cold"].map((type) => ({ points: 7, type, properties, direct: false }));
      const expected = system.preview(actor, damage);
      let stamps = 0;
      await system.deal(actor, damage, () => ({ "flags.house-damage.stamp": ++stamps }));
      const lost = before.value - (system.hitPoints(actor)?.value ?? 0);
      await system.setHitPoints(actor, before, {});
      expectSame(`[damage dealt, updates], with [${properties.join()}]`, [lost, stamps], [expected, 1]);
    }
    await entries([], [], []);
  },
  async pf2eDegrees(scratch) {
    for (const dc of [-5, 10, 17, 25, 40]) {
      const roll = await activeSystem().check(scratch.actor("victim"), {
        kind: "fort",
        dc,
        bonus: 0,
        interactive: false,
      });
      const rank = roll && rankOf(naturalOf(roll), roll.total ?? 0, dc);
      expectSame(
        `the degree against DC ${dc}`,
        DEGREES[numberAt(roll, "options.degreeOfSuccess") ?? -1],
        DEGREES[rank ?? 0],
      );
    }
  },
  async pf2eHand(scratch) {
    if (!getSetting("handsAndEyes")) throw new Skipped("handsOff");
    const actor = scratch.actor("attacker");
    const isIt = (strike: unknown): boolean => at(strike, "item.name") === t("selfTest.scratch.weapon");
    const bonus = (): number | null => numberAt(listAt(actor, "system.actions").find(isIt), "totalModifier");
    const whole = bonus() ?? 0;
    const fingers = (["thumb", "index"] satisfies Finger[]).map((finger) => ({ finger, fit: false }));
    await putHarm(actor, { kind: "fingers", id: "", hit: null, side: "right", fingers, at: 0, iced: false, dc: 20 });
    const maimed = bonus();
    await healHarm(actor, null);
    expectSame("the Strike's bonus [maimed, healed]", [maimed, bonus()], [whole - 2, whole]);
  },
};

/** None on any other system. */
export const pf2eChecks = (): Checks => (["pf2e", "sf2e"].includes(game.system.id) ? CHECKS : {});
