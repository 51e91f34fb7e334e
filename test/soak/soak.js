// The soak: bursts of random play with faults among them, and after each a comparison with the ledger.
import assert from "node:assert/strict";
import { Table } from "../practice-table/table.js";
import { asksGm, readEvidence } from "./evidence.js";
import { act, look } from "./in-page.js";
import { Ledger } from "./ledger.js";
import { Planner, sizeOf } from "./plan.js";
import { Seats } from "./seats.js";
import world, { CAST, SETTINGS } from "./world.js";

const KEPT_CARDS = 30;
const LONGEST_LOG = 70;

class Soak {
  done = 0;
  /** The last two bursts, for a failure's report. */
  recent = [];
  ledger = new Ledger();
  #table;
  #seats;
  #planner;

  constructor(table, seed) {
    this.#table = table;
    this.#seats = new Seats(table);
    this.#planner = new Planner(seed, this.ledger);
  }

  async open() {
    await this.#seats.open();
    const order = await this.#seats.pages.get("gm2").evaluate(() => game.combat.turns.map(({ token }) => token.name));
    for (const figure of CAST) await this.#enter({ ...figure, place: order.indexOf(figure.name) });
  }

  async #enter(figure) {
    const uuid = await this.#seats.pages.get("gm2").evaluate((name) => practice.actor(name).uuid, figure.name);
    this.ledger.enter({ ...figure, uuid });
  }

  /** Has every tab do its share at once. One that the fault ends may not get through its share. */
  async #play(actions, fault) {
    const shares = [...this.#seats.pages].map(([seat, page]) => {
      const share = actions.filter((action) => action.seat === seat);
      const played = share.length ? page.evaluate(act, share) : [];
      return Promise.resolve(played).catch((error) => {
        if (seat === fault?.seat && /closed|destroyed/.test(error.message)) return [];
        throw error;
      });
    });
    const [, ...pressed] = await Promise.all([fault && this.#seats.suffer(fault), ...shares]);
    return pressed.flat();
  }

  async burst(withFault) {
    const [table, seats] = [this.#table, this.#seats];
    const { actions, fault } = this.#planner.burst(seats.writer, withFault);
    this.recent = [...this.recent.slice(-1), { writer: seats.writer, fault, actions }];
    table.clearWrites();
    const pressed = await this.#play(actions, fault);
    const state = await seats.quiet(!!fault);
    // A tab that the fault ends cannot tell what it pressed, and its press may have taken the button from another.
    const unknown = actions.flatMap(({ group, seat }) => (seat === fault?.seat ? group : []));
    const unpressed = actions.filter(({ group }) => group && ![...pressed, ...unknown].includes(group));
    assert.deepEqual(unpressed, [], `A button is missing: ${JSON.stringify(unpressed)}`);

    const deleted = actions.filter(({ kind }) => kind === "replace");
    this.#checkErrors(seats.takeovers > 0 || deleted.length > 0);
    for (const { successor } of deleted) await this.#enter({ ...successor, place: -1 });
    const views = await this.#look();
    this.ledger.book(actions, readEvidence(table.writes, state), views[0].figures, seats.takeovers > 0);
    for (const { seat, figures, digest } of views) {
      this.ledger.check(figures, seat);
      assert.equal(digest, views[0].digest, `${seat} has another chat log or clock than the GM.`);
    }
    this.done += actions.reduce((sum, action) => sum + sizeOf(action), fault ? 1 : 0);
    this.ledger.count("takeovers", seats.takeovers);
    for (const action of actions) this.ledger.count(`${action.kind} actions`, sizeOf(action));
    if (fault) this.ledger.count(`${fault.kind} faults`);
    if (seats.takeovers) for (const figure of this.ledger.figures.values()) figure.seal();
    await this.#prune(state.messages);
  }

  #look() {
    const views = [...this.#seats.pages].map(async ([seat, page]) => ({
      seat,
      ...JSON.parse(await page.evaluate(look)),
    }));
    return Promise.all(views);
  }

  /** Core itself tells of a write that the server turns down, as it must when a token or a writer has just gone. */
  #checkErrors(raced) {
    const { errors, notifications, writes } = this.#table;
    const turnedDown = raced ? writes.flatMap(({ error }) => error ?? []) : [];
    const shown = notifications.splice(0).filter(({ type, text }) => type === "error" && !turnedDown.includes(text));
    assert.deepEqual([...errors, ...shown], [], "A page has an error.");
  }

  /** Deletes all but the latest cards and the open questions, so that reloads stay quick. */
  async #prune(messages) {
    if (messages.length <= LONGEST_LOG) return;
    const all = messages.map(({ _id }) => _id);
    const kept = all.filter((id) => this.ledger.cards.has(id)).slice(-KEPT_CARDS);
    kept.push(...messages.filter(asksGm).map(({ _id }) => _id));
    const ids = all.filter((id) => !kept.includes(id));
    await this.#seats.pages.get("gm2").evaluate(async (old) => void (await ChatMessage.deleteDocuments(old)), ids);
    this.ledger.forget(ids);
    await this.#table.settled();
  }
}

function reportOf({ done, recent }, { seed, count }, error) {
  const burst = ({ writer, fault, actions }) => [
    `A burst with ${writer} as the writer${fault ? `, and the fault ${JSON.stringify(fault)}` : ""}:`,
    ...actions.map(
      (action) => `  ${JSON.stringify({ ...action, order: undefined, victim: undefined, event: undefined })}`,
    ),
  ];
  const heading = `The soak failed after ${done} actions, with SEED=${seed} COUNT=${count}.`;
  return [heading, error.message, ...recent.flatMap(burst)].join("\n");
}

/**
 * Plays at least `count` actions, with a fault for about every `faultEvery` of them. An odd seed plays dnd5e 6 on v14,
 * an even one dnd5e 5.3 on v13. Gives how many actions there were, and a tally of what came of them.
 */
export async function soak({ seed, count, faultEvery = 100, moduleDir, onProgress = () => {} }) {
  const profile = seed % 2 ? { generation: 14, systemVersion: "6" } : { generation: 13, systemVersion: "5.3" };
  const options = { ...profile, seed, latency: [0, 8], settings: SETTINGS, ...(moduleDir && { moduleDir }) };
  const table = await Table.open({ ...options, world: world(profile) });
  const run = new Soak(table, seed);
  try {
    await run.open();
    for (let faults = 0; run.done < count;) {
      const withFault = run.done >= (faults + 1) * faultEvery;
      if (withFault) faults++;
      await run.burst(withFault);
      onProgress(run.done);
    }
  } catch (error) {
    const failure = new Error(reportOf(run, { seed, count }, error), { cause: error });
    failure.writes = [...table.writes];
    await table.close().catch(() => {});
    throw failure;
  }
  await table.close();
  return { actions: run.done, tally: run.ledger.tally };
}
