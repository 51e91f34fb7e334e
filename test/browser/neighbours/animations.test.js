// Automated Animations plays once for each attack, also where we replace the damage roll or make the attack ourselves.
/* global AutomatedAnimations */
import { expect, test } from "vitest";
import { attack, clickDamage } from "../support/dnd5e.js";
import { openYard } from "../support/dnd5e-yard.js";
import { MATRIX } from "../support/matrix.js";
import { act } from "../support/wounds.js";
import { openMidiYard, strike } from "./midi-yard.js";

const ON_DAMAGE = { "autoanimations.playonDamageCore": true };
const SWING = { by: "Hero", weapon: "Longsword", at: "Foe", dice: { d20: [13] } };
const HIT = { item: "Longsword", from: "Hero", targets: ["Foe"], hit: ["Foe"] };

/** What a page has played since it was last asked. */
const played = (page) => page.evaluate(() => AutomatedAnimations.played.splice(0));

test("play on damage plays for our hits, and our own attack animates, on the attacker's tab alone", async () => {
  const { table, gm, alice } = await openYard({ modules: ["autoanimations"], settings: ON_DAMAGE });
  const secondTab = await table.join("alice");
  const { usage } = await attack(table, alice, SWING);
  await clickDamage(table, alice, usage);
  expect(await played(alice)).toEqual([HIT]);
  await attack(table, alice, { ...SWING, dice: { d20: [2] } });
  expect(await played(alice)).toEqual([]);

  await table.setSetting("autoanimations.playonDamageCore", false);
  await attack(table, alice, SWING);
  expect(await played(alice)).toEqual([HIT]);

  await table.dice({ d20: [13, 2] });
  for (const hit of [["Foe"], []]) {
    await act(table, alice, () =>
      game.modules.get("house-damage").api.attack({
        attacker: practice.actor("Hero"),
        weapon: "Longsword",
        dialog: false,
        targets: [practice.token("Foe")],
        kind: "rollHigh",
        bonus: 5,
        damage: "1d8",
      }),
    );
    expect(await played(alice)).toEqual([{ ...HIT, hit }]);
  }
  expect([await played(gm), await played(secondTab)]).toEqual([[], []]);
});

test("under Midi-QOL, which rolls the damage itself, it plays once", MATRIX, async () => {
  const { table, alice } = await openMidiYard({ modules: ["midi-qol", "autoanimations"], settings: ON_DAMAGE });
  await strike(table, alice, { dice: { d20: [13] } });
  expect(await played(alice)).toEqual([HIT]);
});
