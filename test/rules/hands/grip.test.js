import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { compact, expand } from "../../../src/rules/compact.js";
import { bodyHindrance, handOf } from "../../../src/rules/hands/grip.js";
import { hindranceSchema, penaltyIn } from "../../../src/rules/hands/hindrance.js";
import { mayAmend } from "../../../src/rules/hits/rights.js";
import { Blow, Victim, wound } from "../support.js";

const arm = (side, part = "hand") => ({ role: "arm", side, part });
const severed = (side, ...fingers) => ({ kind: "fingers", side, fingers: fingers.map((finger) => ({ finger })) });
const broken = (brokenFingers, splinted = false) => wound({ limb: arm("right"), brokenFingers, splinted });
const blind = (...eyes) => ({ kind: "eyes", eyes });

describe("a hand's count", () => {
  test.each([
    ["nothing", [], 0, 0, true],
    ["one finger", [severed("right", "ring")], 1, 0, true],
    ["two fingers", [severed("right", "ring", "little")], 2, 1, true],
    ["the thumb", [severed("right", "thumb")], 2, 1, true],
    ["one severed and two broken", [severed("right", "ring"), broken(["index", "middle"])], 3, 2, true],
    ["one broken and then severed", [severed("right", "ring"), broken(["ring"])], 1, 0, true],
    ["all but the thumb", [severed("right", "index", "middle", "ring", "little")], 4, 2, true],
    ["the thumb and three", [severed("right", "thumb", "index", "middle", "ring")], 5, 2, false],
    ["three splinted", [broken(["index", "middle", "ring"], true)], 1.5, 0, true],
    ["a splinted thumb and three", [broken(["thumb", "index", "middle", "ring"], true)], 2.5, 1, true],
    ["a lost forearm", [{ kind: "limb", limb: arm("right", "forearm"), state: "lost" }], 6, 2, false],
    ["a useless arm", [{ kind: "limb", limb: arm("right", "shoulder"), state: "useless" }], 6, 2, false],
    [
      "splinted fingers on a broken arm",
      [broken(["thumb", "index", "middle"], true), wound({ limb: arm("right", "shoulder"), brokenLimb: true })],
      6,
      2,
      false,
    ],
    ["the other hand's thumb", [severed("left", "thumb")], 0, 0, true],
  ])("%s", (_name, harms, count, points, holds) => {
    expect(handOf(harms, "right")).toEqual({ side: "right", count, points, holds });
  });
});

describe("an attack", () => {
  const stance = { leading: "right", grip: "lead", missile: false, systemRolls: true };
  const maimed = [severed("right", "thumb"), severed("left", "thumb", "ring")];

  test.each([
    ["right", "lead", { side: "right", points: 1 }],
    ["right", "off", { side: "left", points: 2 }],
    ["left", "lead", { side: "left", points: 2 }],
    ["left", "off", { side: "right", points: 1 }],
    ["right", "both", { side: "left", points: 2 }],
    ["right", "none", undefined],
  ])("by one who leads with the %s, with the grip %s", (leading, grip, hand) => {
    expect(bodyHindrance(maimed, { ...stance, leading, grip })).toEqual({ hand });
  });

  test("with two hands cannot be made by one who has one", () => {
    const harms = [{ kind: "limb", limb: arm("left"), state: "lost" }];
    expect(bodyHindrance(harms, stance)).toEqual({});
    expect(bodyHindrance(harms, { ...stance, grip: "both" }).unready).toEqual({ why: "noHand", side: "left" });
  });

  test("at range loses 2 to a blind eye, on top of the hand", () => {
    expect(bodyHindrance([blind("left")], stance)).toEqual({});
    expect(penaltyIn(bodyHindrance([blind("left"), ...maimed], { ...stance, missile: true }))).toBe(3);
  });

  test("with no eyes is left to the system's blindness, where the system rolls", () => {
    const harms = [blind("left"), blind("right")];
    expect(bodyHindrance(harms, { ...stance, missile: true })).toEqual({});
    expect(bodyHindrance(harms, { ...stance, missile: true, systemRolls: false })).toEqual({ eye: 2 });
  });
});

describe("a hit with a weapon that is not at hand", () => {
  /** A blow whose card has this hindrance from the start. */
  function blow(hindrance, fields) {
    const made = new Blow(fields);
    Object.assign(made, { victim: new Victim(), receipt: undefined, origin: undefined }).card.hindrance = hindrance;
    return made.settle();
  }
  const dropped = { unready: { why: "dropped" } };

  test("waits for the GM alone, and then lands once, also where all results are held", () => {
    const held = blow(dropped, { options: { holdResults: "always" } });
    expect([held.outcome.withheld, held.victim.hp]).toEqual(["held", 100]);
    const allow = { kind: "choose", key: "unready", option: "allow" };
    expect(mayAmend(allow, held.outcome, { gm: false, attacker: true, target: true })).toBe(false);
    expect(held.amend(allow).victim.hp).toBe(91);
  });

  test("waits where the system deals the damage", () => {
    expect(blow(dropped, { options: { marginChart: false } }).outcome.withheld).toBe("held");
  });

  test("asks nothing if it misses", () => {
    expect(blow(dropped, { shot: { total: 5 } }).outcome).toMatchObject({ result: "miss", choices: [] });
  });

  test("a penalty alone neither waits nor comes off the total again", () => {
    expect(blow({ hand: { side: "right", points: 2 }, eye: 2 }).victim.hp).toBe(91);
  });
});

test.each([{ eye: 2 }, { hand: { side: "left", points: 1 }, unready: { why: "stuck", victim: "" } }])(
  "%j is stored and read back",
  (hindrance) => {
    const stored = JSON.parse(JSON.stringify(compact(hindranceSchema, hindrance)));
    expect(v.parse(hindranceSchema, expand(hindranceSchema, stored))).toEqual(hindrance);
  },
);
