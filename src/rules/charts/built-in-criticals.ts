// The four critical charts. The source lost most of its d100 ranges, DCs and bleeds: those are supplied.
import { clock, flaw, fort, kill, multiply, ours, printed, push, share, spray, when } from "./build-effects.js";
import { LOCATIONS } from "./built-in-locations.js";
import type { CriticalChart, CriticalRow, Effect, Formula, Provenance } from "./types.js";

/** Each d100 row's highest face and Treat Injury DC, which the four charts share. */
const ROWS: [id: string, top: number, dc: Formula | null][] = [
  ["percentMinor", 25, "10+1d4"],
  ["percentMajor", 50, "10+2d4"],
  ["double", 55, "15"],
  ["triple", 60, "16"],
  ["quadruple", 65, "17"],
  ["followThrough", 75, "15"],
  ["vital", 80, "16"],
  ["nearFatal", 85, "17"],
  ["mortal", 88, "18"],
  ["permanent", 90, "19"],
  ["massive", 92, "20"],
  ["massivePermanent", 93, "21"],
  ["devastating", 94, "22"],
  ["deathSoon", 99, null],
  ["deathNext", 100, null],
];

/** A row's bleed and its effects. */
type Cells = [bleed: number, ...effects: Effect[]];

/** The ids of the rows whose range is printed in the source, and of those whose DC and bleed are. */
interface InPrint {
  ranges: string[];
  numbers: string[];
}

function chart(id: keyof typeof LOCATIONS, inPrint: InPrint, cells: Record<string, Cells>): CriticalChart {
  const rows: CriticalRow[] = [];
  for (const [row, top, dc] of ROWS) {
    const last = rows.at(-1);
    const [bleed, ...effects] = cells[row] ?? [];
    if (bleed === undefined) {
      // A chart without this row gives its faces to the one before.
      if (last) last.range[1] = top;
      continue;
    }
    const from = (list: string[]): Provenance => (list.includes(row) ? "printed" : "supplied");
    const numbers = from(inPrint.numbers);
    const provenance = { range: from(["percentMinor", ...inPrint.ranges]), dc: numbers, bleed: numbers };
    rows.push({ id: row, range: [(last?.range[1] ?? 0) + 1, top], dc, bleed, effects, provenance });
  }
  const effects = id === "thrusting" ? [printed({ kind: "stick" })] : [];
  return { kind: "critical", id, firearm: id === "bullet", effects, locations: LOCATIONS[id], rows };
}

const double = multiply(2);
const knockDown = printed({ kind: "knockDown" });
const secondAttack = printed({ kind: "followThrough", pin: false });
const severLimb = printed({ kind: "severLimb" });
const breakLimb = printed({ kind: "breakLimb" });
const severIfAble = when(["canSever"], severLimb, printed({ kind: "disableLimb" }));
const beheadIfAble = when(["canSever"], kill, ours(double));

const nearFatal = [double, clock("1d6", "days")];
const mortal = [double, clock("1d6", "hours")];
// Only the bullet chart prints that nothing stops these two clocks.
const deathSoon = clock("1d6", "rounds", true);
const deathNext = clock("1", "rounds", true);
const permanent = [printed({ kind: "permanent" }), flaw(true)].map(ours);
const massive = [printed({ kind: "permanent" }), flaw(false)].map(ours);
const meleeShares: Record<string, Cells> = { percentMinor: [1, share("1d4")], percentMajor: [1, share("1d6")] };

const bullet = chart(
  "bullet",
  { ranges: ["quadruple"], numbers: ["triple"] },
  {
    percentMinor: [1, share("1d6")],
    percentMajor: [1, share("2d4")],
    double: [2, double, push("1d6")],
    triple: [3, multiply(3), push("2d6")],
    quadruple: [4, multiply(4), knockDown],
    followThrough: [2, secondAttack],
    vital: [3, printed({ kind: "vital" })],
    nearFatal: [3, ...nearFatal],
    mortal: [3, ...mortal],
    permanent: [3, when(["limb"], severLimb, fort(clock("1d20"))), flaw(true)],
    // The source gives this row only its Flaw.
    massive: [4, when(["limb"], ours(severLimb), fort(ours(clock("1d20")))), flaw(false)],
    massivePermanent: [4, when(["head"], printed({ kind: "coma" }), printed({ kind: "paralysis" }))],
    deathSoon: [5, deathSoon],
    deathNext: [5, deathNext],
  },
);

const slashing = chart(
  "slashing",
  { ranges: ["mortal"], numbers: ["nearFatal", "mortal"] },
  {
    ...meleeShares,
    double: [2, double, spray(2)],
    triple: [2, multiply(3), spray(2)],
    quadruple: [2, multiply(4), spray(2)],
    followThrough: [1, secondAttack],
    vital: [4],
    nearFatal: [2, ...nearFatal],
    mortal: [2, ...mortal],
    permanent: [2, ...permanent],
    massive: [3, ...massive],
    massivePermanent: [3, when(["extremity"], severIfAble, when(["neck"], beheadIfAble, double))],
    devastating: [3, when(["limb"], severIfAble, when(["neck"], beheadIfAble, when(["head"], kill, double)))],
    deathSoon: [4, ours(deathSoon)],
    deathNext: [4, ours(deathNext)],
  },
);

const thrusting = chart(
  "thrusting",
  { ranges: [], numbers: ["mortal"] },
  {
    ...meleeShares,
    double: [1, double, spray(0), push("1d6", true)],
    triple: [1, multiply(3), spray(0), push("2d6", true)],
    quadruple: [1, multiply(4), spray(0), push("3d6", true)],
    followThrough: [1, when(["passesThrough"], printed({ kind: "followThrough", pin: true }))],
    vital: [2],
    nearFatal: [1, ...nearFatal],
    mortal: [1, ...mortal],
    permanent: [1, ...permanent],
    massive: [2, ...massive],
    massivePermanent: [2, when(["extremity"], severIfAble, when(["neck"], kill, double))],
    devastating: [2, when(["limb"], severIfAble, when(["head", "neck"], kill, double))],
    deathSoon: [3, ours(deathSoon)],
    deathNext: [3, ours(deathNext)],
  },
);

const crushing = chart(
  "crushing",
  { ranges: ["mortal"], numbers: ["nearFatal", "mortal"] },
  {
    ...meleeShares,
    double: [1, double, push("1d6")],
    triple: [1, multiply(3), push("2d6")],
    quadruple: [1, multiply(4), push("3d6")],
    followThrough: [1, knockDown],
    vital: [2],
    nearFatal: [1, ...nearFatal, breakLimb],
    mortal: [1, ...mortal, breakLimb],
    permanent: [1, breakLimb, ...permanent],
    massive: [1, breakLimb, ...massive],
    massivePermanent: [2, when(["limb"], breakLimb, when(["head"], kill, double))],
    devastating: [2, when(["limb"], breakLimb, when(["head", "neck"], kill, double))],
    deathSoon: [2, ours(deathSoon)],
    deathNext: [2, ours(deathNext)],
  },
);

export const CRITICAL_CHARTS = [bullet, slashing, thrusting, crushing];
