import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { answer, lastCard, nextRound, press } from "../support/cards.js";
import { attack, effectsOf, speedOf, updateActor } from "../support/dnd5e.js";
import { eachProfile } from "../support/matrix.js";
import {
  addHarm,
  chooser,
  click,
  fill,
  harmEditor,
  harmNames,
  harms,
  openWounds,
  pickInHeader,
  vital,
  wound,
  woundSheet,
} from "../support/windows.js";

const THIGH = { Place: "Left thigh", "Bleed a round": 2, "Speed lost (ft)": 10 };

async function open(options, ...players) {
  const table = await openTable(options);
  return [table, ...(await table.joinAll("gm", ...players))];
}

eachProfile(test, GENERATIONS)(
  "a critical shows on one sheet, opened from card, HUD or header, on v%i",
  async (generation) => {
    const [table, gm, alice] = await open({ generation }, "alice");
    const dice = { d20: [20, 16, 2, 2, 2], d100: [10], d6: [1, 1, 1] };
    await attack(table, alice, { by: "Mara", weapon: "Pistol", at: "Thug 1", dice });
    await press(table, lastCard(gm), "Wounds");
    await openWounds(table, gm, "Thug 1");
    await pickInHeader(table, gm, "wounds", "Thug 1");
    expect(await gm.locator(".hd-wound-sheet").count()).toBe(1);

    const sheet = woundSheet(gm);
    expect(await sheet.getByRole("img").getAttribute("aria-label")).toBe("Biped: Right arm (1 wound)");
    expect(await sheet.locator("[data-side=right] [data-state=severed]").count()).toBe(1);
    expect(await sheet.locator("[data-side=left] figcaption").innerText()).toContain("All fingers whole");
    await nextRound(table, gm);
    expect(await Promise.all(["bleed", "blood", "faint"].map((id) => vital(sheet, id)))).toEqual([
      "1 a round",
      "1 of 14",
      "in 14 rounds",
    ]);
    await click(table, sheet, "Clear");
    expect(await vital(sheet, "blood")).toBe("0 of 14");

    await gm.evaluate(async () => void (await practice.token("Thug 1").delete()));
    await sheet.waitFor({ state: "detached" });
  },
);

test("on a scene in metres, lengths read in metres", async () => {
  const [table, gm] = await open();
  await gm.evaluate(async () => void (await game.scenes.active.update({ grid: { distance: 1.5, units: "m" } })));
  const sheet = await openWounds(table, gm, "Mara");
  const fields = Object.entries(THIGH).filter(([label]) => label !== "Speed lost (ft)");
  await addHarm(table, sheet, { ...Object.fromEntries(fields), "Speed lost (m)": 3 });
  expect(await vital(sheet, "speed")).toBe("6 m");
  expect(await harms(sheet).innerText()).toContain("Speed −3 m.");
});

test("a dog has four legs and no hands", async () => {
  const [table, gm] = await open();
  const sheet = await openWounds(table, gm, "Dog");
  await addHarm(table, sheet, { Place: "Left foreleg", "Broken limb": true });
  expect(await sheet.getByRole("img").getAttribute("aria-label")).toBe("Quadruped: Forequarter (1 wound)");
  expect(await sheet.locator(".hd-hand").count()).toBe(0);
  expect(await speedOf(gm, "Dog")).toBe(20);
});

test("the GM adds every kind of harm, heals one, and heals the rest", async () => {
  const [table, gm] = await open();
  const sheet = await openWounds(table, gm, "Mara");
  await click(table, sheet, "Add a wound or harm");
  const kinds = await harmEditor(gm).getByLabel("Kind").locator("option").allInnerTexts();
  await click(table, harmEditor(gm), "Cancel");
  for (const Kind of kinds) await addHarm(table, sheet, { Kind });
  expect((await harmNames(sheet)).sort()).toEqual([
    "Blood in the eyes",
    "Chest: bleeding 1",
    "Coma",
    "Disfigured (Charisma −1)",
    "Duck Back",
    "Left arm lost",
    "Left eye blinded",
    "Paralysis",
    "Patient",
    "Physical Flaw",
    "Rep −1",
    "Right hand lacks: little finger",
    "Winded",
  ]);

  await click(table, sheet, "Heal: Coma");
  expect(await harmNames(sheet)).not.toContain("Coma");
  await click(table, sheet, "End melee");
  expect(await harmNames(sheet)).not.toContain("Rep −1");
  await sheet.getByRole("button", { name: "Heal everything" }).click();
  await answer(table, gm, {});
  // dnd5e lays the unconscious prone, and leaves it to them to get up.
  expect(await effectsOf(gm, "Mara")).toEqual(["Prone"]);
});

