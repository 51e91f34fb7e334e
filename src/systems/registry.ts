// Picks the adapter for the world's game system: another module's, else a built-in one, else the generic one.
import { setDefault } from "../foundry/settings.js";
import { Refusal } from "../rules/refusal.js";
import generic from "./generic/index.js";
import { reportTokenBars } from "./outside-changes.js";
import type { GameSystem, Host } from "./types.js";

/** Only the world's own adapter is ever loaded. */
const BUILT_IN = import.meta.glob<GameSystem>(["./*/index.ts", "!./generic/*"], { import: "default" });

/** What must be known of a built-in adapter before it has loaded, for a setting's default or our statuses. */
const DEFAULTS = import.meta.glob<Partial<GameSystem>>(["./*/defaults.ts"], { import: "default", eager: true });

let active: GameSystem | undefined;
let registered = false;
let loading: Promise<void> | undefined;
let host: Host | undefined;
const followers: (() => void)[] = [];

/** The adapter in force. Until `loadSystem` resolves, only its `id`, `marginChart` and `effects` can be relied on. */
export function activeSystem(): GameSystem {
  const { id } = game.system;
  return (active ??= { ...generic, id, ...DEFAULTS[`./${id}/defaults.ts`] });
}

/** Does the work now, and again whenever another module's adapter comes into force. */
export function followSystem(work: () => void): void {
  followers.push(work);
  work();
}

/** Whether the game system rolls attacks that its adapter reports. Where it does not, ours are the only ones. */
export const systemAttacks = (): boolean => activeSystem().listen !== generic.listen;

/** Loads the built-in adapter for the world's system, if there is one. Harmless to repeat. */
export function loadSystem(): Promise<void> {
  return (loading ??= (async () => {
    const system = await BUILT_IN[`./${game.system.id}/index.ts`]?.();
    if (system && !registered) active = system;
  })());
}

/** Registers an adapter's hooks. They stay registered, but do nothing once another adapter replaces it. */
function listen(system: GameSystem, to: Host): void {
  const whileActive: Host = {
    tag: (message, report) => (system === active ? to.tag(message, report) : undefined),
    attach: async (message, report) => (system === active ? to.attach(message, report) : undefined),
    rulings: (message) => to.rulings(message),
    care: (actor, kind) => to.care(actor, kind),
    hinder: (use, attempt) => (system === active ? to.hinder(use, attempt) : undefined),
    used: (item, use) => (system === active ? to.used(item, use) : undefined),
    guard: (work) => (system === active ? to.guard(work) : undefined),
  };
  to.guard(() => system.listen(whileActive));
}

/** Starts listening to the system, through the adapter in force and any that is registered later. Call it once. */
export function listenToSystem(to: Host): void {
  host = to;
  listen(activeSystem(), to);
  reportTokenBars(to, activeSystem);
}

function completed(adapter: unknown): GameSystem {
  if (typeof adapter !== "object" || adapter === null) throw new Refusal("adapter.notObject");
  const system = { ...generic };
  const members = Object.keys(generic);
  // A class's instance may keep fields of its own.
  const stray = Object.getPrototypeOf(adapter) === Object.prototype ? Object.keys(adapter) : [];
  const unknown = stray.find((member) => !members.includes(member));
  if (unknown) throw new Refusal("adapter.unknown", { member: unknown, members });
  for (const [member, model] of Object.entries(generic)) {
    const given: unknown = Reflect.get(adapter, member);
    if (given === undefined && member !== "id") continue;
    if (typeof given !== typeof model || given === "")
      throw new Refusal("adapter.type", { member, type: typeof model });
    Reflect.set(system, member, typeof given === "function" && !stray.length ? given.bind(adapter) : given);
  }
  return system;
}

/**
 * Puts another module's adapter in force, and says whether it is for this world's system.
 * What it leaves out comes from the generic adapter.
 */
export function registerSystem(adapter: Partial<GameSystem> & { id: string }): boolean {
  const system = completed(adapter);
  if (system.id !== game.system.id) return false;
  active = system;
  registered = true;
  setDefault("marginChart", system.marginChart);
  for (const work of followers) work();
  if (host) listen(system, host);
  return true;
}
