import { describe, expect, test } from "vitest";
import { refund } from "../../../src/rules/wounds/bleeding.js";
import { releaseJump } from "../../../src/rules/wounds/catch-up.js";
import { prognosis } from "../../../src/rules/wounds/prognosis.js";
import { critical, Victim, wound } from "../support.js";

const HOUR = 3600;
const bleeding = (bleed, vitals, fields) => new Victim({ harms: [wound({ bleed, ...fields })], ...vitals });
const dying = (unit, at, vitals) => bleeding(0, vitals, { clocks: [{ unit, certain: false, at }] });
const isDead = ({ conditions }) => conditions.includes("dead");

/** Lets rounds pass one by one, outside combat. */
function after(rounds, victim) {
  for (let round = 0; round < rounds; round++) victim.wait(6);
  return victim;
}

describe("bleeding", () => {
  test("takes temporary hit points first", () => {
    const victim = bleeding(3, { hp: 10, temp: 5 });
    expect([1, 2].map(() => victim.wait(6).vitals.hp)).toMatchObject([
      { value: 10, temp: 2 },
      { value: 9, temp: 0 },
    ]);
  });

  test("comes at the start of the victim's turn, once a round, also after a rewind", () => {
    const victim = bleeding(2, { round: 1 });
    const steps = [
      [1, false],
      [1, true],
      [1, true],
      [2, false],
      [2, true],
      [1, true],
      [2, true],
      [3, true],
    ];
    expect(steps.map((step) => victim.round(...step).hp)).toEqual([100, 98, 98, 98, 96, 96, 96, 94]);
  });

  test("waits for the next round when the victim has had their turn", () => {
    const victim = new Victim().round(1, true);
    critical("bullet", "leftFoot", "double", { victim });
    expect([victim.round(1, true).hp, victim.round(2, true).hp]).toEqual([82, 80]);
  });

  test("knocks out at more than Constitution, over all wounds", () => {
    const victim = new Victim({ harms: [wound({ bleed: 3 }), wound({ id: "second", spray: true })] });
    expect([after(2, victim).conditions, after(1, victim).conditions]).toEqual([[], ["unconscious"]]);
  });

  test("asks for a Constitution that nobody knows", () => {
    expect(bleeding(50, { con: null }).wait(6)).toMatchObject({ ask: "con", conditions: [] });
  });

  test.each([
    ["stop at 0", null],
    ["go on to −10", -10],
  ])("kills 10 points past 0 where hit points %s", (_, deadAt) => {
    const victim = bleeding(1, { hp: 2, deadAt });
    expect([isDead(after(11, victim)), isDead(after(1, victim))]).toEqual([false, true]);
    expect([after(5, victim).hp, victim.ledger.blood]).toEqual([deadAt ?? 0, 12]);
  });

  test("stops when an NPC is defeated, and goes on if it rallies", () => {
    const victim = after(9, bleeding(2, { hp: 3, npc: true }));
    expect([victim.conditions, victim.ledger.blood]).toEqual([["dead"], 4]);
    expect([victim.gain(5).conditions, victim.wait(6).hp]).toEqual([[], 3]);
  });

  test("spares the bloodless, as clocks do", () => {
    expect(
      bleeding(5, { bloodless: true }, { clocks: [{ unit: "rounds", certain: true, at: 6 }] }).wait(HOUR),
    ).toMatchObject({ hp: 100, conditions: [] });
  });

  test("a tick can be undone, and its faint with it", () => {
    const victim = after(2, bleeding(6));
    const [tick] = victim.tolls;
    expect(victim.change((draft) => refund(draft, tick.id, tick))).toMatchObject({
      hp: 94,
      conditions: [],
      ledger: { blood: 6 },
    });
  });

  test("the count clears only when the wounds are closed and hit points are full", () => {
    expect(after(2, bleeding(2)).gain(4).ledger.blood).toBe(4);
    const victim = after(2, bleeding(2)).treat("treat", 15);
    expect([victim.gain(3).ledger.blood, victim.gain(1).ledger.blood]).toEqual([4, 0]);
  });
});

