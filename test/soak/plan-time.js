// Makes up turns, rounds and jumps, with rewinds that are made good before anything else happens.
import { CAST, ROUND_SECONDS } from "./world.js";

const TURNS = CAST.filter(({ fights }) => fights).length;
const FORWARD = ["turns", "turns", "turns", "turns", "round", "round", "jump"];
const BACK = ["turn back", "round back", "clock back"];

/**
 * Gives the `steps` for a GM to take, and the `passages` that they come to: so many `rounds` on, or `back` and on
 * again, to a round and turn. A new writer takes all the steps that it missed as one, which would make a jump of two
 * rounds, so with a fault there is one passage only.
 */
export function planTime({ between, pick }, { round, turn }, withFault) {
  const [steps, passages] = [[], []];
  const nextTurns = (count) => Array(count).fill("nextTurn");
  for (let left = withFault ? 1 : between(1, 3); left; left--) {
    const kind = pick(withFault ? FORWARD : [...FORWARD, ...BACK]);
    // Up to two minutes, five hours, five days or, so that breaks knit, 25.
    const span = between(2, pick([20, 20, 3000, 3000, 72_000, 360_000]));
    const was = round;
    if (kind === "turns") {
      const count = between(1, TURNS);
      steps.push(...nextTurns(count));
      [round, turn] = [round + Math.floor((turn + count) / TURNS), (turn + count) % TURNS];
    } else if (kind === "round") {
      steps.push("nextRound");
      [round, turn] = [round + 1, 0];
    } else if (kind === "jump") steps.push(span * ROUND_SECONDS);
    else if (kind === "turn back") steps.push("previousTurn", "nextTurn");
    else if (kind === "round back") steps.push("previousRound", "nextRound", ...nextTurns(turn));
    else steps.push(-span * ROUND_SECONDS, span * ROUND_SECONDS);
    const back = { "turn back": Number(!turn), "round back": 1, "clock back": span }[kind];
    passages.push({ back, rounds: kind === "jump" ? span : round - was, round, turn });
  }
  return { steps, passages };
}
