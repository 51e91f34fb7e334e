// The outlines of the body figures.
import type { Side, ZoneRole } from "../../rules/charts/types.js";

/** One drawn part of a body: the role and side that it stands for, its outline, and where its marks go. */
export type Shape = [role: ZoneRole, side: Side | null, outline: string, x: number, y: number];

/** Seen from the front, so that its right is on the viewer's left. Wings and a tail are for a GM's angel or devil. */
const BIPED: Shape[] = [
  ["wing", "right", "M42 39Q30 8 0 4q-3 34 4 66l9-10q3-20 29-21z", 15, 28],
  ["wing", "left", "M78 39Q90 8 120 4q3 34-4 66l-9-10q-3-20-29-21z", 105, 28],
  ["tail", null, "M85 116q24 10 22 40-1 18 12 34-26-8-24-34 1-18-10-24z", 101, 152],
  ["head", null, "M60 3c9 0 14 7 14 16s-6 19-14 19-14-10-14-19 5-16 14-16z", 60, 20],
  ["chest", null, "M44 41h32q7 0 6 7l-4 32H42l-4-32q-1-7 6-7z", 60, 60],
  ["abdomen", null, "M42 83h36l4 27H38z", 60, 96],
  ["arm", "right", "M35 43q-11 1-14 13l-6 27-8 27q-2 10 5 11t9-8l9-26 7-22z", 23, 80],
  ["arm", "left", "M85 43q11 1 14 13l6 27 8 27q2 10-5 11t-9-8l-9-26-7-22z", 97, 80],
  ["leg", "right", "M38 113h20l-2 38-2 34 1 11H34q-2-6 7-10l-3-35z", 47, 148],
  ["leg", "left", "M82 113H62l2 38 2 34-1 11h21q2-6-7-10l3-35z", 73, 148],
];

const TAIL = "q14-4 25-22 4 17-18 30";

/** Seen from its left. */
const QUADRUPED: Shape[] = [
  ["head", null, "M30 15l8-13 6 15q9 5 19 18L46 58q-7-7-13-14l-23 1q-7-2-7-10l15-7q4-10 12-13z", 38, 32],
  ["chest", null, "M65 37q18 2 41 2v41q-28 6-46 0-9-8-12-20z", 80, 60],
  ["abdomen", null, "M109 39l33-2q-9 17-4 35-12 2-29 8z", 122, 57],
  ["foreleg", "left", "M60 84q8 2 18 2l-5 36v6H55q-1-6 8-8z", 68, 103],
  ["foreleg", "right", "M81 86l16-1-3 37v6H77q0-6 7-8z", 89, 103],
  ["leg", "left", `M146 37q14-2 24 4${TAIL}q2 16-2 28l11 20-2 31h-18q0-6 8-8l-2-19-20-18q-17-22-6-46z`, 159, 60],
  ["leg", "right", "M139 75q4 8 10 13l10 9-3 31h-18q0-6 7-8l-1-18z", 150, 108],
];

/** A dragon from its left. The far wing leans forward, so that both show. */
const WINGED: Shape[] = [
  ["wing", "right", "M68 66Q58 50 62 32L48 2q26 2 46 12-12 6-13 16L80 65z", 71, 24],
  ["wing", "left", "M84 65l2-33Q118 4 172 2q-16 12-14 28-16-2-22 14-14 0-20 22z", 113, 36],
  ["head", null, "M1 46l16-12 7-4 16-12-5 15q12 8 15 22 3 11 12 14L48 91Q34 80 31 60l-4-6-20 5 9-9z", 31, 44],
  ["chest", null, "M65 69q16-2 31-1v34q-30 3-45-9z", 76, 85],
  ["abdomen", null, "M99 68q14 0 24 3-10 13-5 28-9 3-19 3z", 108, 85],
  ["foreleg", "left", "M54 99q8 4 17 5l-4 18v8H46q0-7 10-9z", 61, 115],
  ["foreleg", "right", "M75 105h14l-2 17v8H70q0-7 6-9z", 81, 117],
  ["leg", "left", "M127 72q18 4 19 20l-3 10 8 10-3 18h-21q0-7 10-9l-1-7q-24-16-9-42z", 133, 92],
  ["leg", "right", "M106 105l13-2 7 10-4 17h-20q0-7 9-9z", 115, 117],
  ["tail", null, "M142 75q22 12 34 3 8-6 8-18l-7 1 15-20 7 24-6-3q2 36-28 37-9 0-16-3 1-12-7-21z", 168, 89],
];

