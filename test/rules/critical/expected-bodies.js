// Where each location row lands on each body, written from the rules. Nothing here comes from the plans' data.

const HANDS = "hand\\b|finger|thumb|\\barm\\b|forearm|shoulder|drops what|held item";
const LEGS = "\\blegs?\\b|foreleg|thigh|shin\\b|foot\\b|knocked down\\.(?<!be knocked down\\.)|falling prone";
const TORSO = "torso|chest|abdomen|neck";

/** The words that no text about a body may have. The attacker, who has eyes, is a biped. */
export const LACKS = Object.fromEntries(
  Object.entries({
    biped: ["\\bwing|tail|foreleg"],
    quadruped: [HANDS, "\\bwing|tail"],
    winged: [HANDS],
    avian: [HANDS, "tail|foreleg"],
    serpentine: [HANDS, LEGS, TORSO, "\\bwing"],
    manyLegged: [HANDS, TORSO, "\\bwing|tail|foreleg|thigh|shin\\b|foot\\b"],
    formless: [HANDS, LEGS, TORSO, "\\bwing|tail|head|eye|limb|arter|bruis|winded|flaw|speed"],
  }).map(([body, words]) => [body, new RegExp(words.join("|"), "i")]),
);

export const BODIES = Object.keys(LACKS);

/** The zones that a row can strike, each with the dice that choose it and the row that is then played. */
export function zonesOf(location, body) {
  const [, side, part] = /^(left|right)(.*)/.exec(location) ?? [];
  const arm = part === "Shoulder" || part === "Forearm";
  const only = (zone, row = location) => [{ zone, location: row }];
  if (body === "formless") return only("body", "upperTorso");
  if (!side) {
    const small = body === "serpentine" || body === "manyLegged";
    if (location.endsWith("Torso")) return only(small ? "body" : location === "upperTorso" ? "chest" : "abdomen");
    return only("head", small ? "head" : location);
  }
  if (body === "biped") return only(side + (arm ? "Arm" : "Leg"));
  const asLeg = side + ({ Shoulder: "Thigh", Forearm: "Shin" }[part] ?? part);
  const among = (die, faces) =>
    Object.entries(faces).map(([zone, face]) => ({ zone, location: asLeg, dice: { [die]: [face] } }));
  return {
    quadruped: only(arm ? "forequarter" : "hindquarter", asLeg),
    winged: among("d3", arm ? { forequarter: 1, [`${side}Wing`]: 2 } : { hindquarter: 2, tail: 3 }),
    avian: only(side + (arm ? "Wing" : "Leg"), asLeg),
    serpentine: arm ? only("body", "upperTorso") : only("tail"),
    manyLegged: among("d6", { frontLegs: 2, middleLegs: 3, hindLegs: 6 }),
  }[body];
}

export function placeOf({ among: { zone, location } }) {
  const [, side, part] = /^(left|right)(.*)/.exec(location) ?? [];
  return { zone, location, side, part: part?.toLowerCase(), arm: zone.endsWith("Arm") };
}

/** What is left of 30 feet of walking, flying, swimming and climbing. `limb` is set if the struck one is unusable. */
export function speedsAfter(body, zone, { limb, slow }) {
  const left = (without) => Math.max(0, (limb ? without : 30) - slow);
  if (zone.endsWith("Wing")) return [30, left(0), 30, 30];
  if (zone === "tail" || body === "serpentine") return Array(4).fill(left(15));
  if (body === "manyLegged") return [left(25), 30, 30, left(25)];
  return [left(zone.endsWith("Arm") ? 30 : 15), 30, 30, 30];
}
