// What each critical must do, written from the rules. Nothing here comes from the chart data or its interpreter.
import { placeOf, speedsAfter } from "./expected-bodies.js";

export const CHARTS = ["bullet", "slashing", "thrusting", "crushing"];

/** Each location's highest d20 face, for bullets, blades and clubs. */
const LAST_FACE = {
  upperTorso: [3, 3, 3],
  lowerTorso: [6, 6, 5],
  rightThigh: [8, 7, 6],
  rightShin: [9, 8, 7],
  rightFoot: [10, 9, 8],
  leftThigh: [12, 10, 9],
  leftShin: [13, 11, 10],
  leftFoot: [14, 12, 11],
  rightShoulder: [15, 14, 13],
  rightForearm: [16, 15, 14],
  leftShoulder: [17, 17, 16],
  leftForearm: [18, 18, 17],
  neck: [19, 19, 18],
  head: [20, 20, 20],
};

/** Each row's highest d100 face, its DC (a number, or d4s added to 10), and its bleed on each chart. */
const ROWS = {
  percentMinor: [25, "1", 1, 1, 1, 1],
  percentMajor: [50, "2", 1, 1, 1, 1],
  double: [55, 15, 2, 2, 1, 1],
  triple: [60, 16, 3, 2, 1, 1],
  quadruple: [65, 17, 4, 2, 1, 1],
  followThrough: [75, 15, 2, 1, 1, 1],
  vital: [80, 16, 3, 4, 2, 2],
  nearFatal: [85, 17, 3, 2, 1, 1],
  mortal: [88, 18, 3, 2, 1, 1],
  permanent: [90, 19, 3, 2, 1, 1],
  massive: [92, 20, 4, 3, 2, 1],
  massivePermanent: [93, 21, 4, 3, 2, 2],
  devastating: [94, 22, null, 3, 2, 2],
  deathSoon: [99, 20, 5, 4, 3, 2],
  deathNext: [100, 20, 5, 4, 3, 2],
};

function spans(lasts) {
  return lasts.map(([id, last], index) => ({ id, first: (lasts[index - 1]?.[1] ?? 0) + 1, last }));
}

/** A chart's locations with their d20 faces. */
export function locationsOf(chart) {
  const column = { bullet: 0, crushing: 2 }[chart] ?? 1;
  return spans(Object.entries(LAST_FACE).map(([id, faces]) => [id, faces[column]]));
}

/** A chart's rows with their d100 faces. */
export function rowsOf(chart) {
  const lasts = Object.entries(ROWS).map(([id, [last]]) => [id, last]);
  if (chart !== "bullet") return spans(lasts);
  return spans(lasts.filter(([id]) => id !== "devastating").map(([id, last]) => [id, last === 93 ? 94 : last]));
}

/**
 * The state in which a critical leaves a whole victim with 30 feet of every speed.
 * Every die shows `face`, or its highest; `chance` says whether the hand and the eyes are struck;
 * `saved` holds for every save; `normal` is the weapon's normal damage.
 */
