// Every chart, location and d100 row on every body plan, from the dice to the patient and into the chat log.
import { deepStrictEqual, ok } from "node:assert";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../../src/rules/charts/built-in.js";
import { compact, expand } from "../../../src/rules/compact.js";
import { cardSchema } from "../../../src/rules/hits/card.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { fingerStates, lostEyes } from "../../../src/rules/wounds/body.js";
import { bleedOf } from "../../../src/rules/wounds/flow.js";
import { harmLines, harmName } from "../../../src/rules/wounds/kinds/index.js";
import { slowed } from "../../../src/rules/wounds/patient.js";
import { penaltyOf } from "../../../src/rules/wounds/penalty.js";
import { words } from "../../../tools/source.js";
import { MATRIX } from "../../browser/support/matrix.js";
import { critical, part, Victim } from "../support.js";
import { BODIES, LACKS, zonesOf } from "./expected-bodies.js";
import { CHARTS, expected, locationsOf, rowsOf } from "./expected.js";

const MAX_HP = 137;
const unlinked = (letter) => {
  const token = `Scene.${"S".repeat(16)}.Token.${letter.repeat(16)}`;
  return { token, actor: `${token}.Actor.${"A".repeat(16)}`, name: `Sergeant ${letter} of the City Watch` };
};
const [ATTACKER, TARGET] = [unlinked("X"), unlinked("Y")];
const heavyRows = ({ row }) => /massivePermanent|devastating|followThrough/.test(row);
const bloodyRows = ({ row }) => /double|mortal|permanent|deathNext/.test(row);

/** `edge` is which end of a row's range the dice show; `only` leaves out the rows on which a variant changes nothing. */
const VARIANTS = {
  "low dice, on the hand and the eyes": { face: 1, edge: "first", chance: true },
  "high dice, past the hand and the eyes": { face: 20, edge: "last", chance: false },
  "high dice, on the hand and the eyes": {
    face: 20,
    edge: "last",
    chance: true,
    only: ({ location }) => /Forearm|head/.test(location),
  },
  "odd dice on a vital area": { face: 3, chance: true, only: ({ row }) => row === "vital" },
  "a weapon that can sever": { chance: true, weapon: { canSever: true }, only: heavyRows },
  "a dagger": { chance: true, weapon: { canSever: false, tooShort: true }, only: heavyRows },
  "teeth and claws": { weapon: { canSever: true, natural: true }, only: heavyRows },
  "a bloodless target": { target: { bloodless: true }, only: bloodyRows },
  "a target immune to conditions": {
    chance: true,
    target: { immuneToConditions: ["unconscious", "prone", "blind", "paralyzed"] },
    only: ({ location, row }) => location === "head" || /quadruple|followThrough|massivePermanent/.test(row),
  },
};

function play({ chart, location, body, among, saved, face, chance, d20, d100, weapon, target }) {
  const oneIn = chance ? 1 : 2;
  const [eyes, hand] = [
    zonesOf(location, body)[0].location === "head" && chart !== "bullet" ? [oneIn] : [],
    /Forearm/.test(location) && body === "biped",
  ];
  const blow = critical(chart, undefined, undefined, {
    id: "H".repeat(16),
    body,
    dice: { face, d20: [d20, ...eyes], d100: [d100, ...eyes], d6: hand ? [oneIn] : [], ...among.dice },
    shot: { parts: [{ ...part(2, 6, 3), properties: ["mgc"] }] },
    weapon: { name: "Longsword of Wounding +1", item: `${ATTACKER.actor}.Item.${"I".repeat(16)}`, ...weapon },
    options: { criticalLocation: "chart", saveDc: 14 },
    attacker: ATTACKER,
    target: { ...TARGET, armor: { chest: 0, abdomen: 0 }, immuneToConditions: [], ...target },
    victim: new Victim({
      hp: MAX_HP,
      max: MAX_HP,
      bloodless: !!target.bloodless,
      immune: target.immuneToConditions ?? [],
    }),
  });
  if (blow.outcome.choices.some(({ key }) => key === "through")) blow.choose("through", "second");
  if (blow.outcome.choices.some(({ key }) => key === "follow")) blow.choose("follow", "follow");
  return blow.rollAll(saved);
}

/** What happened, in the terms of `expected`. */
function observed({ outcome, victim }) {
  const { harms, wound } = victim;
  const penalty = penaltyOf(harms);
  const caused = (kind) => outcome.consequences.target.find((consequence) => consequence.kind === kind);
  const harm = (kind) => harms.find((candidate) => candidate.kind === kind);
  const fingers = Object.values(fingerStates(harms, wound.limb?.side));
  const saveName = ({ who, kind, bonus }) =>
    (who === "attacker" ? "attacker " : "") + kind + (bonus ? `+${bonus}` : "");
  const clockName = ({ at, unit, certain }) =>
    `${at / { rounds: 6, hours: 3600, days: 86400 }[unit]} ${unit}${certain ? ", certain" : ""}`;
  return {
    zone: outcome.zone.id,
    damage: MAX_HP - victim.hp,
    dc: wound.dc,
    bleed: bleedOf(wound),
    saves: outcome.checks.map(saveName).sort(),
    clocks: [...new Set(wound.clocks.map(clockName))].sort(),
    conditions: victim.conditions.toSorted(),
    harms: ["bloodInEyes", "coma", "paralysis"].filter(harm),
    slow: wound.slow,
    speeds: [penalty, ...["fly", "swim", "climb"].map((speed) => penalty.speeds?.[speed])].map((slowing) =>
      slowing ? slowed(30, slowing) : 30,
    ),
    push: caused("push")?.feet ?? 0,
    suspicion: caused("suspicion")?.points ?? 0,
    drops: !!caused("drop") && caused("drop").side === wound.limb.side,
    severed: fingers.filter((state) => state === "severed").length,
    broken: fingers.filter((state) => state === "broken").length,
    eyes: lostEyes(harms).length,
    charisma: penalty.charisma,
    limb: harm("limb")?.state ?? (wound.brokenLimb ? "broken" : null),
    flaw: harm("flaw") ? (harm("flaw").preventable ? "preventable" : "certain") : null,
    winded: harm("winded") ? (harm("winded").until - harm("winded").from) / 6 : 0,
    secondAttack: outcome.secondAttack,
    stuck: !!wound.stuck,
    spray: wound.spray,
    internal: wound.internal,
    bruised: wound.bruised,
    permanent: wound.permanent,
  };
}

