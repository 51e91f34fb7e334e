import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportChart } from "../../src/rules/index.js";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import { attack } from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";
import { seriousFaults } from "./support/windows.js";

const KEY = "house-damage.charts";
const BULLET = exportChart("bullet", "csv");

/** Opens the editor as the settings window's button does. */
async function openEditor(gm) {
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("house-damage.chartEditor").type)().render(true)),
  );
  return gm.locator(".hd-editor");
}

async function start(options = {}) {
  const table = await openTable(options);
  const gm = await table.join("gm", { viewport: { width: 1500, height: 900 } });
  return { table, gm, editor: await openEditor(gm) };
}

const cell = (editor, label) => editor.getByLabel(label, { exact: true });
const click = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const storedCharts = (gm) => gm.evaluate(() => game.settings.get("house-damage", "charts"));
const lastCard = (page) => page.locator("#chat .hd-card").last().innerText();

async function pick(editor, id) {
  await editor.locator(`[data-action=select][data-id=${id}]`).click();
  await editor.locator(`[data-chart=${id}]`).waitFor();
}

async function save(table, editor) {
  await click(editor, "Save");
  await expect.poll(() => editor.getByText("unsaved", { exact: true }).count()).toBe(0);
  await table.settled();
}

/** Answers the dialog in front, with a name if it asks for one. */
async function answer(gm, name) {
  const dialog = gm.locator("dialog.application");
  if (name) await dialog.locator("input").fill(name);
  await dialog.locator("[data-action=ok]").click();
  await dialog.waitFor({ state: "detached" });
}

async function addEffect(editor, path, kind) {
  await editor.locator(`select[data-path="${path}"]`).selectOption(kind);
  await editor.locator(`[data-action=addEffect][data-path="${path}"]`).click();
}

test("on a metric scene, an effect's length is shown and typed in metres", async () => {
  const { table, gm, editor } = await start();
  await gm.evaluate(async () => void (await game.scenes.active.update({ "grid.units": "m", "grid.distance": 1.5 })));
  await click(editor, "Where (d20)");
  await click(editor, "Edit the effects of “Right thigh”");
  const metres = cell(editor, "metres");
  expect(await metres.inputValue()).toBe("1d20 × 0.3");
  await metres.fill("1d4");
  await editor.getByText("“1d4 m” is not a length").waitFor();
  await metres.fill("4,5");
  await editor.getByText("4.5 m").first().waitFor();
  await save(table, editor);
  expect((await storedCharts(gm)).data).toContain('"feet":"15"');
});

eachProfile(test, GENERATIONS)(
  "an edited bleed survives a reload, and the next critical uses it, on v%i",
  async (generation) => {
    const { table, gm, editor } = await start({ generation });
    const alice = await table.join("alice");
    await cell(editor, "Double damage: Bleed").fill("7");
    await save(table, editor);
    await table.reload(gm);

    await attack(table, alice, { by: "Mara", weapon: "Pistol", at: "Thug 1", dice: { d20: [18, 20], d100: [53] } });
    await expect.poll(() => lastCard(gm)).toMatch(/Bleeds 7\b.*‡/i);

    await openEditor(gm);
    await click(editor, "Reset “Double damage: Bleed” to 2");
    await save(table, editor);
    expect(JSON.parse((await storedCharts(gm)).data).charts).toEqual([]);
    await table.reload(gm);
    await expect.poll(() => lastCard(gm)).toMatch(/Bleeds 7\b/i);
  },
);

