// The self-test passes on a sound table, names what is wrong with an unsound one, and leaves the world as it was.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { LEG_CRITICAL, shoot } from "./support/cards.js";
import { MATRIX } from "./support/matrix.js";
import { seriousFaults } from "./support/windows.js";

async function openSelfTest(gm) {
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("house-damage.selfTest").type)().render(true)),
  );
  return gm.locator(".hd-self-test");
}

/** Runs it, and gives the window and the rows that did not pass, by their checks' ids. */
async function runSelfTest(table, gm) {
  const window = await openSelfTest(gm);
  await window.locator("[data-action=run]").click();
  await window.locator("[data-action=copy]").waitFor({ timeout: 90_000 });
  await table.settled();
  const rows = async (state) => {
    const read = (all) => all.map((row) => [row.dataset.check, row.cells[1].innerText.replace("\n", " ")]);
    return Object.fromEntries(await window.locator(`[data-state=${state}]`).evaluateAll(read));
  };
  return { window, failed: await rows("failed"), skipped: Object.keys(await rows("skipped")) };
}

async function seat(options) {
  const table = await openTable(options);
  const gm = await table.join("gm");
  await table.settled();
  return { table, gm };
}

const NO_EFFECTS = ["effects", "tokenEffects", "statuses", "plainEffect"];

async function passesIn({ world, skips, ...options }) {
  const { table, gm } = await seat({ world, ...options });
  const before = table.snapshot();
  const { failed, skipped } = await runSelfTest(table, gm);
  expect(failed).toEqual({});
  expect(skipped).toEqual(skips);
  expect(table.snapshot()).toEqual(before);
}
const PASSES = "passes in the world $world on v$generation, and leaves it as it was";

test.each([{ world: "dnd5e", generation: 14, systemVersion: "6", skips: [] }])(PASSES, { timeout: 120_000 }, passesIn);

test.each([
  { world: "dnd5e", generation: 13, systemVersion: "5.0", skips: [] },
  { world: "pf1", generation: 13, systemVersion: "10", skips: ["attack"] },
  { world: "pf1", generation: 14, systemVersion: "11", skips: ["attack"] },
  { world: "modern20", generation: 14, skips: ["attack"] },
  { world: "dark-conspiracy", generation: 13, skips: ["attack"] },
  { world: "rep", generation: 14, skips: ["attack"] },
  { world: "pf2e", generation: 13, skips: NO_EFFECTS },
  { world: "pf2e", generation: 14, skips: NO_EFFECTS },
])(PASSES, { ...MATRIX, timeout: 120_000 }, passesIn);

test(
  "asks first, spares a fight with its wounded, shows players nothing, and gives a report",
  { timeout: 120_000 },
  async () => {
    const table = await openTable({ latency: [5, 25], settings: { "house-damage.autoNpcSaves": false } });
    const [gm, alice] = await table.joinAll("gm", "alice");
    await shoot(table, gm, LEG_CRITICAL);
    await table.setSetting("house-damage.holdResults", "always");
    await gm.evaluate(() => practice.target("Mara"));
    await table.settled();
    await alice.evaluate(() => {
      globalThis.seen = [];
      Hooks.on("createChatMessage", (message) => message.isContentVisible && globalThis.seen.push(message.content));
    });
    const before = table.snapshot();
    table.clearWrites();

    const asking = await openSelfTest(gm);
    expect(await asking.innerText()).toContain("It makes a scene, two actors");
    expect(await seriousFaults(asking)).toEqual([]);
    expect(table.writes).toEqual([]);

    const { window, failed, skipped } = await runSelfTest(table, gm);
    expect([failed, skipped]).toEqual([{}, ["attack"]]);
    expect(table.snapshot()).toEqual(before);
    expect(table.writes.filter(({ type }) => /Setting|Combat/.test(type))).toEqual([]);
    expect(await alice.evaluate(() => globalThis.seen)).toEqual([]);

    await gm.evaluate(() => void (game.clipboard.copyPlainText = async (text) => (globalThis.copied = text)));
    await window.getByRole("button", { name: "Copy the report" }).click();
    const report = await gm.evaluate(() => globalThis.copied);
    expect(report).toMatch(/0 failed, \d+ passed, 1 skipped\nHouse Damage [\d.]+ · Foundry 14\.\d+ · dnd5e 5\.3\.3/);
    expect(report).toContain("holdResults=always");
    expect(report).toContain(
      "[Skipped] attack: The game system's own attack is noticed and answered.\n    Clear your targets",
    );
  },
);

