// The chances of an experiment's results: by enumerating every path, or by sampling where there are too many.
import { type Dice, sum } from "../dice.js";

/** Picks an index: among `ways` equal options, or by a list of weights. An experiment has no other randomness. */
export type Pick = (ways: number | readonly number[]) => number;

/** Must give the same result for the same picks. */
export type Experiment = (pick: Pick) => number;

export interface Spread {
  /** The chance of each result, from 0 to 1. */
  chances: Map<number, number>;
  /** How many runs were sampled; null when the chances are exact. */
  samples: number | null;
}

/** Work that pauses after each run, so that its caller can yield to the browser or cancel it. */
export type Work<Result> = Generator<void, Result>;

export const SAMPLES = 40_000;
/** The most paths that are enumerated before sampling takes over. */
const MAX_WAYS = 60_000;
/** Enumeration stops at once if the options along a single path multiply to more than this. */
const HOPELESS = 1e15;

interface Fork {
  ways: number | readonly number[];
  index: number;
}

const countOf = (ways: Fork["ways"]): number => (typeof ways === "number" ? ways : ways.length);

/** The first way from `index` on that can happen; the count of ways if there is none. */
function possible(ways: Fork["ways"], index: number): number {
  while (typeof ways !== "number" && ways[index] === 0) index++;
  return index;
}

function add(chances: Spread["chances"], result: number, chance: number): void {
  chances.set(result, (chances.get(result) ?? 0) + chance);
}

/** Moves on to the next path, like an odometer. False after the last. */
function advance(path: Fork[]): boolean {
  for (let fork = path.at(-1); fork; fork = path.at(-1)) {
    fork.index = possible(fork.ways, fork.index + 1);
    if (fork.index < countOf(fork.ways)) return true;
    path.pop();
  }
  return false;
}

function* walk(experiment: Experiment): Work<Spread | null> {
  const chances: Spread["chances"] = new Map();
  const path: Fork[] = [];
  for (let walked = 0; walked < MAX_WAYS; walked++) {
    let [depth, chance, breadth] = [0, 1, 1];
    const result = experiment((ways) => {
      const { index } = (path[depth++] ??= { ways, index: possible(ways, 0) });
      chance *= typeof ways === "number" ? 1 / ways : (ways[index] ?? 0) / sum(ways);
      breadth *= countOf(ways);
      return index;
    });
    add(chances, result, chance);
    if (!advance(path)) return { chances, samples: null };
    if (breadth > HOPELESS) break;
    yield;
  }
  return null;
}

/** Seeded (Mulberry32), so that the same question always gets the same answer. */
function seededPick(): Pick {
  let state = 20;
  return (ways) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    const random = ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
    if (typeof ways === "number") return Math.floor(random * ways);
    let left = random * sum(ways);
    const index = ways.findIndex((weight) => (left -= weight) < 0);
    return index < 0 ? ways.findLastIndex((weight) => weight > 0) : index;
  };
}

export function* sample(experiment: Experiment, samples = SAMPLES): Work<Spread> {
  const chances: Spread["chances"] = new Map();
  const pick = seededPick();
  for (let run = 0; run < samples; run++) {
    add(chances, experiment(pick), 1 / samples);
    yield;
  }
  return { chances, samples };
}

/** Exact where that is feasible, and sampled otherwise. */
export function* measure(experiment: Experiment): Work<Spread> {
  return (yield* walk(experiment)) ?? (yield* sample(experiment));
}

/** The chance of any result that passes a test. */
export const chanceOf = ({ chances }: Spread, test: (result: number) => boolean): number =>
  sum([...chances].map(([result, chance]) => (test(result) ? chance : 0)));

export const meanOf = ({ chances }: Spread): number => sum([...chances].map(([result, chance]) => result * chance));

/** Dice that can total more than this are thrown one by one. */
const MAX_TOTALLED = 600;
const totals = new Map<string, number[]>();

/** The ways to throw each total, from the lowest up. */
function waysToTotal(count: number, faces: number): number[] {
  const key = `${count}d${faces}`;
  let ways = totals.get(key);
  if (ways) return ways;
  const fewer = count > 1 ? waysToTotal(count - 1, faces) : [1];
  ways = Array.from({ length: fewer.length + faces - 1 }, (_, at) =>
    sum(fewer.slice(Math.max(0, at - faces + 1), at + 1)),
  );
  totals.set(key, ways);
  return ways;
}

/** Dice for rules that read only each throw's total: 4d6 has 21 branches, not 1,296. */
export function diceFrom(pick: Pick): Dice {
  return (count, faces) => {
    if (count < 2 || count * faces > MAX_TOTALLED) return Array.from({ length: count }, () => 1 + pick(faces));
    const aboveOnes = pick(waysToTotal(count, faces));
    return Array.from(
      { length: count },
      (_, die) => 1 + Math.min(faces - 1, Math.max(0, aboveOnes - die * (faces - 1))),
    );
  };
}