eachProfile(test, GENERATIONS)("a fire chart is built, assigned and landed on v%i", async (generation) => {
  const { table, gm, editor } = await start({ generation });
  const bob = await table.join("bob");
  await gm.evaluate(async () => {
    const club = practice.item("Brand", "Club").toObject();
    delete club._id;
    club.system.damage.base.types = ["fire"];
    await practice.actor("Brand").createEmbeddedDocuments("Item", [{ ...club, name: "Torch" }]);
  });
  await pick(editor, "crushing");
  await click(editor, "Copy…");
  await answer(gm, "Fire");
  await editor.locator("[data-chart=fire]").waitFor();

  await cell(editor, "Bad wound: d100").fill("11-25");
  await click(editor, "Add a row");
  await answer(gm, "Ablaze <b>");
  await cell(editor, "Ablaze <b>: Bleed").fill("4");
  await click(editor, "Edit the effects of “Ablaze <b>”");
  await addEffect(editor, "rows.15.effects", "when");
  await addEffect(editor, "rows.15.effects.0.otherwise", "note");
  await cell(editor, "text").pressSequentially("The coat catches");
  await addEffect(editor, "rows.15.effects", "knockDown");
  await editor.getByText("knocked down‡").waitFor();
  expect(await seriousFaults(gm.locator(".hd-editor"))).toEqual([]);
  await save(table, editor);
  expect(table.notifications.at(-1).text).toMatch(/nothing uses it yet.*tick a damage type/);

  await click(editor, "Weapons and damage types");
  await cell(editor, "Fire").check();
  await table.settled();
  await attack(table, bob, { by: "Brand", weapon: "Torch", at: "Thug 1", dice: { d20: [20, 1, 20], d100: [4] } });
  await expect.poll(() => lastCard(bob)).toMatch(/Ablaze <b>.*Bleeds 4\b.*The coat catches/is);
  await expect.poll(() => gm.evaluate(() => practice.actor("Thug 1").statuses.has("prone"))).toBe(true);

  await attack(table, bob, { by: "Brand", weapon: "Fire Bolt", at: "Guard", dice: { d20: [20, 1, 20], d100: [4] } });
  await expect.poll(() => lastCard(gm)).toMatch(/Fire Bolt.*Guard.*Ablaze/s);

  await editor.locator("[name=weapon]").selectOption({ label: "Longsword (Brand)" });
  await click(editor, "Assign");
  await editor.getByRole("button", { name: "Remove “Longsword (Brand)”" }).waitFor();
  await attack(table, bob, { by: "Brand", weapon: "Longsword", at: "Thug 2", dice: { d20: [20, 1, 20], d100: [4] } });
  await expect.poll(() => lastCard(bob)).toMatch(/Thug 2.*Ablaze/s);

  // A weapon whose chart is deleted goes back to its own.
  await click(editor, "Delete chart…");
  await answer(gm);
  await editor.locator("[data-chart=bullet]").waitFor();
  await attack(table, bob, { by: "Brand", weapon: "Longsword", at: "Thug 3", dice: { d20: [20, 1, 20], d100: [4] } });
  await expect.poll(() => lastCard(bob)).toMatch(/Thug 3.*Bad wound/s);
});

test("a bad file names its row and changes nothing; a good one is previewed and saved", async () => {
  const { table, gm, editor } = await start();
  await click(editor, "Export CSV");
  await expect
    .poll(() => gm.evaluate(() => practice.downloads))
    .toEqual([{ data: `\ufeff${BULLET}`, type: "text/csv", filename: "bullet.csv" }]);

  await click(editor, "Import…");
  const dialog = gm.locator(".hd-import");
  await dialog.locator("textarea").fill(BULLET.replace("1 to 25", "25-Jan"));
  await expect
    .poll(() => dialog.getByRole("alert").innerText())
    .toMatch(/Row 2 \(percentMinor\): a spreadsheet .* “25-Jan”/);
  expect(await dialog.locator("[data-action=apply]").isDisabled()).toBe(true);
  expect(await storedCharts(gm)).toEqual({});

  // The file is the slashing chart's, so it goes there although the editor shows another.
  const text = exportChart("slashing", "csv").replace("56 to 60,16,2", "56–60,18,2").replaceAll(",", ";");
  const buffer = Buffer.from(`\ufeffMy chart\r\n${text}`, "utf16le");
  await dialog.locator("[type=file]").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
  await expect.poll(() => dialog.locator("tbody").innerText()).toMatch(/^Triple damage: Treat DC\s+16\s+18$/);
  expect(await seriousFaults(gm.locator(".hd-import"))).toEqual([]);
  expect(await storedCharts(gm)).toEqual({});
  await click(dialog, "Import and save");
  await editor.locator("[data-chart=slashing]").waitFor();
  expect(await cell(editor, "Triple damage: Treat DC").inputValue()).toBe("18");

  await click(editor, "Import…");
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync("docs/charts.md", "utf8"));
  await dialog.locator("textarea").fill(example);
  await dialog.getByText("This adds the chart “Fire”.").waitFor();
  await click(dialog, "Import and save");
  await editor.locator("[data-chart=fire]").waitFor();
  await table.settled();
  expect(JSON.parse((await storedCharts(gm)).data).charts.map(({ id }) => id)).toEqual(["slashing", "fire"]);
});

