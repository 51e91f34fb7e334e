// Each treatment, played through the windows. Brand has Medicine +4 and Strength +3; Mara has +1 and +0.
import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { answer, lastCard, nextRound, press } from "../support/cards.js";
import { attack, hpOf, speedOf, stateOf, updateActor } from "../support/dnd5e.js";
import { eachProfile } from "../support/matrix.js";
import {
  chooser,
  click,
  clickOnHud,
  close,
  endCombat,
  fill,
  harmNames,
  harms,
  openTriage,
  openWounds,
  treatments,
  vital,
  wound,
} from "../support/windows.js";
import { advance } from "../support/wounds.js";

const THIGH = { Place: "Left thigh", "Bleed a round": 2, "Speed lost (ft)": 10 };

/** Mara is hurt, so that no wound of hers heals as soon as it is closed. */
async function open({ player = "bob", combat = false, ...options } = {}) {
  const table = await openTable(options);
  const [gm, page] = await table.joinAll("gm", player);
  if (!combat) await endCombat(table, gm);
  await updateActor(table, gm, "Mara", { "system.attributes.hp.value": 30 });
  return { table, gm, page };
}

/** Bob targets a patient, and clicks the first-aid kit on Brand's HUD. */
async function brandTreats(table, bob, patient, dice) {
  if (dice) await table.dice(dice);
  await bob.evaluate((name) => void practice.target(name), patient);
  await clickOnHud(table, bob, "Brand", "treat");
}

async function setProfile(table, gm, name, entries) {
  const sheet = await openWounds(table, gm, name);
  await click(table, sheet, "Profile");
  await fill(table, sheet, entries);
  await close(sheet);
}

const warnings = (table) => table.notifications.map(({ text }) => text).join("\n");

eachProfile(test, GENERATIONS)(
  "one click treats another player's character, once a round, on v%i",
  async (generation) => {
    const { table, gm, page: bob } = await open({ generation, combat: true });
    await wound(table, gm, "Mara", THIGH);
    const sheet = await openWounds(table, gm, "Mara");

    await brandTreats(table, bob, "Mara", { d20: [7] });
    expect(await harmNames(sheet)).toEqual(["Left thigh: bleeding 2"]);
    expect(await chooser(bob).count()).toBe(0);

    await brandTreats(table, bob, "Mara", { d20: [11] });
    expect(warnings(table)).toMatch(/round/);
    expect(table.diceLeft().d20).toEqual([11]);

    await nextRound(table, gm);
    await brandTreats(table, bob, "Mara");
    expect(await harmNames(sheet)).toEqual(["Left thigh: closed wound"]);
    await nextRound(table, gm);
    expect(await stateOf(gm, "Mara")).toMatchObject({ hp: 28, walk: 20 });
    expect(await vital(sheet, "bleed")).toBe("None");
  },
);

test("a stop-gap stops the bleeding, and reopens on a run", async () => {
  const { table, gm, page: alice } = await open({ player: "alice" });
  await wound(table, gm, "Mara", THIGH);
  let sheet = await openWounds(table, alice, "Mara");
  await click(table, sheet, "Medicine (DC 15)", { d20: [11] });
  expect(await harmNames(sheet)).toEqual(["Left thigh: stop-gap"]);
  expect(await vital(sheet, "bleed")).toBe("None");
  await close(sheet);

  await alice.evaluate(() => practice.moveBy("Mara", 0, -3));
  await table.settled();
  await press(table, lastCard(alice), "Roll", { d20: [10] });
  sheet = await openWounds(table, alice, "Mara");
  expect(await harmNames(sheet)).toEqual(["Left thigh: bleeding 2"]);
});

