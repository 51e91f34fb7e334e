// Charts as a GM may write them: branches that both roll, effects that repeat, and sums beyond what can be stored.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { BUILT_IN, builtInChart } from "../../../src/rules/charts/built-in.js";
import { checkChart } from "../../../src/rules/charts/check.js";
import { withEdits } from "../../../src/rules/charts/edits.js";
import { MAX_BLEED } from "../../../src/rules/charts/vocabulary.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { importChart } from "../../../src/rules/index.js";
import { Refusal } from "../../../src/rules/refusal.js";
import { fingerStates, lostEyes } from "../../../src/rules/wounds/body.js";
import { harmsOf, woundSchema } from "../../../src/rules/wounds/harm.js";
import { words } from "../../../tools/source.js";
import { critical } from "../support.js";

/** The bullet chart with one row of these effects, and locations that do nothing. */
function chartWith(effects, bleed = 0) {
  const rows = [{ id: "own", name: "Own", range: "1-100", dc: 15, bleed, effects }];
  const chart = importChart(JSON.stringify({ rows }), { base: "bullet" });
  return { ...chart, locations: chart.locations.map((row) => ({ ...row, effects: [] })) };
}

const strike = (chart, location = "leftForearm", fields = {}) =>
  critical("bullet", location, "own", { charts: { ...BUILT_IN, critical: [chart] }, ...fields });
const hit = (effects, ...rest) => strike(chartWith(effects), ...rest);
const said = ({ outcome }) => outcome.lines.map(words);

/** A hit whose dice and saves are stored as the first release stored them. */
function firstRelease(effects, location, { numbers = {}, checks = {} } = {}) {
  const blow = hit(effects, location);
  const { draws, answers } = blow.hit;
  delete draws.location.edition;
  const kept = Object.entries(draws.numbers).filter(([key]) => !key.startsWith("row."));
  draws.numbers = { ...Object.fromEntries(kept), ...numbers };
  answers.checks = checks;
  blow.outcome = resolveHit(blow.card, blow.hit, null);
  return blow;
}

describe("the branches of a when", () => {
  const SAVES = "when limb (save reflex (knockDown)) otherwise (save fort (kill))";
  const FAILED = { total: 3, success: false, overruled: false, by: "" };

  test("have their own saves, each kept while the hit is elsewhere", () => {
    const blow = hit(SAVES, "leftShin").roll(false).amend({ kind: "location", id: "neck" });
    expect([blow.victim.conditions, blow.open.map(({ kind }) => kind)]).toEqual([[], ["fort"]]);
    blow.roll(true).amend({ kind: "location", id: "rightShin" });
    expect([blow.victim.conditions, blow.open]).toEqual([["prone"], []]);
  });

  test("have their own dice", () => {
    const blow = hit("when limb (slow 1d20) otherwise (clock 1d4 rounds)", "leftShin", { dice: { d20: 17, d4: 2 } });
    expect(said(blow.amend({ kind: "location", id: "neck" }))).toEqual([
      "Dies in 2 rounds unless the wound is closed.",
    ]);
  });

  test("replay on an old card from the keys that it stored", () => {
    const stored = { checks: { "row.0.0": FAILED }, numbers: { "row.0.0.0": 7 } };
    const old = firstRelease("when limb (kill) otherwise (save fort (clock 1d20 rounds))", "neck", stored);
    expect([said(old), old.open]).toEqual([["Dies in 7 rounds unless the wound is closed."], []]);
  });

  test("are told apart on an old card once it is moved", () => {
    const old = firstRelease(SAVES, "leftShin", { checks: { "row.0.0": FAILED } }).settle();
    expect(old.victim.conditions).toEqual(["prone"]);
    old.amend({ kind: "location", id: "neck" });
    expect([old.victim.conditions, old.open.map(({ kind }) => kind)]).toEqual([[], ["fort"]]);
  });
});

