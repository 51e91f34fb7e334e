import * as v from "valibot";
import { expect, test } from "vitest";
import { builtInChart } from "../../src/rules/charts/built-in.js";
import { cardSchema } from "../../src/rules/hits/card.js";
import { expand, compact } from "../../src/rules/compact.js";
import { Blow, critical } from "./support.js";

const read = (stored) => v.parse(cardSchema, expand(cardSchema, JSON.parse(JSON.stringify(stored))));
const LONG = "A name that is long enough to be kept once";

test.each([
  ["settings that are false or 0", () => new Blow({ options: { marginChart: false, saveDc: 0, luckyShot: false } })],
  ["a known 0 beside an unknown", () => new Blow({ shot: { ac: 0, confirmation: 0 }, weapon: { penetration: 0 } })],
  [
    "an edited built-in body",
    () => new Blow({ target: { body: { ...builtInChart("quadruped"), digits: Array(10).fill("head") } } }),
  ],
  [
    "names that begin one another",
    () =>
      new Blow({ weapon: { name: `${LONG}, too` }, attacker: { name: LONG }, target: { name: `${LONG}, too, too` } }),
  ],
  [
    "names that are numbers",
    () => new Blow({ attacker: { name: "0" }, target: { name: "1".repeat(16) }, weapon: { name: "1".repeat(16) } }),
  ],
  [
    "a lucky shot",
    () =>
      new Blow({ shot: { kind: "rollUnder", needed: 7 }, target: { capacity: { str: 0, con: 0, tallies: {} } } }).roll(
        true,
      ),
  ],
  [
    "amendments",
    () =>
      critical("bullet", "head", "double")
        .amend({ kind: "extra", formula: "1d6", type: "" })
        .amend({ kind: "halve", halved: true })
        .undo(),
  ],
])("storing a card keeps %s", (_, play) => {
  const { card, hit } = play();
  const whole = v.parse(cardSchema, { ...card, hits: [hit] });
  expect(read(compact(cardSchema, whole))).toEqual(whole);
});

test("a damaged record is not filled into a card", () => {
  const { card, hit } = new Blow();
  const stored = compact(cardSchema, { ...card, hits: [hit] });
  for (const damaged of [{}, [], 7, { ...stored, source: 99 }, { ...stored, hits: [{}] }])
    expect(() => read(damaged)).toThrow(v.ValiError);
});
