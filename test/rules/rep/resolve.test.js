import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../../src/rules/charts/built-in.js";
import { newHit } from "../../../src/rules/hits/card.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { DEFAULT_OPTIONS } from "../../../src/rules/options.js";

const figure = (actor, { cornered = false, playerOwned = false, ...rep }) => ({
  actor,
  token: null,
  name: actor,
  playerOwned,
  cornered,
  rep: { figure: true, rep: 4, lost: 0, size: 0, traits: [], prone: false, ...rep },
});

const PLAIN_SHOT = { kind: "rep", mode: "shooting", damageOnly: false, circumstances: [], order: 1, modifier: 0 };

/** Works out one Rep shot with these d6 faces, and then 6s. */
function play({ game = "swordplay", attacker = {}, target = {}, faces = [], cornersAttacker = false, ...fields }) {
  const shot = { ...PLAIN_SHOT, ...fields };
  const options = { ...DEFAULT_OPTIONS, repGame: game };
  const card = { attacker: figure("Ann", attacker), weapon: { missile: true }, options };
  const hit = newHit("hit", shot, { ...figure("Bo", target), cornersAttacker });
  const queue = [...faces];
  const outcome = resolveHit(card, hit, { charts: BUILT_IN, dice: () => [queue.shift() ?? 6] });
  expect(resolveHit(card, hit, null)).toEqual(outcome);
  return { ...outcome, card, hit };
}

describe("shooting", () => {
  const least = (fields) => [7, 8, 9, 10].find((total) => play({ ...fields, faces: [total - 4] }).result === "rep");

  test.each([
    [{}, 8],
    [{ circumstances: ["fast"] }, 9],
    [{ circumstances: ["concealed"] }, 9],
    [{ circumstances: ["prone"] }, 9],
    [{ target: { prone: true } }, 9],
    [{ circumstances: ["charging"] }, 9],
    [{ order: 2 }, 9],
    [{ circumstances: ["cover"] }, 10],
    [{ circumstances: ["rush"] }, 10],
    [{ order: 3 }, 10],
    [{ circumstances: ["cover", "rush", "fast"], order: 5 }, 10],
    [{ modifier: 1 }, 7],
    [{ attacker: { lost: 2 } }, 8],
  ])("%j hits from d6 + Rep = %i", (fields, total) => {
    expect(least(fields)).toBe(total);
  });

  test("a miss does nothing", () => {
    expect(play({ faces: [1] })).toMatchObject({ result: "miss", consequences: { target: [], attacker: [] } });
  });

  test("the card lists the modifiers that applied, and keeps no others", () => {
    const sides = { attacker: { traits: ["marksman"] }, target: { traits: ["ac8"] } };
    const { lines, hit, consequences } = play({ game: "legends", ...sides, faces: [6, 2, 5] });
    const names = lines.flatMap(({ data }) => data.name?.key ?? []);
    expect(names).toEqual(["names.repModifier.ac8", "names.repModifier.marksman"]);
    expect(consequences.target).toMatchObject([{ harm: { kind: "repStatus", status: "duckBack" } }]);
    expect(hit.draws.rep.modifiers.map(({ id }) => id)).toEqual(["ac8", "marksman", "oneHanded"]);
  });

  test("a 6 is a death", () => {
    const { consequences } = play({ damageOnly: true, faces: [6] });
    expect(consequences.target).toMatchObject([{ harm: { status: "dead" } }, { condition: "dead" }]);
  });

  test("a missing Rep is asked for", () => {
    expect(play({ target: { rep: null } })).toMatchObject({ result: "open", missing: [{ key: "rep" }] });
    expect(play({ attacker: { rep: null } })).toMatchObject({ result: "open", missing: [{ key: "attackerRep" }] });
  });
});

describe("melee", () => {
  const dice = (fields) => {
    const keys = Object.keys(play({ mode: "melee", ...fields }).hit.draws.numbers);
    return ["attacker", "target"].map((party) => keys.filter((key) => key.startsWith(`rep.${party}`)).length);
  };

  test.each([
    [{}, [5, 5]],
    [{ circumstances: ["attacker.unarmed", "target.twoHanded"] }, [3, 6]],
    [{ attacker: { traits: ["twoHandedAxe"] }, target: { traits: ["unarmed"] } }, [6, 3]],
    [{ attacker: { traits: ["twoHanded"] }, circumstances: ["attacker.unarmed"] }, [3, 5]],
    [{ circumstances: ["prone"] }, [7, 5]],
    [{ attacker: { prone: true } }, [5, 7]],
    [{ attacker: { lost: 1 }, target: { lost: 2 }, modifier: 2 }, [6, 3]],
    [{ attacker: { rep: 1, traits: ["unarmed", "ac2"] } }, [1, 5]],
  ])("%j rolls %j dice", (fields, counts) => {
    expect(dice(fields)).toEqual(counts);
  });

  test.each([
    ["gunpowder", [5, 5]],
    ["swordplay", [6, 4]],
    ["dungeonCrawl", [6, 4]],
    ["legends", [6, 4]],
  ])("in %s, AC 6 against AC 2 rolls %j", (game, counts) => {
    expect(dice({ game, attacker: { traits: ["ac6"] }, target: { traits: ["ac2"] } })).toEqual(counts);
  });

  test("a tie leaves both as they are", () => {
    const { headline, consequences } = play({ mode: "melee", faces: [3, 4, 4, 4, 4, 1] });
    expect(headline.key).toBe("rep.result.tie");
    expect(consequences).toEqual({ target: [], attacker: [] });
  });

  test("the attacker can lose, against a wall of its own", () => {
    const faces = [4, 4, 4, 4, 4, 3, 6, 6, 6, 6, 2];
    expect(play({ mode: "melee", faces, cornersAttacker: true }).consequences).toMatchObject({
      target: [],
      attacker: [{ kind: "push", feet: "square" }, { harm: { kind: "repLost", points: 2, opponent: "Bo" } }],
    });
  });
});

describe("the fallen", () => {
  const harms = ({ consequences }) => consequences.target.map(({ kind, harm }) => harm?.status ?? kind);

  test.each([
    ["outOfFight", 1, ["outOfFight"]],
    ["outOfFight", 6, ["dead", "condition"]],
    ["dead", 1, ["dead", "condition"]],
  ])("one who is %s rolls no melee dice, and a %i leaves %j", (status, face, left) => {
    const outcome = play({ mode: "melee", target: { status }, faces: [face] });
    expect(Object.keys(outcome.hit.draws.numbers)).toEqual(["rep.damage0"]);
    expect([harms(outcome), outcome.consequences.attacker]).toEqual([left, []]);
  });

  test("a player's death waits for the GM, except on a card from before that rule", () => {
    const { card, hit, ...waiting } = play({ damageOnly: true, target: { playerOwned: true }, faces: [6] });
    expect(harms(waiting)).toEqual(["fatal", "outOfFight"]);
    const old = resolveHit(card, { ...hit, draws: { ...hit.draws, repEdition: undefined } }, null);
    expect([harms(old), old.choices]).toEqual([["dead", "condition"], []]);
  });

  test("an old round against a fallen figure keeps its dice", () => {
    const { card, hit, headline } = play({ mode: "melee", faces: [5, 5, 5, 5, 5, 1] });
    hit.target.rep.status = "dead";
    delete hit.draws.repEdition;
    expect(resolveHit(card, hit, null).headline).toEqual(headline);
  });
});