test("passes on a GM's tab that is not the writer", { ...MATRIX, timeout: 120_000 }, async () => {
  const { table } = await seat({ generation: 13 });
  const other = await table.join("gm2");
  await table.settled();
  const before = table.snapshot();
  const { failed, skipped } = await runSelfTest(table, other);
  expect([failed, skipped]).toEqual([{}, ["bleeding"]]);
  expect(table.snapshot()).toEqual(before);
});

test("clears what a run that was cut short has left", { ...MATRIX, timeout: 120_000 }, async () => {
  const { table, gm } = await seat();
  const before = table.snapshot();
  // The critical's card is in the log by the time that it has been applied.
  const cut = gm.waitForEvent("close");
  await gm.exposeFunction("cutOff", () => void table.closeAfterWrites(gm, 1));
  await gm.evaluate(() => void Hooks.on("house-damage.applyHit", () => globalThis.cutOff()));
  await (await openSelfTest(gm)).locator("[data-action=run]").click();
  await cut;
  expect(table.snapshot().actors).toHaveLength(before.actors.length + 2);
  expect(table.snapshot().messages).not.toEqual([]);
  const { failed } = await runSelfTest(table, await table.join("gm"));
  expect(failed).toEqual({});
  expect(table.snapshot()).toEqual({ ...before, settings: expect.anything() });
});

