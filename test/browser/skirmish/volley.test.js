// Volleys: several figures attack in one dialog, and share one card.
import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { BLIND_EYE, maim } from "../hands/maim.js";
import { answer, buttonsOn, press } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { dialogOn, figureOf, lastCard, recordOf, rollDialog } from "../support/own-attack.js";
import { seriousFaults } from "../support/windows.js";
import { lineOn, lines, muster, openVolley, pairs, shownOn, side, unfoldLine } from "./support.js";

const [REDS, BLUES] = [side("Red"), side("Blue")];
const messages = (page) => page.evaluate(() => game.messages.size);

/** Two sides of Rep 3 and AC 2 with bows. A shot hits on a 5. Then a 1 ducks back, a 6 kills, and the rest are out. */
async function twoSides(options = {}, blues = {}) {
  const table = await openTable({ world: "rep", ...options });
  const [gm, bob] = await table.joinAll("gm", "bob");
  await muster(table, gm, { like: "Goblin", name: "Red", column: 0, owner: "bob" });
  await muster(table, gm, { like: "Goblin", name: "Blue", column: 6, ...blues });
  return { table, gm, bob };
}
const [MISS, DUCK, OUT, DEAD] = [[1], [5, 1], [5, 3], [5, 6]];
const d6 = (...shots) => ({ d6: shots.flat() });

eachProfile(test, GENERATIONS)(
  "six against six is one dialog for each side, to the end, on v%i",
  async (generation) => {
    const { table, gm, bob } = await twoSides({ generation });
    const before = await messages(gm);
    await openVolley(bob, REDS, BLUES.toReversed());
    expect(await pairs(bob)).toEqual(BLUES);
    expect(await seriousFaults(dialogOn(bob))).toEqual([]);
    await table.dice(d6(DEAD, OUT, DUCK, MISS, MISS, OUT));
    await bob.keyboard.press("Enter");
    await dialogOn(bob).waitFor({ state: "detached" });
    await table.settled();
    expect(await lines(bob)).toEqual([
      "Red 1 → Blue 1 Obviously Dead",
      "Red 2 → Blue 2 Out of the Fight",
      "Red 3 → Blue 3 Duck Back",
      "Red 4 → Blue 4 Miss",
      "Red 5 → Blue 5 Miss",
      "Red 6 → Blue 6 Out of the Fight",
    ]);
    expect(await lastCard(gm).innerText()).toContain("6 attacks · 4 hits · 3 down");
    expect(await seriousFaults(lastCard(gm))).toEqual([]);

    // The fallen stay out of it, the one who has ducked back is warned, and a player's figure waits for the GM to die.
    const reply = await openVolley(gm, BLUES, REDS);
    expect(await pairs(gm)).toEqual(["Red 3", "Red 4", "Red 5"]);
    expect(await reply.innerText()).toMatch(/Blue 3 has ducked back[^]*Blue 1 is dead[^]*Blue 2 is Out of the Fight/);
    await table.dice(d6(DEAD, MISS));
    await reply.getByLabel("Target of Blue 3").press("Home");
    await reply.getByRole("button", { name: "Roll 2 attacks" }).waitFor();
    await gm.keyboard.press("Enter");
    await reply.waitFor({ state: "detached" });
    await table.settled();
    expect(await buttonsOn(lineOn(bob, 0))).not.toContain("Kill");
    await press(table, lineOn(gm, 0), "Kill");
    expect(await lines(bob)).toEqual(["Blue 4 → Red 4 Obviously Dead", "Blue 5 → Red 5 Miss"]);

    // Five are left against three, so two targets take a second shot.
    await openVolley(bob, REDS, BLUES);
    expect(await pairs(bob)).toEqual(["Blue 3", "Blue 4", "Blue 3", "Blue 5", "Blue 5"]);
    await dialogOn(bob).getByLabel("Target of Red 1").selectOption({ label: "Blue 4 (6 in)" });
    await dialogOn(bob).getByLabel("Target of Red 2").selectOption({ label: "Blue 3 (6 in)" });
    await rollDialog(table, bob, d6(OUT, OUT, DEAD, OUT, DUCK));
    expect((await lines(gm)).slice(1)).toEqual([
      "Red 2 → Blue 3 Out of the Fight",
      "Red 3 → Blue 3 Obviously Dead",
      "Red 5 → Blue 5 Out of the Fight",
      "Red 6 → Blue 5 Already Out of the Fight",
    ]);
    for (const name of BLUES) expect(await shownOn(gm, name)).toEqual({ icons: [expect.any(String)], defeated: true });
    expect((await messages(gm)) - before).toBe(6);
    expect(table.diceLeft().d6 ?? []).toEqual([]);

    // Without the shot that felled it, the next one makes it duck back.
    await press(table, await unfoldLine(gm, 3), "Undo hit");
    expect((await lines(bob)).at(-1)).toBe("Red 6 → Blue 5 Duck Back");
    expect(await shownOn(gm, "Blue 5")).toEqual({ icons: ["Duck Back"], defeated: false });
    const defeated = () => Promise.all(BLUES.map(async (name) => (await shownOn(gm, name)).defeated));
    expect(await buttonsOn(lastCard(bob))).not.toContain("Undo the volley");
    await press(table, lastCard(gm), "Undo the volley");
    expect(await defeated()).toEqual([true, true, false, false, false, true]);
    expect(await lastCard(bob).locator(".hd-attack").innerText()).toBe("Volley undone");
    await press(table, lastCard(gm), "Redo the volley");
    expect(await defeated()).toEqual(BLUES.map(() => true));
  },
);

