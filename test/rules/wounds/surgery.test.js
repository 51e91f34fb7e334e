// How long surgery takes and how often it can be tried, and histories from before any of that.
import { describe, expect, test } from "vitest";
import { fold } from "../../../src/rules/history/fold.js";
import { prognosis } from "../../../src/rules/wounds/prognosis.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { Victim, wound } from "../support.js";
import { clock, DAY, heal, HOUR, hurt, kinds, LEG, offered, told, undo } from "./care.js";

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

  test("by a hospital's surgeon prevents a Flaw only with 10 ranks", () => {
    const flawed = () =>
      new Victim({
        hp: 50,
        harms: [
          wound({ hit: "hit", internal: true }),
          { kind: "flaw", id: "x", hit: "hit", name: "", preventable: true },
        ],
      });
    const surgeon = (ranks) => ({ healer: null, byGm: true, ranks });
    expect([9, 10].map((ranks) => kinds(flawed().operate("surgery", 20, surgeon(ranks))))).toEqual([
      ["wound", "flaw"],
      ["wound"],
    ]);
    expect(() => flawed().treat("specialist", null, { ...surgeon(9), harm: "x" })).toThrow("refused.ranksTooLow");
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