test("an edit keeps a treatment given meanwhile, and a bad entry saves nothing", async () => {
  const [table, gm, alice] = await open({}, "alice");
  const sheet = await openWounds(table, gm, "Mara");
  await addHarm(table, sheet, THIGH);
  await click(table, sheet, /^Edit/);
  const editor = harmEditor(gm);
  await fill(table, editor, { "Speed lost (ft)": 5, "Medicine DC": "hard" });
  await click(table, editor, "Save");
  expect(await editor.getByRole("alert").innerText()).toContain("Medicine DC must be a whole number");
  expect(await speedOf(gm, "Mara")).toBe(20);

  await click(table, await openWounds(table, alice, "Mara"), /^Medicine/, { d20: [11] });
  await editor.getByLabel("Medicine DC").fill("18");
  await gm.keyboard.press("Enter");
  await editor.waitFor({ state: "detached" });
  await table.settled();
  expect(await harms(sheet).innerText()).toMatch(/stop-gap[^]*DC 18 closes it[^]*Speed −5 ft/);
});

test("Tab moves on from an entry, and Save pressed twice on a slow link adds one wound", async () => {
  const [table, gm] = await open();
  const sheet = await openWounds(table, gm, "Mara");
  await click(table, sheet, "Add a wound or harm");
  await fill(table, harmEditor(gm), { "Bleed a round": 3 });
  expect(await gm.locator(":focus").getAttribute("name")).toBe("dc");

  const release = table.hold(gm);
  await gm.keyboard.type("17");
  await gm.keyboard.press("Enter");
  await harmEditor(gm).locator("[name=dc][value='17']").waitFor();
  await harmEditor(gm).getByRole("button", { name: "Save" }).click({ force: true });
  release();
  await harmEditor(gm).waitFor({ state: "detached" });
  await table.settled();
  expect(await harmNames(sheet)).toEqual(["Chest: bleeding 3"]);
});

test("a Flaw's name stays as typed", async () => {
  const [table, gm] = await open();
  const sheet = await openWounds(table, gm, "Mara");
  await addHarm(table, sheet, { Kind: "Physical Flaw" });
  await click(table, sheet, /^Name it/);
  const Name = '<img src=x onerror=alert(1)> "[[1d6]]" {{y}}';
  await fill(table, harmEditor(gm), { Name });
  await click(table, harmEditor(gm), "Save");
  expect(await harmNames(sheet)).toEqual([`Physical Flaw: ${Name}`]);
});

test("a disabled wound is shown as suspended, and does nothing", async () => {
  const [table, gm] = await open();
  const sheet = await openWounds(table, gm, "Mara");
  await addHarm(table, sheet, THIGH);
  const id = await harms(sheet).getAttribute("data-harm");
  await gm.evaluate(async (key) => void (await practice.actor("Mara").effects.get(key).update({ disabled: true })), id);
  await table.settled();
  expect(await harms(sheet).innerText()).toContain("Suspended");
  expect([await vital(sheet, "bleed"), await vital(sheet, "speed")]).toEqual(["None", "30 ft"]);
  await click(table, sheet, /^Heal: /);
  expect(await effectsOf(gm, "Mara")).toEqual([]);
});

