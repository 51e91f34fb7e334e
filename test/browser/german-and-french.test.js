// The shipped German and French at one table: nobody meets a raw key or an English text of ours.
// SHOTS names a folder for a picture of each card and window.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { lines, muster, openVolley, side } from "./skirmish/support.js";
import { cards, HAND_SHOT, lastCard, LEG_CRITICAL, nextRound, notices, PLAIN_SHOT } from "./support/cards.js";
import { press, shoot, textOf, unfold } from "./support/cards.js";
import { hpOf } from "./support/dnd5e.js";
import { untranslated } from "./support/language.js";
import { dialogOn } from "./support/own-attack.js";
import { click, clickOnHud, harmEditor, openWounds } from "./support/windows.js";

/** Checks all that a user has on the screen. */
async function read(page, name, part) {
  await part.waitFor();
  if (process.env.SHOTS) await part.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  expect.soft(await untranslated(page), name).toEqual([]);
}

async function readAndClose(page, name, window = page.locator(".application.house-damage").last()) {
  await read(page, name, window);
  await window.locator("[data-action=close]").dispatchEvent("click");
  await window.waitFor({ state: "detached" });
}

async function readWindow(table, page, name, language) {
  await page.evaluate(async (id) => {
    await game.modules.get("house-damage").api.open(id, practice.token("Mara").actor);
  }, name);
  await table.settled();
  if (name === "odds") await page.locator(".hd-odds-plot").waitFor();
  await readAndClose(page, `${language}-${name}`);
}

test("a German GM and a French player play the main job, each in their own language", async () => {
  const table = await openTable();
  const gm = await table.join("gm", { language: "de" });
  const alice = await table.join("alice", { language: "fr" });

  await shoot(table, alice, PLAIN_SHOT);
  expect(await textOf(lastCard(gm))).toContain("Rechtes Bein 9 Schaden");
  expect(await textOf(lastCard(alice))).toContain("Jambe droite");

  await shoot(table, gm, LEG_CRITICAL);
  expect(await textOf(lastCard(gm))).toContain("Mara: Geschicklichkeit SG 15");
  await read(gm, "de-open-save", lastCard(gm));
  await read(alice, "fr-open-save", lastCard(alice));
  await table.dice({ d20: [3, 10] });
  await lastCard(alice).locator("[data-hd=roll]").first().click();
  await table.settled();
  expect(await textOf(lastCard(gm))).toMatch(/Bewegungsrate −10 Fuß.*Fehlschlag \(8\)/);

  await nextRound(table, gm);
  expect(await hpOf(alice, "Mara")).toBe(20);
  await read(gm, "de-notice", notices(gm).last());
  for (const name of ["treatment", "triage", "inflict", "odds", "charts", "setup"])
    await readWindow(table, gm, name, "de");
  for (const name of ["wounds", "odds"]) await readWindow(table, alice, name, "fr");

  const sheet = await openWounds(table, gm, "Mara");
  await click(table, sheet, /^Bearbeiten/);
  await readAndClose(gm, "de-harm-editor", harmEditor(gm));
  await readAndClose(gm, "de-wounds", sheet);

  await gm.evaluate(() => practice.control("Brand"));
  await table.settled();
  await press(table, lastCard(gm), "Behandeln", { d20: [19] });
  expect(await textOf(notices(gm).last())).toContain("Die Wunde ist geschlossen");

  await shoot(table, alice, HAND_SHOT);
  expect(await textOf(lastCard(gm))).toContain("Von der rechten Hand abgetrennt: Mittelfinger, kleiner Finger.");
  await unfold(lastCard(gm), "Würfel");
  await read(gm, "de-dice", lastCard(gm));
  await unfold(cards(gm).nth(1), "Ändern");
  await read(gm, "de-adjust", cards(gm).nth(1));
  await read(alice, "fr-fingers", lastCard(alice));
  await readAndClose(gm, "de-hand", await openWounds(table, gm, "Thug 3"));
});

test("the Attack dialog and a volley read in German and in French", async () => {
  const table = await openTable({ world: "rep" });
  const gm = await table.join("gm", { language: "de" });
  const bob = await table.join("bob", { language: "fr" });
  await muster(table, gm, { like: "Goblin", name: "Red", column: 0, count: 3, owner: "bob" });
  await muster(table, gm, { like: "Goblin", name: "Blue", column: 6, count: 3 });
  const [reds, blues] = [side("Red", 3), side("Blue", 3)];

  await gm.evaluate(() => practice.target("Red 1"));
  await clickOnHud(table, gm, "Blue 1", "attack");
  await readAndClose(gm, "de-attack", dialogOn(gm));
  await readAndClose(gm, "de-volley-dialog", await openVolley(gm, blues, reds));

  await read(bob, "fr-volley-dialog", await openVolley(bob, reds, blues));
  await table.dice({ d6: [5, 6, 5, 3, 5, 1] });
  await bob.keyboard.press("Enter");
  await dialogOn(bob).waitFor({ state: "detached" });
  await table.settled();
  expect(await lines(gm)).toEqual([
    "Red 1 → Blue 1 Eindeutig tot",
    "Red 2 → Blue 2 Kampfunfähig",
    "Red 3 → Blue 3 Abgetaucht",
  ]);
  await read(gm, "de-volley", lastCard(gm));
  await read(bob, "fr-volley", lastCard(bob));
});
