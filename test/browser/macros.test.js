// The macros are taken from the compiled compendium and run on the practice table.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../tools/command.js";
import { readPack } from "../../tools/packs/compile.js";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import { hpOf } from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";
import { pressOnCard, recordOf, rollDialog } from "./support/own-attack.js";
import { fill, seriousFaults } from "./support/windows.js";

let macros;
beforeAll(async () => {
  macros = await readPack(join(ROOT, "dist/packs/macros"));
});

/** Starts a macro as this page's user. It is not awaited, since it may wait on a dialog. */
async function run(table, page, macroName, { selected = [], targeted = [] } = {}) {
  const { name, type, scope, img, command } = macros.find((macro) => macro.name === macroName);
  await page.evaluate(
    async ([data, control, target]) => {
      if (control.length) practice.control(...control);
      practice.target(...target);
      void (await Macro.create(data)).execute();
    },
    [{ name, type, scope, img, command }, selected, targeted],
  );
  await table.settled();
}

const woundsOf = (page, name) =>
  page.evaluate((who) => game.modules.get("house-damage").api.wounds(practice.token(who)), name);

eachProfile(test, GENERATIONS)("a critical is inflicted, triaged and treated by macro on v%i", async (generation) => {
  const table = await openTable({ generation });
  const [gm, bob] = await table.joinAll("gm", "bob");
  await run(table, gm, "Inflict a critical", { targeted: ["Thug 2"] });
  const dialog = gm.locator(".hd-inflict");
  const plan = { Cause: "Spring gun", "Critical chart": "Bullet", "Normal damage": "4", Location: "Left shin" };
  await fill(table, dialog, { ...plan, Result: "Triple damage" });
  expect(await seriousFaults(dialog)).toEqual([]);
  await dialog.getByRole("button", { name: "Inflict" }).click();
  await dialog.waitFor({ state: "detached" });
  await expect.poll(() => woundsOf(gm, "Thug 2")).toMatchObject([{ zone: "leftLeg", dc: 16, bleed: 3 }]);
  expect(await hpOf(gm, "Thug 2")).toBe(40 - 3 * 4);
  await expect.poll(() => bob.locator("#chat").innerText()).toContain("Spring gun");

  await run(table, gm, "Triage");
  await expect.poll(() => gm.locator(".hd-triage").innerText()).toContain("Thug 2");

  await table.dice({ d20: [18] });
  await run(table, bob, "Treat", { selected: ["Brand"], targeted: ["Thug 2"] });
  await expect.poll(() => woundsOf(gm, "Thug 2")).toMatchObject([{ state: "closed", bleed: 0 }]);
});

test("the inflict dialog refuses a missing victim and a bad formula, and is the GM's alone", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await run(table, gm, "Inflict a critical");
  const dialog = gm.locator(".hd-inflict");
  const submit = () => dialog.getByRole("button", { name: "Inflict" }).click();
  await submit();
  await expect.poll(() => table.notifications.at(-1)?.text).toMatch(/Pick the victim/);
  await fill(table, dialog, { Victim: "Dog", "Normal damage": "lots" });
  await submit();
  await expect.poll(() => table.notifications.at(-1)?.text).toMatch(/Normal damage must be dice/);
  expect(await woundsOf(gm, "Dog")).toEqual([]);

  await run(table, alice, "Inflict a critical");
  await expect
    .poll(() => table.notifications.at(-1))
    .toMatchObject({ user: "alice", text: expect.stringMatching(/Only a GM/) });
  expect(await alice.locator(".hd-inflict").count()).toBe(0);
});

test("Attack opens the dialog, and Restore Luck gives back what a lucky shot spent", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await run(table, alice, "Attack", { selected: ["Jim"], targeted: ["Cultist"] });
  await rollDialog(table, alice, { d20: [12, 3] });
  await pressOnCard(table, alice, /^Roll/);
  const spent = async () => (await recordOf(gm, "Jim", "ledger"))?.ledger.luckSpent ?? 0;
  await expect.poll(spent).toBe(1);

  await run(table, alice, "Restore Luck");
  await expect
    .poll(() => table.notifications.at(-1))
    .toMatchObject({ user: "alice", type: expect.stringMatching(/warn/) });
  expect(await spent()).toBe(1);
  await run(table, gm, "Restore Luck");
  await expect.poll(spent).toBe(0);
  await expect
    .poll(() => table.notifications.at(-1))
    .toMatchObject({ user: "gm", text: expect.stringMatching(/Luck is restored/) });
});

test("every macro says so when the module is switched off", async () => {
  const table = await openTable({ world: "bare" });
  const gm = await table.join("gm");
  await table.setModuleActive(false);
  for (const { name } of macros) await run(table, gm, name);
  expect(table.notifications.filter(({ text }) => /Switch on the House Damage module/.test(text))).toHaveLength(5);
});