export function expected(blow) {
  const { chart, row, body, saved, face, chance, weapon, target, normal, maxHp } = blow;
  const d = (count, faces) => count * Math.min(face, faces);
  const { zone, location, side, part, arm } = placeOf(blow);
  const formless = body === "formless";
  const [bullet, slashing, thrusting, crushing] = CHARTS.map((id) => id === chart);
  const blade = slashing || thrusting;
  const hand = part === "forearm" && chance;
  const twice = bullet && row === "vital" ? 2 : 1;
  const severs = weapon.canSever && !weapon.natural;
  const [, dc, ...bleeds] = ROWS[row];
  const is = (...ids) => ids.includes(row);
  const out = {
    zone,
    dc: typeof dc === "string" ? 10 + d(Number(dc), 4) : dc,
    bleed: bleeds[CHARTS.indexOf(chart)],
    saves: [],
    clocks: [],
    conditions: [],
    harms: [],
    slow: 0,
    push: 0,
    severed: 0,
    broken: 0,
    eyes: 0,
    charisma: 0,
    limb: null,
    flaw: null,
    drops: false,
    spray: false,
    internal: false,
    bruised: false,
    permanent: false,
    secondAttack: false,
    stuck: thrusting && !weapon.natural,
    winded: 0,
  };
  let times = 1;
  let share = 0;
  const fails = (kind, bonus = 0) => out.saves.push(bonus ? `${kind}+${bonus}` : kind) && !saved;
  const diesIn = (rounds) => out.clocks.push(`${Math.ceil(rounds / twice)} rounds`);
  const kill = () => out.conditions.push("dead");
  const sever = () => (out.limb = severs ? "lost" : "useless");
  // Nobody rolls a save that could change nothing.
  const atStake = () => (target.bloodless ? crushing && location !== "upperTorso" : !out.spray || location === "neck");
  function breakLimb() {
    if (hand && d(1, 6) < 6) out.broken = Math.max(out.broken, 1);
    else if (side) out.limb = "broken";
  }

  if (is("percentMinor")) share = bullet ? d(1, 6) : d(1, 4);
  if (is("percentMajor")) share = bullet ? d(2, 4) : d(1, 6);
  if (is("double", "triple", "quadruple")) {
    times = { double: 2, triple: 3, quadruple: 4 }[row];
    if (blade) out.spray = true;
    if (bullet && times === 4) out.conditions.push("prone");
    else if (!slashing) out.push = d(times - 1, 6);
  }
  if (is("followThrough")) {
    if (crushing) out.conditions.push("prone");
    else out.secondAttack = !(thrusting && (weapon.tooShort || weapon.natural));
  }
  if (is("nearFatal", "mortal")) {
    times = 2;
    out.clocks.push(`${d(1, 6)} ${is("mortal") ? "hours" : "days"}`);
    if (crushing) breakLimb();
  }
  if (is("permanent", "massive")) {
    out.flaw = is("permanent") ? "preventable" : "certain";
    out.permanent = !bullet;
    if (crushing) breakLimb();
    if (bullet && side) out.limb = "lost";
    else if (bullet && !target.bloodless && fails("fort")) diesIn(d(1, 20));
  }
  if (is("massivePermanent") && bullet) {
    const [harm, condition] = location === "head" ? ["coma", "unconscious"] : ["paralysis", "paralyzed"];
    if (!target.immuneToConditions?.includes(condition)) out.harms.push(harm);
    out.conditions.push(condition);
  } else if (is("massivePermanent", "devastating")) {
    const all = is("devastating");
    if (crushing && side) breakLimb();
    else if (blade && side && (all || part === "forearm" || part === "foot")) sever();
    else if (location === "neck" && slashing && !severs) times = 2;
    else if (location === (blade ? "neck" : "head") || (all && zone === "head")) kill();
    else times = 2;
  }
  if (is("deathSoon", "deathNext")) out.clocks.push(`${is("deathSoon") ? d(1, 6) : 1} rounds, certain`);

  const lame = (faces) => {
    if (fails("reflex")) out.slow = Math.ceil((twice * d(1, faces)) / (body === "manyLegged" ? 3 : 1));
  };
  if (formless) Object.assign(out, { spray: false, flaw: null, permanent: false });
  else if (location === "head" && bullet) {
    if (fails("fort") && out.conditions.push("unconscious") && fails("fort")) kill();
  } else if (location === "head") {
    if (fails("fort", slashing ? 4 : 2)) out.conditions.push("unconscious");
    if (fails("reflex")) out.charisma = crushing ? 2 : 1;
    if (blade && chance) out.eyes = d(1, 2);
    if (out.eyes === 2) out.conditions.push("blind");
  } else if (side && !arm) {
    if (out.limb !== "lost" || !zone.endsWith("Wing")) lame({ thigh: 20, shin: 10, foot: 6 }[part]);
  } else if (arm) {
    const fingers = hand && out.limb !== "lost";
    if ((fingers || !out.limb) && fails("fort")) {
      out.drops = true;
      const count = fingers && fails("reflex") ? Math.min(5, twice * (thrusting ? 1 : d(1, 6))) : 0;
      if (crushing) out.broken = Math.max(out.broken, count);
      else for (; out.severed < count; out.severed++) fails("fort");
    }
  } else if (atStake() && fails("fort")) {
    if (bullet) diesIn(d(1, { upperTorso: 4, lowerTorso: 20, neck: 10 }[location]));
    else if (blade) {
      out.spray = true;
      if (location === "neck") diesIn(d(1, 4));
    } else if (location === "neck") out.bruised = true;
    else {
      out.internal = true;
      if (location === "lowerTorso" && fails("fort")) out.winded = d(1, 4);
    }
  }

  if (body === "serpentine" && zone === "body") lame(10);
  if (formless || body === "serpentine") out.conditions = out.conditions.filter((id) => id !== "prone");
  if (out.limb && arm) out.drops = true;
  if (out.limb === "lost") Object.assign(out, { stuck: false, severed: arm ? 5 : 0 });
  if (target.bloodless) Object.assign(out, { bleed: 0, clocks: [], spray: false, internal: false });
  if (out.spray) out.saves.push("reflex", slashing ? "attacker reflex+2" : "attacker reflex");
  if (out.spray && !saved) out.harms.push("bloodInEyes");

  return {
    ...out,
    conditions: [...new Set(out.conditions)].filter((id) => !target.immuneToConditions?.includes(id)).sort(),
    saves: out.saves.sort(),
    clocks: [...new Set(out.clocks)].sort(),
    harms: out.harms.sort(),
    bleed: (out.stuck ? 0 : out.bleed) + (out.spray ? 2 : 0),
    suspicion: out.spray ? 2 : 0,
    damage: share ? Math.max(share, Math.floor((maxHp * share) / 10)) : normal * times,
    speeds: speedsAfter(body, zone, out),
  };
}
