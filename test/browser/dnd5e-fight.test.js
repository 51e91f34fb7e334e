// One heroic fight of a fighter, a rogue, a paladin and a druid against a legendary monster, from first blow to last.
import { expect, test } from "vitest";
import { adjust, answer, buttonsOn, lastCard, nextRound, notices, press, shoot, textOf } from "./support/cards.js";
import { DND5E_PROFILES, hpOf, stateOf, updateActor } from "./support/dnd5e.js";
import { openLair, resistancesOf, slotsOf } from "./support/dnd5e-party.js";
import { bear, revert, transform } from "./support/druid.js";
import { eachProfile } from "./support/matrix.js";
import { act, woundsOf } from "./support/wounds.js";

const CRUEL = {
  name: "Cruel",
  system: {
    conditions: JSON.stringify({ k: "roll.isCritical", v: true }),
    changes: [{ key: "damage", type: "dnd5e.bonus", value: "2" }],
  },
};

eachProfile(test, DND5E_PROFILES)(
  "a party of level 5 takes the Tyrant alive on v$generation with dnd5e $systemVersion",
  async (profile) => {
    const settings = { "house-damage.lethality": "heroic" };
    const { table, gm, alice, bob } = await openLair({ ...profile, settings, others: (version) => [bear(version)] });
    const swing = async (page, by, weapon, dice = { d20: [13] }, more = {}) => {
      await table.clearDice();
      return shoot(table, page, { by, weapon, at: "Tyrant", dice, ...more });
    };
    const maul = (at, dice, weapon = "Greatsword") => swing(gm, "Tyrant", weapon, dice, { at });
    const failures = () => gm.evaluate(() => practice.actor("Rogue").system.attributes.death.failure);
    const card = lastCard(gm);
    let left = 200;
    const tyrantLoses = async (points) => expect(await hpOf(gm, "Tyrant")).toBe((left -= points));

    // The party's features. A die of 13 hits by a margin of 7, which is 63% of the dice.
    await press(table, await swing(alice, "Fighter", "Greatsword", { d20: [2] }), "Graze for 3");
    await tyrantLoses(3);
    await press(table, await swing(alice, "Fighter", "Greataxe"), "As Cleave (−3)");
    await tyrantLoses(7);
    await press(table, await swing(bob, "Rogue", "Scimitar", undefined, { button: "offhand" }), "+ Damage", {
      d6: [1, 2, 3],
    });
    await answer(table, bob, {});
    await tyrantLoses(3 + 3 + 6);
    await press(table, await swing(alice, "Paladin", "Longsword"), "+ Damage", { d8: [2, 2] });
    await answer(table, alice, {});
    await tyrantLoses(5 + 3 + 4);
    expect(await slotsOf(gm, "Paladin")).toEqual([1, 1, 0]);
    await updateActor(table, gm, "Tyrant", { "system.traits.dr.value": ["bludgeoning"] });
    await press(table, await swing(bob, "Druid", "Shillelagh"), "Force");
    await tyrantLoses(5 + 3);

    // Great Weapon Fighting adds 1 to the average, and a roll for another module is not stopped.
    await act(table, gm, () =>
      practice
        .item("Fighter", "Greatsword")
        .update({ "system.damage.base.custom": { enabled: true, formula: "2d6min3" } }),
    );
    await swing(alice, "Fighter", "Greatsword");
    await tyrantLoses(7 + 3 + 1);
    const quickRoll = async () => {
      const [activity] = practice.item("Fighter", "Greatsword").system.activities.getByType("attack");
      return (await activity.rollDamage({}, { configure: false }, { create: false })).length;
    };
    expect(await alice.evaluate(quickRoll)).toBe(1);

    // The GM calls a critical. Its 60% would be 120 points, and is held to four times 8.
    const cruel = profile.systemVersion === "6";
    if (cruel)
      await act(table, gm, (data) => practice.actor("Paladin").createEmbeddedDocuments("ActiveEffect", [data]), CRUEL);
    await swing(alice, "Paladin", "Longsword");
    await adjust(table, card, "Make critical", { dice: { d100: [50], d20: [19, 19, 19] } });
    expect(await hpOf(gm, "Tyrant")).toBe(left - 4 * 8 - (cruel ? 2 : 0));
    await adjust(table, card, "Make ordinary hit");
    await tyrantLoses(8);

    // The Fighter's 19 is a critical that would kill. The save fails, the GM is asked, and the Tyrant resists.
    await swing(alice, "Fighter", "Greataxe", { d20: [19, 1, ...Array(6).fill(2)], d100: [100] });
    expect(await textOf(card)).toMatch(/Constitution, DC 15\* against death in 1 round ?\*? ✗ Failed/);
    for (let count = 0; count < 2; count++) await nextRound(table, gm);
    expect(await buttonsOn(notices(gm))).toContain("Confirm death");
    await card.getByRole("button", { name: "Legendary Resistance (2 left)" }).first().click();
    await table.settled();
    expect(await buttonsOn(notices(gm))).not.toContain("Confirm death");
    const gash = (await woundsOf(gm, "Tyrant")).find(({ kind }) => kind === "wound");
    expect([await resistancesOf(gm, "Tyrant"), gash.bleed > 0]).toEqual([1, true]);

    // The Tyrant answers. Adamantine turns its 20, and the wound that the bear takes stays with the druid.
    await maul("Fighter", { d20: [20] });
    expect(await woundsOf(gm, "Fighter")).toEqual([]);
    const beast = await transform(table, gm, "Druid");
    await maul(beast, { d20: [20, 7], d100: [10] });
    const bitten = await woundsOf(gm, beast);
    await revert(table, gm, beast);
    expect([bitten.length, await woundsOf(gm, "Druid")]).toEqual([1, bitten]);
    await nextRound(table, gm);

    // The rogue falls. From 5 ft every hit is then a critical, and costs two death saves.
    await updateActor(table, gm, "Rogue", { "system.attributes.hp.value": 1 });
    await maul("Rogue", { d20: [17] });
    expect((await stateOf(gm, "Rogue")).statuses).toContain("unconscious");
    await maul("Rogue", { d20: [17, 7], d100: [10] });
    expect(await failures()).toBe(2);
    await adjust(table, card, "Make ordinary hit");
    expect(await failures()).toBe(1);
    await adjust(table, card, "Extra damage…", { fields: { formula: "44" } });
    expect(await textOf(notices(gm).last())).toContain("killed outright, if the GM agrees");
    await adjust(table, card, "Undo hit");
    expect([await failures(), await buttonsOn(notices(gm).last())]).toEqual([0, []]);
    expect(await textOf(notices(gm).last())).toContain("UNDONE");

    // The paladin's last blow would end it, and takes it alive.
    await updateActor(table, gm, "Tyrant", { "system.attributes.hp.value": 4 });
    const last = await swing(alice, "Paladin", "Longsword");
    expect((await stateOf(gm, "Tyrant")).statuses).toContain("dead");
    await press(table, last, "Knock out instead");
    const { hp, statuses } = await stateOf(gm, "Tyrant");
    expect([hp, statuses.includes("unconscious"), statuses.includes("dead")]).toEqual([1, true, false]);
    expect(table.notifications.filter(({ type }) => type !== "info")).toEqual([]);
  },
);
