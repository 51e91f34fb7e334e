// One figure's whole story, and what a client must show for it. A correction tells the story again from its start.
import { isDeepStrictEqual } from "node:util";
import { Body } from "./body.js";
import { consequencesOf, EVENTS } from "./events.js";

const CONDITIONS = ["dead", "unconscious", "paralyzed", "blinded"];
const SQUARE_FEET = 5;

/** A correction needs no dialog while its hit is among the last 60 events, and no event here is more than two there. */
const REACH = 30;

/** For a stored harm, or one of the ledger's. */
function harmView(harm) {
  const { id, kind, state, bleed, spray, dc, slow, internal, stuck, pinned, clocks, brokenLimb, brokenFingers } = harm;
  if (kind !== "wound") return { id, kind };
  const surgery = { now: !!(harm.surgery ?? harm.operation?.until), today: !!(harm.nextTry ?? harm.operation) };
  const rest = { stuck: !!stuck, clocks: clocks.map(({ unit }) => unit), brokenLimb, brokenFingers, surgery };
  return { id, state, bleed, spray, dc, slow, internal, pinned, ...rest };
}
const viewOf = (harms) => harms.map(harmView).sort((a, b) => (a.id < b.id ? -1 : 1));

/** The squares by which a hit pushes its victim to the right. */
export function pushOf({ outcome, direction }) {
  const { feet = 0 } = consequencesOf(outcome).find(({ kind }) => kind === "push") ?? {};
  return direction * Math.round(feet / SQUARE_FEET);
}

export class Figure {
  story = [];
  /** The round in which it last did each thing that a combatant does once a round. */
  did = {};
  /** The column in which it last stood by itself, and the length of the story then. */
  #stood;
  /** The length of the story that is no longer corrected. */
  #sealed = 0;

  /** `place` is its place in the turn order, or -1. */
  constructor(fields) {
    Object.assign(this, fields);
    this.#stood = { column: fields.home, at: 0 };
    this.retell();
  }

  #play(event) {
    EVENTS[event.kind](this.body, event);
    this.body.settle();
  }

  add(event) {
    this.story.push(event);
    this.#play(event);
  }

  /** A hit that waited for the GM's word lands with that word. Its first place is left empty. */
  landNow(card) {
    this.story = this.story.map((event) => (event.card === card ? { kind: "waited" } : event));
    this.story.push({ kind: "hit", card });
  }

  retell() {
    this.body = new Body({ max: this.hp, npc: !this.owner, fights: this.place >= 0 });
    for (const event of this.story) this.#play(event);
  }

  /** The cards that the module's history must still reach. */
  get recentCards() {
    return this.story
      .slice(Math.max(this.#sealed, this.story.length - REACH))
      .flatMap(({ card }) => (card && !card.gone ? card : []));
  }

  /**
   * Time in which nothing happens to a patient is stored only with its next change. Until then the writer remembers the
   * steps, and a new writer takes them as one jump. A correction across them is therefore not exact.
   */
  seal() {
    const written = this.story.findLastIndex(({ card }) => ["hit", "critical"].includes(card?.outcome.result));
    if (this.story.slice(written + 1).some(({ rounds }) => rounds)) this.#sealed = this.story.length;
  }

  get stopGaps() {
    return this.body.down ? [] : this.body.wounds.filter(({ state }) => state === "stopGap").map(({ id }) => id);
  }

  get #pushes() {
    return this.story.slice(this.#stood.at).flatMap(({ card }) => card ?? []);
  }

  get column() {
    return this.#pushes.reduce((column, card) => column + pushOf(card), this.#stood.column);
  }

  standAt(column) {
    this.#stood = { column, at: this.story.length };
  }

  /** Whether it has walked since a hit. Correcting that hit's push then has no right answer. */
  walkedSince(card) {
    return !this.#pushes.includes(card);
  }

  /** Throws unless a client shows it as it must be. */
  check({ hp, speed, column, harms, statuses }, client) {
    const { body } = this;
    const named = body.prone === null ? CONDITIONS : [...CONDITIONS, "prone"];
    const conditions = named.filter((condition) => statuses.includes(condition));
    const actual = { hp, speed, column, conditions, harms: viewOf(harms) };
    const expected = {
      hp: body.hp,
      speed: body.speed,
      column: this.column,
      conditions: named.filter((condition) => (condition === "prone" ? body.prone : body.is(condition))),
      harms: viewOf(body.harms),
    };
    if (isDeepStrictEqual(actual, expected)) return;
    const both = `shown:  ${JSON.stringify(actual)}\nledger: ${JSON.stringify(expected)}`;
    throw new Error(`${this.name} differs from the ledger for ${client}.\n${both}\n${this.ending}`);
  }

  /** The end of its story, for a failure's report. */
  get ending() {
    const line = ({ card, ...event }) => `  ${JSON.stringify({ ...event, ...card?.summary })}`;
    return [`The story of ${this.name} ends:`, ...this.story.slice(-2 * REACH).map(line)].join("\n");
  }
}
