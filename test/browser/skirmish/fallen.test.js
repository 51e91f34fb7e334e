// The Rep tables know who has fallen.
import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { adjust, answer, cards, press } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { callApi, dialogOn, figureOf, lastCard, openDialog, pressOnCard, rollDialog } from "../support/own-attack.js";
import { shownOn } from "./support.js";

/** The GM's damage roll against a figure. */
async function damage(table, gm, target, face) {
  await table.dice({ d6: [face] });
  return callApi(table, gm, "attack", {
    attacker: "Goblin 1",
    targets: [target],
    missile: true,
    damageOnly: true,
    dialog: false,
  });
}

const warnings = (page) => dialogOn(page).locator(".hd-attack-problem").allInnerTexts();

eachProfile(test, GENERATIONS)("a figure has its worst status only, with one icon, on v%i", async (generation) => {
  const table = await openTable({ world: "rep", generation });
  const [gm] = await table.joinAll("gm");
  const states = [];
  for (const face of [1, 1, 5, 1, 6]) {
    await damage(table, gm, "Orc", face);
    states.push(await shownOn(gm, "Orc"));
  }
  const [ducked, out] = [
    { icons: ["Duck Back"], defeated: false },
    { icons: ["Out of the Fight"], defeated: true },
  ];
  expect(states).toEqual([ducked, ducked, out, out, { icons: ["Dead"], defeated: true }]);
  expect((await figureOf(gm, "Orc")).statuses.toSorted()).toEqual(["dead", "house-damage-obviously-dead"]);

  await adjust(table, cards(gm).nth(4), "Undo hit");
  expect(await shownOn(gm, "Orc")).toEqual(out);
  await adjust(table, cards(gm).nth(2), "Undo hit");
  expect(await shownOn(gm, "Orc")).toEqual(ducked);

  const toggle = async () => {
    await gm.evaluate(
      async () => void (await practice.actor("Troll").toggleStatusEffect("house-damage-out-of-the-fight")),
    );
    await table.settled();
    return (await shownOn(gm, "Troll")).defeated;
  };
  expect([await toggle(), await toggle()]).toEqual([true, false]);
});

test("the fallen neither shoot nor fight back, and attacking them asks first", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await damage(table, gm, "Orc", 5);
  const refusal = "Orc is Out of the Fight, and cannot attack.";
  for (const missile of [true, false])
    expect(await callApi(table, gm, "attack", { attacker: "Orc", targets: ["Aldric"], missile, dialog: false })).toBe(
      refusal,
    );

  const dialog = await openDialog(alice, "Aldric", "Orc");
  expect(await dialog.innerText()).toMatch(/already Out of the Fight[^]*One damage roll/);
  await table.dice({ d6: [2] });
  await dialog.locator("[type=submit]").click();
  await alice.getByText("Do you mean to attack someone who is down?").waitFor();
  expect(await cards(gm).count()).toBe(1);
  await answer(table, alice, {});
  expect(await lastCard(gm).innerText()).toMatch(/Already Out of the Fight[^]*rolls no dice[^]*Damage die 2/);
  expect(await figureOf(gm, "Orc")).toMatchObject({ square: [5, 3], effects: ["Out of the Fight"] });
});

test("a shot that waited for the GM is refused if its figure has fallen since", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, bob] = await table.joinAll("gm", "bob");
  await table.dice({ d6: [1] });
  await callApi(table, bob, "attack", { attacker: "Wren", targets: ["Orc"], missile: true, dialog: false });
  await damage(table, gm, "Wren", 5);
  await bob.evaluate(async () => {
    const { request } = game.messages.contents[0].flags["house-damage"];
    await ChatMessage.create({ content: "Bow", flags: { "house-damage": { request } } });
  });
  await table.settled();
  expect(await gm.evaluate(() => practice.lastMessage().flags["house-damage"].done)).toContain("cannot attack");
});

test("a player's figure dies only on the GM's word, as the target or as the attacker", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await damage(table, gm, "Wren", 6);
  expect((await figureOf(gm, "Wren")).statuses).toEqual(["house-damage-out-of-the-fight"]);
  await press(table, lastCard(gm), "Spare");
  expect((await figureOf(gm, "Wren")).statuses).toEqual(["house-damage-out-of-the-fight"]);

  await openDialog(alice, "Aldric", "Orc");
  await rollDialog(table, alice, { d6: [...Array(7).fill(5), ...Array(5).fill(1), 6] });
  expect((await figureOf(gm, "Aldric")).statuses).not.toContain("dead");
  await gm.evaluate(() => practice.openHud("Aldric"));
  await gm.locator("#token-hud .house-damage-wounds").click();
  await gm.locator(".application.house-damage [data-answer=kill]").click();
  await table.settled();
  expect(await lastCard(alice).innerText()).toContain("Aldric: Obviously Dead");
  expect((await figureOf(gm, "Aldric")).statuses).toContain("dead");
});

test("when two fight one, End melee is offered only where it gives Rep back", async () => {
  const table = await openTable({ world: "rep" });
  const [gm] = await table.joinAll("gm");
  for (const attacker of ["Aldric", "Wren"]) {
    await table.dice({ d6: [1] });
    await callApi(table, gm, "attack", { attacker, targets: ["Orc"], missile: false, damageOnly: true, dialog: false });
  }
  const buttons = () => gm.locator("#chat").getByRole("button", { name: "End melee" }).count();
  const state = async () => [await buttons(), (await figureOf(gm, "Orc")).effects.length];
  expect(await state()).toEqual([2, 2]);
  await pressOnCard(table, gm, "End melee");
  expect(await state()).toEqual([1, 1]);
  await press(table, cards(gm).first(), "End melee");
  expect(await state()).toEqual([0, 0]);
});

test("the dialog warns of a Duck Back and of melee from afar", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, bob] = await table.joinAll("gm", "bob");
  await damage(table, gm, "Wren", 1);
  const dialog = await openDialog(bob, "Wren", "Goblin 1");
  expect(await warnings(bob)).toEqual([expect.stringContaining("Wren has ducked back")]);
  await dialog.getByLabel("Melee", { exact: true }).check();
  await expect.poll(() => warnings(bob)).toEqual([expect.stringContaining("Goblin 1 is 8 in away")]);
});

test("a change of preset reaches a weapon that was used before", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await openDialog(alice, "Jim", "Runner");
  await rollDialog(table, alice, { d20: [19] });
  await gm.evaluate(async () => void (await game.settings.set("house-damage", "attackKind", "rep")));
  await table.settled();
  const dialog = await openDialog(alice, "Jim", "Runner");
  expect(await dialog.locator("[name=kind]").inputValue()).toBe("rep");
});
