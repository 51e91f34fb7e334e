import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import { eachProfile } from "./support/matrix.js";
import { fill, seriousFaults } from "./support/windows.js";

/** Opens the odds with one token selected and another targeted. */
async function openOdds(table, page, attacker, target) {
  await page.evaluate(
    async ([selected, targeted]) => {
      practice.control(...selected);
      practice.target(...targeted);
      await game.modules.get("house-damage").api.open("odds");
    },
    [attacker ? [attacker] : [], target ? [target] : []],
  );
  await table.settled();
  return page.locator(".hd-odds");
}

const finished = (odds) => odds.locator(".hd-odds-results[aria-busy=false]").waitFor({ timeout: 120_000 });
const cells = async (odds, row) =>
  (await odds.locator(`[data-row=${row}] td`).allInnerTexts()).map((text) => text.trim());
const entry = (odds, name) => odds.locator(`[name=${name}]`).inputValue();
const lastCard = (page) => page.locator("#chat .hd-odds-card").last();

async function post(table, odds) {
  await finished(odds);
  await odds.getByRole("button", { name: "Post to chat" }).click();
  await table.settled();
}

eachProfile(test, GENERATIONS)("typed numbers give exact odds that follow the settings, on v%i", async (generation) => {
  const table = await openTable({ generation });
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await new (game.settings.menus.get("house-damage.odds").type)().render(true)));
  const odds = gm.locator(".hd-odds");

  // A pistol at +5 hits AC 14 on 9–20, and totals 20 on 15–20.
  await expect.poll(() => cells(odds, "critical")).toEqual(["30%", "5%"]);
  expect(await cells(odds, "miss")).toEqual(["40%", "40%"]);
  await table.setSetting("house-damage.firearmTotal", 24);
  await expect.poll(() => cells(odds, "critical")).toEqual(["10%", "5%"]);

  await fill(table, odds, {
    "Critical chart": "Crushing",
    AC: 40,
    "Constitution save": 99,
    "Hit points": 500,
  });
  await finished(odds);
  // One attack in 20 is critical, and 6 criticals in 100 are certain death. 93 kills at the head, 94 there or at the neck.
  expect(await cells(odds, "doomed")).toEqual(["0.31%", ""]);
  expect(await odds.locator(".hd-method").allInnerTexts()).toEqual(["Exact", "Exact", "Exact"]);

  // In heroic a save of +4 fails half of the time. With a Flaw on 89–92, that leaves (4 + 0.25 / 2) / 20 = 0.206%.
  await fill(table, odds, { "How deadly": "Heroic", "Constitution save": 4, "Dexterity save": 99 });
  await finished(odds);
  expect([await cells(odds, "lost"), await cells(odds, "doomed")]).toEqual([
    ["0.21%", ""],
    ["0.01%", ""],
  ]);
  expect(await gm.evaluate(() => game.settings.get("house-damage", "lethality"))).toBe("printed");
  expect(await odds.getByRole("img").getAttribute("aria-label")).toMatch(/0\.7 by the system alone/);

  await odds.locator("details:not([open]) > summary").evaluateAll((folds) => folds.forEach((fold) => fold.click()));
  expect(await seriousFaults(odds)).toEqual([]);
});