test("each line keeps its own attacker: for hooks, secret names and a new target", async () => {
  const { table, gm, bob } = await twoSides({ settings: { "house-damage.namesByNameplate": true } });
  await gm.evaluate(async () => {
    await practice.token("Blue 2").update({ displayName: 0 });
    globalThis.seen = [];
    Hooks.on("house-damage.applyHit", ({ attacker, target }) =>
      globalThis.seen.push([attacker.token.name, target.token.name]),
    );
  });
  const dialog = await openVolley(gm, ["Blue 1", "Blue 2"], ["Red 1", "Red 2"]);
  await dialog.getByRole("group", { name: "For everyone" }).getByLabel("In cover").check();
  await expect.poll(() => dialog.innerText()).toMatch(/Cannot hit[^]*Cannot hit/);
  await dialog.getByRole("group", { name: "For everyone" }).getByLabel("Modifier").fill("2");
  await expect.poll(() => dialog.innerText()).toMatch(/Needs 5[^]*Needs 5/);
  await rollDialog(table, gm, d6(DUCK, OUT));
  expect(await gm.evaluate(() => globalThis.seen)).toEqual([
    ["Blue 1", "Red 1"],
    ["Blue 2", "Red 2"],
  ]);
  await unfoldLine(bob, 1);
  expect(await bob.locator("#chat").innerHTML()).not.toContain("Blue 2");
  expect(await bob.evaluate(() => JSON.stringify(game.messages.contents))).not.toContain("Blue 2");

  await press(table, await unfoldLine(gm, 1), "Change target…");
  await answer(table, gm, { id: await gm.evaluate(() => practice.token("Red 3").uuid) });
  expect((await lines(gm)).at(-1)).toBe("Blue 2 → Red 3 Out of the Fight");
  expect([(await shownOn(gm, "Red 2")).icons, (await shownOn(gm, "Red 3")).icons]).toEqual([[], ["Out of the Fight"]]);
});

test("in a volley of melee an attacker can lose, and each line is refought by itself", async () => {
  const { table, gm, bob } = await twoSides({}, { column: 1, like: "Orc" });
  const dialog = await openVolley(gm, ["Blue 1", "Blue 4"], ["Red 1", "Red 4", "Red 6"]);
  expect(await pairs(gm)).toEqual(["Red 1", "Red 4"]);
  expect(await dialog.innerText()).not.toContain("out of reach");
  // Five dice against three: a tie, and then the attacker loses.
  await rollDialog(table, gm, d6(Array(8).fill(5), Array(5).fill(5), [1, 1, 1], [1, 1]));
  expect(await lines(bob)).toEqual(["Blue 1 → Red 1 Evenly matched", "Blue 4 → Red 4 Blue 4: Refight"]);
  expect([(await shownOn(gm, "Blue 1")).icons.length, (await figureOf(gm, "Blue 4")).square]).toEqual([0, [2, 4]]);

  const volley = bob.locator("#chat .hd-card:has(.hd-pairing)");
  await press(table, lineOn(bob, 1), "Refight", d6(Array(7).fill(5)));
  expect(await lastCard(bob).innerText()).toMatch(/Red 4[^]*Blue 4/);
  expect(await volley.locator(".hd-hit").first().getByRole("button", { name: "Refight" }).count()).toBe(1);
  expect(await volley.locator(".hd-hit").last().getByRole("button", { name: "Refight" }).count()).toBe(0);
});

