// What a player may change at once, what becomes a request, and what the card keeps of it.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { compact, expand } from "../../../src/rules/compact.js";
import { adjustmentsOf, fileRequest, noteChange, refuseRequest } from "../../../src/rules/hits/adjustments.js";
import { amendHit } from "../../../src/rules/hits/amend.js";
import { cardSchema } from "../../../src/rules/hits/card.js";
import { isRuledOut, whyAsk } from "../../../src/rules/hits/rights.js";
import { Blow, critical } from "../support.js";

const value = (key, number) => ({ kind: "value", key, value: number });
const extra = (formula) => ({ kind: "extra", formula, type: "" });
const HALVE = { kind: "halve", halved: true };
const FULL = { kind: "halve", halved: false };
const CLEAR = { kind: "clearExtra" };
const NEW_TARGET = { kind: "target", target: { actor: "Other", token: null } };

function change(blow, id, amendment, grants) {
  const gm = id === "gm";
  noteChange(blow.hit, amendment, blow.outcome, { id, gm, grants });
  const author = { by: grants?.by ?? id, byPlayer: !gm || !!grants, doublesDice: true };
  if (amendment.kind !== "target") amendHit(blow.hit, amendment, blow.outcome, author);
  return blow.settle();
}
const byGm = (blow, ...changes) => changes.reduce((_, one) => change(blow, "gm", one), blow);
const byAlice = (blow, ...changes) => changes.reduce((_, one) => change(blow, "alice", one), blow);

function ask({ hit }, amendment, by = "alice") {
  const request = { id: `${by} ${JSON.stringify(amendment)}`, by, change: amendment, why: "late" };
  fileRequest(hit, request);
  return request;
}

/** What becomes of a player's change: "applies", "refused", or why it is a request. */
function fate({ hit, outcome }, amendment, circumstances) {
  if (isRuledOut(hit, amendment)) return "refused";
  return whyAsk(hit, outcome, amendment, { fresh: true, deathConfirmed: false, ...circumstances }) ?? "applies";
}

const ends = ({ hit }) => adjustmentsOf(hit).map(({ by, request }) => `${by} ${request?.end ?? "made"}`);

describe("a player's adjustment", () => {
  test.each([value("ac", 20), value("total", 9), value("needed", 9), HALVE, FULL, extra("1d6"), CLEAR])(
    "%j applies only while the hit is fresh and nobody's death is confirmed",
    (amendment) => {
      const fates = [{}, { fresh: false }, { deathConfirmed: true }].map((now) => fate(new Blow(), amendment, now));
      expect(fates).toEqual(["applies", "late", "death"]);
    },
  );

  test("an answer to the card is none, however late", () => {
    const blow = critical("thrusting", "leftFoot", "double");
    const stay = { kind: "choose", key: "follow", option: "stay" };
    expect(fate(blow, stay, { fresh: false, deathConfirmed: true })).toBe("applies");
    expect(ends(byAlice(blow, stay))).toEqual([]);
  });

  test("applies while a death waits or is spared, and not once it is confirmed", () => {
    const blow = critical("slashing", "neck", "devastating", { target: { playerOwned: true } });
    const fates = [fate(blow, HALVE), ...["spare", "kill"].map((option) => fate(blow.choose("death", option), HALVE))];
    expect(fates).toEqual(["applies", "applies", "death"]);
  });
});

describe("the GM's rulings", () => {
  test.each([
    [[value("ac", 14)], value("ac", 20), "refused"],
    [[value("ac", 14)], value("total", 2), "ruling"],
    [[value("ac", 14)], HALVE, "applies"],
    [[HALVE], FULL, "refused"],
    [[HALVE, FULL], HALVE, "refused"],
    [[extra("1d6")], CLEAR, "refused"],
    [[extra("1d6")], extra("2d6"), "applies"],
    [[extra("1d6"), CLEAR], extra("3"), "refused"],
    [[HALVE, NEW_TARGET], HALVE, "applies"],
    [[value("total", 14), NEW_TARGET], value("total", 20), "refused"],
  ])("after the GM's %j, a player's %j: %s", (rulings, amendment, expected) =>
    expect(fate(byGm(new Blow(), ...rulings), amendment)).toBe(expected),
  );

  test("a player's own change is none", () => expect(fate(byAlice(new Blow(), HALVE), FULL)).toBe("applies"));

  test("a player may ask to change an AC that was missing", () => {
    const blow = byGm(new Blow({ shot: { ac: null } }), value("ac", 12));
    expect([fate(blow, value("ac", 17)), fate(blow, value("total", 20))]).toEqual(["ruling", "applies"]);
  });

  test("a refused request cannot be made again with another number", () => {
    const blow = new Blow();
    refuseRequest(blow.hit, ask(blow, value("ac", 20)), "gm");
    expect([fate(blow, value("ac", 21)), blow.settle().damage, ends(blow)]).toEqual(["refused", 9, ["alice refused"]]);
  });

  test("a granted request is the player's change, and taking it back needs the GM again", () => {
    const blow = new Blow();
    change(blow, "gm", HALVE, ask(blow, HALVE));
    expect([blow.damage, blow.hit.requests, ends(blow), fate(blow, FULL)]).toEqual([
      4,
      [],
      ["alice granted"],
      "ruling",
    ]);
  });

  test("outlast the list of adjustments", () => {
    const blow = byGm(new Blow(), HALVE);
    for (let total = 17; total < 57; total++) byAlice(blow, value("total", total));
    expect([blow.hit.adjustments.length, blow.hit.forgotten, fate(blow, FULL)]).toEqual([30, 11, "refused"]);
  });
});

