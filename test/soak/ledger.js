// Books each burst into the stories of those whom it concerns, from the plan and the server's log.
import assert from "node:assert/strict";
import { Card } from "./card.js";
import { damageOf, offerFor } from "./events.js";
import { Figure, pushOf } from "./figure.js";
import { FIRST_ROUND } from "./world.js";

/** Internal bleeding costs a d4 for a run. */
export const RUN_DIE = 4;

export class Ledger {
  /** By actor UUID. */
  figures = new Map();
  /** The cards in the log, by their messages' ids. */
  cards = new Map();
  round = FIRST_ROUND;
  turn = 0;
  /** Rises whenever time has moved. */
  moment = 0;
  /** How often each kind of thing has come about. */
  tally = {};

  enter(fields) {
    const figure = new Figure(fields);
    this.figures.set(figure.uuid, figure);
    figure.add({ kind: "time", rounds: 0, turnBegun: figure.place >= 0 && figure.place <= this.turn });
  }

  count(what, times = 1) {
    this.tally[what] = (this.tally[what] ?? 0) + times;
  }

  /** For cards that have left the log. Their hits stay in the stories. */
  forget(ids) {
    for (const id of ids.filter((each) => this.cards.has(each))) {
      this.cards.get(id).gone = true;
      this.cards.delete(id);
    }
  }

  /**
   * Books a burst, in which each victim gets one kind of action. `shown` is the figures as a client has them, and
   * `upset` says that the writer changed.
   */
  book(actions, evidence, shown, upset) {
    for (const { kind, victim } of actions) if (kind === "replace") this.#remove(victim);
    const opened = evidence.opened.map((id) => new Card(id, evidence.cards.get(id)));
    const burst = { opened: opened.filter(({ shot }) => this.figures.has(shot.target.actor)), shown, upset };
    for (const roll of evidence.rolls) {
      if (roll.kind === "attack") this.#attack(roll, burst);
      else if (roll.kind === "treat") this.#treat(roll, burst);
      else this.count(this.cards.get(roll.card).roll(roll.key, roll.total) ? "saves" : "surplus saves");
    }
    for (const action of actions) {
      const victim = this.figures.get(action.victim);
      if (action.kind === "amend") this.#amend(action);
      else if (action.kind === "move") this.#run(victim, action, burst);
      else if (action.kind === "time") this.#pass(action);
      else if (action.event) victim.add(action.event);
    }
    const corrected = new Set([...this.cards.values()].flatMap((card) => this.#follow(card, evidence, shown)));
    for (const victim of corrected) victim.retell();
    // A correction can turn a harmless hit into one that strains.
    for (const { kind, card, victim } of actions) {
      const isCorrection = ["save", "amend"].includes(kind) && this.cards.has(card);
      if (isCorrection) this.#strain(this.figures.get(victim), burst, { cause: this.cards.get(card), optional: true });
    }
    const stray = burst.opened.filter(({ message }) => !this.cards.has(message)).map(({ message }) => message);
    assert.deepEqual(stray, [], `Cards were posted for no reason: ${stray.join()}.`);
    for (const { body } of this.figures.values()) {
      for (const { reason } of body.causes) this.count(`seen ${reason}`);
      if (body.held) this.count("seen held");
    }
  }

  #remove(uuid) {
    this.figures.delete(uuid);
    this.forget([...this.cards].filter(([, { victim }]) => victim.uuid === uuid).map(([id]) => id));
  }

  /** Gives the card's victim if the card has changed. */
  #follow(card, evidence, shown) {
    const { victim } = card;
    const push = pushOf(card);
    if (!card.follow(evidence.cards.get(card.message))) return [];
    if (push !== pushOf(card) && victim.walkedSince(card)) victim.standAt(shown[victim.uuid].column);
    return victim;
  }