test("the manual's CSV adds a chart, and no two charts share a name", async () => {
  const { table, gm, editor } = await start();
  const dialog = gm.locator(".hd-import");
  const [, example] = /```csv\n(.*?)```/s.exec(readFileSync("docs/charts.md", "utf8"));
  await click(editor, "Import…");
  await dialog.locator("textarea").fill(example);
  await dialog.getByText("This adds the chart “Acid”.").waitFor();
  await dialog.getByText("What the file leaves out comes from “Bullet”.").waitFor();
  await click(dialog, "Import and save");
  await editor.locator("[data-chart=acid]").waitFor();
  expect(await cell(editor, "Eaten away: Bleed").inputValue()).toBe("3");

  await click(editor, "Copy…");
  await answer(gm, "BULLET");
  await expect.poll(() => table.notifications.at(-1).text).toMatch(/a chart called “BULLET” already/);

  await click(editor, "Import…");
  await dialog
    .locator("textarea")
    .fill(JSON.stringify({ ...JSON.parse(exportChart("bullet", "json")), id: "x", name: "Acid" }));
  await dialog.getByText("This adds the chart “Acid (2)”.").waitFor();
  expect(JSON.parse((await storedCharts(gm)).data).charts.map(({ id }) => id)).toEqual(["acid"]);
});

test("a gap is pointed at while typing, and the draft outlives its window", async () => {
  const { gm, editor } = await start();
  const range = cell(editor, "Triple damage: d100");
  await range.selectText();
  await gm.keyboard.type("58-60");
  await expect
    .poll(() => editor.getByRole("alert").innerText())
    .toBe("Triple damage: there is a gap before it: no row covers 56–57.");
  expect(await range.getAttribute("aria-invalid")).toBe("true");
  expect(await editor.locator("[data-action=save]").isDisabled()).toBe(true);

  await editor.locator("[data-action=close]").click();
  await editor.waitFor({ state: "detached" });
  await openEditor(gm);
  await editor.locator("[data-action=showProblem]").click();
  await expect.poll(() => gm.evaluate(() => document.activeElement.value)).toBe("58–60");
  await click(editor, "Discard changes");
  await expect.poll(() => range.inputValue()).toBe("56–60");
});

test("a test roll shows each kind of chart as edited, and writes nothing", async () => {
  const { table, gm, editor } = await start();
  const trial = gm.locator(".hd-test-roll");
  async function roll(fields, shown) {
    await click(editor, "Test roll");
    for (const [name, value] of Object.entries(fields)) await trial.locator(`select[name=${name}]`).selectOption(value);
    await click(trial, "Roll again");
    await expect.poll(() => trial.locator(".hd-card").innerText()).toMatch(shown);
    expect(await seriousFaults(gm.locator(".hd-test-roll"))).toEqual([]);
    await trial.locator("[data-action=close]").click();
    await trial.waitFor({ state: "detached" });
  }
  await table.settled();
  table.clearWrites();

  await cell(editor, "Vital area: Bleed").fill("11");
  await roll({ row: "vital", location: "leftFoot" }, /Left foot.*Bleeds 11\b/is);
  await pick(editor, "margin");
  await cell(editor, "Margin 5: 3d6").fill("77");
  await roll({ natural: "7" }, /\b77\b/);
  await pick(editor, "biped");
  await cell(editor, "Digit 7").selectOption("leftArm");
  await roll({ natural: "17" }, /Left arm/i);
  await pick(editor, "swordplay");
  await cell(editor, "AC 6: Effect").fill("3");
  await roll({ target: "ac6" }, /AC 6.*\+3/);
  await pick(editor, "legends");
  await roll({ size: "smaller" }, /two Sizes smaller: −1 Rep/);
  expect(await seriousFaults(gm.locator(".hd-editor"))).toEqual([]);
  expect(table.writes).toEqual([]);
});

test("two GMs who edit different cells both keep their change", async () => {
  const { table, editor } = await start();
  const other = await openEditor(await table.join("gm2", { viewport: { width: 1500, height: 900 } }));
  await cell(editor, "Vital area: Bleed").fill("8");
  await cell(other, "Near fatal: Bleed").fill("9");
  await save(table, other);
  await save(table, editor);
  for (const each of [editor, other]) {
    await expect.poll(() => cell(each, "Vital area: Bleed").inputValue()).toBe("8");
    await expect.poll(() => cell(each, "Near fatal: Bleed").inputValue()).toBe("9");
  }
});

test("charts stored by a newer release are left alone until the GM clears them", async () => {
  const newer = { format: 2, data: "anything" };
  const { table, gm, editor } = await start({ settings: { [KEY]: newer } });
  await cell(editor, "Vital area: Bleed").fill("8");
  await click(editor, "Save");
  await expect
    .poll(() => table.notifications.map(({ text }) => text).join())
    .toMatch(/newer House Damage.*nothing was saved/);
  expect(await storedCharts(gm)).toEqual(newer);

  await click(editor, "Download and clear…");
  await answer(gm);
  await expect.poll(() => storedCharts(gm)).toEqual({});
  expect(await gm.evaluate(() => JSON.parse(practice.downloads[0].data))).toEqual(newer);
  await save(table, editor);
});
