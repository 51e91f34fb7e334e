// Recovery has a scale: how much healing a wound needs, what cures it, and how long breaks and surgery take.
import { describe, expect, test } from "vitest";
import { undoneEvent } from "../../../src/rules/history/event.js";
import { fold } from "../../../src/rules/history/fold.js";
import { wouldCure } from "../../../src/rules/wounds/care/cures.js";
import { prognosis } from "../../../src/rules/wounds/prognosis.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { Victim, wound } from "../support.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const LEG = { role: "leg", side: "left", part: "shin" };

const hurt = (fields, vitals) => new Victim({ hp: 50, harms: [wound(fields)], ...vitals });
const clock = (unit, hours, certain = false) => ({ unit, certain, at: hours * HOUR });
const told = ({ lines }) => lines.map(({ key }) => key.replace("course.", ""));
const kinds = ({ harms }) => harms.map(({ kind }) => kind);
const offered = (victim) => treatmentsFor(victim).map(({ kind }) => kind);
const cure = (victim, kind) => victim.record({ kind: "cure", cure: kind, item: "Remedy" });

/** Healings that the game system reports in full, all before the writer looks. */
function heal(victim, ...amounts) {
  const { hp } = victim.vitals;
  for (const points of amounts) {
    hp.value = Math.min(hp.max, hp.value + points);
    victim.reports.push({ number: victim.reports.length + 1, report: { points: -points } });
    victim.care.healed++;
  }
  return victim.record();
}

function undo(victim, kind) {
  const history = victim.open();
  history.correct({ events: (events) => events.map((event) => (event.kind === kind ? undoneEvent(event) : event)) });
  return victim.keep(history);
}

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

describe("surgery", () => {
  test("stops the bleeding at once, and has its effect when its hours are over", () => {
    const victim = hurt({ bleed: 2, internal: true }).treat("surgery", 20);
    expect(told(victim)).toEqual(["attempt", "closed", "surgeryBegins"]);
    expect(() => victim.treat("surgery", 20)).toThrow("refused.inSurgery");
    expect(victim.wait(3 * HOUR - 1)).toMatchObject({ hp: 50, wound: { internal: true } });
    expect(victim.wait(1)).toMatchObject({ wound: { internal: false }, ledger: { idle: true } });
    expect(undo(victim, "treat").wound).toMatchObject({ internal: true, state: "open" });
  });

  test("has one try a day for each wound, which an undo gives back", () => {
    const harms = ["a", "b"].map((id) => wound({ id, internal: true }));
    const victim = new Victim({ hp: 50, harms }).operate("surgery", 19);
    expect(told(victim)).toEqual(["surgeryFails.wound"]);
    expect(treatmentsFor(victim)).toMatchObject([{ kind: "surgery", harm: "b" }]);
    expect(() => victim.wait(21 * HOUR - 1).treat("surgery", 20)).toThrow("refused.oneTryADay");
    expect(offered(victim.wait(1))).toEqual(["surgery", "surgery"]);
    expect(offered(undo(victim.treat("surgery", 19), "treat"))).toEqual(["surgery", "surgery"]);
  });

  test("that is begun in time beats a clock, which kills at the end if it fails", () => {
    const operated = (total) => hurt({ clocks: [clock("hours", 1)] }).treat("surgery", total);
    expect(prognosis(operated(20), operated(20).options)).toMatchObject({ roundsToDeath: null, clocks: [] });
    expect(operated(20).wait(DAY)).toMatchObject({ conditions: [], wound: { clocks: [] } });
    const failed = operated(19).wait(2 * HOUR);
    expect(failed).toMatchObject({ conditions: [], ledger: { held: 0 } });
    expect(failed.wait(HOUR).record({ kind: "decide", decision: "run" }).conditions).toEqual(["dead"]);
  });

  test("with a poor roll holds back neither bleeding nor a clock of rounds", () => {
    const victim = hurt({ bleed: 2, internal: true, clocks: [{ unit: "rounds", certain: false, at: 12 }] });
    expect(victim.treat("surgery", 5).wait(6).hp).toBe(48);
    expect(victim.wait(6).conditions).toEqual(["dead"]);
  });

  test("that is plastic takes all disfigurements together, once a day", () => {
    const harms = ["a", "b"].map((id) => ({ kind: "disfigured", id, hit: null, charisma: 1 }));
    const victim = new Victim({ harms }).operate("plastic", 16, { harm: null });
    expect(told(victim)).toEqual(["surgeryFails.plastic"]);
    expect(() => victim.treat("plastic", 17, { harm: null })).toThrow("refused.oneTryADay");
    expect(victim.wait(DAY).treat("plastic", 17, { harm: null }).harms).toHaveLength(2);
    expect([told(victim.wait(3 * HOUR)), victim.harms]).toEqual([["done.plastic"], []]);
  });

  test("reattaches fingers that were fit when it began", () => {
    const hand = { kind: "fingers", id: "hand", hit: null, side: "left", at: 0, iced: false, dc: 20 };
    const late = () => new Victim({ harms: [{ ...hand, fingers: [{ finger: "ring", fit: true }] }] }).wait(11 * HOUR);
    expect(late().operate("reattach", 20).harms).toEqual([]);
    expect(told(late().operate("reattach", 19))).toEqual(["surgeryFails.fingers", "fingersSpoiled"]);
  });
});

describe("a history of the first release", () => {
  /** It has no lethality among its facts, and its surgery no die. */
  function played() {
    const harms = [
      wound({ id: "a", dc: 25, bleed: 4, brokenLimb: true, limb: LEG }),
      wound({ id: "b", internal: true }),
    ];
    const victim = new Victim({ hp: 98, harms, options: { lethality: undefined } });
    victim.record({ kind: "editLedger", changes: { tallies: [{ zone: "chest", points: 2 }] } });
    for (const total of [19, 20])
      victim.record({ kind: "treat", treatment: "surgery", harm: "b", total, ranks: null, die: 0, points: 0 });
    return heal(victim, 2);
  }
  const END = { harms: [], ledger: { tallies: [{ zone: "chest", points: 2 }] } };

  test("folds as it was played, and what follows goes by today's rules", () => {
    const victim = played();
    victim.options = { ...victim.options, lethality: "printed" };
    const { start, events } = victim.open();
    expect(fold(start, events).draft).toMatchObject(END);
    victim.record({ kind: "putHarm", harm: wound({ dc: 25, bleed: 4 }), age: victim.ledger.age });
    expect(heal(victim, 2).wound.state).toBe("open");
    expect(undo(victim, "decide")).toMatchObject({ harms: [{ id: "wound", state: "open" }] });
  });
});