test("surgery ends a clock of hours and internal bleeding, which Medicine does not", async () => {
  const { table, gm, page: bob } = await open();
  await wound(table, gm, "Mara", { "Internal bleeding": true, clock: { "Counted in": "Hours" } });
  const sheet = await openWounds(table, gm, "Mara");
  await brandTreats(table, bob, "Mara");
  expect(await treatments(chooser(bob))).toEqual(["Medicine (DC 15)", "Major surgery (DC 20)"]);

  await click(table, chooser(bob), /^Medicine/, { d20: [20] });
  await click(table, chooser(bob), /^Major surgery/, { d20: [16], d4: [4] });
  expect(await harms(sheet).innerText()).toMatch(/Internal bleeding[^]*In surgery for 4 hours more/);

  await advance(table, gm, 4 * 3600);
  expect(await harms(sheet).innerText()).not.toMatch(/Dies|Internal/);
  expect(await chooser(bob).count()).toBe(0);
});

test("a bonus in the healer's profile replaces the system's", async () => {
  const { table, gm, page: bob } = await open();
  await wound(table, gm, "Mara", THIGH);
  await setProfile(table, gm, "Brand", { Medicine: 13 });
  await brandTreats(table, bob, "Mara", { d20: [2] });
  expect((await stateOf(gm, "Mara")).effects).toContain("Left thigh: closed wound");
});

test("only a surgeon with 10 ranks prevents a Flaw", async () => {
  const { table, gm, page: bob } = await open();
  await wound(table, gm, "Mara", { Kind: "Physical Flaw", "A surgeon with 10 ranks can prevent it": true });
  await setProfile(table, gm, "Brand", { "Surgeon’s ranks": 9 });
  await brandTreats(table, bob, "Mara");
  expect(warnings(table)).toMatch(/10 ranks/);
  expect((await stateOf(gm, "Mara")).effects).toEqual(["Physical Flaw"]);

  await setProfile(table, gm, "Brand", { "Surgeon’s ranks": 10 });
  await brandTreats(table, bob, "Mara");
  expect((await stateOf(gm, "Mara")).effects).toEqual([]);
});

test("iced fingers can be reattached after 13 hours, and others cannot", async () => {
  const { table, gm, page: bob } = await open();
  await wound(table, gm, "Mara", { Kind: "Severed fingers" }, { Kind: "Severed fingers", Hand: "Left" });
  const sheet = await openWounds(table, gm, "Mara");
  await brandTreats(table, bob, "Mara");
  await click(table, harms(chooser(bob)).filter({ hasText: "Right hand" }), "Put on ice");
  await gm.evaluate(async () => void (await game.time.advance(13 * 3600)));
  await table.settled();
  expect(await treatments(chooser(bob))).toEqual(["Reattach (DC 20)"]);

  await click(table, chooser(bob), /^Reattach/, { d20: [16] });
  await advance(table, gm, 4 * 3600);
  expect(await sheet.locator(".hd-hand figcaption span").allInnerTexts()).toEqual([
    "All fingers whole",
    "Little severed",
  ]);
  expect(await sheet.locator("[data-side=left] [data-finger=little]").getAttribute("data-state")).toBe("severed");
});

test("a splint, wiped eyes and plastic surgery", async () => {
  const { table, gm, page: alice } = await open({ player: "alice" });
  const hand = { Place: "Right hand", State: "Closed", Index: true };
  await wound(table, gm, "Mara", hand, { Kind: "Blood in the eyes" }, { Kind: "Disfigurement", "Charisma lost": 2 });
  const sheet = await openWounds(table, alice, "Mara");
  const index = sheet.locator("[data-side=right] [data-finger=index]");
  expect(await index.getAttribute("data-state")).toBe("broken");
  await click(table, sheet, "Splint");
  expect(await index.getAttribute("data-state")).toBe("splinted");

  await click(table, sheet, "Wipe eyes");
  expect(await harms(sheet, "bloodInEyes").count()).toBe(0);

  // dnd5e has no Wealth, so it is asked for.
  expect((await stateOf(alice, "Mara")).charisma).toBe(12);
  await table.dice({ d20: [11] });
  await sheet.getByRole("button", { name: "Plastic surgery (DC 17)" }).click();
  await answer(table, alice, { value: "5" });
  await advance(table, gm, 24 * 3600);
  expect((await stateOf(alice, "Mara")).charisma).toBe(12);
  await click(table, sheet, "Plastic surgery (DC 17)", { d20: [12] });
  await advance(table, gm, 4 * 3600);
  expect((await stateOf(alice, "Mara")).charisma).toBe(14);
  expect(await treatments(sheet)).toEqual([]);
});

