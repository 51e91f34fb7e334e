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