describe("clocks", () => {
  const shot = (victim) => critical("bullet", "upperTorso", "percentMinor", { victim }).roll(false).victim;

  test("3 rounds end with the third round after the hit's", () => {
    const victim = shot(new Victim({ round: 1 }));
    expect([isDead(victim.round(4, true)), isDead(victim.round(5))]).toEqual([false, true]);
  });

  test("the end of a combat completes its round, and world time carries on", () => {
    const victim = shot(new Victim({ round: 1 }))
      .round(2)
      .wait(6)
      .round(0);
    expect([isDead(victim.wait(6)), isDead(victim.wait(6))]).toEqual([false, true]);
  });

  test("a round is as long as the GM says", () => {
    const victim = bleeding(1, { options: { roundSeconds: 10 } });
    expect([victim.wait(9).hp, victim.wait(21).hp]).toEqual([100, 97]);
  });

  test("a world clock that is turned back and forward counts once", () => {
    expect(bleeding(1).wait(12).wait(-12).wait(18).hp).toBe(97);
  });

  test("a player's death waits for the GM, and nothing bleeds meanwhile", () => {
    const victim = after(3, shot(new Victim({ playerOwned: true })));
    expect([victim.ask, isDead(victim), victim.hp, after(3, victim).hp]).toEqual(["death", false, 67, 67]);
  });

  test("no immunity stops one", () => {
    expect(isDead(dying("rounds", 6, { immune: ["dead"] }).wait(6))).toBe(true);
  });

  test("bringing the dead back clears them, by the condition or by hit points", () => {
    const victim = dying("rounds", 6).wait(6);
    victim.conditions = [];
    expect(victim.wait(60)).toMatchObject({ conditions: [], wound: { clocks: [] } });
    expect(dying("hours", HOUR, { hp: 5, deadAt: -10 }).gain(-20).gain(30).wound.clocks).toEqual([]);
  });

  test("being winded lasts its rounds", () => {
    const { victim } = critical("crushing", "lowerTorso", "vital", { victim: new Victim({ round: 1 }) }).rollAll(false);
    expect([3, 4].map((round) => victim.round(round).harms.some(({ kind }) => kind === "winded"))).toEqual([
      true,
      false,
    ]);
  });
});

describe("a jump of the world clock", () => {
  const release = (victim, treated) => victim.change((draft) => releaseJump(draft, treated));

  test("that fells nobody just runs", () => {
    expect(bleeding(1).wait(60)).toMatchObject({ hp: 90, ask: null });
  });

  test("that would knock out or kill is put to the GM", () => {
    expect(bleeding(1).wait(66)).toMatchObject({ hp: 100, ask: "jump" });
    expect(isDead(release(dying("hours", HOUR).wait(HOUR), false))).toBe(true);
  });

  test("can count the patient as treated, which a certain death outlasts", () => {
    const treated = (row) =>
      release(
        critical("thrusting", "leftFoot", row)
          .rollAll(false)
          .victim.wait(9 * HOUR),
        true,
      );
    expect([treated("mortal").conditions, treated("mortal").hp, treated("deathSoon").conditions]).toEqual([
      [],
      82,
      ["dead"],
    ]);
  });

  test("frees a pinned patient who counts as treated", () => {
    const victim = bleeding(1, {}, { pinned: true });
    expect(release(victim.wait(HOUR), true).speed).toBe(30);
  });

  test("is withdrawn when the clock is turned back", () => {
    expect(bleeding(1).wait(HOUR).wait(-HOUR).wait(6)).toMatchObject({ hp: 99, ledger: { held: 0 } });
  });
});

test("the prognosis counts the rounds to a faint and to death", () => {
  const victim = bleeding(3, { hp: 20 });
  expect(prognosis(victim, victim.options)).toMatchObject({ bleed: 3, roundsToFaint: 4, roundsToDeath: 10 });
  expect(prognosis(dying("rounds", 18), victim.options)).toMatchObject({
    roundsToFaint: null,
    roundsToDeath: 3,
    clocks: [{ seconds: 18 }],
  });
});