test("a bad entry is named and stops a post, and sampled figures say so while the page keeps answering", async () => {
  const table = await openTable({ settings: { "house-damage.marginChart": false } });
  const gm = await table.join("gm");
  const odds = await openOdds(table, gm);
  await fill(table, odds, { Damage: "2d" });
  expect(await odds.getByRole("alert").innerText()).toMatch(/Damage must be dice/);
  await odds.getByRole("button", { name: "Post to chat" }).dispatchEvent("click");
  await expect.poll(() => table.notifications.at(-1)?.text).toMatch(/Damage must be dice/);
  expect(await lastCard(gm).count()).toBe(0);

  await fill(table, odds, { "Critical chart": "Crushing", Damage: "10d100" });
  // Frames are drawn between the slices: work done in one piece would leave at most one while it is busy.
  const frames = await odds.evaluate(async (window) => {
    const field = window.querySelector("[name=bonus]");
    field.value = "6";
    field.dispatchEvent(new Event("change", { bubbles: true }));
    let busy = 0;
    while (!busy || window.querySelector(".hd-odds-results[aria-busy=true]")) {
      await new Promise(requestAnimationFrame);
      if (window.querySelector(".hd-odds-results[aria-busy=true]")) busy++;
    }
    return busy;
  });
  expect(frames).toBeGreaterThan(5);
  const sampled = expect.stringMatching(/^≈ Sampled from 40,000 attacks, ±0\.5 points/);
  expect(await odds.locator(".hd-method").allInnerTexts()).toEqual(["Exact", sampled, sampled]);
  expect((await cells(odds, "dropped"))[0]).toMatch(/^≈ \d/);
});

eachProfile(test, GENERATIONS)(
  "two tokens fill the form, and a post keeps the NPC's secrets, on v%i",
  async (generation) => {
    const table = await openTable({ generation });
    const [gm, alice] = await table.joinAll("gm", "alice");
    await gm.evaluate(async () => {
      await practice.token("Brand").update({ name: "<b>Brand</b> [[1d6]]" });
      await practice.setRollMode("gm");
    });
    const odds = await openOdds(table, gm, "<b>Brand</b> [[1d6]]", "Hooded Stranger");
    await fill(table, odds, { Weapon: "Club" });
    const names = ["bonus", "damage", "chart", "ac", "hp", "fort", "reflex"];
    expect(await Promise.all(names.map((name) => entry(odds, name)))).toEqual([
      "5",
      "1d4+3",
      "crushing",
      "13",
      "53",
      "1",
      "3",
    ]);

    await post(table, odds);
    const guarded = await lastCard(alice).innerText();
    expect(guarded).toContain("<b>Brand</b> [[1d6]] attacks");
    expect(guarded).toMatch(/Maimed\s+[\d.]+%/);
    const stored = await alice.evaluate(() => JSON.stringify(practice.lastMessage().toObject().content));
    expect(stored).not.toMatch(/Varro|AC 13|53 hit|Miss|Average|35%/);

    await odds.getByRole("checkbox", { name: /Also post the NPC's numbers/ }).check();
    await post(table, odds);
    expect(await lastCard(alice).innerText()).toMatch(/\+5 against AC 13[^]*53 hit points[^]*Miss\s+35%/);
    expect(await lastCard(alice).innerText()).not.toContain("Varro");
    expect(await seriousFaults(lastCard(alice))).toEqual([]);
  },
);

test("a token's armour and resistance are taken too", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(
    async () => void (await practice.actor("Guard").update({ "system.traits.dr.value": ["piercing"] })),
  );
  const odds = await openOdds(table, gm, "Mara", "Guard");
  // Against armour all over, only the pistol's natural 20 is critical.
  await expect.poll(() => cells(odds, "critical")).toEqual(["5%", "5%"]);
  expect(await entry(odds, "percent")).toBe("50");
  await fill(table, odds, { Weapon: "Shortbow" });
  expect(await entry(odds, "chart")).toBe("thrusting");
});

test("a player gets their own weapon's numbers, and none of an NPC's", async () => {
  const table = await openTable();
  const alice = await table.join("alice");
  const odds = await openOdds(table, alice, "Mara", "Guard");
  await odds.getByRole("button", { name: "Take from tokens" }).click();
  await expect.poll(() => table.notifications.at(-1)?.text).toMatch(/not yours/);
  expect(await Promise.all(["damage", "ac", "hp"].map((name) => entry(odds, name)))).toEqual(["1d10+3", "14", "30"]);
  expect(await odds.getByRole("checkbox", { name: /Also post/ }).count()).toBe(0);
});

test("Dark Conspiracy's tokens give a roll-under attack", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const odds = await openOdds(table, await table.join("gm"), "Jim", "Enforcer");
  await finished(odds);
  const names = ["needed", "dice", "luck", "armor-chest", "armor-leftArm"];
  expect(await Promise.all(names.map((name) => entry(odds, name)))).toEqual(["12", "3", "10", "2", ""]);
  expect(await cells(odds, "hit")).toEqual(["60%", "60%"]);
});