test("a roll-under volley has each figure's own weapon, number, Luck and rights", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  const dialog = await openVolley(gm, ["Beefcake", "Jim"], ["Horror", "Runner"]);
  await dialog.getByLabel("Weapon of Jim").selectOption({ label: "Old rifle" });
  await dialog.locator("[type=submit]").click();
  await expect.poll(() => table.notifications.at(-1)?.text).toMatch(/Jim cannot attack like this/);
  expect(await messages(gm)).toBe(0);
  await dialog.getByLabel("Weapon of Jim").selectOption({ label: "Pistol" });
  await expect.poll(() => dialog.innerText()).toMatch(/Needs 26 or less[^]*Needs 6 or less/);
  await rollDialog(table, gm, { d20: [16, 6, 8] });
  expect(await lines(alice)).toEqual(["Beefcake → Horror Abdomen: 324", "Jim → Runner Abdomen: 3"]);
  expect(await gm.evaluate(() => game.messages.contents.map(({ rolls }) => rolls.length))).toEqual([1, 0]);

  expect(await buttonsOn(await unfoldLine(bob, 1))).toEqual([""]);
  expect(await buttonsOn(await unfoldLine(alice, 0))).not.toContain("Halve damage");
  await press(table, lineOn(alice, 1), "Roll");
  expect((await recordOf(gm, "Jim", "ledger")).ledger.luckSpent).toBe(1);
  expect(await recordOf(gm, "Beefcake", "ledger")).toBeNull();
  await press(table, await unfoldLine(alice, 1), "Halve damage");
  expect((await figureOf(gm, "Runner")).health).toBe(40 - 7);

  await press(table, await unfoldLine(gm, 0), "Undo hit");
  expect([(await figureOf(gm, "Horror")).health, (await figureOf(gm, "Runner")).health]).toEqual([400, 33]);
});

test("a roll-high volley reads each shot's margin from its own d20", async () => {
  const table = await openTable({ world: "dark-conspiracy", settings: { "house-damage.attackKind": "rollHigh" } });
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const profile = (data) => ({ "flags.house-damage.profile": { format: 1, data: JSON.stringify(data) } });
    const pistol = { values: { bonus: 4 }, damage: "2d6", chart: "bullet", missile: true };
    await practice.item("Jim", "Pistol").update(profile(pistol));
    await practice.actor("Horror").update(profile({ values: { defense: 12 } }));
  });
  await muster(table, gm, { like: "Jim", name: "Red", column: 0, count: 2 });
  const reds = side("Red", 2);
  const dialog = await openVolley(gm, reds, ["Horror"]);
  for (const name of reds) await dialog.getByLabel(`Weapon of ${name}`).selectOption({ label: "Pistol" });
  await rollDialog(table, gm, { d20: [13, 2] });
  // A total of 17 is 5 over, for 6 from the chart.
  expect(await lines(gm)).toEqual(["Red 1 → Horror Right leg: 6", "Red 2 → Horror Miss"]);
  expect((await figureOf(gm, "Horror")).health).toBe(400 - 6);
});

test("the choices for everyone take up a fitting weapon, and a figure can take another shot", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm] = await table.joinAll("gm");
  const dialog = await openVolley(gm, ["Cultist", "Runner"], ["Jim"]);
  const weapon = () => dialog.getByLabel("Weapon of Cultist").evaluate((list) => list.selectedOptions[0].text);
  await dialog.getByRole("radio", { name: "Melee" }).check();
  await expect.poll(weapon).toBe("Knife");
  await dialog.getByRole("radio", { name: "Aimed shot" }).check();
  await expect.poll(weapon).toBe("Pistol");
  await dialog.getByLabel("More choices for Cultist").click();
  await dialog.getByRole("button", { name: "Another shot" }).click();
  await expect.poll(() => dialog.innerText()).toMatch(/Needs 16[^]*Needs 16[^]*Needs 8/);
  await rollDialog(table, gm, { d20: [19, 19, 19] });
  expect(await lines(gm)).toEqual(["Cultist → Jim Miss", "Cultist → Jim Miss", "Runner → Jim Miss"]);
});

test("a maimed figure's penalty is on its own line only", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm] = await table.joinAll("gm");
  await maim(table, gm, "Cultist", BLIND_EYE);
  await gm.evaluate(async () => void (await practice.token("Runner").update({ x: 500, y: 400 })));
  const dialog = await openVolley(gm, ["Cultist", "Runner"], ["Jim"]);
  expect(await dialog.innerText()).toMatch(/Needs 6[^]*blind eye: −2[^]*Needs 8/);
  await rollDialog(table, gm, { d20: [7, 7] });
  expect(await lines(gm)).toEqual(["Cultist → Jim Miss", expect.stringContaining("Runner → Jim Chest")]);
  expect(await (await unfoldLine(gm, 0)).innerText()).toContain("blind eye");
  expect(await (await unfoldLine(gm, 1)).innerText()).not.toContain("blind eye");
});

test("a volley that names another's figure is refused whole", async () => {
  const { table, gm, bob } = await twoSides();
  await openVolley(bob, ["Red 1", "Red 2"], ["Blue 1", "Blue 2"]);
  await rollDialog(table, bob, d6(MISS, MISS));
  await bob.evaluate(async () => {
    const { request } = game.messages.contents[0].flags["house-damage"];
    const data = request.data.replaceAll(practice.token("Red 2").id, practice.token("Blue 3").id);
    await ChatMessage.create({ content: "Volley", flags: { "house-damage": { request: { ...request, data } } } });
  });
  await table.settled();
  expect(await gm.locator("#chat .hd-card:has(.hd-pairing)").count()).toBe(1);
  expect(await gm.evaluate(() => practice.lastMessage().flags["house-damage"].done)).toEqual(expect.any(String));
});
