import { expect, test } from "vitest";
import { isFresh, roundAskedIn } from "../../../src/rules/hits/freshness.js";

const MINUTE = 60_000;
const made = (...fights) => ({ stamp: 0, world: 100, fights: fights.map((id) => ({ id, round: 2, turn: 0 })) });
const fight = (fields) => ({ id: "fight", round: 2, own: true, seconds: 6, ...fields });
const asked = (fields) => ({ stamp: 0, world: 100, fights: [], ...fields });

test.each([
  ["ten minutes later", { stamp: 10 * MINUTE, world: 159 }, true],
  ["just over ten minutes later", { stamp: 10 * MINUTE + 1 }, false],
  ["a minute later by the world clock", { world: 160 }, false],
  ["after the world clock is turned back a minute", { world: 40 }, false],
  ["in a combat that it started", { fights: [fight({ round: 1 })] }, true],
])("a hit outside combat, %s", (_, now, fresh) => expect(isFresh(made(), asked(now))).toBe(fresh));

test.each([
  ["an hour into the same round", { stamp: 60 * MINUTE, fights: [fight()] }, true],
  ["in the next round", { fights: [fight({ round: 3 })] }, false],
  ["in the round before", { fights: [fight({ round: 1 })] }, false],
  ["after the combat has ended", {}, false],
  ["in a round left open for a week of world time", { world: 604_900, fights: [fight()] }, false],
  ["in a round whose turns move the world clock", { world: 190, fights: [fight({ seconds: 120 })] }, true],
  ["between bystanders, a round later", { fights: [fight({ round: 3, own: false })] }, true],
  ["between bystanders, an hour into the same round", { stamp: 60 * MINUTE, fights: [fight({ own: false })] }, false],
])("a hit during a combat, %s", (_, now, fresh) => expect(isFresh(made("fight"), asked(now))).toBe(fresh));

test("another combat's rounds and its end do not count", () => {
  const others = [[fight({ id: "other", round: 9, own: false })], []];
  const verdicts = others.map((other) => isFresh(made("other", "fight"), asked({ fights: [...other, fight()] })));
  expect(verdicts).toEqual([true, true]);
});

test("a card without a time is never fresh", () => expect(isFresh(undefined, asked())).toBe(false));

test.each([
  ["the round before, in a combat that has changed since", 2, true, 2],
  ["the round before, in a combat that has not", 2, false, 3],
  ["an older round", 1, true, 3],
  ["nothing", undefined, true, 3],
])("in round 3, a request that claims %s", (_, claimed, changed, round) =>
  expect(roundAskedIn(3, claimed, changed)).toBe(round),
);
