// What the walk through the charts leaves out: several harms, size, picks, a GM's own plans, and older cards.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { nearestZone } from "../../../src/rules/bodies/nearest.js";
import { placeChoices, requirePick } from "../../../src/rules/bodies/picks.js";
import { BUILT_IN, builtInChart } from "../../../src/rules/charts/built-in.js";
import { FORMAT_1_BODIES } from "../../../src/rules/format-1.js";
import { retarget } from "../../../src/rules/hits/amend.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { exportChart, importChart } from "../../../src/rules/index.js";
import { harmLines, harmName } from "../../../src/rules/wounds/kinds/index.js";
import { slowed } from "../../../src/rules/wounds/patient.js";
import { penaltyOf } from "../../../src/rules/wounds/penalty.js";
import { words } from "../../../tools/source.js";
import { fates } from "../odds/duels.js";
import { Blow, critical, Victim, wound } from "../support.js";

const slashing = builtInChart("slashing");
const said = ({ outcome }) => outcome.lines.map(words);
const planOf = (body) => (typeof body === "string" ? builtInChart(body) : body);
const strike = (body, place, row, { chart = "slashing", target, ...fields } = {}) =>
  critical(chart, place, row, { target: { body: planOf(body), ...target }, ...fields });

/** What is left of 60 feet of each speed. */
function speeds({ harms }) {
  const penalty = penaltyOf(harms);
  const left = (slowing) => (slowing ? slowed(60, slowing) : 60);
  return { walk: left(penalty), fly: left(penalty.speeds?.fly), climb: left(penalty.speeds?.climb) };
}

/** A victim with a limb cut off at each place, and every save made. */
function maimed(body, ...places) {
  const victim = new Victim({ hp: 1000, max: 1000 });
  for (const [index, place] of places.entries())
    strike(body, place, "devastating", { id: `hit${index}`, victim }).rollAll(true);
  return victim;
}

const own = (csv) => importChart(`id,name,digits,role,side\n${csv}`, { base: "biped" });
const OCTOPUS = own(
  "mantle,Mantle,0 1 2 3,chest,\n" +
    [4, 5, 6].map((n) => `pair${n},Pair ${n},${n},leg,\n`).join("") +
    "last,Last pair,7 8 9,leg,",
);
const ANGEL = own(
  "head,,0,head,\nchest,,1 2,chest,\nabdomen,,3,abdomen,\narms,Arms,4 5,arm,\npinions,Pinions,6 7,wing,\nleftLeg,,8,leg,left\nrightLeg,,9,leg,right",
);

describe("speeds", () => {
  test("a lost wing grounds, says so, and comes back with an undo", () => {
    const blow = strike("winged", "leftWing:", "devastating").rollAll(true);
    expect(said(blow)).toEqual(["Bleeds 3 a round (treat DC 22).", "Left wing lost.", "Cannot fly."]);
    expect(speeds(blow.victim)).toEqual({ walk: 60, fly: 0, climb: 60 });
    const lost = blow.victim.harms.find(({ kind }) => kind === "limb");
    expect(words([harmName(lost), ...harmLines(lost, 0)])).toBe("Left wing lost, Cannot fly.");
    expect(speeds(blow.undo().victim)).toEqual({ walk: 60, fly: 60, climb: 60 });
  });

  test("a wing's wound says which speed it takes, and a broken wing grounds", () => {
    const { victim } = strike("avian", "rightShoulder", "mortal", { chart: "crushing" }).rollAll(false);
    const lines = harmLines(victim.wound, 0).map(words);
    expect(lines).toEqual(expect.arrayContaining(["Flying speed −3 ft.", "Cannot fly."]));
    expect(speeds(victim)).toEqual({ walk: 60, fly: 0, climb: 60 });
  });

  test("each of six legs carries a sixth, and the same leg counts once", () => {
    const legs = ["frontLegs:leftThigh", "frontLegs:leftFoot", "frontLegs:rightShin", "hindLegs:leftThigh"];
    expect(speeds(maimed("manyLegged", ...legs))).toEqual({ walk: 30, fly: 60, climb: 30 });
    const all = ["frontLegs", "middleLegs", "hindLegs"].flatMap((zone) => [`${zone}:leftShin`, `${zone}:rightShin`]);
    expect(speeds(maimed("manyLegged", ...all))).toEqual({ walk: 0, fly: 60, climb: 0 });
  });

  test("a tail is one limb from either side, and a lost leg halves walking no further", () => {
    const victim = maimed("winged", "tail:leftThigh", "tail:rightThigh", "hindquarter:leftThigh");
    expect(speeds(victim)).toEqual({ walk: 30, fly: 30, climb: 30 });
  });

  test("one who is pinned does not fly off", () => {
    expect(speeds({ harms: [wound({ pinned: true })] })).toEqual({ walk: 0, fly: 0, climb: 0 });
  });
});

