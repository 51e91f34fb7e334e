// Hits and patients for the rules' tests, applied by the same steps as in play.
import * as v from "valibot";
import { BUILT_IN, builtInChart } from "../../src/rules/charts/built-in.js";
import { amendHit } from "../../src/rules/hits/amend.js";
import { totalOf } from "../../src/rules/hits/attack.js";
import { newHit } from "../../src/rules/hits/card.js";
import { resolveHit } from "../../src/rules/hits/resolve.js";
import { NO_REP, plainAttacker, plainTarget } from "../../src/rules/odds/duel.js";
import { DEFAULT_OPTIONS } from "../../src/rules/options.js";
import { lostEyes, lostFingers } from "../../src/rules/wounds/body.js";
import { endChange } from "../../src/rules/wounds/change.js";
import { woundsOf } from "../../src/rules/wounds/draft.js";
import { newWound } from "../../src/rules/wounds/harm.js";
import { landHit, planHit } from "../../src/rules/history/hit-plan.js";
import { History } from "../../src/rules/history/history.js";
import { pastSchema, recentSchema } from "../../src/rules/history/stored.js";
import { newLedger, slowed } from "../../src/rules/wounds/patient.js";
import { penaltyOf } from "../../src/rules/wounds/penalty.js";
import { allowedTreatment } from "../../src/rules/wounds/treatments.js";

/** Dice that show the faces listed for their size, in order, and after those `face` or their highest. */
export function loaded({ face = 3, ...lists } = {}) {
  const queues = Object.fromEntries(Object.entries(lists).map(([die, faces]) => [die, [faces].flat()]));
  return (count, faces) => Array.from({ length: count }, () => queues[`d${faces}`]?.shift() ?? Math.min(face, faces));
}

/** One damage part, such as 2d6+3. */
export const part = (count, faces, flat = 0, type = "piercing") => ({
  dice: count ? [{ count, faces }] : [],
  flat,
  type,
  properties: [],
});

/** An open chest wound with DC 15. */
export const wound = (fields) => newWound({ id: "wound", zone: "chest", location: { id: "upperTorso" }, ...fields });

/** A patient with 100 hit points, Constitution 10 and 30 feet of speed, whose death needs no GM. */
export class Victim {
  now = { world: 0, worldPerRound: 6, combat: null };
  care = { healed: 0, rested: 0 };
  reports = [];
  stamp = 0;
  /** The points that some damage deals to it, and the steps of the clock that the writer remembers. */
  resist = totalOf;
  steps = [];

  constructor({ hp = 100, max = 100, temp = 0, harms = [], conditions = [], options, round, ...vitals } = {}) {
    const usual = { deadAt: null, con: 10, speed: 30, npc: false, playerOwned: false, bloodless: false, immune: [] };
    this.vitals = { hp: hp === null ? null : { value: hp, temp, max }, ...usual, ...vitals };
    Object.assign(this, { harms, conditions, ledger: newLedger(), options: { ...DEFAULT_OPTIONS, ...options } });
    if (round) this.now.combat = { id: "fight", round, turnStarted: false };
    this.record();
  }

  /** The history, opened as for a change in play. */
  open() {
    const { vitals, harms, suspended, conditions, ledger, options, care, reports, stored } = this;
    return History.open({
      actor: "Victim",
      patient: { vitals, harms, suspended, conditions, ledger },
      options,
      care: { ...care },
      reports,
      stored: stored && { recent: stored.recent, past: () => stored.past },
      now: { stamp: (this.stamp += 100), clock: structuredClone(this.now) },
      stepsSince: (stamp) => this.steps.filter((step) => step.stamp > stamp),
    });
  }

  /** Keeps a history and its patient, as JSON that must fit its schema. */
  keep(history) {
    const { recent, past } = JSON.parse(JSON.stringify(history.close()));
    this.stored = { recent: v.parse(recentSchema, recent), past: past ? v.parse(pastSchema, past) : this.stored.past };
    return Object.assign(this, history.draft, { options: this.options, span: history.span });
  }

  /** Catches up with the table, and records an event if one is given. */
  record(event) {
    const history = this.open();
    if (event) history.record(event);
    return this.keep(history);
  }

  /** Lets `work` change the patient directly. The history starts afresh, as it does for a patient of the first release. */
  change(work) {
    const history = this.open();
    work(history.draft);
    endChange(history.draft);
    return Object.assign(this.keep(history), { stored: null });
  }

  /** Moves the world clock. */
  wait(seconds) {
    this.now.world += seconds;
    return this.record();
  }

  /** Sets the combat's round, or ends it with 0. */
  round(round, turnStarted = false) {
    this.now.combat = round ? { id: "fight", round, turnStarted } : null;
    return this.record();
  }

