// A yard under the Midi-QOL stand-in. Hero hits at +5 for 1d8 + 3, and each foe has AC 11 and 100 hit points.
/* global MidiQOL */
import { openTable } from "../../practice-table/harness.js";
import { AUTOMATION } from "../../practice-table/modules/midi-qol/settings.js";
import { creature, GEAR, usable, weapon } from "../../practice-table/systems/dnd5e/builders.js";
import { combat, scene, token } from "../../practice-table/world-builder.js";
import { clickOnSheet } from "../support/dnd5e.js";

const EFFECT = "midiEffect000000";

/** An item whose activity brings one effect. */
function withEffect(make, name, changes = []) {
  const item = make({ effects: [{ _id: EFFECT }] });
  return { ...item, effects: [{ _id: EFFECT, name, transfer: false, changes, _stats: { coreVersion: "13.351" } }] };
}

function reaction(name, trigger, key, value) {
  const activity = { type: "utility", activation: { type: "reaction", override: true } };
  const useConditionText = `reaction === "${trigger}"`;
  const make = (more) => usable(name, "feat", { ...activity, useConditionText, ...more });
  return withEffect(make, name, [{ key, mode: 5, value }]);
}

const SHIELD = reaction("Shield", "isHit", "system.attributes.ac.bonus", "5");
const DODGE = reaction("Uncanny Dodge", "isDamaged", "flags.midi-qol.uncanny-dodge", "1");
const VENOM = withEffect((activity) => weapon("Venom Blade", "1d8 slashing", { activity }), "Envenomed");

const SMITE = {
  _id: "midiSmiteMacro00",
  name: "Smite",
  type: "script",
  command: 'return { damageRoll: "2d4", damageType: "radiant" };',
  ownership: { default: 1 },
};

/**
 * Bob plays Mage, who has Shield, and Rogue, who has Uncanny Dodge. Both have AC 11 too. `midi` is Midi's settings, and
 * `users` who is there.
 */
export async function openMidiYard({ midi = AUTOMATION, foes, users = ["gm", "alice"], settings, ...options }) {
  const world = ({ systemVersion }) => {
    const make = (name, more) => creature(systemVersion, { name, hp: 100, scores: { dex: 12 }, ...more });
    const items = [GEAR.longsword, GEAR.pistol, GEAR.fireBolt, VENOM];
    const actors = [
      make("Hero", { owners: ["alice"], scores: { str: 16, dex: 16, int: 16 }, items }),
      make("Mage", { owners: ["bob"], items: [SHIELD] }),
      make("Rogue", { owners: ["bob"], items: [DODGE] }),
      ...Object.entries(foes ?? { Foe: {} }).map(([name, foe]) => make(name, foe)),
    ];
    const yard = scene({
      name: "Yard",
      tokens: actors.map((actor, index) => token(actor, index % 7, Math.floor(index / 7))),
    });
    const order = Object.fromEntries(actors.map(({ name }, index) => [name, 30 - index]));
    const combats = [combat(yard, order, { round: 1 })];
    return { title: "A yard", system: "dnd5e", actors, scenes: [yard], combats, macros: [SMITE] };
  };
  const all = { "midi-qol.ConfigSettings": midi, ...settings };
  const table = await openTable({ world, modules: ["midi-qol"], settings: all, ...options });
  const pages = await table.joinAll(...users);
  await table.settled();
  return { table, ...Object.fromEntries(users.map((user, index) => [user, pages[index]])) };
}

/** Clicks a weapon on Hero's sheet. */
export async function strike(table, page, { weapon: name = "Longsword", at = "Foe", dice }) {
  await table.dice(dice);
  await page.evaluate((names) => void practice.target(...names), [at].flat());
  await clickOnSheet(page, "Hero", name, "attack");
  await table.settled();
}

export async function react(table, page, name) {
  await page.locator(".midi-reaction").getByRole("button", { name }).click();
  await table.settled();
}

/** The state in which the page's last workflow stands. */
export const workflowState = (page) => page.evaluate(() => [...MidiQOL.Workflow.workflows.values()].at(-1).state);

/** Who has written hit points since the writes were cleared: "midi", or "us". */
export const hpWriters = (table) =>
  table.writes
    .filter(({ data }) => /"hp":\{[^}]*"value"|attributes\.hp\.value/.test(JSON.stringify(data)))
    .map(({ options }) => (options?.midi ? "midi" : "us"));

/** Presses a button on the last row of Midi's damage cards. */
export async function pressMidi(table, gm, name) {
  await gm.locator("#chat .midi-damage").last().getByRole("button", { name }).click();
  await table.settled();
}