/** A bird with spread wings, seen from the front. A tail of its own is for a GM's wyvern. */
const AVIAN: Shape[] = [
  ["tail", null, "M95 98h10l5 22-10 12-10-12z", 100, 116],
  [
    "wing",
    "right",
    "M81 42Q56 14 1 10q3 12 14 17l-9 3q6 12 18 14l-7 5q10 9 22 8l-4 7q11 6 20 3l-1 7q14 6 26-1z",
    50,
    44,
  ],
  [
    "wing",
    "left",
    "M119 42q25-28 80-32-3 12-14 17l9 3q-6 12-18 14l7 5q-10 9-22 8l4 7q-11 6-20 3l1 7q-14 6-26-1z",
    150,
    44,
  ],
  ["head", null, "M87 37q4-8 2-14l-9-1-4 5q-3-14 12-16 5-10 15-9 11 3 10 18-1 9 1 17z", 101, 20],
  ["chest", null, "M85 40h30q4 16 2 31H83q-2-15 2-31z", 100, 56],
  ["abdomen", null, "M83 74h34q-3 17-17 25-14-8-17-25z", 100, 84],
  ["leg", "right", "M82 85q4 9 11 13l-9 16 5 15-10-8-5 9-2-10-12 1 14-11z", 81, 106],
  ["leg", "left", "M118 85q-4 9-11 13l9 16-5 15 10-8 5 9 2-10 12 1-14-11z", 119, 106],
];

/** A snake that rears to the left. */
const SERPENTINE: Shape[] = [
  ["head", null, "M14 24Q24 4 48 4q24 2 26 30l-23 5q-2-4-8-2-16 4-26-6l-8 2-5 7 1-8-5-4 9 1z", 44, 20],
  [
    "chest",
    null,
    "M74 37q1 18-14 36-12 16-8 26 6 10 18 2 10-8 18-24 14-24 38-21l-2 25q-9-1-16 11-18 36-48 36-34-2-34-32 1-16 14-32 10-12 11-22z",
    48,
    110,
  ],
  [
    "tail",
    null,
    "M129 57q19 5 25 28 5 20 16 19 14-2 16-22 1-14 12-26-3 14-1 28 1 36-28 39-26 0-34-28-3-11-8-13z",
    148,
    96,
  ],
];

const FORMLESS: Shape[] = [
  [
    "chest",
    null,
    "M8 116q-8-14 14-20 14-5 16-26 3-30 26-34 10-2 16-14 14-20 36-10 16 8 20 28 3 12 16 16 16 6 16 26 1 11 14 15 22 8 12 21-8 9-34 6-12-1-22 3-16 6-34 0-10-3-22 0-20 5-36-2-8-3-18-2-16 1-20-7zM162 24a9 9 0 1 0 .1 0zM24 44a6 6 0 1 0 .1 0z",
    100,
    78,
  ],
];

/** A spider from above, less its legs. */
const MANY_LEGGED: Shape[] = [
  ["head", null, "M87 42q-5-12 2-21-4-10 6-17l1 13h8l1-13q10 7 6 17 7 9 2 21z", 100, 30],
  ["chest", null, "M87 45h26q7 12-2 26 15 9 14 28-3 25-25 29-22-4-25-29-1-19 14-28-9-14-2-26z", 100, 96],
];

/** One of `pairs` legs on a side, counted from the front: a bent line from the hip over the knee to the foot. */
export function spiderLeg(pair: number, pairs: number, side: Side): Shape {
  const along = pair / Math.max(1, pairs - 1);
  const out = (reach: number): number => Math.round(100 + (side === "left" ? -reach : reach));
  const bulge = Math.sin(along * Math.PI);
  const [hip, knee] = [Math.round(46 + 22 * along), Math.round(16 + 70 * along)];
  const foot = Math.round(26 + 104 * along);
  const [hipX, kneeX, footX] = [out(17), out(48 + 14 * bulge), out(86 + 13 * bulge)];
  const outline = `M${hipX} ${hip - 5}L${kneeX} ${knee - 8}L${footX} ${foot}L${kneeX} ${knee + 7}L${hipX} ${hip + 5}z`;
  return ["leg", side, outline, kneeX, knee];
}

export const DRAWINGS = {
  biped: BIPED,
  quadruped: QUADRUPED,
  winged: WINGED,
  avian: AVIAN,
  serpentine: SERPENTINE,
  manyLegged: MANY_LEGGED,
  formless: FORMLESS,
};