/** The card as the table leaves it: with both sides' receipts, their moves, the dropped item and recent requests. */
function asStored({ card, hit, outcome, receipt }) {
  const point = { x: 12300, y: 10400 };
  const staged = (who, { actor, token }, base) => {
    const done = outcome.consequences[who].map((each) =>
      who === "target" ? each : { ...each, key: `attacker.${each.key}` },
    );
    const has = (...kinds) => done.find(({ kind }) => kinds.includes(kind));
    const moved = has("push", "follow") ? { token, from: point, to: point, blocked: true } : null;
    const dropped = has("drop") ? [{ side: has("drop").side, item: "I".repeat(16), name: "Heavy Crossbow" }] : [];
    const scene = has("suspicion") ? "S".repeat(16) : null;
    return done.length ? [{ ...base, actor, revision: 12, at: 1230, inCombat: true, done, moved, dropped, scene }] : [];
  };
  const unhurt = { ...receipt, points: 0, toll: { hp: 0, temp: 0, blood: 0, under: 0 } };
  const receipts = [
    ...staged("target", TARGET, { ...receipt, basis: "B".repeat(16) }),
    ...staged("attacker", ATTACKER, unhurt),
  ];
  const hits = [{ ...hit, revision: 12, settled: 12, receipts }];
  return v.parse(cardSchema, {
    ...card,
    source: "M".repeat(16),
    reach: 5,
    seen: [..."PQRT"].map((letter) => letter.repeat(16)),
    hits,
  });
}

/** Stores the card, reads it back and replays it. Returns the size of its message's flags. */
function store(blow) {
  const card = asStored(blow);
  const data = JSON.stringify(compact(cardSchema, card));
  const read = v.parse(cardSchema, expand(cardSchema, JSON.parse(data)));
  deepStrictEqual(read, JSON.parse(JSON.stringify(card)));
  const receipts = blow.hit.receipts;
  deepStrictEqual(resolveHit(read, { ...read.hits[0], receipts }, null), blow.outcome);
  const summary = { settled: true, rulings: ["ours"] };
  return Buffer.byteLength(JSON.stringify({ "house-damage": { card: { format: 1, data }, summary } }));
}

/** Puts all that the card and the sheet say into English, which throws on a missing text or an empty blank. */
function read({ outcome, victim }, body) {
  const lines = [
    outcome.headline,
    ...outcome.lines,
    ...outcome.working,
    ...victim.lines,
    ...outcome.checks.map(({ stake }) => stake),
    ...outcome.choices.flatMap(({ prompt, options }) => [prompt, ...options.map(({ label }) => label)]),
    ...victim.harms.flatMap((harm) => [harmName(harm), ...harmLines(harm, 0), ...harmLines(harm, null)]),
  ];
  const text = words([outcome.place, ...lines, ...lines.flatMap(({ instead }) => instead ?? [])]);
  ok(!/undefined|NaN|null|[{}]/.test(text), text);
  ok(!LACKS[body].test(text), `${body}: ${text}`);
}

function* cases(
  chart,
  bodies,
  { face = 2, edge = "first", chance = false, weapon = {}, target = {}, only = () => true },
) {
  for (const location of locationsOf(chart)) {
    for (const row of rowsOf(chart)) {
      const where = { chart, location: location.id, row: row.id, d20: location[edge], d100: row[edge] };
      const arms = { canSever: chart === "slashing", ...weapon };
      for (const body of only(where) ? bodies : []) {
        for (const among of zonesOf(location.id, body))
          for (const saved of [true, false]) yield { ...where, body, among, saved, face, chance, weapon: arms, target };
      }
    }
  }
}

function walk(chart, variant, bodies) {
  let largest = { bytes: 0 };
  for (const each of cases(chart, bodies, VARIANTS[variant])) {
    const name = `${each.location}, ${each.row}, ${each.body}, ${each.among.zone}, saves ${each.saved ? "made" : "failed"}`;
    const blow = play(each);
    deepStrictEqual({ name, ...observed(blow) }, { name, ...expected({ ...each, normal: 9, maxHp: MAX_HP }) });
    read(blow, each.body);
    const bytes = store(blow);
    if (bytes > largest.bytes) largest = { bytes, name };
  }
  expect(largest.bytes).toBeGreaterThan(1000);
  expect(largest.bytes, largest.name).toBeLessThan(4000);
}

test("the walk has every built-in body plan", () => {
  expect(BODIES).toEqual(BUILT_IN.bodies.map(({ id }) => id));
});

describe.each(CHARTS)("the %s chart", (chart) => {
  // The first variant visits every row.
  const [first, ...others] = Object.keys(VARIANTS);
  test.each(BODIES)(`${first}: %s`, (body) => walk(chart, first, [body]));
  test.each(others.flatMap((variant) => BODIES.map((body) => [variant, body])))("%s: %s", MATRIX, (variant, body) =>
    walk(chart, variant, [body]),
  );
});
