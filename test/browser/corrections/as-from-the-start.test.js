// Corrections that reach past the patient: to the map, to other cards, and to old notices.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, buttonsOn, cards, lastCard, nextRound, notices } from "../support/cards.js";
import { PLAIN_SHOT, press, shoot, textOf } from "../support/cards.js";
import { attack, hpOf, stateOf, updateActor } from "../support/dnd5e.js";
import { click, openTriage, wound } from "../support/windows.js";
import { act, advance, BLEED_2, callApi, combat, inflict, woundsOf } from "../support/wounds.js";

async function open(options) {
  const table = await openTable(options);
  return [table, await table.join("gm")];
}

const statusesOf = async (page, name) => (await stateOf(page, name)).statuses;

test("an undone knockout leaves no condition, dnd5e's prone included", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Thug 1", { ...BLEED_2, location: "head" }, { d20: [2, 19] });
  expect(await statusesOf(gm, "Thug 1")).toEqual(expect.arrayContaining(["prone", "unconscious"]));
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await statusesOf(gm, "Thug 1")).toEqual([]);
});

test("two pushes that are undone oldest first leave the token where it began", async () => {
  const [table, gm] = await open();
  const place = () => gm.evaluate(() => practice.token("Thug 2")._source.x / canvas.grid.size);
  const shove = { by: "Mara", weapon: "Pistol", at: "Thug 2", dice: { d20: [20, 19, 19, 19], d100: [53], d6: [5] } };
  await act(table, gm, () => practice.moveBy("Thug 3", 0, 2));
  await updateActor(table, gm, "Thug 2", { "system.attributes.hp": { max: 400, value: 400 } });
  const places = [await place()];
  for (let count = 0; count < 2; count++) places.push(await shoot(table, gm, shove).then(place));
  for (const card of [cards(gm).first(), lastCard(gm)]) places.push(await adjust(table, card, "Undo hit").then(place));
  expect(places).toEqual([6, 7, 8, 7, 6]);
});

