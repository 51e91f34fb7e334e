// A practice table with its browser pages. It needs no test runner, so benchmarks can use it too.
import { setTimeout as pause } from "node:timers/promises";
import { Room } from "./room.js";
import { openSession } from "./server/server.js";
import { userId } from "./shared/users.js";

export { closeBrowser } from "./room.js";

const PATIENCE = 60_000;

/** Runs in a page. Asking again from there costs far less than asking again from here. */
async function idleSoon() {
  let state = null;
  for (let tries = 0; tries < 20 && !state; tries++) state = await practice.idle();
  return state;
}

export class Table {
  errors = [];
  notifications = [];
  #room;
  #session;
  #profiles = new Map();
  /** For each page: its user, its tab's name, its unanswered HTTP requests and the table's listeners on it. */
  #seats = new Map();
  #joined = 0;
  #expected = [];
  #cutoffs = new Map();
  #closed = false;

  static async open(options = {}) {
    const session = await openSession({ seed: 1, logWrites: true, ...options });
    return new Table(session, await Room.take(session));
  }

  constructor(session, room) {
    this.#room = room;
    this.#session = session;
    this.#session.onWrite = (tab) => this.#cutoffs.get(tab.name)?.(tab);
    this.url = room.server.url;
    this.generation = session.generation;
  }

  get writes() {
    return this.#session.writes;
  }

