import { beforeAll, expect, test, vi } from "vitest";
import { BUILT_IN } from "../../src/rules/charts/built-in.js";
import { bodyFigure } from "../../src/ui/figure.js";
import { legendOf, viewLines } from "../../src/ui/line-view.js";
import { readLanguage } from "../../tools/lang.js";

beforeAll(() => {
  const texts = readLanguage("en");
  vi.stubGlobal("game", { i18n: { localize: (key) => key.split(".").reduce((node, part) => node[part], texts) } });
});

const [biped, quadruped] = BUILT_IN.bodies;

test.each(BUILT_IN.bodies)("each zone of a $id is drawn, and carries its signs once", (plan) => {
  const signed = bodyFigure(plan).parts.filter(({ signs }) => signs);
  expect(signed.map(({ zone }) => zone).sort()).toEqual(plan.zones.map(({ id }) => id).sort());
});

test("a biped faces the viewer, and its marks are also said in words", () => {
  const { parts, label } = bodyFigure(biped, { rightLeg: { struck: true, wounds: 2 }, chest: { armored: true } });
  const x = (id) => parts.find(({ zone }) => zone === id).x;
  expect(x("rightLeg")).toBeLessThan(x("leftLeg"));
  expect(label).toBe("Biped: Chest (armoured), Right leg (struck, 2 wounds)");
});

test("a quarter covers both legs, and a GM's second head shares the one outline", () => {
  const zones = [...quadruped.zones, { id: "goat", name: "Goat's head", role: "head", side: null }];
  const { kind, parts } = bodyFigure({ ...quadruped, zones }, { forequarter: { struck: true }, goat: { wounds: 1 } });
  expect(kind).toBe("quadruped");
  expect(parts.filter(({ struck }) => struck)).toHaveLength(2);
  expect(parts[0]).toMatchObject({ name: "Head, Goat's head", wounds: 1 });
});

test("of a pair of legs, only the one that is struck or wounded is marked", () => {
  const marked = (mark) =>
    bodyFigure(quadruped, { forequarter: mark }).parts.filter(({ zone }) => zone === "forequarter");
  expect(marked({ struck: true, sides: ["right"] }).map(({ struck }) => struck)).toEqual([false, true]);
  expect(marked({ wounds: 3, sides: ["left", "right", "left"] })).toMatchObject([
    { wounds: 2, signs: true },
    { wounds: 1, signs: true },
  ]);
});

test("a GM's plan takes the nearest figure, with every zone drawn", () => {
  const zones = (...roles) => roles.map((role, index) => ({ id: `z${index}`, name: role, role, side: null }));
  for (const [kind, ...roles] of [
    ["biped", "head", "chest", "arm", "leg", "wing", "tail"],
    ["biped", "head", "chest", "arm", "coils"],
    ["avian", "head", "chest", "wing", "leg", "tail"],
    ["manyLegged", "head", "chest", "leg", "leg", "leg", "leg", "tail"],
    ["formless", "chest"],
  ]) {
    const figure = bodyFigure({ kind: "body", id: "own", name: "Own", zones: zones(...roles), digits: [] });
    expect(figure.kind).toBe(kind);
    for (const role of roles) expect(figure.parts.map(({ name }) => name).join()).toContain(role);
  }
});

test("each reader gets the lines, and so the legend, that are theirs", () => {
  const say = (text) => ({ key: "outcome.note", data: { text } });
  const lines = [
    { ...say("open"), provenance: "inferred" },
    { ...say("margin 7"), secret: "owner", instead: say("a hit"), provenance: "custom" },
    { ...say("internal"), secret: "gm", provenance: "supplied" },
  ];
  const read = (gm, owner) => {
    const views = viewLines(lines, { gm, owner });
    return [...views.map(({ text }) => text), ...legendOf(views).map(({ sign }) => sign)];
  };
  expect(read(true, true)).toEqual(["open", "margin 7", "internal", "†", "*", "‡"]);
  expect(read(false, true)).toEqual(["open", "margin 7", "†", "‡"]);
  expect(read(false, false)).toEqual(["open", "a hit", "†"]);
});
