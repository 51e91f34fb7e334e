import { expect, test } from "vitest";
import { Victim, wound } from "../support.js";

/** Bleeds 1 a round from 100 hit points, in round 1. */
function bleeding() {
  const victim = new Victim().round(1);
  victim.vitals.con = 1000;
  return victim.change((draft) => draft.harms.push(wound({ bleed: 1 })));
}

// A writer that is replaced between a round and its step of the clock leaves the next one a mixture of both.
test("a round's step of the clock that arrives with a later jump is not counted again", () => {
  expect(
    bleeding()
      .round(2)
      .wait(6 + 60).vitals.hp.value,
  ).toBe(89);
});

test("a round that arrives with a later jump, after its step of the clock, takes nothing off that jump", () => {
  const victim = bleeding().wait(6);
  victim.now.world += 60;
  expect(victim.round(2).vitals.hp.value).toBe(89);
});

test("a round that is taken back and played again leaves a held jump as long as it was", () => {
  const victim = new Victim({ harms: [wound({ bleed: 2 })], round: 5 }).wait(600);
  expect(victim.ledger.held).toBe(600);
  expect(victim.round(4).wait(-6).round(5).wait(6).ledger.held).toBe(600);
});

test("a combatant whom bleeding fells has the same clock, whether its turn was played or skipped", () => {
  const fighter = () => new Victim({ hp: 2, npc: true, harms: [wound({ bleed: 2 })], round: 1 });
  const [played, skipped] = [fighter().round(1, true).round(2), fighter().round(2)];
  expect([played.hp, skipped.hp]).toEqual([0, 0]);
  expect(skipped.ledger.age).toBe(played.ledger.age);
});