describe("an effect that comes twice", () => {
  const caused = ({ outcome }, key) => outcome.consequences.target.filter((each) => each.key === key);

  test("pushes once by the sum, and asks once who follows", () => {
    const blow = hit("push 5 follow & push 10 follow", "neck", { weapon: { missile: false } });
    expect(blow.outcome.lines).toMatchObject([{ key: "outcome.pushed", data: { feet: 15 } }]);
    expect([caused(blow, "push"), blow.outcome.choices]).toMatchObject([[{ feet: 15 }], [{ key: "follow" }]]);
  });

  test("stays as it was on an old card", () => {
    const old = firstRelease("push 5 & push 10", "neck");
    expect([old.outcome.lines.map(({ data }) => data.feet), caused(old, "push")]).toMatchObject([
      [5, 10],
      [{ feet: 5 }],
    ]);
  });

  test.each(["knockOut 1 & knockOut 4", "knockOut 4 & knockOut 1"])("%s lasts the longer time", (effects) => {
    const blow = hit(effects);
    expect(said(blow)).toEqual(["Unconscious for 4 hours."]);
    expect([blow.victim.wait(3 * 3600).conditions, blow.victim.wait(3600).conditions]).toEqual([["unconscious"], []]);
  });

  test("winds for the longer time", () => {
    const blow = hit("winded 2 & winded 5 & winded 3");
    expect(said(blow)).toEqual(["Winded: acts last for 5 rounds."]);
    expect(harmsOf(blow.victim.harms, "winded")).toMatchObject([{ until: 30 }]);
  });

  test.each(["disableLimb & severLimb", "severLimb & disableLimb"])("%s loses the limb", (effects) => {
    const blow = hit(effects, "leftShin");
    expect([said(blow), harmsOf(blow.victim.harms, "limb")]).toMatchObject([
      ["Left lower leg lost."],
      [{ state: "lost" }],
    ]);
  });

  test("gives each Flaw", () => {
    const { harms } = hit("flaw preventable & flaw").victim;
    expect(
      harmsOf(harms, "flaw")
        .map(({ preventable }) => preventable)
        .sort(),
    ).toEqual([false, true]);
  });

  test("takes other fingers, and the other eye", () => {
    const { harms } = hit(
      "severFingers 1 & severFingers 1 & breakFingers 1 & breakFingers 1 & blind 1 & blind 1",
      "leftForearm",
      {
        dice: { face: 1 },
      },
    ).victim;
    expect(Object.values(fingerStates(harms, "left"))).toEqual(["severed", "severed", "broken", "broken", "whole"]);
    expect(lostEyes(harms).sort()).toEqual(["left", "right"]);
  });

  test.each([
    ...["kill", "knockDown", "internalBleeding", "bruise", "severLimb", "disableLimb", "breakLimb", "permanent"],
    ...["coma", "paralysis", "followThrough", "followThrough pin", "vital", "stick", "drop", "spray"],
  ])("%s is said and asked once", (effect) => {
    const shown = (blow) => [blow.outcome.lines, blow.outcome.choices, blow.outcome.checks];
    expect(shown(hit(`${effect} & ${effect} & save fort (${effect})`))).toEqual(shown(hit(effect)));
  });

  test("shows no multiplier that does nothing", () => {
    const working = (effects) => hit(effects).outcome.working.map(words).join();
    expect(working("multiply 20 & multiply 20")).toContain("Multipliers stop at ×100");
    expect(working("multiply 2 & share 1")).not.toContain("Damage ×");
  });
});

describe("more bleeding than a wound can store", () => {
  const many = (count) => Array(count).fill("bleed 1000").join(" & ");
  const bleeds = (count) => Array(count).fill({ kind: "bleed", points: 1000, provenance: "custom" });

  test("is refused on import, and the limit itself is not", () => {
    expect(() => chartWith(many(1000), 1)).toThrow("Row 1 (own): one hit could bleed 1000001 a round");
    expect(hit(many(1000)).victim.wound.bleed).toBe(MAX_BLEED);
    expect([MAX_BLEED, MAX_BLEED + 1].map((bleed) => v.is(woundSchema.entries.bleed, bleed))).toEqual([true, false]);
  });

  test("is found behind a save, and across the chart, a row and a location", () => {
    const chart = structuredClone(builtInChart("bullet"));
    chart.effects = bleeds(300);
    chart.rows[2].effects = bleeds(300);
    chart.locations[1].effects = [{ kind: "save", save: "fort", bonus: 0, effects: bleeds(400), provenance: "custom" }];
    expect(checkChart(chart)).toMatchObject([{ key: "tooMuchBleed", path: ["locations", 1, "effects"] }]);
  });

  test("leaves a chart that is already stored open to the editor", () => {
    const chart = { ...builtInChart("bullet"), effects: bleeds(1000) };
    const { set, damaged } = withEdits({
      charts: [{ id: "bullet", edits: [{ path: [], value: chart }] }],
      damageTypes: [],
    });
    expect([damaged, set.critical[0].effects.length]).toEqual([[], 1000]);
  });

  test("counts only one branch of a when", () => {
    expect(hit(`when limb (${many(600)}) otherwise (${many(600)})`).victim.wound.bleed).toBe(600_000);
  });

  test("refuses a hit whose stored row has it, which can still be undone", () => {
    const blow = hit("bleed 1");
    Object.assign(blow.hit.draws.row, { bleed: 1, effects: bleeds(1000) });
    const refusal = { key: "unstorable.tooHigh", data: { field: "bleed", value: "1000001", limit: "1000000" } };
    expect(() => blow.settle()).toThrow(expect.objectContaining({ constructor: Refusal, phrase: refusal }));
    expect(blow.victim.wound.bleed).toBe(1);
    expect(blow.undo().victim.harms).toEqual([]);
  });
});
