// Makes up bursts of actions. The ledger needs no order among them, since each victim gets one kind at a time.
import { seededRandom } from "../practice-table/shared/random.js";
import { treatmentsOf } from "./events.js";
import { RUN_DIE } from "./ledger.js";
import { planTime } from "./plan-time.js";
import { PLAYERS } from "./world.js";

export const GM_SEATS = ["gm", "gm again", "gm2"];
export const SEATS = [...GM_SEATS, ...PLAYERS];

/** The faults after which a tab has forgotten what it was doing, and those that it lives through. */
const FATAL = ["close", "reload", "drop"];
export const FAULTS = [...FATAL, "interrupt", "stall"];

const MOST_HARMS = 5;
const RUN_SQUARES = 4;

export class Planner {
  #random;
  #ledger;
  #extras = 3;
  #faults = 0;
  /** The seat that this burst's fault ends, which gets only actions whose roll shows whether they were made. */
  #doomed = null;

  constructor(seed, ledger) {
    this.#random = seededRandom(`soak ${seed}`);
    this.#ledger = ledger;
  }

  #between = (least, most) => least + Math.floor(this.#random() * (most - least + 1));
  #pick = (list) => list[this.#between(0, list.length - 1)];
  #chance = (share) => this.#random() < share;
  #clicks = () => (this.#chance(0.25) ? this.#between(2, 3) : 1);
  #steady = (seats) => this.#pick(seats.filter((seat) => seat !== this.#doomed));
  #figures = (test) => [...this.#ledger.figures.values()].filter(test);
  #seatsFor = ({ owner }) => (owner ? [owner, owner, owner, ...GM_SEATS] : GM_SEATS);

