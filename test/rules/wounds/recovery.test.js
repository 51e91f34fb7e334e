// How much healing a wound needs, what cures it, and how breaks and zones heal.
import { describe, expect, test } from "vitest";
import { wouldCure } from "../../../src/rules/wounds/care/cures.js";
import { Victim, wound } from "../support.js";
import { clock, cure, DAY, heal, hurt, kinds, LEG, told, undo } from "./care.js";

describe("a healing", () => {
  test.each([
    [20, 1, "open"],
    [20, 9, "open"],
    [20, 10, "closed"],
    [11, 1, "closed"],
    [8, 1, "closed"],
  ])("leaves a wound of DC %i, with %i hit points, %s", (dc, points, state) => {
    expect(heal(hurt({ dc, bleed: 2 }), points).wound.state).toBe(state);
    expect(hurt({ dc, bleed: 2 }).gain(points, "healed").wound.state).toBe(state);
  });

  test("that is too weak says why, and closes a lesser wound that it is enough for", () => {
    const harms = [wound({ id: "a", dc: 20, bleed: 5 }), wound({ id: "b", dc: 13, bleed: 1 })];
    const victim = heal(new Victim({ hp: 50, harms }), 4);
    expect(victim.harms.map(({ state }) => state)).toEqual(["open", "closed"]);
    expect(victim.lines[0]).toMatchObject({
      key: "course.staysOpen",
      data: { needed: 10, points: 4 },
      provenance: "supplied",
    });
  });

  test("counts in full where the maximum cuts it short, and never adds to another", () => {
    const nearlyWell = () => hurt({ dc: 20, bleed: 2 }, { hp: 99 });
    expect(heal(nearlyWell(), 10).harms).toEqual([]);
    expect(heal(nearlyWell(), 1).wound.state).toBe("open");
    expect(heal(hurt({ dc: 20, bleed: 2 }), 6, 6).wound.state).toBe("open");
  });

  test("that reaches the maximum by an unknown amount is enough", () => {
    expect(hurt({ dc: 20, bleed: 2 }, { hp: 99 }).gain(1, "healed").harms).toEqual([]);
  });
});

describe("a cure", () => {
  test("that is a stop-gap holds all that bleeds, and no clock", () => {
    const harms = [wound({ id: "a", bleed: 5, clocks: [clock("rounds", 1)] }), wound({ id: "b", spray: true })];
    const victim = cure(new Victim({ hp: 50, harms }), "stopGap").wait(60);
    expect([victim.hp, victim.harms.map(({ state }) => state), victim.wound.clocks.length]).toEqual([
      50,
      ["stopGap", "stopGap"],
      1,
    ]);
  });

  test("for wounds heals them below full hit points, with their clocks, breaks and zones", () => {
    const clocks = [clock("rounds", 1), clock("hours", 2), clock("days", 48)];
    const victim = hurt({ bleed: 4, slow: 5, internal: true, brokenLimb: true, limb: LEG, clocks });
    victim.record({ kind: "editLedger", changes: { tallies: [{ zone: "chest", points: 9 }] } });
    expect(cure(victim, "wounds")).toMatchObject({ harms: [], hp: 50, speed: 30, ledger: { tallies: [] } });
    expect(undo(victim, "cure")).toMatchObject({
      wound: { state: "open", clocks },
      ledger: { tallies: [{ points: 9 }] },
    });
  });

  test.each([
    ["a certain clock", { clocks: [clock("rounds", 1, true)] }, "closed", "cure.certain"],
    ["permanent damage", { permanent: true, slow: 5 }, "closed", "cure.lasting"],
    [
      "a stuck weapon",
      { stuck: { weapon: "Spear", item: null, wielder: null, from: 0, damage: [] } },
      "open",
      "cure.stuck",
    ],
  ])("for wounds leaves %s, and says so", (_, fields, state, line) => {
    const victim = cure(hurt({ bleed: 2, internal: true, ...fields }), "wounds");
    expect(victim.wound).toMatchObject({ ...fields, state, internal: false });
    expect(told(victim)).toEqual(["cure.used", line]);
  });

  const maimed = () =>
    new Victim({
      hp: 50,
      harms: [
        { kind: "coma" },
        { kind: "disfigured", charisma: 2 },
        { kind: "eyes", eyes: ["left", "right"] },
        { kind: "fingers", side: "left", fingers: [{ finger: "ring", fit: false }], at: 0, iced: false, dc: 20 },
        { kind: "flaw", name: "", preventable: false },
        { kind: "limb", limb: LEG, state: "lost" },
        { kind: "paralysis" },
      ].map((harm) => ({ ...harm, id: harm.kind, hit: null })),
    });

  test.each([
    ["restoration", ["eyes", "fingers", "flaw", "limb"], ["blind"]],
    ["parts", ["coma", "disfigured", "flaw", "paralysis"], ["paralyzed", "unconscious"]],
  ])("for %s takes only its own harms, and their conditions", (kind, left, conditions) => {
    const victim = cure(maimed(), kind);
    expect([kinds(victim), victim.conditions.toSorted()]).toEqual([left, conditions]);
    expect(undo(victim, "cure").harms).toEqual(maimed().harms);
  });

  test("for lost parts mends a permanent break and limp", () => {
    expect(cure(hurt({ permanent: true, slow: 10, brokenLimb: true, limb: LEG }), "parts").speed).toBe(30);
  });

  test("does nothing for the dead, or where it has nothing to cure", () => {
    const dead = hurt({ bleed: 2 }, { conditions: ["dead"] });
    expect([wouldCure(dead, "wounds", dead.options), wouldCure(maimed(), "wounds", dead.options)]).toEqual([
      false,
      false,
    ]);
    expect(cure(dead, "wounds")).toMatchObject({ lines: [], wound: { state: "open" } });
  });
});

