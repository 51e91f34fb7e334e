// Recovery at the table: a hospital stay, healing that is too weak, items that cure, and zone wounds on the token.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { damage, usable } from "../../practice-table/systems/dnd5e/builders.js";
import { answer, buttonOn, notices, press, textOf } from "../support/cards.js";
import { openYard } from "../support/dnd5e-yard.js";
import { applyLastRoll, DND5E_PROFILES, effectsOf, hpOf, stateOf, updateActor, use } from "../support/dnd5e.js";
import { eachProfile } from "../support/matrix.js";
import { figureOf, openDialog, rollDialog } from "../support/own-attack.js";
import { press as pressOnSheet } from "../support/sheets.js";
import { click, endCombat, fill, harmNames, harms, openWounds, treatments } from "../support/windows.js";
import { act, BLEED_2, inflict, woundsOf } from "../support/wounds.js";

const HOUR = 3600;
const lastNotice = (page) => textOf(notices(page).last());
const worldTime = (page) => page.evaluate(() => game.time.worldTime);

test("a hospital stay: surgery fails, succeeds a day later, and the leg knits in three weeks", async () => {
  const { table, gm, alice } = await openYard({});
  await endCombat(table, gm);
  // It breaks the shin, bleeds 1 at DC 17, and kills in 3 days without surgery.
  const blow = { chart: "crushing", location: "leftShin", row: "nearFatal", damage: 5 };
  await inflict(table, gm, "Hero", blow, { d6: [3] });
  const [sheet, own] = [await openWounds(table, gm, "Hero"), await openWounds(table, alice, "Hero")];
  expect(await textOf(harms(own))).toMatch(/Dies in 3 days.*A healing of 7 hit points.*knits 21 days after/);
  expect(await own.getByLabel("Healer").locator("option").allInnerTexts()).toEqual(["Hero"]);

  await sheet.getByLabel("Healer").selectOption({ label: "Hospital surgeon…" });
  await answer(table, gm, { bonus: "9", ranks: "10" });
  await expect.poll(() => sheet.getByLabel("Healer").locator(":checked").innerText()).toBe("Surgeon +9, ranks 10");
  const admitted = await worldTime(gm);
  await click(table, sheet, "Major surgery (DC 20)", { d20: [9], d4: [3] });
  expect(await lastNotice(alice)).toMatch(/18 against DC 20.*the wound is closed.*The surgery takes 3 hours/);
  expect(await textOf(harms(own))).toContain("In surgery for 3 hours more");
  expect([await treatments(own), await treatments(sheet)]).toEqual([[], ["Let 3 hours pass"]]);

  await click(table, sheet, "Let 3 hours pass");
  expect(await lastNotice(alice)).toContain("the surgery has failed");
  expect(await textOf(harms(own))).toMatch(/Dies in.*The next try is in 21 hours/);
  const refusal = await alice.evaluate(() =>
    game.modules
      .get("house-damage")
      .api.treat(practice.token("Hero"), { treatment: "surgery" })
      .catch(({ message }) => message),
  );
  expect(refusal).toBe("Surgery has one try a day for each wound. The next is in 21 hours.");

  await click(table, sheet, "Let 21 hours pass");
  await click(table, sheet, "Major surgery (DC 20)", { d20: [2], d4: [1] });
  await press(table, notices(gm).last(), "Undo");
  await click(table, sheet, "Major surgery (DC 20)", { d20: [11], d4: [2] });
  await click(table, sheet, "Let 2 hours pass");
  expect(await lastNotice(alice)).toContain("the surgery succeeds");
  expect(await textOf(harms(own))).not.toContain("Dies");

  await updateActor(table, gm, "Hero", { "system.attributes.hp.value": 50 });
  expect((await stateOf(alice, "Hero")).walk).toBe(15);
  await click(table, sheet, "Let 20 days pass");
  expect(await lastNotice(alice)).toMatch(/the break has knit.*the wound has healed/);
  expect(await stateOf(alice, "Hero")).toMatchObject({ walk: 30, effects: [] });
  expect((await worldTime(gm)) - admitted).toBe(21 * 24 * HOUR);
});

/** As in dnd5e's packs, but for their names: only the identifier may count. */
const REMEDIES = [
  usable("Handauflegen", "feat", { type: "heal", healing: damage("1 healing") }, { identifier: "lay-on-hands" }),
  usable("Heilertasche", "consumable", { type: "utility" }, { identifier: "healers-kit" }),
  usable("Verschonen", "spell", { type: "heal", healing: { types: [] } }, { identifier: "spare-the-dying" }),
  usable("Heilung", "spell", { type: "heal", healing: damage("70 healing") }, { identifier: "heal" }),
  usable("Genesung", "spell", { type: "utility" }, { identifier: "greater-restoration" }),
  usable("Nachwuchs", "spell", { type: "heal", healing: damage("4d8 + 15 healing") }, { identifier: "regenerate" }),
];