  /** Hit points given or taken by the game system, by a healing or a rest if `how` says so. */
  gain(points, how) {
    this.vitals.hp.value = Math.min(this.vitals.hp.max, this.vitals.hp.value + points);
    if (how) this.care[how]++;
    return this.record();
  }

  treat(kind, total = null, { harm = this.harms[0]?.id, ...fields } = {}) {
    const offer = { kind, harm, healer: "Medic", ranks: null, byGm: false, ...fields };
    allowedTreatment(this.open().draft, offer);
    return this.record({ kind: "treat", treatment: kind, harm, total, ranks: offer.ranks, die: 3, points: 0 });
  }

  /** An operation, and the 3 hours that it takes. */
  operate(...attempt) {
    return this.treat(...attempt).wait(3 * 3600);
  }

  get hp() {
    return this.vitals.hp.value;
  }

  get wound() {
    return woundsOf(this)[0];
  }

  get speed() {
    return slowed(30, penaltyOf(this.harms));
  }
}

const SHOTS = {
  rollHigh: {
    natural: 13,
    total: 17,
    ac: 12,
    critical: false,
    confirmation: null,
    parts: [part(2, 6, 3)],
    extra: [],
    exempt: false,
    own: false,
  },
  rollUnder: { natural: 7, needed: 12, dice: 3, type: "", properties: [] },
  inflicted: { parts: [part(2, 6, 3)], location: null, row: null },
  strain: { cause: "moved" },
};

/** One hit, landed on `victim`. Left as it is, it is 2d6+3 at margin 5, which deals 9. */
export class Blow {
  constructor({
    id = "hit",
    chart = "slashing",
    weapon,
    shot = {},
    target,
    attacker,
    body = "biped",
    options,
    dice,
    answers,
    victim,
    charts,
  } = {}) {
    const arms = { name: "Weapon", item: null, chart, missile: chart === "bullet", canSever: chart === "slashing" };
    const { kind = "rollHigh" } = shot;
    const facts = plainTarget({
      body: builtInChart(body),
      actor: "Victim",
      eyeProtection: false,
      withinReach: true,
      ...target,
    });
    this.card = {
      source: null,
      attacker: { ...plainAttacker(NO_REP), actor: "Attacker", token: "Token", eyeProtection: false, ...attacker },
      weapon: { ...arms, tooShort: false, natural: false, penetration: 1, ...weapon },
      options: { ...DEFAULT_OPTIONS, ...options },
      seen: [],
    };
    this.hit = newHit(id, { kind, target: { actor: facts.actor, token: facts.token }, ...SHOTS[kind], ...shot }, facts);
    Object.assign(this.hit.answers, answers);
    this.supply = { dice: typeof dice === "function" ? dice : loaded(dice), charts: charts ?? BUILT_IN };
    this.victim = victim ?? new Victim({ bloodless: facts.bloodless, immune: facts.immuneToConditions ?? [] });
    this.settle();
  }

  /** Works the hit out again and applies the difference. */
  settle() {
    const { hit, victim } = this;
    const others = victim.harms.filter((harm) => harm.hit !== hit.id);
    hit.target.lostFingers = { left: lostFingers(others, "left"), right: lostFingers(others, "right") };
    hit.target.lostEyes = lostEyes(others);
    const outcome = (this.outcome = resolveHit(this.card, hit, this.supply));
    const history = victim.open();
    this.origin ??= { card: "card", time: { stamp: victim.stamp, clock: structuredClone(victim.now) } };
    const where = { actor: hit.target.actor, history, origin: this.origin };
    const after = landHit(history, planHit({ card: this.card, hit, outcome }, where, this.receipt, victim.resist));
    victim.keep(after.history);
    this.receipt = after.receipt;
    return this;
  }

  amend(amendment) {
    amendHit(this.hit, amendment, this.outcome, { by: "UserUserUserUser", doublesDice: true });
    return this.settle();
  }

  choose(key, option) {
    return this.amend({ kind: "choose", key, option });
  }

  undo(undone = true) {
    return this.amend({ kind: "undo", undone });
  }

  /** Rolls the open checks in order, one for each result given. */
  roll(...results) {
    for (const success of results) {
      this.hit.answers.checks[this.open[0].key] = {
        total: success ? 18 : 12,
        success,
        overruled: false,
        by: "UserUserUserUser",
      };
      this.settle();
    }
    return this;
  }

  /** Makes or fails every check, and those that follow from them. */
  rollAll(success) {
    while (this.open.length) this.roll(...this.open.map(() => success));
    return this;
  }

  get open() {
    return this.outcome.checks.filter(({ answer }) => !answer);
  }

  get damage() {
    return totalOf(this.outcome.damage);
  }
}

/** A natural 20 that lands on these rows. */
export const critical = (chart, location, row, fields = {}) =>
  new Blow({ chart, answers: { location, row }, ...fields, shot: { natural: 20, critical: true, ...fields.shot } });