describe("size", () => {
  const sized = (own, other, row, chart, place = "leftShin") =>
    strike("biped", place, row, { chart, target: { sizeCategory: own }, attacker: { sizeCategory: other } });
  const kinds = ({ outcome }) => outcome.consequences.target.map(({ kind, condition }) => condition ?? kind);

  test.each([
    [2, 0, false],
    [1, -1, false],
    [1, 0, true],
    [0, 3, true],
    [3, undefined, true],
    [undefined, -2, true],
  ])("size %s struck by size %s: moved and dismembered is %s", (own, other, moved) => {
    expect(kinds(sized(own, other, "triple", "crushing")).includes("push")).toBe(moved);
    expect(kinds(sized(own, other, "followThrough", "crushing")).includes("prone")).toBe(moved);
    const { harms } = sized(own, other, "devastating", "slashing").victim;
    expect(harms.find(({ kind }) => kind === "limb").state).toBe(moved ? "lost" : "useless");
  });

  test("the card says why, as our rule, and offers no push to follow", () => {
    const blow = sized(2, 0, "triple", "thrusting");
    expect(blow.outcome.lines).toContainEqual({ key: "body.spared.tooLargeToPush", provenance: "supplied" });
    expect(blow.outcome.choices).toEqual([]);
    expect(said(sized(2, 0, "permanent", "bullet")).slice(1, 3)).toEqual([
      "Left lower leg left useless.",
      "Too large for the blow to sever anything.",
    ]);
  });

  test("a heroic save is against what would really happen", () => {
    const fields = { target: { sizeCategory: 2 }, attacker: { sizeCategory: 0 }, options: { lethality: "heroic" } };
    expect(words(strike("biped", "leftShin", "devastating", fields).open[0].stake)).toBe(
      "against losing the limb's use",
    );
  });
});

describe("picking a place", () => {
  const names = (body) => placeChoices(slashing, planOf(body)).map(({ name }) => words(name));

  test("a biped has the chart's own rows, and other bodies their own parts", () => {
    expect(placeChoices(slashing, builtInChart("biped")).map(({ id, range }) => [id, range])).toEqual(
      slashing.locations.map(({ id, range }) => [id, range]),
    );
    expect(names("serpentine")).toEqual(["Head", "Body", "Tail"]);
    expect(names("formless")).toEqual(["Body"]);
    expect(names("manyLegged")).toHaveLength(8);
    expect(names("winged").slice(-3)).toEqual(["Left wing", "Right wing", "Tail"]);
  });

  test.each([...BUILT_IN.bodies, OCTOPUS, ANGEL])("each pick on plan %# strikes the place that it names", (body) => {
    for (const { id, name } of placeChoices(slashing, body))
      expect(words(strike(body, id, "double", { dice: { face: 2 } }).outcome.place)).toBe(words(name));
  });

  test("a macro may name a zone, but only one that the body has", () => {
    expect(requirePick(slashing, builtInChart("winged"), "tail")).toBe("tail:");
    expect(requirePick(slashing, builtInChart("winged"), "head")).toBe("head");
    for (const wanted of ["tail", "chest:elbow", ":"])
      expect(() => requirePick(slashing, builtInChart("biped"), wanted)).toThrow("noSuchRow");
  });

  test("a picked wing gives way to the chart's d20 on a body without one", () => {
    const blow = strike("winged", "leftWing:", "double");
    retarget(blow.hit, { ...blow.hit.target, body: builtInChart("biped") });
    expect(words(blow.settle().outcome.place)).toBe("Upper torso");
  });

  test("a natural 1 is no head shot on a body without a head", () => {
    const { outcome } = new Blow({ body: "formless", chart: "bullet", shot: { kind: "rollUnder", natural: 1 } });
    expect(outcome.working.map(words)).toContain("Last digit 1: Body");
  });
});