  /** Each user has a browser profile of their own, which their tabs share. */
  async #newProfile(user) {
    const profile = await this.#room.lendProfile();
    profile.onError = (error) => this.errors.push({ user, text: error.stack || error.message });
    profile.onConsole = (message) => {
      const text = message.text();
      const notice = /^Notification \((\w+)\): (.*)$/s.exec(text);
      if (notice) this.notifications.push({ user, type: notice[1], text: notice[2] });
      else if (message.type() === "error") this.errors.push({ user, text: `${text} (${message.location().url})` });
    };
    return profile;
  }

  async join(user, { viewport, theme, language } = {}) {
    userId(user);
    if (this.#closed) throw new Error("This table is closed.");
    const seat = { user, tab: `${user}-${++this.#joined}`, requests: new Set() };
    if (!this.#profiles.has(user)) this.#profiles.set(user, this.#newProfile(user));
    const page = await (await this.#profiles.get(user)).newTab();
    const answered = (request) => seat.requests.delete(request);
    seat.listeners = Object.entries({
      close: () => this.#seats.delete(page),
      request: (request) => seat.requests.add(request),
      requestfinished: answered,
      requestfailed: answered,
    });
    this.#seats.set(page, seat);
    for (const [event, listener] of seat.listeners) page.on(event, listener);
    if (viewport) await page.setViewportSize(viewport);
    await page.goto(`${this.url}game?user=${user}&tab=${seat.tab}${language ? `&language=${language}` : ""}`);
    await page.evaluate(() => practice.ready);
    if (theme) await page.evaluate((chosen) => practice.setTheme(chosen), theme);
    return page;
  }

  /** Seats the users all at once, and waits until each has heard of the others. */
  async joinAll(...users) {
    const pages = await Promise.all(users.map((user) => this.join(user)));
    await this.settled();
    return pages;
  }

  #tab(page) {
    const name = this.#seats.get(page)?.tab;
    return [...this.#session.tabs].findLast((tab) => tab.name === name);
  }

  async reload(page) {
    this.#seats.get(page).requests.clear();
    await page.reload();
    await page.evaluate(() => practice.ready);
  }

  async leave(page) {
    const tab = this.#tab(page);
    await page.close();
    await this.#until(() => !this.#session.tabs.has(tab), "the closed tab's connection to end");
  }

  async drop(page) {
    const tab = this.#tab(page);
    if (tab) this.#session.disconnect(tab);
    await page.waitForFunction(() => !game.socket.connected, null, { polling: 10 });
  }

  restore(page) {
    return this.reload(page);
  }

  hold(page) {
    const tab = this.#tab(page);
    const set = (held) => {
      tab.held = held;
      tab.in.hold(held);
      tab.out.hold(held);
    };
    set(true);
    return () => set(false);
  }

  async interrupt(page) {
    const tab = this.#tab(page);
    const release = this.hold(page);
    this.#session.setAway(tab, true);
    await page.evaluate(() => practice.setConnected(false));
    return async () => {
      this.#session.setAway(tab, false);
      await page.evaluate(() => practice.setConnected(true));
      release();
    };
  }

  closeAfterWrites(page, count) {
    let left = count;
    return new Promise((resolve) => {
      this.#cutoffs.set(this.#seats.get(page).tab, (tab) => {
        if (--left > 0) return;
        this.#session.disconnect(tab);
        resolve(page.close());
      });
    });
  }

  async dice(dice) {
    this.#session.useTray((tray) => tray.add(dice));
    await this.settled();
  }

  async clearDice() {
    this.#session.useTray((tray) => tray.clear());
    await this.settled();
  }

  diceLeft() {
    return structuredClone(this.#session.tray.queues);
  }

  clearWrites() {
    this.#session.writes.length = 0;
  }

  snapshot() {
    return this.#session.snapshot();
  }

  setLatency(latency) {
    this.#session.latency = latency;
  }

  async setSetting(key, value) {
    this.#session.setSetting(key, value);
    await this.settled();
  }

  async setModuleActive(active) {
    this.#session.moduleActive = active;
    await Promise.all([...this.#seats.keys()].map((page) => this.reload(page)));
    await this.settled();
  }

  async #until(condition, what) {
    const deadline = Date.now() + PATIENCE;
    while (!(await condition())) {
      if (Date.now() > deadline) throw new Error(`The practice table gave up waiting for ${what}.`);
      await pause(2);
    }
  }

  /** A page's counts of messages once it is idle, or null while it or the server has more to do. */
  async #quietState(page, seat) {
    const state = await page.evaluate(idleSoon).catch(() => null);
    const tab = this.#tab(page);
    if (!state || seat.requests.size > 0) return null;
    const level = !tab || (state.sent === tab.received && (tab.held || state.received === tab.sent));
    return level ? `${state.sent}/${state.received}/${state.work}` : null;
  }

  /** Whether a message or an HTTP request is known to be on its way, without asking the pages. */
  #inFlight() {
    const fetching = [...this.#seats.values()].some(({ requests }) => requests.size > 0);
    return fetching || [...this.#session.tabs].some((tab) => tab.in.busy || tab.out.busy);
  }

  /** Quiet means the same counts twice running, with nothing on its way in between. */
  async settled() {
    let before = null;
    await this.#until(async () => {
      if (this.#inFlight()) {
        before = null;
        return false;
      }
      const states = await Promise.all([...this.#seats].map(([page, seat]) => this.#quietState(page, seat)));
      const busy = states.includes(null) || this.#inFlight();
      const now = busy ? null : states.join();
      const same = now !== null && now === before;
      before = now;
      return same;
    }, "the traffic to stop");
  }

  expectErrors(...patterns) {
    this.#expected.push(...patterns);
  }

  /** Pass `reuse: false` if something may still be using the pages, as a test that timed out is. */
  async close({ reuse = true } = {}) {
    if (this.#closed) return;
    this.#closed = true;
    const faults = [...this.errors, ...this.notifications.filter(({ type }) => type === "error")];
    for (const [page, { listeners }] of this.#seats)
      for (const [event, listener] of listeners) page.off(event, listener);
    this.#seats.clear();
    await this.#room.vacate({ reuse });
    const matches = (text) => (pattern) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text));
    const lines = faults.filter(({ text }) => !this.#expected.some(matches(text))).map((f) => `${f.user}: ${f.text}`);
    if (lines.length) throw new Error(`Unexpected errors on the practice table:\n${[...new Set(lines)].join("\n")}`);
  }
}
