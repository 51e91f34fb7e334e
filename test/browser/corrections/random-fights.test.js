// On each adapter: a random fight with random corrections ends as the corrected fight would have.
// `FIGHTS=20` plays more seeds than the one that each adapter has.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { seededRandom } from "../../practice-table/shared/random.js";
import { eachProfile } from "../support/matrix.js";
import { act } from "../support/wounds.js";
import { Fight, randomCorrection, randomStep, stepFor } from "./fight.js";

const STEPS = 26;
const CORRECTIONS = 12;
const HP = "system.attributes.hp";

const CASTS = [
  { adapter: "generic", world: "bare", attacker: "Ada", patients: ["Ben", "Thug 1"], path: "system.health" },
  { adapter: "pf2e", world: "pf2e", attacker: "Oskar", patients: ["Hesper", "Reaver"], path: HP },
  { adapter: "pf1", world: "pf1", attacker: "Mira", patients: ["Tor", "Bandit"], path: HP },
  { adapter: "modern20", world: "modern20", attacker: "Nina", patients: ["Sal", "Enforcer"], path: "system.hp" },
  { adapter: "dnd5e", world: "dnd5e", attacker: "Guard", patients: ["Mara", "Thug 1"], path: HP },
];
const FIGHTS = Array.from({ length: Number(process.env.FIGHTS ?? 1) }, (_, index) => index + 1).flatMap((seed) =>
  CASTS.map((cast) => ({ ...cast, seed })),
);

async function begin({ world, seed, ...cast }) {
  // A save that the module rolled by itself would have other dice in the second fight.
  const table = await openTable({ world, seed, settings: { "house-damage.autoNpcSaves": false } });
  const gm = await table.join("gm");
  const profile = { format: 1, data: JSON.stringify({ values: { con: 6, treatInjury: 2 } }) };
  const prepare = async ([names, record]) => {
    for (const name of names) await practice.actor(name).update({ "flags.house-damage.profile": record });
    if (game.combat && !game.combat.started) await game.combat.startCombat();
  };
  await act(table, gm, prepare, [[cast.attacker, ...cast.patients], profile]);
  const fight = new Fight(table, gm, cast);
  // A history begins with the first change to a patient, and knows of no healing before that.
  for (const name of cast.patients) {
    const actor = await gm.evaluate((who) => practice.actor(who).uuid, name);
    await fight.play({ kind: "request", data: { kind: "editLedger", actor, changes: {} } });
  }
  return fight;
}

eachProfile(test, FIGHTS)("$adapter, with seed $seed", async (setting) => {
  const random = seededRandom(setting.seed * 7919 + setting.adapter.length);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const steps = Array.from({ length: STEPS }, () => ({ ...randomStep(pick, setting) }));

  const first = await begin(setting);
  for (const step of steps) await first.play(step);
  const uncorrected = await first.look();
  const refs = (names) => names.map((name) => ({ actor: practice.actor(name).uuid, token: practice.token(name).uuid }));
  const targets = await first.gm.evaluate(refs, setting.patients);
  for (let count = 0; count < CORRECTIONS; count++) await first.play(randomCorrection(pick, first.cards(), targets));
  const [corrected, cards] = [await first.look(), first.cards()];
  await first.table.close();

  const second = await begin(setting);
  expect(cards).toHaveLength(steps.filter(({ kind }) => kind === "hit").length);
  for (const step of steps) await second.play(step.kind === "hit" ? stepFor(cards.shift()) : step);
  expect(corrected).toEqual(await second.look());
  // A later seed may end in a healing that hides all its corrections.
  if (setting.seed === 1) expect(corrected).not.toEqual(uncorrected);
});