describe("extra damage that is cleared", () => {
  const rolledLow = () => byAlice(new Blow({ dice: { d6: [1, 1], face: 6 } }), extra("2d6"), CLEAR);

  test("comes back as it fell, whatever is added to the dice", () => {
    const blow = rolledLow();
    expect([blow.damage, fate(blow, extra("2D6 + 1"))]).toEqual([9, "applies"]);
    expect([byAlice(blow, extra("2D6 + 1")).damage, byAlice(blow, CLEAR, extra("2d6")).damage]).toEqual([12, 11]);
    expect(byAlice(blow, extra("2d6")).damage).toBe(23);
  });

  test("keeps a critical's second roll", () => {
    const blow = critical("bullet", "leftShin", "double");
    const rolls = [1, 2];
    blow.supply.dice = () => [rolls.shift() ?? 8];
    expect([byAlice(blow, extra("1d8")).damage, byAlice(blow, CLEAR, extra("1d8")).damage]).toEqual([21, 21]);
  });

  test.each([
    ["1d6+1d6", "dice"],
    ["3d6", "dice"],
    ["4", "applies"],
  ])("and replaced by %s: %s", (formula, expected) => expect(fate(rolledLow(), extra(formula))).toBe(expected));

  test("cannot be picked from", () => {
    const blow = byAlice(new Blow(), extra("2d6"), extra("1d12"), CLEAR);
    expect([fate(blow, extra("1d12")), fate(byAlice(blow, extra("2d6")), extra("1d12"))]).toEqual(["dice", "applies"]);
  });

  test("by the GM is rolled afresh", () => {
    expect(byGm(new Blow({ dice: { d6: [1, 1], face: 6 } }), extra("2d6"), CLEAR, extra("2d6")).damage).toBe(21);
  });
});

describe("requests", () => {
  test("a player's new number replaces their old one, but not another player's", () => {
    const blow = new Blow();
    ask(blow, value("ac", 15), "bob");
    ask(blow, value("ac", 71));
    ask(blow, value("ac", 17));
    expect([blow.hit.requests.map(({ change }) => change.value), ends(blow)]).toEqual([[15, 17], ["alice lapsed"]]);
  });

  test("a repeated one and a sixth are refused", () => {
    const blow = new Blow();
    for (const points of "12345") ask(blow, extra(points));
    expect(() => ask(blow, extra("1"))).toThrow("alreadyAsked");
    expect(() => ask(blow, extra("6"))).toThrow("tooManyRequests");
  });

  test.each([
    [{ kind: "undo", undone: true }, 0],
    [NEW_TARGET, 0],
    [value("ac", 13), 1],
    [{ kind: "location", id: "head" }, 2],
  ])("the GM's %j leaves %i of two waiting", (amendment, left) => {
    const blow = new Blow();
    ask(blow, value("ac", 17));
    ask(blow, HALVE);
    expect(byGm(blow, amendment).hit.requests).toHaveLength(left);
  });
});

describe("the list of adjustments", () => {
  test("starts from what stands on a card of the first release", () => {
    const blow = new Blow({ answers: { values: { ac: { value: 11, by: "bob" } }, halved: { by: "alice" } } });
    expect(ends(blow)).toEqual(["bob made", "alice made"]);
    expect(ends(byGm(blow, FULL))).toEqual(["bob made", "alice made", "gm made"]);
  });

  test("marks the AC of a former target", () => {
    const { hit } = byGm(new Blow(), value("ac", 13), NEW_TARGET, value("ac", 14));
    expect(hit.adjustments.map(({ formerTarget }) => !!formerTarget)).toEqual([true, false, false]);
  });

  test("is stored whole, with the requests, the rulings and the cleared dice", () => {
    const blow = byGm(byAlice(new Blow(), extra("2d6"), CLEAR, HALVE, FULL), { kind: "location", id: null });
    refuseRequest(blow.hit, ask(blow, value("total", 0)), "gm");
    ask(blow, extra("1d4"));
    const card = v.parse(cardSchema, { ...blow.card, hits: [blow.hit] });
    const stored = JSON.parse(JSON.stringify(compact(cardSchema, card)));
    expect(v.parse(cardSchema, expand(cardSchema, stored)).hits).toEqual([
      { ...blow.hit, target: card.hits[0].target },
    ]);
  });
});