test("Rep figures give a Rep attack, with their attributes", async () => {
  const table = await openTable({ world: "rep" });
  const odds = await openOdds(table, await table.join("gm"), "Wren", "Orc");
  await finished(odds);
  // Rep 4 hits on 4–6. A marksman keeps the better of two dice: a 6 in 11 of 36, and 4 or more in 27.
  expect([await cells(odds, "hit"), await cells(odds, "dead"), await cells(odds, "dropped")]).toEqual([
    ["50%"],
    ["15.3%"],
    ["37.5%"],
  ]);
  expect(await odds.locator("[data-part=damage]").count()).toBe(0);
});

test("on dnd5e, damage that kills a character outright is beyond saving, and only defeats an NPC", async () => {
  const table = await openTable({ settings: { "house-damage.criticalCharts": false } });
  const odds = await openOdds(table, await table.join("gm"));
  // +5 hits AC 14 on 9–20, and every hit deals more than twice these hit points.
  await fill(table, odds, { Damage: "1d6+20", "Hit points": 5 });
  await finished(odds);
  expect((await cells(odds, "doomed"))[0]).toBe("60%");
  await odds.locator("[name=npc]").check();
  await expect.poll(async () => (await cells(odds, "doomed"))[0]).toBe("0%");
});

test("an attack without a chart has the system's odds, and its post waits for them and names it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const spell = practice.item("Brand", "Club").toObject();
    spell.system.damage.base.types = ["fire"];
    return practice
      .actor("Brand")
      .createEmbeddedDocuments("Item", [{ ...spell, name: "Torch" }])
      .then(() => {});
  });
  const odds = await openOdds(table, gm, "Brand", "Guard");
  await fill(table, odds, { Weapon: "Torch" });
  await odds.getByRole("button", { name: "Take from tokens" }).click();
  await finished(odds);
  expect(await entry(odds, "chart")).toBe("");
  expect([await cells(odds, "critical"), await cells(odds, "maimed")]).toEqual([
    ["5%", "5%"],
    ["0%", ""],
  ]);

  // These take many slices, so they are not ready at the click.
  await fill(table, odds, { "Critical chart": "Crushing", Damage: "10d100" });
  await odds.getByRole("button", { name: "Post to chat" }).click();
  await lastCard(gm).waitFor({ timeout: 120_000 });
  expect(await lastCard(gm).innerText()).toMatch(/Brand attacks .* with Torch[^]*Maimed\s+(≈ )?[\d.]+%/);
  const overlaps = await odds
    .locator(".hd-odds-bars td > div")
    .evaluateAll((rows) => rows.filter(({ children: [figure] }) => figure.scrollWidth > figure.clientWidth + 1).length);
  expect([overlaps, table.notifications]).toEqual([0, []]);
});

test("on pf2e the odds go by degrees of success", async () => {
  const table = await openTable({ world: "pf2e" });
  const odds = await openOdds(table, await table.join("gm"));
  // +10 against AC 15 misses on 1–4 and is critical on 15–20.
  await fill(table, odds, { "Attack bonus": 10, AC: 15, Damage: "1d4+8", "Hit points": 18 });
  // By pf2e alone, every doubled hit deals 18 or more, and no other does.
  await expect.poll(async () => (await cells(odds, "dropped"))[1]).toBe("30%");
  expect([await cells(odds, "miss"), await cells(odds, "critical")]).toEqual([
    ["20%", "20%"],
    ["30%", "30%"],
  ]);
});
