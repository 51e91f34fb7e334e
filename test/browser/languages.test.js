// Users of different languages at one table, in two made-up translations that mark every word.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/command.js";
import { flatten, readLanguage } from "../../tools/lang.js";
import { openTable } from "../practice-table/harness.js";
import { scratch, writeTree } from "../tools/scratch.js";
import { lastCard, LEG_CRITICAL, nextRound, notices, shoot, textOf } from "./support/cards.js";
import { untranslated } from "./support/language.js";
import { click, harmEditor, openWounds } from "./support/windows.js";
import { act, BLEED_2, inflict } from "./support/wounds.js";

/** English with a mark after each word. The names, forms and labels of blanks stay as they are. */
function marked(code, mark, lacking) {
  const markWords = (text) =>
    text.replace(/\{[@#]?[\w:]+|\|\w+=|(\p{L}+)/gu, (all, word) => (word ? word + mark : all));
  const texts = flatten(readLanguage("en").HOUSE_DAMAGE)
    .filter(([key]) => key !== lacking)
    .map(([key, text]) => [`HOUSE_DAMAGE.${key}`, key === "language.code" ? code : markWords(text)]);
  return Object.fromEntries(texts);
}

function translatedModule() {
  const folder = scratch();
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  const languages = ["en", "de", "fr"].map((lang) => ({ lang, name: lang, path: `lang/${lang}.json` }));
  writeTree(folder, {
    "module.json": { ...JSON.parse(readFileSync(join(folder, "module.json"), "utf8")), languages },
    "lang/de.json": marked("de", "ß"),
    "lang/fr.json": marked("fr", "é", "sheet.harms"),
  });
  return folder;
}

test("each user reads cards, notices, rolls and refusals in their own language, or else in English", async () => {
  const table = await openTable({ moduleDir: translatedModule() });
  const gm = await table.join("gm", { language: "de" });
  const alice = await table.join("alice", { language: "fr" });
  const bob = await table.join("bob", { language: "ru" });
  await shoot(table, gm, LEG_CRITICAL);
  await table.dice({ d20: [19] });
  await lastCard(gm).locator("[data-hd=roll]").first().click();
  await table.settled();
  await nextRound(table, gm);
  const flavor = (page) => textOf(page.locator("#chat .flavor-text").last());
  expect(await flavor(gm)).toMatch(/ß saveß, DCß 15/);
  expect(await flavor(alice)).toMatch(/é saveé, DCé 15/);
  expect(await flavor(bob)).toMatch(/ save, DC 15/);
  expect(await textOf(notices(alice).last())).toContain("Bleedsé");
  expect(await textOf(alice.locator("#chat"))).not.toMatch(/(?<!Damage|House)ß/);
  expect([await untranslated(gm), await untranslated(alice)]).toEqual([[], []]);

  await act(table, alice, () =>
    ChatMessage.create({ flags: { "house-damage": { request: { format: 1, data: "{}" } } } }),
  );
  expect(table.notifications.at(-1)).toMatchObject({ user: "alice", text: expect.stringContaining("malformedé") });

  // A speaker of ours is a phrase too. Where a phrase is damaged or unknown, its writer's words stand.
  await act(table, gm, () =>
    ChatMessage.create({
      speaker: { alias: "Jemand" },
      content: `<span data-hd-words="{">Eins</span> <span data-hd-words='{"key":"newer"}'>Zwei</span>`,
      flags: { "house-damage": { alias: { format: 1, data: '{"key":"creature.unnamed"}' } } },
    }),
  );
  expect(await textOf(alice.locator("#chat .chat-message").last())).toMatch(/Someoneé.*Eins Zwei/);

  await openWounds(table, alice, "Mara");
  await alice.evaluate(() => document.body.append("HOUSE_DAMAGE.lost"));
  expect(await untranslated(alice)).toEqual(["raw key: HOUSE_DAMAGE.lost", "sheet.harms: Wounds and lasting harm"]);
});

test("on a metric scene, lost speed is entered in metres", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await act(table, gm, () => game.scenes.active.update({ "grid.units": "m", "grid.distance": 1.5 }));
  await inflict(table, gm, "Mara", BLEED_2);
  const sheet = await openWounds(table, gm, "Mara");
  await click(table, sheet, /^Edit/);
  const field = harmEditor(gm).getByLabel("Speed lost (m)");
  await field.fill("far");
  await field.blur();
  await expect.poll(() => textOf(harmEditor(gm))).toContain("must be a length from 0 to 30000 m, such as 1.5");
  await field.fill("30000");
  await field.blur();
  await expect.poll(() => textOf(harmEditor(gm))).not.toContain("must be a length");
  await field.fill("30000.1");
  await field.blur();
  await expect.poll(() => textOf(harmEditor(gm))).toContain("must be a length");
  await field.fill("1,5");
  await field.blur();
  await click(table, harmEditor(gm), "Save");
  expect(await textOf(sheet)).toContain("Speed −1.5 m.");
});