test("one who has fainted is brought round, and is no healer meanwhile", async () => {
  const { table, gm, page: bob } = await open();
  await wound(table, gm, "Mara", { "Bleed a round": 13 });
  const triage = await openTriage(table, gm);
  await click(table, triage, "A round");
  await close(triage);
  const sheet = await openWounds(table, gm, "Mara");
  expect(await vital(sheet, "blood")).toBe("13 of 12");
  expect(await sheet.locator(".hd-conditions").innerText()).toContain("Unconscious");
  expect(await sheet.getByLabel("Healer").locator("option").allInnerTexts()).not.toContain("Mara");

  await brandTreats(table, bob, "Mara");
  await click(table, chooser(bob), /^Medicine/, { d20: [11] });
  await click(table, chooser(bob), "Bring round (DC 15)", { d20: [11] });
  expect((await stateOf(gm, "Mara")).statuses).not.toContain("unconscious");
});

test("a stuck spear is pulled out by its wielder, and only then does the wound bleed", async () => {
  const { table, gm, page: bob } = await open();
  const dice = { d20: [20, 4, 18], d100: [10], d4: [1, 1] };
  await attack(table, bob, { by: "Brand", weapon: "Spear", at: "Thug 1", dice });
  const before = await hpOf(gm, "Thug 1");
  const sheet = await openWounds(table, gm, "Thug 1");
  expect(await harms(sheet).innerText()).toContain("Stuck in the wound: Spear");
  expect(await sheet.getByLabel("Healer").locator(":checked").innerText()).toBe("Brand");

  await press(table, lastCard(bob), "Treat");
  await click(table, chooser(bob), "Pull out (DC 12)", { d20: [8] });
  expect(await vital(sheet, "bleed")).toBe("None");
  await click(table, chooser(bob), "Pull out (DC 12)", { d20: [9] });
  expect(await vital(sheet, "bleed")).toBe("1 a round");
  // A margin of 14 reads 6 from one die, and Strength adds 3.
  expect(await hpOf(gm, "Thug 1")).toBe(before - 9);
});

test("unpinning, lessening and restoring are the GM's alone", async () => {
  const { table, gm, page: alice } = await open({ player: "alice" });
  const lasting = { ...THIGH, State: "Closed", Pinned: true, "Never heals by itself": true };
  await wound(table, gm, "Mara", lasting, { Kind: "Lost or useless limb", Limb: "Right foot", State: "Useless" });
  expect(await treatments(await openWounds(table, alice, "Mara"))).toEqual([]);

  const sheet = await openWounds(table, gm, "Mara");
  expect(await speedOf(gm, "Mara")).toBe(0);
  await click(table, sheet, "Unpin");
  expect(await speedOf(gm, "Mara")).toBe(5);
  await click(table, sheet, "Restore by surgery");
  expect(await speedOf(gm, "Mara")).toBe(20);
  await click(table, sheet, "Lessen by surgery", { d6: [5] });
  expect(await speedOf(gm, "Mara")).toBe(25);
  expect(await treatments(sheet)).toEqual([]);
});

test("the healer who is picked rolls, and a double click is one attempt", async () => {
  const { table, gm } = await open();
  await wound(table, gm, "Thug 1", { "Medicine DC": 18 });
  const sheet = await openWounds(table, gm, "Thug 1");
  await fill(table, sheet, { Healer: "Brand" });
  await table.dice({ d20: [8, 20] });
  table.setLatency(100);
  await sheet.getByRole("button", { name: /^Medicine/ }).dblclick();
  await expect.poll(() => harmNames(sheet)).toEqual(["Chest: stop-gap"]);
  await table.settled();
  expect(table.diceLeft().d20).toEqual([20]);
});
