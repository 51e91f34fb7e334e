// Assertions and waits for the checks.
import { Refusal } from "../rules/refusal.js";

/** Thrown by a check that cannot be made in this world. `why` is a text under `selfTest.skipped`. */
export class Skipped extends Refusal {
  constructor(why: string) {
    super(`selfTest.skipped.${why}`);
  }
}

const shown = (value: unknown): string => JSON.stringify(value) ?? "undefined";

/** `what` names the value as the code does, for whoever reads the bug report. */
export function expectSame(what: string, found: unknown, wanted: unknown): void {
  if (shown(found) === shown(wanted)) return;
  throw new Refusal("selfTest.differs", { what, found: shown(found).slice(0, 300), wanted: shown(wanted) });
}

const TIMEOUT_MS = 5000;

/** Polls until `look` returns a truthy value, and fails after the timeout. */
export async function waitFor<T>(what: string, look: () => T, timeout = TIMEOUT_MS): Promise<NonNullable<T>> {
  for (let waited = 0; waited < timeout; waited += 50) {
    const found = look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Refusal("selfTest.missing", { what });
}

type Listener = (...args: unknown[]) => unknown;

/** Runs the work while listening to hooks. */
export async function withHooks<T>(names: string[], listener: Listener, work: () => Promise<T>): Promise<T> {
  // The typings accept only literal hook names.
  const hooks = Hooks as unknown as Record<"on" | "off", (hook: string, listener: Listener) => unknown>;
  // A listener that returned false would cancel whatever else is being written meanwhile.
  const passive: Listener = (...args) => void listener(...args);
  for (const name of names) hooks.on(name, passive);
  try {
    return await work();
  } finally {
    for (const name of names) hooks.off(name, passive);
  }
}

/** Runs the work, and returns the arguments of the hook that it must fire for a matching document. */
export function expectHook(
  hook: string,
  about: (document: unknown) => boolean,
  work: () => unknown,
): Promise<unknown[]> {
  const calls: unknown[][] = [];
  return withHooks(
    [hook],
    (...args) => about(args[0]) && calls.push(args),
    async () => {
      await work();
      return waitFor(`Hooks.on("${hook}")`, () => calls[0]);
    },
  );
}