describe("a break", () => {
  const broken = (fields, vitals) => hurt({ bleed: 1, slow: 5, brokenLimb: true, limb: LEG, ...fields }, vitals);

  test("outlasts full hit points, and knits 21 days after its wound is closed", () => {
    const victim = broken({ state: "stopGap" }).wait(5 * DAY);
    expect(heal(victim, 50)).toMatchObject({ speed: 15, wound: { state: "closed", slow: 0 } });
    expect(victim.wait(21 * DAY - 1).speed).toBe(15);
    expect(victim.wait(1)).toMatchObject({ speed: 30, harms: [] });
    expect(told(victim)).toEqual(["knit", "healed"]);
  });

  test("counts from the hit where there is nothing to close, and leaves the rest of its wound", () => {
    expect(broken({ bleed: 0 }).wait(21 * DAY)).toMatchObject({ speed: 25, wound: { brokenLimb: false } });
  });

  test.each([
    ["printed", {}, true],
    ["heroic", {}, false],
    ["heroic", { permanent: true }, true],
    ["heroic", { state: "open" }, true],
  ])("after a long rest under %s, with %j, is still there: %s", (lethality, fields, stays) => {
    const victim = broken({ state: "stopGap", ...fields }, { options: { lethality } });
    expect(victim.gain(10, "rested").wound.brokenLimb).toBe(stays);
  });

  test("that is permanent never knits", () => {
    expect(broken({ state: "closed", permanent: true }).wait(99 * DAY).wound.brokenLimb).toBe(true);
  });
});

describe("the zones' damage", () => {
  const shot = (hp, ...points) =>
    new Victim({ hp }).record({
      kind: "editLedger",
      changes: { tallies: points.map((each, index) => ({ zone: `zone${index}`, points: each })) },
    });
  const pointsOf = ({ ledger }) => ledger.tallies.map(({ points }) => points);

  test("heals by the share of the missing hit points that returns, however they do", () => {
    expect(pointsOf(heal(shot(70, 20, 10), 15))).toEqual([10, 5]);
    expect(pointsOf(shot(40, 20, 10).gain(30))).toEqual([10, 5]);
    expect(pointsOf(shot(70, 20, 10).gain(30, "rested"))).toEqual([]);
  });

  test("loses a point for each single hit point", () => {
    const victim = shot(91, 3, 3, 3);
    const left = Array.from({ length: 9 }, () => pointsOf(victim.gain(1)).reduce((sum, each) => sum + each, 0));
    expect(left).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
  });

  test("does not heal with temporary hit points", () => {
    const victim = shot(70, 30);
    victim.vitals.hp.temp = 10;
    expect(pointsOf(victim.record())).toEqual([30]);
  });
});