  /** The next burst, with a fault if asked. The kinds of fault take turns, and most strike the writer. */
  burst(writer, withFault) {
    const fault = withFault ? this.#fault(writer) : null;
    this.#doomed = FATAL.includes(fault?.kind) ? fault.seat : null;
    // The next writer may be the one to answer this burst's corrections.
    if (fault?.seat === writer) for (const figure of this.#ledger.figures.values()) figure.seal();
    const actions = this.#chance(0.4)
      ? [this.#time(fault)]
      : this.#figures(({ medic }) => !medic).flatMap((victim) => this.#actionsOn(victim));
    for (const action of actions) Object.assign(action, { delay: this.#between(0, 15), order: this.#random() });
    return { fault, actions: actions.sort((a, b) => a.order - b.order) };
  }

  #fault(writer) {
    const kind = FAULTS[this.#faults++ % FAULTS.length];
    const seat = this.#chance(0.7) ? writer : this.#pick(SEATS);
    return { kind, seat, writes: this.#between(1, 20), lasts: this.#between(0, 2500) };
  }

  #time(fault) {
    const seat = this.#pick(GM_SEATS.filter((each) => each !== fault?.seat));
    return { kind: "time", seat, ...planTime({ between: this.#between, pick: this.#pick }, this.#ledger, !!fault) };
  }

  /** What may happen to a figure next, the likelier more often. The fallen are mostly helped up again. */
  #kindsFor({ body }) {
    const asked = body.held || body.is("dying") ? [this.#decide, this.#decide, this.#decide] : [];
    const always = [this.#attacks, this.#amend, this.#amend, this.#amend, this.#save, this.#cure, ...asked];
    if (body.harms.length > MOST_HARMS || this.#chance(0.04)) return [this.#heal, this.#heal, this.#replace];
    if (!body.atRisk || !body.hp) return [...always, this.#cure, this.#cure, this.#clear, this.#clear, this.#treat];
    const living = [this.#attacks, this.#attacks, this.#save, this.#treat, this.#treat, this.#treat, this.#move];
    return [...always, ...living, this.#clear];
  }

  #actionsOn(victim) {
    let actions;
    while (!actions) actions = this.#pick(this.#kindsFor(victim)).call(this, victim);
    return actions.map((action) => ({ ...action, victim: victim.uuid, name: victim.name }));
  }

  /** Several at once, unless there are stop-gaps, whose tests would depend on the order. */
  #attacks(victim) {
    const volley = !victim.body.wounds.some(({ state }) => state === "stopGap") && this.#chance(0.2);
    return Array.from({ length: volley ? 2 : 1 }, () => {
      const { name, owner } = this.#pick(this.#figures((other) => !other.extra && other !== victim));
      const clicks = volley && this.#chance(0.3) ? 2 : 1;
      return { kind: "attack", seat: owner ?? this.#pick(GM_SEATS), by: name, clicks };
    });
  }

  /** One button, pressed by a tab that lasts and sometimes by a `rival` too. */
  #press(seats, action, rival = this.#chance(0.3)) {
    const [first, second] = new Set([this.#steady(seats), rival ? this.#pick(seats) : null]);
    const press = (seat) => ({ ...action, seat, group: action.card ?? action.about, clicks: this.#clicks() });
    return first && [press(first), ...(second ? [{ ...press(second), kind: "echo", event: undefined }] : [])];
  }

  #save(victim) {
    const open = victim.recentCards.flatMap(({ message: card, offered }) =>
      offered.checks.filter(({ answer }) => !answer).map(({ key }) => ({ card, key })),
    );
    const save = victim.owner && this.#pick(open);
    return save && this.#press(this.#seatsFor(victim), { kind: "save", button: "roll", ...save });
  }

  #amend(victim) {
    const weights = { miss: 0, hit: 1, strain: 2, critical: 3 };
    const card = this.#pick(victim.recentCards.flatMap((each) => Array(weights[each.outcome.result]).fill(each)));
    if (!card) return null;
    const { undone, halved, ruled, moment, offered } = card;
    const press = (fields, seats = GM_SEATS, rival) =>
      this.#press(seats, { kind: "amend", card: card.message, ...fields }, rival);
    const { key, answer } = this.#pick(offered.checks) ?? {};
    const overrule =
      key && !undone && (() => press({ button: "overrule", key, option: answer?.success ? "" : "made" }));
    if (offered.result === "strain") return overrule && overrule();
    if (undone) return press({ button: "redo" });

    const otherOptions = ({ options, answer }) => options.filter(({ id }) => id !== answer?.option);
    const choice = offered.choices.find((each) => each.who === "gm" && otherOptions(each).length);
    const option = choice && this.#pick(otherOptions(choice)).id;
    const choose = choice && (() => press({ button: "choose", key: choice.key, option }));
    // A player adjusts at once only a fresh hit that no GM has ruled on, and none once a death is confirmed.
    const atOnce = !ruled && moment === this.#ledger.moment && !victim.body.is("dead");
    const halvers = victim.owner && atOnce ? [victim.owner] : GM_SEATS;
    const halve = () => press({ button: "halve", option: halved ? "" : "halved" }, halvers);
    const button = this.#pick(["rerollRow", "rerollLocation"]);
    const reroll = offered.result === "critical" && (() => press({ button }, GM_SEATS, false));
    const undo = () => press({ button: "undo" });
    return this.#pick([undo, undo, halve, overrule, choose, choose, reroll].filter(Boolean))();
  }

  /** By a medic, or by the patient, who may be unable or have had this round's attempt. */
  #treat(victim) {
    const { treatment, harm } = this.#pick(treatmentsOf(victim.body)) ?? {};
    const { uuid: healer, owner } = this.#chance(0.3) ? victim : this.#pick(this.#figures(({ medic }) => medic));
    // Only a GM may have a weapon pulled out by anyone but its wielder.
    const seat = (treatment !== "pull" && owner) || this.#pick(GM_SEATS);
    return treatment && [{ kind: "treat", seat, healer, treatment, harm, clicks: this.#clicks() }];
  }

  /** An action of one GM's, and its event in the story. */
  #byGm(event) {
    return [{ ...event, event, seat: this.#steady(GM_SEATS) }];
  }

  #cure({ hp: max }) {
    return this.#byGm({ kind: "cure", points: this.#between(1, max) });
  }

  #heal({ body }) {
    return this.#byGm({ kind: "heal", harm: this.#chance(0.5) ? this.#pick(body.harms)?.id : undefined });
  }

  #clear({ body }) {
    if (body.is("dead")) return body.hp ? this.#byGm({ kind: "clear", condition: "dead" }) : null;
    return body.prone && !body.is("unconscious") ? this.#byGm({ kind: "clear", condition: "prone" }) : null;
  }

  #decide({ uuid: about, body }) {
    const answer = this.#pick(body.held ? ["run", "treated"] : ["kill", "spare"]);
    // A second answer about a death could be taken for one about a killing blow.
    const rival = !body.blows && this.#chance(0.3);
    return this.#press(GM_SEATS, { kind: "decide", button: answer, about, event: { kind: "decide", answer } }, rival);
  }

  /** The hit points must show what internal bleeding has rolled. */
  #move(victim) {
    const columns = victim.column > victim.home ? -RUN_SQUARES : RUN_SQUARES;
    return victim.body.hp > RUN_DIE && [{ kind: "move", seat: this.#steady(this.#seatsFor(victim)), columns }];
  }

  /** Deletes an extra while it is being shot at, and puts a new one in its place. */
  #replace(victim) {
    if (!victim.extra) return null;
    const { home, hp } = victim;
    const successor = { name: `Extra ${++this.#extras}`, home, hp, extra: true };
    return [...this.#attacks(victim), { kind: "replace", seat: this.#steady(GM_SEATS), successor }];
  }
}

/** How many things users do in an action: each click and each step of time is one. */
export const sizeOf = ({ steps, clicks = 1 }) => steps?.length ?? clicks;