test("one who does not own the patient reads no true name, hit points or Constitution", async () => {
  const [table, gm, alice] = await open({}, "alice");
  await updateActor(table, gm, "Hooded Stranger", { "system.attributes.hp.value": 47 });
  await wound(table, gm, "Hooded Stranger", { ...THIGH, "Internal bleeding": true });
  await alice.evaluate(() => void practice.target("Hooded Stranger"));
  await click(table, await openWounds(table, alice, "Mara"), "Treat Hooded Stranger");
  await click(table, chooser(alice), "Wound sheet");
  const sheet = woundSheet(alice);
  expect(await sheet.locator(".window-title").innerText()).toBe("Wounds: Hooded Stranger");
  expect(await sheet.locator("dt").allInnerTexts()).toEqual(["Bleeding"]);
  expect(await sheet.getByRole("button", { name: /Profile|Edit|Heal:|Add/ }).count()).toBe(0);
  for (const window of [sheet, chooser(alice)]) {
    expect(await window.innerHTML()).not.toMatch(/Varro|internal|\b47 of|of 12/i);
    expect(await window.innerText()).toContain("Feels unwell");
  }
});

test("internal bleeding is only “unwell” to its own player, and has no place on the figure", async () => {
  const [table, gm, alice] = await open({}, "alice");
  await wound(table, gm, "Mara", { Place: "Abdomen", "Bleed a round": 0, "Internal bleeding": true });
  const sheet = await openWounds(table, alice, "Mara");
  expect(await harmNames(sheet)).toEqual(["Unwell"]);
  expect(await sheet.innerHTML()).not.toMatch(/internal|hd-wounded/i);
  expect(await harms(await openWounds(table, gm, "Mara")).innerText()).toMatch(/Abdomen[^]*Internal bleeding/);
});

test("a sheet that pauses on a slow machine catches up", async () => {
  const [table, gm, alice] = await open({ world: "dark-conspiracy" }, "alice");
  const own = await openWounds(table, alice, "Jim");
  const sheet = await openWounds(table, gm, "Jim");
  await alice.evaluate(() => {
    const app = foundry.applications.instances.get(document.querySelector(".hd-wound-sheet").id);
    app.view = function () {
      delete app.view;
      for (const end = performance.now() + 250; performance.now() < end;);
      return app.view();
    };
  });
  await fill(table, sheet, { "Head: damage": 13, "Chest: damage": 16 });
  expect(await own.locator("tr[data-zone=chest] td:last-child").innerText()).toMatch(/16\s+scratch/i);
});

test("a V1 sheet opens it; zones have damage and wound levels, and Luck is restored", async () => {
  const [table, gm, alice] = await open({ world: "dark-conspiracy" }, "alice");
  await alice.evaluate(async () => void (await practice.openSheet("Jim")));
  await alice.locator(".header-button.house-damage-wounds").click();
  const own = woundSheet(alice);
  const sheet = await openWounds(table, gm, "Jim");

  // CON 6 gives the head 12 points, and with STR 5 the chest 33.
  await fill(table, sheet, { "Head: damage": 13, "Chest: damage": 16 });
  expect(await own.locator("tr[data-zone=head] td:last-child").innerText()).toMatch(/13\s+serious/i);
  expect(await own.locator("tr[data-zone=chest] td:last-child").innerText()).toMatch(/16\s+scratch/i);
  expect(await own.getByRole("textbox").count()).toBe(0);
  await fill(table, sheet, { "Head: damage": -1 });
  expect(table.notifications.at(-1).text).toContain("Head: damage must be a whole number");
  await click(table, sheet, "Clear all zones’ damage");
  expect(await own.locator("tr[data-zone=head] td:last-child").innerText()).toBe("0");

  await table.dice({ d20: [12] });
  await gm.evaluate(async () => {
    const [attacker, target] = [practice.actor("Jim"), practice.token("Cultist")];
    await game.modules.get("house-damage").api.attack({ attacker, weapon: "Pistol", targets: [target], dialog: false });
  });
  await table.settled();
  await table.dice({ d20: [20] });
  await lastCard(alice).getByRole("button", { name: /Roll/ }).first().dispatchEvent("click");
  await expect.poll(() => vital(own, "luck")).toBe("9 of 10");
  await click(table, sheet, "Restore");
  expect(await vital(own, "luck")).toBe("10 of 10");
});