eachProfile(test, DND5E_PROFILES)("dnd5e $systemVersion's own use of an item cures its target", async (profile) => {
  const { table, gm, alice } = await openYard({ ...profile, items: REMEDIES });
  const give = (item, at = "Foe") => use(table, alice, { by: "Hero", item, at });
  const states = async () => (await woundsOf(gm, "Foe")).map(({ kind, state }) => (kind === "wound" ? state : kind));
  await inflict(table, gm, "Foe", { ...BLEED_2, damage: 20 });

  await give("Handauflegen");
  await applyLastRoll(table, gm);
  expect(await lastNotice(alice)).toContain(
    "too weak to close the wound. That takes 5 hit points at once, and this was 1.",
  );
  await give("Heilertasche");
  expect(await lastNotice(alice)).toMatch(/Is treated with Heilertasche.*a stop-gap holds/);
  expect(await buttonOn(notices(alice).last(), "Undo").count()).toBe(0);
  await press(table, notices(gm).last(), "Undo");
  expect(await states()).toEqual(["open"]);
  await give("Verschonen");
  expect(await states()).toEqual(["stopGap"]);

  await act(table, gm, async () => {
    const harms = [{ kind: "paralysis" }, { kind: "eyes", eyes: ["left"] }];
    const effects = harms.map((harm) => {
      const data = JSON.stringify({ ...harm, id: "", hit: null });
      return { name: harm.kind, flags: { "house-damage": { harm: { format: 1, data } } } };
    });
    await practice.actor("Foe").createEmbeddedDocuments("ActiveEffect", effects);
  });
  await give("Genesung");
  expect((await states()).sort()).toEqual(["eyes", "stopGap"]);
  await give("Nachwuchs");
  expect(await states()).toEqual(["stopGap"]);

  // With no target, it goes where its healing is applied. That leaves the foe below full hit points.
  await updateActor(table, gm, "Foe", { "system.attributes.hp.value": 10 });
  await give("Heilung", []);
  expect(await states()).toEqual(["stopGap"]);
  await act(table, gm, () => {
    practice.control("Foe");
    return game.messages.contents.findLast(({ rolls }) => rolls.length).applyChatCardDamage(null, 1);
  });
  await expect.poll(() => effectsOf(gm, "Foe")).toEqual([]);
  expect(await hpOf(gm, "Foe")).toBe(80);
});

test("pf1 knows a spell by its compendium entry, and offers its kit on the wound sheet", async () => {
  const table = await openTable({ world: "pf1" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await act(table, gm, () => {
    const from = (sourceId) => ({ core: { sourceId } });
    const [action] = practice.item("Mira", "Rapier").toObject().system.actions;
    const actions = [{ ...action, actionType: "heal", damage: { parts: [] } }];
    return practice.actor("Mira").createEmbeddedDocuments("Item", [
      { name: "Trousse", type: "loot", flags: from("Compendium.pf1.items.Item.qlweoovcvtklmsre") },
      { name: "Soin", type: "spell", system: { actions }, flags: from("Compendium.pf1.spells.Item.4re1j2w8wkvsvnsi") },
    ]);
  });
  await inflict(table, gm, "Tor", BLEED_2);
  await alice.evaluate(() => game.modules.get("house-damage").api.open("wounds", practice.token("Tor")));
  const sheet = alice.locator(".hd-wound-sheet");
  await click(table, sheet, "Use Trousse");
  expect(await harmNames(sheet)).toEqual(["Left shoulder: stop-gap"]);
  await pressOnSheet(table, alice, { by: "Mira", item: "Soin", button: "Use", at: "Tor" });
  await expect.poll(() => woundsOf(gm, "Tor")).toEqual([]);
});

test("zone wounds show on the token, and heal as hit points return or by an item's profile", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const shown = async () => (await figureOf(alice, "Runner")).effects.sort();
  for (const d20 of [3, 3, 2]) {
    await openDialog(alice, "Jim", "Runner");
    await rollDialog(table, alice, { d20: [d20] });
  }
  expect(await shown()).toEqual(["Left leg: scratch", "Right leg: slight wound"]);
  await updateActor(table, gm, "Runner", { "system.health.value": 32 });
  expect(await shown()).toEqual(["Left leg: scratch", "Right leg: scratch"]);

  const knife = await gm.evaluate(() => practice.actor("Jim").items.contents[1].name);
  await gm.evaluate(async (name) => void (await practice.openSheet("Jim", name)), knife);
  await gm.locator(".header-button.house-damage-profile").click();
  await gm.locator(".hd-item-profile").getByText("As a remedy").click();
  await fill(table, gm.locator(".hd-item-profile"), { Cures: "All wounds" });
  await alice.evaluate(() => game.modules.get("house-damage").api.open("wounds", practice.token("Runner")));
  await click(table, alice.locator(".hd-wound-sheet"), `Use ${knife}`);
  expect(await shown()).toEqual([]);
  await press(table, notices(gm).last(), "Undo");
  expect(await shown()).toHaveLength(2);
});
