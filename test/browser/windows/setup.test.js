import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { PLAIN_SHOT, shoot, textOf } from "../support/cards.js";
import { hpOf } from "../support/dnd5e.js";
import { eachProfile } from "../support/matrix.js";
import { click } from "../support/windows.js";

const NEW_WORLD = { settings: { "house-damage.welcomed": false } };

const welcome = (page) => page.locator("#chat .hd-welcome");
const inForce = (setup) => setup.locator("[data-preset][aria-pressed=true] strong").allInnerTexts();
const settingsOf = (page) =>
  page.evaluate(() =>
    ["marginChart", "criticalCharts", "criticalLocation", "attackKind"].map((key) =>
      game.settings.get("house-damage", key),
    ),
  );

eachProfile(test, GENERATIONS)(
  "the GMs get one welcome card, whatever tabs and reloads follow, on v%i",
  async (generation) => {
    const table = await openTable({ ...NEW_WORLD, generation, latency: 20 });
    const [gm, twin, other, alice] = await Promise.all(["gm", "gm", "gm2", "alice"].map((user) => table.join(user)));
    await welcome(other).waitFor();
    await table.settled();
    expect(await textOf(welcome(gm))).toMatch(/attack as usual in Practice dnd5e.*margin chart.*critical charts/);
    expect(await textOf(welcome(gm))).not.toContain("nonlethal");
    expect(await welcome(alice).count()).toBe(0);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);

    await gm.evaluate(async () => void (await practice.lastMessage().delete()));
    await table.leave(twin);
    await table.leave(other);
    await table.reload(gm);
    await shoot(table, alice, PLAIN_SHOT);
    await expect.poll(() => hpOf(gm, "Thug 1"), { timeout: 20_000 }).toBe(31);
    expect(await welcome(gm).count()).toBe(0);
  },
);

test("a card that was posted and not yet noted is not posted again", async () => {
  const first = await openTable({ ...NEW_WORLD, world: "bare" });
  const card = welcome(await first.join("gm"));
  expect(await textOf(card)).toContain("have an Attack button");

  const table = await openTable({ ...NEW_WORLD, worldData: first.snapshot() });
  const gm = await table.join("gm");
  await expect
    .poll(() => gm.evaluate(() => game.settings.get("house-damage", "welcomed")), { timeout: 20_000 })
    .toBe(true);
  expect(await welcome(gm).count()).toBe(1);
});

test("each preset sets the world, is shown in force, and changes the next hit", async () => {
  const table = await openTable(NEW_WORLD);
  const [gm, alice] = await table.joinAll("gm", "alice");
  await welcome(gm).getByRole("button").click();
  const setup = gm.locator(".hd-setup");
  await expect.poll(() => inForce(setup)).toEqual(["Everything"]);

  for (const [name, settings] of [
    ["The critical charts alone", [false, true, "chart", "auto"]],
    ["Dark Conspiracy", [true, true, "mixed", "rollUnder"]],
    ["Rep skirmish", [false, false, "mixed", "rep"]],
    ["Locations only", [false, false, "mixed", "auto"]],
  ]) {
    await click(table, setup, new RegExp(`^${name}`));
    expect([await inForce(setup), await settingsOf(alice)]).toEqual([[name], settings]);
  }
  expect(await textOf(await shoot(table, alice, PLAIN_SHOT))).toContain("Right leg");
  expect(await hpOf(gm, "Thug 1")).toBe(40);

  await table.setSetting("house-damage.marginChart", true);
  await expect.poll(() => inForce(setup)).toEqual([]);
  expect(await setup.innerText()).toContain("Your own mix");
  await click(table, setup, /^Everything/);
  await shoot(table, alice, PLAIN_SHOT);
  expect(await hpOf(gm, "Thug 1")).toBe(31);
});

test("on pf2e, the welcome card says that nonlethal attacks stay with the system", async () => {
  const table = await openTable({ ...NEW_WORLD, world: "pf2e" });
  const gm = await table.join("gm");
  expect(await textOf(welcome(gm))).toContain("nonlethal attacks stay with");
});

test("each lethality shows the odds window's own figure, and one click puts it in force", async () => {
  const table = await openTable(NEW_WORLD);
  const gm = await table.join("gm");
  await welcome(gm).getByRole("button").click();
  const setup = gm.locator(".hd-setup");
  const figure = async (choice) => {
    const line = setup.locator(`${choice} .hd-preset-figure`).filter({ hasText: "of 100 attacks kill or maim" });
    await line.waitFor({ timeout: 120_000 });
    return (await line.innerText()).match(/[\d.]+/)[0];
  };
  const [printed, heroic] = [await figure("[data-lethality=printed]"), await figure("[data-lethality=heroic]")];
  expect(Number(heroic)).toBeLessThan(Number(printed));
  expect(await figure("[data-preset=everything]")).toBe(printed);

  await click(table, setup, /^Heroic/);
  expect(await gm.evaluate(() => game.settings.get("house-damage", "lethality"))).toBe("heroic");
  expect([await inForce(setup), await figure("[data-preset=everything]")]).toEqual([["Everything"], heroic]);
  // A Rep 4 shooter hits on 4–6, and kills on a 6: 1 in 12.
  expect(await figure("[data-preset=repSkirmish]")).toBe("8.3");

  await setup.getByRole("button", { name: "See these odds in full" }).click();
  await gm.locator(".hd-odds-results[aria-busy=false]").waitFor({ timeout: 120_000 });
  expect(await gm.locator(".hd-odds [data-row=lost] td").first().innerText()).toContain(`${heroic}%`);
});

test("Save changes in the open settings window keeps a preset, and the GM's other edits", async () => {
  const table = await openTable();
  const [gm, other] = await table.joinAll("gm", "gm2");
  const field = (page, key) => page.locator(`#settings-config [name="house-damage.${key}"]`);
  const save = async (page) => {
    await page.getByRole("button", { name: "Save changes" }).dispatchEvent("click");
    await page.locator("#settings-config").waitFor({ state: "detached" });
    await table.settled();
  };
  for (const page of [gm, other]) await page.getByRole("button", { name: "Settings", exact: true }).click();
  await field(gm, "saveDc").fill("18");
  // The preset leaves this setting as it is stored, and still has the last word.
  await field(gm, "criticalCharts").uncheck();
  await gm.locator('#settings-config [data-key="house-damage.setup"]').click();
  await click(table, gm.locator(".hd-setup"), /^The critical charts alone/);

  for (const page of [gm, other]) {
    await save(page);
    expect(await settingsOf(gm)).toEqual([false, true, "chart", "auto"]);
    expect(await gm.evaluate(() => game.settings.get("house-damage", "saveDc"))).toBe(18);
  }
});

test("a Rep skirmish's welcome promises no hit location", async () => {
  const table = await openTable({ ...NEW_WORLD, world: "rep" });
  const text = await textOf(welcome(await table.join("gm")));
  expect(text).toMatch(/how the shot or melee went.*Rep tables/);
  expect(text).not.toContain("where the hit struck");
});
