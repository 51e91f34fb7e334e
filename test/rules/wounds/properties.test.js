import fc from "fast-check";
import { expect, test } from "vitest";
import { lostFingers } from "../../../src/rules/wounds/body.js";
import { isOperation } from "../../../src/rules/wounds/care/surgery.js";
import { harmsOf } from "../../../src/rules/wounds/harm.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { CHARTS } from "../critical/expected.js";
import { critical, Victim } from "../support.js";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20, numRuns: 120 });
const between = (min, max) => fc.integer({ min, max });

const victims = fc.record({
  hp: between(1, 150),
  max: fc.constant(150),
  temp: fc.constantFrom(0, 7),
  con: fc.constantFrom(null, 3, 14),
  deadAt: fc.constantFrom(null, -10),
  npc: fc.boolean(),
  playerOwned: fc.boolean(),
  conditions: fc.subarray(["prone", "unconscious"]),
});

const blows = (...locations) =>
  fc.record({
    chart: fc.constantFrom(...CHARTS),
    body: fc.constantFrom("biped", "biped", "quadruped"),
    location: fc.constantFrom(...(locations.length ? locations : [undefined])),
    seed: between(1, 2 ** 31 - 2),
    saves: fc.array(fc.constantFrom(false, false, true), { minLength: 2, maxLength: 9 }),
  });
const volleys = (...locations) => fc.array(blows(...locations), { minLength: 1, maxLength: 5 });

/** Lands a critical with seeded dice, and rolls as many of its saves as it has results for. */
function land(victim, { chart, body, location, seed, saves }, id, first = []) {
  const die = (faces) => 1 + ((seed = (seed * 48271) % (2 ** 31 - 1)) % faces);
  const dice = (count, faces) => Array.from({ length: count }, () => (faces === 6 && first.shift()) || die(faces));
  const blow = critical(chart, location, undefined, { id: `hit${id}`, victim, body, dice });
  for (const success of saves) if (blow.open.length) blow.roll(success);
  return blow;
}

function wounded(vitals, volley) {
  const victim = new Victim(structuredClone(vitals));
  volley.forEach((blow, id) => land(victim, blow, id));
  return victim;
}

const letRun = (victim, seconds) => victim.wait(seconds).record({ kind: "decide", decision: "run" });

function stateOf({ vitals, harms, conditions, ledger: { blood, under, tolls, causes, tallies } }) {
  return structuredClone({
    hp: vitals.hp,
    harms,
    conditions: conditions.toSorted(),
    blood,
    under,
    tolls,
    causes,
    tallies,
  });
}

test("hits and their undoing, in any order, leave the patient as before, whatever they bled or died of", () => {
  const seen = new Set();
  holds(
    victims,
    volleys(),
    fc.constantFrom(0, 6, 30, 600, 1e6),
    fc.boolean(),
    (vitals, volley, seconds, newestFirst) => {
      const victim = new Victim(structuredClone(vitals));
      const before = stateOf(victim);
      const landed = volley.map((blow, id) => [land(victim, blow, id), letRun(victim, seconds)][0]);
      for (const { reason } of victim.ledger.causes) seen.add(reason);
      for (const blow of newestFirst ? landed.toReversed() : landed) blow.undo();
      expect(stateOf(victim)).toEqual(before);
    },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["faint", "bledOut", "clock", "defeated", "chart"]));
});

test("a hit and its undo leave an older wound as it was", () => {
  holds(victims, blows(), blows(), (vitals, older, blow) => {
    const victim = letRun(wounded(vitals, [older]), 6);
    const before = stateOf(victim);
    expect(stateOf(land(victim, blow, 1).undo().victim)).toEqual(before);
  });
});

test("speed never rises with a wound, and is never negative", () => {
  holds(volleys("leftThigh", "rightThigh", "leftShin", "rightFoot", "rightShoulder"), (volley) => {
    const victim = new Victim();
    const speeds = [30, ...volley.map((blow, id) => land(victim, blow, id).victim.speed), 0];
    expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
  });
});

test("a hand loses each of its five fingers once at most, through undoing and redoing", () => {
  let most = 0;
  holds(volleys("leftForearm"), fc.array(fc.nat(4), { maxLength: 4 }), (volley, toggles) => {
    const victim = new Victim({ bloodless: true });
    const landed = [];
    for (const [id, blow] of volley.entries()) {
      landed.push(land(victim, { ...blow, body: "biped" }, id, [1]));
      for (const other of toggles.flatMap((index) => landed[index] ?? [])) other.undo(!other.hit.answers.undone);
      const severed = harmsOf(victim.harms, "fingers").flatMap(({ fingers }) => fingers.map(({ finger }) => finger));
      expect(severed).toEqual([...new Set(severed)]);
      expect(lostFingers(victim.harms, "left")).toEqual(expect.arrayContaining(severed));
      most = Math.max(most, severed.length);
    }
  });
  expect(most).toBe(5);
});

test("time ends the same in one jump as in many steps", () => {
  const steps = fc.array(fc.oneof(between(1, 20), between(1, 5000), between(1, 200_000), between(1, 2e6)), {
    minLength: 2,
    maxLength: 12,
  });
  holds(victims, volleys(), steps, fc.boolean(), (vitals, volley, seconds, patched) => {
    const [leaper, stepper] = [wounded(vitals, volley), wounded(vitals, volley)];
    // Behind stop-gaps a patient lives to see the long clocks run out.
    for (const victim of patched ? [leaper, stepper] : [])
      victim.change(({ harms }) => harmsOf(harms, "wound").forEach((wound) => (wound.state = "stopGap")));
    // Surgery that is under way ends, or fails and waits for the next day, within the same time.
    for (const victim of [leaper, stepper])
      for (const { kind, harm } of treatmentsFor(victim).filter((each) => isOperation(each.kind)))
        victim.treat(kind, seconds[0] % 2 ? 30 : 10, { harm });
    for (const step of seconds) letRun(stepper, step);
    expect(stateOf(stepper)).toEqual(
      stateOf(
        letRun(
          leaper,
          seconds.reduce((sum, step) => sum + step),
        ),
      ),
    );
  });
});

test("rounds of combat end the same however they and the world clock arrive", () => {
  const arrivals = fc.array(fc.constantFrom("round first", "clock first", "together", "turn skipped"), {
    minLength: 1,
    maxLength: 12,
  });
  holds(
    victims,
    volleys(),
    arrivals,
    fc.constantFrom(0, 6),
    between(0, 60),
    (vitals, volley, rounds, worldPerRound, after) => {
      const [leaper, stepper] = [0, 1].map(() => wounded({ ...vitals, round: 1 }, volley));
      stepper.now.worldPerRound = worldPerRound;
      for (const [index, arrival] of rounds.entries()) {
        stepper.round(index + 1, arrival !== "turn skipped");
        if (arrival === "round first") stepper.round(index + 2);
        if (arrival === "clock first") stepper.wait(worldPerRound);
        else stepper.now.world += worldPerRound;
        stepper.round(index + 2);
      }
      letRun(stepper.round(0), after);
      // The end of the combat completes its round, here the first.
      letRun(leaper.round(0), rounds.length * 6 + after);
      // One who bleeds to death on their turn stops bleeding within the round, so the dead's faint is timed differently.
      const untimed = (victim) => ({
        ...stateOf(victim),
        causes: victim.ledger.causes.map(({ reason, waiting }) => [reason, waiting]),
      });
      expect(untimed(stepper)).toEqual(untimed(leaper));
    },
  );
});