describe("a GM's own plan", () => {
  test.each(BUILT_IN.bodies)("$id comes back from its files as it went in", (plan) => {
    for (const format of ["csv", "json"])
      expect(importChart(exportChart(plan.id, format), { base: plan.id })).toEqual(plan);
  });

  test("eight legs carry an eighth each, under the GM's names", () => {
    const victim = maimed(OCTOPUS, "last:rightShin", "pair4:rightShin");
    expect(words(harmName(victim.harms.find(({ kind }) => kind === "limb")))).toBe("Last pair (right) lost");
    expect(speeds(victim).walk).toBe(45);
  });

  test("the manual's spider has eight legs", () => {
    const manual = readFileSync(new URL("../../../docs/rules/bodies.md", import.meta.url), "utf8");
    const spider = importChart(/```csv\r?\n([^`]+)/.exec(manual)[1], { base: "manyLegged" });
    expect(speeds(maimed(spider, "frontLegs:leftShin", "thirdLegs:leftShin")).walk).toBe(45);
  });

  test("without a head nothing is blinded, even by a spray", () => {
    const blow = strike(OCTOPUS, "head", "double").rollAll(false);
    expect(words(blow.outcome.place)).toBe("Mantle");
    expect(blow.victim.harms.map(({ kind }) => kind)).toEqual(["wound"]);
  });

  test("arms and wings share the arm rows by their digits", () => {
    const places = [1, 2, 3, 4].map((d4) => strike(ANGEL, "leftShoulder", "double", { dice: { d4 } }).outcome.place);
    expect(places.map(words)).toEqual(["Left shoulder", "Left shoulder", "Pinions (left)", "Pinions (left)"]);
    expect(speeds(maimed(ANGEL, "pinions:leftThigh")).fly).toBe(0);
  });
});

test("a card from before the charts were fitted keeps its names and effects, and rolls nothing", () => {
  const { card, hit } = strike(OCTOPUS, "last:leftShin", "percentMinor").rollAll(false);
  hit.draws.location.edition = 2;
  const outcome = resolveHit(card, hit, null);
  expect(words([outcome.place, outcome.lines.at(-1)])).toBe("Left shin, Speed −3 ft.");
  expect(outcome.consequences.target.at(-1).harm.limb).toEqual({ role: "leg", side: "left", part: "shin" });
});

test("a card stores each built-in plan by its id", () => {
  expect(FORMAT_1_BODIES).toEqual(BUILT_IN.bodies);
});

test("after a change of plan every wound shows on a zone of the new one", () => {
  const known = BUILT_IN.bodies.flatMap(({ zones }) => zones);
  const on = (body, place) => nearestZone(builtInChart(body), { limb: null, ...place }, known);
  for (const { id, zones } of BUILT_IN.bodies)
    for (const zone of [...known, { id: "deleted" }])
      expect(zones.map((each) => each.id)).toContain(on(id, { zone: zone.id }));
  expect(on("avian", { zone: "rightArm" })).toBe("rightWing");
  expect(on("biped", { zone: "hindquarter", limb: { role: "leg", side: "right" } })).toBe("rightLeg");
  expect(on("serpentine", { zone: "leftLeg" })).toBe("tail");
});

describe("the odds", () => {
  const maims = (body) =>
    fates({ chart: "bullet", target: { body: builtInChart(body) }, attack: { bonus: 0, ac: 20 } }).maimed;

  test("the formless are maimed by the one row that needs no part: a 20, then 93–94", () => {
    expect(maims("formless")).toBeCloseTo(0.05 * 0.02, 10);
  });

  test("a body without fingers is maimed by rows 89–94 alone", () => {
    expect(maims("serpentine")).toBeCloseTo(0.05 * 0.06, 10);
  });
});
