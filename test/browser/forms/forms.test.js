// Wild Shape and Polymorph: one creature is one patient, whichever body it has.
import { describe, expect, test } from "vitest";
import { SWITCHES } from "../../practice-table/harness.js";
import { adjust, cards, lastCard, notices, press, shoot, textOf } from "../support/cards.js";
import { DND5E_PROFILES, speedOf, stateOf } from "../support/dnd5e.js";
import { revert, transform } from "../support/druid.js";
import { eachProfile } from "../support/matrix.js";
import { click, harmNames, openTriage, openWounds, wound } from "../support/windows.js";
import { act, BLEED_2, combat, flipped, inflict } from "../support/wounds.js";
import { openGlade, patientOf, sourceOf, thighShot } from "./glade.js";

/** Everyone's turn has begun by the Thug's, so a whole round of bleeding is taken. */
async function round(table, gm) {
  await combat(table, gm, "nextRound");
  await act(table, gm, () => game.combat.update({ turn: 2 }));
}

const inTriage = async (triage) =>
  await triage
    .locator("[data-action=sheet]")
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(": ")[1]));

const [older, newer] = DND5E_PROFILES;

eachProfile(describe, [{ ...older, switches: flipped(SWITCHES), latency: [0, 15] }, newer])(
  "dnd5e $systemVersion on v$generation",
  (profile) => {
    test.each(["Fern", "Shaman"])(
      "%s's wounds follow her into Wild Shape and back, and old cards reach her",
      async (name) => {
        const { table, gm, carol } = await openGlade(profile);
        await shoot(table, gm, thighShot(name));
        await round(table, gm);
        expect(await patientOf(gm, name)).toEqual({ hp: [16, 0], blood: 2, bleeds: [2] });
        const [sheet, triage] = [await openWounds(table, carol, name), await openTriage(table, gm)];

        const form = await transform(table, carol, name);
        const left = await sourceOf(gm, name);
        await round(table, gm);
        expect(await patientOf(gm, form)).toEqual({ hp: [16, 3], blood: 4, bleeds: [2] });
        await expect.poll(() => inTriage(triage)).toEqual([form]);
        await press(table, cards(carol).first(), "Roll", { d20: [2, 10] });
        expect(await speedOf(gm, form)).toBe(40 - 10);
        await inflict(table, gm, form, BLEED_2);
        await expect.poll(() => harmNames(sheet)).toHaveLength(2);
        await round(table, gm);
        expect(await sourceOf(gm, name)).toEqual(left);

        await revert(table, gm, form);
        expect(await patientOf(gm, name)).toEqual({ hp: [15, 0], blood: 8, bleeds: [2, 2] });
        expect(await speedOf(gm, name)).toBe(30 - 10);
        await round(table, gm);
        expect(await patientOf(gm, name)).toEqual({ hp: [11, 0], blood: 12, bleeds: [2, 2] });
        await expect.poll(() => inTriage(triage)).toEqual([name]);
        await gm.evaluate(() => document.querySelector(".hd-triage [data-action=close]").click());

        // The wound that the form took, and then the one from before it.
        await adjust(table, lastCard(gm), "Undo hit");
        expect(await patientOf(gm, name)).toEqual({ hp: [15, 0], blood: 8, bleeds: [2] });
        await adjust(table, cards(gm).first(), "Undo hit");
        expect(await patientOf(gm, name)).toEqual({ hp: [38, 5], blood: 0, bleeds: [] });
        expect(await speedOf(gm, name)).toBe(30);
      },
    );

    test.each(["Fern", "Shaman"])("by the 2014 rules a correction refunds the body of %s's that paid", async (name) => {
      const { table, gm } = await openGlade({ ...profile, legacy: true });
      await shoot(table, gm, thighShot(name));
      await round(table, gm);
      const form = await transform(table, gm, name);
      await click(table, await openWounds(table, gm, form), /^Medicine/, { d20: [20] });
      // The bear is unhurt, which neither heals the wound nor replaces the blood.
      expect(await patientOf(gm, form)).toEqual({ hp: [34, 0], blood: 2, bleeds: [0] });
      await act(table, gm, () => document.querySelector(".hd-wound-sheet [data-action=close]").click());
      await shoot(table, gm, { by: "Thug", weapon: "Pistol", at: form, dice: { d20: [15] } });
      const [mauled] = (await patientOf(gm, form)).hp;
      expect(mauled).toBeLessThan(34);

      await adjust(table, cards(gm).first(), "Undo hit");
      expect(await patientOf(gm, form)).toEqual({ hp: [mauled, 0], blood: 0, bleeds: [] });
      await revert(table, gm, form);
      expect((await patientOf(gm, name)).hp).toEqual([38, 0]);
      await adjust(table, cards(gm).first(), "Redo");
      await adjust(table, lastCard(gm), "Undo hit");
      expect(await patientOf(gm, name)).toEqual({ hp: [16, 0], blood: 2, bleeds: [0] });
    });

    test.each(["Fern", "Shaman"])("%s changes shape three times while no GM is online", async (name) => {
      const { table, gm: first, carol } = await openGlade(profile);
      const form = await transform(table, carol, name, { preset: "polymorph" });
      await inflict(table, first, form, BLEED_2);
      await round(table, first);
      expect(await patientOf(first, form)).toEqual({ hp: [38, 32], blood: 2, bleeds: [2] });
      await table.leave(first);
      await revert(table, carol, form);
      await transform(table, carol, name);
      await act(table, carol, (who) => practice.actor(who).applyDamage(9), form);
      await revert(table, carol, form);

      const gm = await table.join("gm");
      await expect.poll(() => patientOf(gm, name)).toEqual({ hp: [34, 0], blood: 2, bleeds: [2] });
      await table.settled();
      const forms = () =>
        gm.evaluate(() =>
          game.actors.filter((actor) => actor.name.endsWith("(Bear)")).map((actor) => actor.toObject()),
        );
      const left = await forms();
      expect(left).toHaveLength(name === "Fern" ? 2 : 0);
      await round(table, gm);
      expect(await patientOf(gm, name)).toEqual({ hp: [32, 0], blood: 4, bleeds: [2] });
      expect(await forms()).toEqual(left);
      expect(await inTriage(await openTriage(table, gm))).toEqual([name]);
      await act(table, gm, () => document.querySelector(".hd-triage [data-action=close]").click());
      // The round in which the polymorphed bear bled.
      await press(table, notices(gm).first(), "Undo");
      expect(await patientOf(gm, name)).toEqual({ hp: [32, 0], blood: 2, bleeds: [2] });
    });

    test.each(["Fern", "Shaman"])(
      "a form of %s's that keeps no effects has her harms, and not the bear's",
      async (name) => {
        const { table, gm } = await openGlade(profile);
        await inflict(table, gm, name, BLEED_2);
        await act(
          table,
          gm,
          (options) => game.modules.get("house-damage").api.inflictCritical(game.actors.getName("Bear"), options),
          BLEED_2,
        );
        const form = await transform(table, gm, name, { settings: { effects: [] } });
        expect((await patientOf(gm, form)).bleeds).toEqual([2]);
        await revert(table, gm, form);
        await transform(table, gm, name);
        expect((await patientOf(gm, form)).bleeds).toEqual([2]);
        expect(await textOf(await openWounds(table, gm, form))).toContain("Left shoulder");
        const figure = gm.locator(".hd-wound-sheet [aria-label^=Quadruped]");
        expect(await figure.getAttribute("aria-label")).toMatch(/Forequarters? \(1 wound\)/);
        await act(table, gm, () => document.querySelector(".hd-wound-sheet [data-action=close]").click());
        await adjust(table, cards(gm).first(), "Undo hit");
        expect((await patientOf(gm, form)).bleeds).toEqual([]);
      },
    );

    test.each(["Fern", "Shaman"])(
      "%s's death clock runs on in the form, and kills only the body in use",
      async (name) => {
        const { table, gm } = await openGlade({ ...profile, settings: { "house-damage.confirmDeath": "never" } });
        await wound(table, gm, name, { "Bleed a round": 0, clock: { "Death in": 3 } });
        await round(table, gm);
        const form = await transform(table, gm, name);
        const dead = async () => (await stateOf(gm, form)).statuses.includes("dead");
        await round(table, gm);
        expect(await dead()).toBe(false);
        await round(table, gm);
        expect(await dead()).toBe(true);
        expect((await sourceOf(gm, name)).effects.flatMap(({ statuses }) => statuses)).not.toContain("dead");
        await revert(table, gm, form);
        expect((await stateOf(gm, name)).statuses).toContain("dead");
        await press(table, notices(gm).last(), "Undo");
        expect((await stateOf(gm, name)).statuses).not.toContain("dead");
      },
    );

    test("the patient goes with the token that is played, and comes home from a form that is deleted", async () => {
      const { table, gm } = await openGlade(profile);
      const form = await transform(table, gm, "Fern");
      await inflict(table, gm, form, BLEED_2);
      const activate = (name) => act(table, gm, (scene) => game.scenes.getName(scene).activate(), name);
      await act(table, gm, (who) => practice.actor(who).applyDamage(9), form);
      await activate("Camp");
      await inflict(table, gm, "Fern in camp", BLEED_2);
      expect(await patientOf(gm, "Fern in camp")).toMatchObject({ hp: [34, 0], bleeds: [2, 2] });
      await activate("Glade");
      expect((await patientOf(gm, form)).bleeds).toEqual([2, 2]);

      await act(table, gm, (who) => practice.actor(who).toggleStatusEffect("prone"), form);
      await adjust(table, cards(gm).first(), "Undo hit");
      await act(table, gm, (who) => practice.actor(who).delete(), form);
      expect((await patientOf(gm, "Fern in camp")).bleeds).toEqual([2]);
      expect((await stateOf(gm, "Fern in camp")).statuses).toContain("prone");

      // A form that gets no token is not the one that is played.
      await activate("Camp");
      await transform(table, gm, "Fern in camp", { settings: { transformTokens: false } });
      await inflict(table, gm, "Fern in camp", BLEED_2);
      expect((await patientOf(gm, "Fern in camp")).bleeds).toEqual([2, 2]);
    });

    test("a copy of a form, or of a token that has reverted, is another creature", async () => {
      const { table, gm } = await openGlade(profile);
      for (const name of ["Fern", "Shaman"]) await inflict(table, gm, name, BLEED_2);
      const form = await transform(table, gm, "Fern");
      await revert(table, gm, await transform(table, gm, "Shaman"));
      await act(
        table,
        gm,
        async (who) => {
          await Actor.create({ ...practice.actor(who).toObject(), name: "Twin" });
          await canvas.scene.createEmbeddedDocuments("Token", [
            { ...practice.token("Shaman").toObject(), name: "Double", x: 0 },
          ]);
        },
        form,
      );
      for (const card of await cards(gm).all()) await adjust(table, card, "Undo hit");
      const wounds = [];
      for (const name of [form, "Twin", "Shaman", "Double"]) wounds.push((await patientOf(gm, name)).bleeds);
      expect(wounds).toEqual([[], [2], [], [2]]);
    });
  },
);