describe("on a table that misbehaves", () => {
  test("it notices a second copy of the module", { timeout: 120_000 }, async () => {
    // The manifest names the script that the windows import, and the host adds a query to it.
    const moduleDir = mkdtempSync(join(tmpdir(), "house-damage-twice-"));
    onTestFinished(() => rmSync(moduleDir, { recursive: true }));
    cpSync("dist", moduleDir, { recursive: true });
    const main = readdirSync("dist/scripts").find((file) => /^main-.*\.js$/.test(file));
    const manifest = { ...JSON.parse(readFileSync("dist/module.json", "utf8")), esmodules: [`scripts/${main}`] };
    writeFileSync(join(moduleDir, "module.json"), JSON.stringify(manifest));
    const { table, gm } = await seat({ moduleDir, switches: { scriptQuery: true } });
    table.expectErrors(/./);
    await gm.evaluate(() => void Hooks.on("preCreateActor", () => false));
    const { failed } = await runSelfTest(table, gm);
    expect(failed.files).toMatch(/loaded once.*shares the code/);
  });

  /** Each way to spoil the GM's page, with what the checks that must fail then say. */
  const FAULTS = {
    "tokens fire no effect hooks, moves go astray, and one-way walls face the other way": [
      async () => {
        const { callAll } = Hooks;
        Hooks.callAll = (hook, ...args) =>
          (hook === "createActiveEffect" && args[0].parent.isToken) || callAll(hook, ...args);
        const { move } = TokenDocument.prototype;
        TokenDocument.prototype.move = function ([point], options) {
          return move.call(this, [{ ...point, x: point.x + 100 }], options);
        };
        const backend = CONFIG.Canvas.polygonBackends.move;
        const { testCollision } = backend;
        backend.testCollision = (from, to, options) => testCollision(to, from, options);
        await canvas.scene.walls.contents[0].update({ dir: 1 });
      },
      {
        tokenEffects: /unlinked token's effects.*createActiveEffect.*nothing came/,
        walking: /expected 10, found 15/,
        pushing: /A forced move arrives.*after displace/,
        walls: /testCollision.*"dir":1/,
      },
    ],
    "a roll mode drops recipients, notifications take markup, and the system loses our changes": [
      () => {
        Hooks.on("preCreateChatMessage", (message) => void (message.blind && message.updateSource({ whisper: [] })));
        ui.notifications.info = (key, options) => ui.notifications.notify(key, "info", { ...options, escape: false });
        Hooks.on("preCreateActiveEffect", (effect) => {
          if (effect.id === "houseDamagePenal") effect.updateSource({ "system.changes": [] });
        });
        Hooks.events["dnd5e.postAttackRollConfiguration"] = [];
      },
      {
        whispers: /A whisper keeps its recipients.*found \[\[\],true\]/,
        notifications: /plain text.*ui\.notifications/,
        speed: /speed without the left leg: expected 15, found 30/,
        attack: /own attack is noticed.*report: nothing came/,
      },
    ],
    "statuses, markup, keys, the log, the settings and the icons are not as we assume": [
      () => {
        delete CONFIG.statusEffects["house-damage-maimed"]._id;
        Hooks.on("preCreateActiveEffect", ({ id }) => id !== null);
        Hooks.on("preCreateChatMessage", (message) => {
          message.updateSource({ content: message.content.replace(/<\/?button.*?>/g, "") });
        });
        addEventListener("keydown", ({ code }) => game.keyboard.downKeys.add(code), { capture: true });
        Hooks.on("createChatMessage", (_message, options) => void delete options.houseDamageUnasked);
        Hooks.events.createChatMessage.reverse();
        Hooks.on("renderSettingsConfig", (_app, form) => form.querySelector("[name$=marginChart]").remove());
        const stored = game.settings.storage.get("world").contents;
        game.settings.storage.set("world", [...stored, ...stored]);
        const { fetch } = globalThis;
        globalThis.fetch = async (url) => (url.endsWith("bones.svg") ? { ok: false } : fetch(url));
      },
      {
        oneSetting: /stored twice.*house-damage\.writer/,
        statusList: /CONFIG\.statusEffects/,
        plainEffect: /ordinary effect.*expected 1, found 0/,
        markup: /took out.*button/,
        chatPlace: /kept its place/,
        keys: /core hears a key/,
        settingsWindow: /marginChart.*nothing came/,
        icons: /bones\.svg/,
      },
    ],
    "the system's damage throws": [
      () => {
        CONFIG.Actor.documentClass.prototype.applyDamage = async () => Promise.reject(new Error("No damage today"));
      },
      { damage: /No damage today/, critical: /No damage today/ },
    ],
    "no scene can be made": [() => void Hooks.on("preCreateScene", () => false), { scene: /Scene\.createDocuments/ }],
    "actors do not keep their ids": [
      () => void Hooks.on("preCreateActor", (_actor, _data, options) => void (options.keepId = false)),
      { ids: /keeps the id.*found \["Actor"\]/ },
    ],
  };

  test.each(Object.keys(FAULTS))(
    "it fails by name and still clears up when %s",
    { ...MATRIX, timeout: 120_000 },
    async (fault) => {
      const [spoil, expected] = FAULTS[fault];
      const { table, gm } = await seat();
      if (expected.critical) table.expectErrors(/No damage today/);
      await gm.evaluate(spoil);
      await table.settled();
      const before = table.snapshot();
      const { window, failed } = await runSelfTest(table, gm);
      expect(failed).toEqual(
        Object.fromEntries(Object.entries(expected).map(([id, text]) => [id, expect.stringMatching(text)])),
      );
      expect(table.snapshot()).toEqual(before);
      expect(await window.locator("tr").first().innerText()).toContain("Failed");
      if (expected.walls) expect(await seriousFaults(window)).toEqual([]);
    },
  );
});