  #land(card, victim, fields) {
    Object.assign(card, { victim, moment: this.moment, direction: 0, ...fields });
    this.cards.set(card.message, card);
    victim.add({ kind: "hit", card });
    const owed = card.outcome.checks.filter(({ answer }) => !answer);
    assert.ok(victim.owner || victim.body.down || !owed.length, `An NPC's save on ${card.message} was not rolled.`);
  }

  #attack({ id, attack, natural, total }, burst) {
    const victim = this.figures.get(attack.shots[0].target?.actor);
    if (!victim) return;
    const cards = burst.opened.filter(({ source }) => source === id);
    assert.equal(cards.length, 1, `The attack ${id} on ${victim.name} has ${cards.length} cards.`);
    const [card] = cards;
    const { shot, outcome, draws, attacker } = card;
    assert.deepEqual([shot.natural, shot.total], [natural, total], `The card ${card.message} has another roll.`);
    this.#land(card, victim, { direction: Math.sign(victim.home - this.figures.get(attacker.actor).home) });
    for (const what of [outcome.result, draws.chart?.id ?? [], card.effects].flat()) this.count(what);
    const shaken = damageOf(outcome, victim.hp) > 0 || card.effects.some((kind) => ["push", "prone"].includes(kind));
    // A hit that has only just killed by a failed save strained while its victim still lived.
    if (shaken) this.#strain(victim, burst, { cause: card, optional: victim.body.down });
  }

  /** Takes the card that tests a figure's stop-gaps. Unless that is `optional`, there is one if it has any. */
  #strain(victim, { opened }, { cause, optional }) {
    const card = opened.find(
      ({ message, shot }) => shot.kind === "strain" && shot.target.actor === victim.uuid && !this.cards.has(message),
    );
    const tested = card?.shot.wounds.map(({ id }) => id).sort() ?? [];
    const failure = `${victim.name}'s stop-gaps are ${victim.stopGaps}, but these were tested: ${tested}.`;
    if (!optional || (card && !victim.body.down)) assert.deepEqual(tested, victim.stopGaps.sort(), failure);
    if (!card) return false;
    this.#land(card, victim);
    if (cause) cause.strain = card;
    this.count("strains");
    return true;
  }

  /** Whether a figure has done something that a combatant does only once in a round. */
  #hasDone(figure, what) {
    return figure.place >= 0 && figure.did[what] === this.round;
  }

  /** A run hurts within and strains stop-gaps, once a round in combat and each time outside it. A takeover may miss one. */
  #run(figure, { columns }, burst) {
    const { body, uuid, name } = figure;
    figure.standAt(figure.column + columns);
    if (body.atRisk && body.wounds.some(({ internal }) => internal) && !this.#hasDone(figure, "hurt")) {
      // The writer rolls this die without a message.
      const points = body.hp - burst.shown[uuid].hp;
      assert.ok(points >= (burst.upset ? 0 : 1) && points <= RUN_DIE, `A run cost ${name} ${points} hit points.`);
      figure.add({ kind: "run", points });
      if (points) figure.did.hurt = this.round;
    }
    if (!this.#hasDone(figure, "ran") && this.#strain(figure, burst, { optional: burst.upset })) {
      figure.did.ran = this.round;
    }
  }

  #treat({ actor, healer: uuid, treatment, harm, total }, burst) {
    const [patient, healer] = [actor, uuid].map((each) => this.figures.get(each));
    const limit = treatment === "pull" ? "pull" : "treat";
    const able = healer.body.atRisk && !healer.body.is("unconscious") && !healer.body.is("paralyzed");
    const allowed = able && !this.#hasDone(healer, limit) && offerFor(patient.body, { treatment, harm });
    if (!allowed) return this.count("surplus treatments");
    const { hp } = patient.body;
    healer.did[limit] = this.round;
    // The writer rolls an operation's hours without a message.
    const { die: hours } = burst.shown[actor].operations.findLast((each) => each.harm === harm) ?? {};
    assert.ok(treatment !== "surgery" || (hours >= 1 && hours <= 4), `${patient.name}'s surgery takes ${hours} hours.`);
    patient.add({ kind: "treat", treatment, harm, total, hours });
    this.count(treatment);
    if (treatment === "pull" && total >= allowed.dc) this.#strain(patient, burst, { optional: hp === patient.body.hp });
  }

  /** The test of the stop-gaps is undone and redone with its hit. */
  #amend(action) {
    const card = this.cards.get(action.card);
    card.amend(action);
    if (action.option === "allow") card.victim.landNow(card);
    card.ruled ||= action.seat !== card.victim.owner;
    if (card.strain && !card.strain.gone && ["undo", "redo"].includes(action.button)) card.strain.amend(action);
    this.count(action.button);
  }

  #pass({ passages }) {
    this.moment++;
    for (const { back, rounds, round, turn } of passages) {
      Object.assign(this, { round, turn });
      for (const figure of this.figures.values()) {
        const turnBegun = figure.place >= 0 && figure.place <= turn;
        if (back) figure.add({ kind: "rewind", rounds: back });
        else if (rounds || turnBegun !== figure.body.turnBegun) figure.add({ kind: "time", rounds, turnBegun });
      }
    }
  }

  /** Throws unless a client shows every figure as it must be. */
  check(shown, client) {
    assert.deepEqual(Object.keys(shown).sort(), [...this.figures.keys()].sort(), `${client} shows other tokens.`);
    for (const figure of this.figures.values()) figure.check(shown[figure.uuid], client);
  }
}
