import { join } from "node:path";
import { seededRandom } from "../shared/random.js";
import { userId } from "../shared/users.js";
import { openDatabase, readJson, readModule, readSystem, readWorld } from "./catalog.js";
import { settingOperation } from "./database.js";
import { Link } from "./link.js";
import { withSwitches } from "./switches.js";
import { Tray } from "./tray.js";

/** One running world and the tabs connected to it. */
export class Session {
  tabs = new Set();
  writes = [];
  tray = new Tray();
  moduleActive = true;
  /** Called after each stored write, before anyone hears of it. */
  onWrite = () => {};
  #visits = {};

  constructor(options) {
    const { generation = 14, latency = 0, seed = null, moduleDir } = options;
    if (generation !== 13 && generation !== 14) throw new Error(`The generation is 13 or 14, not ${generation}.`);
    Object.assign(this, { options, generation, latency, seed, moduleDir });
    this.switches = withSwitches(options.switches);
    this.manifest = moduleDir ? readJson(join(moduleDir, "module.json")) : null;
    this.random = seededRandom(`latency ${seed}`);
  }

  /** Opens a world by name, or as data. */
  async load(source) {
    const { generation, switches } = this;
    const draft = await readWorld(source, { generation, systemVersion: this.options.systemVersion?.toString() });
    const system = readSystem(draft.system, generation, this.options.systemVersion ?? draft.systemVersion);
    const world = await readWorld(source, { generation, systemVersion: system.version });
    this.database = openDatabase(world, { generation, system, switches }, this.options.settings);
    const { title = "A practice world", hint = "", presets = [] } = world;
    this.world = { id: typeof source === "string" ? source : "practice", title, hint, presets };
    this.system = system;
    this.modules = (this.options.modules ?? []).map((module) => readModule(module, system));
    this.tray.clear();
  }

  snapshot() {
    const { title, hint, presets } = this.world;
    const system = { system: this.system.id, systemVersion: this.system.version };
    return structuredClone({ title, hint, presets, ...system, ...this.database.data });
  }

  #delay = () => {
    const [least, most] = Array.isArray(this.latency) ? this.latency : [this.latency, this.latency];
    return least + this.random() * (most - least);
  };

  #isActive(id) {
    return [...this.tabs].some((tab) => tab.userId === id && !tab.away);
  }

  /** Seats a new tab. `name` tells it from the same user's other tabs. */
  connect(socket, user, name) {
    const tab = { socket, user, name, userId: userId(user), sent: 0, received: 0, targets: [] };
    tab.out = new Link(this.#delay, (text) => socket.send(text));
    tab.in = new Link(this.#delay, (text) => this.#receive(tab, text));
    socket.on("message", (text) => {
      tab.received += 1;
      if (this.tabs.has(tab)) tab.in.push(text);
    });
    // What a tab sent before it closed still arrives, so its leaving waits in the same queue.
    socket.on("close", () => {
      tab.in.hold(false);
      tab.in.push(null);
    });
    socket.on("error", () => this.disconnect(tab));
    if (!this.#isActive(tab.userId)) this.broadcast({ kind: "presence", userId: tab.userId, active: true });
    this.tabs.add(tab);
    const visit = (this.#visits[user] = (this.#visits[user] ?? 0) + 1);
    const active = [...this.tabs].filter(({ away }) => !away).map((other) => other.userId);
    const seed = this.seed === null ? null : `${this.seed} ${user} ${visit}`;
    this.#send(tab, { kind: "world", data: this.database.data, active, seed, tray: this.tray.queues });
  }

  /** Cuts a tab off at once, and loses whatever was on its way. */
  disconnect(tab) {
    if (!this.tabs.delete(tab)) return;
    tab.in.clear();
    tab.out.clear();
    tab.socket.close();
    if (!this.#isActive(tab.userId)) this.broadcast({ kind: "presence", userId: tab.userId, active: false });
  }

  /** While a tab is away it counts as gone and misses modules' events, but writes wait for its return. */
  setAway(tab, away) {
    const wasActive = this.#isActive(tab.userId);
    tab.away = away;
    const active = this.#isActive(tab.userId);
    if (active !== wasActive)
      this.broadcast({ kind: "presence", userId: tab.userId, active }, (other) => other !== tab);
  }

  #send(tab, message) {
    if (!this.tabs.has(tab)) return;
    tab.sent += 1;
    tab.out.push(JSON.stringify(message));
  }

  broadcast(message, hears = () => true) {
    for (const tab of this.tabs) if (hears(tab)) this.#send(tab, message);
  }

  /** Changes the dice tray and shows everyone its new state. */
  useTray(use) {
    const result = use(this.tray);
    this.broadcast({ kind: "tray", tray: this.tray.queues });
    return result;
  }

  /** Stores a world setting in the first GM's name. */
  setSetting(key, value) {
    const request = settingOperation(this.database, { key, value: JSON.stringify(value) });
    for (const operation of this.database.write(userId("gm"), request)) this.broadcast({ kind: "write", operation });
  }

  #write(tab, { id, byModule }, request) {
    const { action, type, parentUuid, data, options } = request;
    const ids = (entries) => entries.map((entry) => (action === "delete" ? entry : entry._id));
    const entry = { user: tab.user, tab: tab.name, action, type, parentUuid, ids: ids(data), data, options, byModule };
    if (this.options.logWrites) this.writes.push(entry);
    let operations;
    try {
      operations = this.database.write(tab.userId, structuredClone(request));
    } catch (error) {
      entry.error = error.message;
      throw error;
    }
    entry.ids = ids(operations.find(({ answers }) => answers).data);
    this.onWrite(tab);
    for (const operation of operations) {
      const answer = operation.answers ? id : undefined;
      for (const other of this.tabs)
        this.#send(other, { kind: "write", operation, id: other === tab ? answer : undefined });
    }
  }

  // A module's event goes to every other client, with the sender's id added (foundryvtt.wiki, "Sockets").
  #relay(tab, { event, payload, recipients }) {
    const declared = [this.system, ...this.modules, ...(this.manifest?.socket ? [this.manifest] : [])];
    if (!declared.some(({ id }) => event === `module.${id}` || event === `system.${id}`)) {
      throw new Error(`No manifest asks for the socket event "${event}".`);
    }
    const message = { kind: "socket", event, payload, sender: this.switches.socketSender ? tab.userId : undefined };
    this.broadcast(message, (other) => other !== tab && !other.away && (recipients?.includes(other.userId) ?? true));
  }

  #receive(tab, text) {
    if (text === null) return this.disconnect(tab);
    let message = {};
    try {
      message = JSON.parse(text);
      if (message.kind === "write") return this.#write(tab, message, message.request);
      if (message.kind === "setting") return this.#write(tab, message, settingOperation(this.database, message));
      const result = this.#answer(tab, message);
      if (message.id) this.#send(tab, { kind: "answer", id: message.id, result });
    } catch (error) {
      this.#send(tab, { kind: "answer", id: message?.id, error: error.message });
    }
  }

  #answer(tab, message) {
    const { kind, die, count, dice, tokenIds } = message;
    if (kind === "socket") return this.#relay(tab, message);
    if (kind === "draw") return this.useTray((tray) => tray.draw(die, count));
    if (kind === "fix") return this.useTray((tray) => tray.add(dice));
    if (kind === "clear") return this.useTray((tray) => tray.clear());
    if (kind === "targets") return this.broadcast({ kind, userId: tab.userId, tokenIds }, (other) => other !== tab);
    throw new Error(`The practice table knows no request "${kind}".`);
  }
}