test("an undo strikes out the hit's notices and rewords those that it shares, and a redo restores them", async () => {
  const [table, gm] = await open();
  for (let count = 0; count < 2; count++) {
    await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
    await nextRound(table, gm);
  }
  const told = async () => (await notices(gm).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  await adjust(table, cards(gm).first(), "Undo hit");
  expect(await told()).toEqual(["Thug 1 UNDONE Bleeds 2.", "Thug 1 CORRECTED Bleeds 2. Undo"]);
  await press(table, cards(gm).first(), "Redo");
  expect(await told()).toEqual(["Thug 1 Bleeds 2. Undo", "Thug 1 CORRECTED Bleeds 4. Undo"]);
  expect(await hpOf(gm, "Thug 1")).toBe(34);
});

test("a later hit gets its saves back when it no longer fells, and a test of a stop-gap that is gone is withdrawn", async () => {
  const [table, gm] = await open({ settings: { "house-damage.autoNpcSaves": false } });
  await inflict(table, gm, "Thug 1", { ...BLEED_2, damage: 30 });
  await table.dice({ d20: [13] });
  await callApi(table, gm, "treat", "Thug 1");
  await shoot(table, gm, PLAIN_SHOT);
  await inflict(table, gm, "Thug 1", { ...BLEED_2, location: "head", damage: 5 });
  const asks = (card) => buttonsOn(card).then((names) => names.includes("Roll"));
  const asking = () => Promise.all([asks(cards(gm).nth(2)), asks(cards(gm).nth(3))]);
  expect(await asking()).toEqual([true, false]);
  await adjust(table, cards(gm).first(), "Undo hit");
  expect(await asking()).toEqual([false, true]);
  await press(table, cards(gm).first(), "Redo");
  expect(await asking()).toEqual([true, false]);
});

test("a miss that is turned into a critical has bled since it was rolled", async () => {
  const [table, gm] = await open();
  await shoot(table, gm, { ...PLAIN_SHOT, dice: { d20: [3] } });
  for (let count = 0; count < 2; count++) await nextRound(table, gm);
  await table.dice({ d20: [19, 19, 19], d100: [53] });
  await adjust(table, lastCard(gm), "Change total…", { fields: { value: "+12" } });
  const dealt = Number(await lastCard(gm).locator(".hd-damage b").innerText());
  expect(await hpOf(gm, "Thug 1")).toBe(40 - dealt - 2 * 2);
});

test("a death by a clock, a confirmed death and a healing by hand can each be undone", async () => {
  const [table, gm] = await open();
  await combat(table, gm, "delete");
  for (const name of ["Thug 1", "Mara"]) await wound(table, gm, name, { "Bleed a round": 0, clock: { "Death in": 1 } });
  await advance(table, gm, 6);
  const row = (text) => notices(gm).locator(".hd-row", { hasText: text }).last();
  await press(table, row("Thug 1"), "Undo");
  expect(await statusesOf(gm, "Thug 1")).not.toContain("dead");

  await press(table, row("Mara"), "Confirm death");
  expect(await statusesOf(gm, "Mara")).toContain("dead");
  await press(table, row("Dies."), "Undo");
  expect(await statusesOf(gm, "Mara")).not.toContain("dead");
  expect(await buttonsOn(notices(gm).last())).toEqual(["Confirm death", "Spare"]);

  await callApi(table, gm, "heal", "Thug 1");
  expect(await woundsOf(gm, "Thug 1")).toEqual([]);
  await press(table, notices(gm).last(), "Undo");
  expect(await woundsOf(gm, "Thug 1")).toHaveLength(1);
});

test("triage lists a killing blow that waits, answers it on its card, and needs no card", async () => {
  const [table, gm] = await open();
  const shootInHead = async (name) => {
    await inflict(table, gm, name, { ...BLEED_2, location: "head" });
    for (let count = 0; count < 2; count++) await press(table, lastCard(gm), "Roll", { d20: [2] });
  };
  await shootInHead("Brand");
  const triage = await openTriage(table, gm);
  await click(table, triage, "Spare");
  expect(await textOf(lastCard(gm))).toMatch(/spare/i);

  await shootInHead("Mara");
  await act(table, gm, () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  await table.reload(gm);
  await click(table, await openTriage(table, gm), "Confirm death");
  expect(await statusesOf(gm, "Mara")).toContain("dead");
});

test("a copy of an actor has its own killing blow, and a token ignores its base actor's reports", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Brand", { ...BLEED_2, location: "head" });
  for (let count = 0; count < 2; count++) await press(table, lastCard(gm), "Roll", { d20: [2] });
  await act(table, gm, () => Actor.create({ ...practice.actor("Brand").toObject(), _id: null, name: "Twin" }));
  await click(table, (await openTriage(table, gm)).locator("[data-patient=Twin]"), "Confirm death");
  const dead = () => gm.evaluate(() => ["Brand", "Twin"].map((name) => game.actors.getName(name).statuses.has("dead")));
  expect(await dead()).toEqual([false, true]);

  await shoot(table, gm, PLAIN_SHOT);
  await act(table, gm, async () => {
    const { baseActor, actor } = practice.token("Thug 1");
    await baseActor.update({ "flags.house-damage.history": actor.flags["house-damage"].history });
    await baseActor.applyDamage(-50, { multiplier: 1 });
  });
  await adjust(table, lastCard(gm), "Extra damage…", { fields: { formula: "4" } });
  await adjust(table, lastCard(gm), "Halve damage");
  expect(await hpOf(gm, "Thug 1")).toBe(40 - 4 - 2);
});

test("a tab that closes after changing the actor loses neither a concentration save nor a later hit's saves", async () => {
  const [table, first] = await open({ settings: { "house-damage.autoNpcSaves": false } });
  const alice = await table.join("alice");
  const rejoin = async (closed) => {
    await closed;
    return table.join("gm");
  };
  await act(table, first, () =>
    practice.actor("Thug 1").createEmbeddedDocuments("ActiveEffect", [{ name: "Bless", statuses: ["concentrating"] }]),
  );
  let closed = table.closeAfterWrites(first, 2);
  await attack(table, alice, PLAIN_SHOT);
  let gm = await rejoin(closed);
  await expect.poll(() => gm.locator("#chat .concentration").count()).toBe(1);

  await inflict(table, gm, "Thug 2", { ...BLEED_2, damage: 38 });
  await inflict(table, gm, "Thug 2", { ...BLEED_2, location: "head", damage: 5 });
  expect(await buttonsOn(lastCard(gm))).not.toContain("Roll");
  closed = table.closeAfterWrites(gm, 2);
  await adjust(table, cards(gm).nth(1), "Undo hit").catch(() => undefined);
  gm = await rejoin(closed);
  await expect.poll(() => buttonsOn(lastCard(gm))).toContain("Roll");
});
