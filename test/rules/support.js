// Hits and patients for the rules' tests, applied by the same steps as in play.
import { BUILT_IN, builtInChart } from "../../src/rules/charts/built-in.js";
import { amendHit } from "../../src/rules/hits/amend.js";
import { newHit } from "../../src/rules/hits/card.js";
import { totalOf } from "../../src/rules/hits/damage.js";
import { resolveHit } from "../../src/rules/hits/resolve.js";
import { NO_REP, plainAttacker, plainTarget } from "../../src/rules/odds/duel.js";
import { DEFAULT_OPTIONS } from "../../src/rules/options.js";
import { lostEyes, lostFingers } from "../../src/rules/wounds/body.js";
import { beginChange, endChange } from "../../src/rules/wounds/change.js";
import { woundsOf } from "../../src/rules/wounds/draft.js";
import { newWound } from "../../src/rules/wounds/harm.js";
import { finishHit, planHit } from "../../src/rules/wounds/hit-plan.js";
import { newLedger, slowed } from "../../src/rules/wounds/patient.js";
import { penaltyOf } from "../../src/rules/wounds/penalty.js";
import { allowedTreatment, treat } from "../../src/rules/wounds/treatments.js";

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

  constructor({ hp = 100, max = 100, temp = 0, harms = [], conditions = [], options, round, ...vitals } = {}) {
    const usual = { deadAt: null, con: 10, speed: 30, npc: false, playerOwned: false, bloodless: false, immune: [] };
    this.vitals = { hp: hp === null ? null : { value: hp, temp, max }, ...usual, ...vitals };
    Object.assign(this, { harms, conditions, ledger: newLedger(), options: { ...DEFAULT_OPTIONS, ...options } });
    if (round) this.now.combat = { id: "fight", round, turnStarted: false };
    this.change();
  }

  /** Catches up with the table, lets `work` change the patient, and keeps the result. */
  change(work) {
    const draft = beginChange(this, this.options, this.care, this.now);
    work?.(draft);
    endChange(draft);
    return Object.assign(this, draft);
  }

  /** Moves the world clock. */
  wait(seconds) {
    this.now.world += seconds;
    return this.change();
  }

  /** Sets the combat's round, or ends it with 0. */
  round(round, turnStarted = false) {
    this.now.combat = round ? { id: "fight", round, turnStarted } : null;
    return this.change();
  }

  /** Hit points given or taken by the game system, by a healing or a rest if `how` says so. */
  gain(points, how) {
    this.vitals.hp.value = Math.min(this.vitals.hp.max, this.vitals.hp.value + points);
    if (how) this.care[how]++;
    return this.change();
  }

  treat(kind, total = null, { harm = this.harms[0]?.id, ...fields } = {}) {
    const attempt = { kind, total, harm, healer: "Medic", ranks: null, byGm: false, ...fields };
    return this.change((draft) => treat(draft, allowedTreatment(draft, attempt), attempt, loaded()));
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
    victim.change((draft) => {
      const plan = planHit({ card: this.card, hit, outcome }, hit.target.actor, draft, this.receipt, totalOf);
      const after = finishHit(draft, plan);
      Object.assign(draft, after.draft);
      this.receipt = after.receipt;
    });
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
