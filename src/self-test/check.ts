// The ways in which a check says what it found.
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

const PATIENCE = 5000;

/** Waits for what follows a call only after a moment. */
export async function until<T>(what: string, look: () => T, patience = PATIENCE): Promise<NonNullable<T>> {
  for (let waited = 0; waited < patience; waited += 50) {
    const found = look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Refusal("selfTest.missing", { what });
}

type Listener = (...args: unknown[]) => unknown;

/** Runs the work while listening to hooks. */
export async function listening<T>(names: string[], listener: Listener, work: () => Promise<T>): Promise<T> {
  // The typings want each hook's name spelled out.
  const hooks = Hooks as unknown as Record<"on" | "off", (hook: string, listener: Listener) => unknown>;
  // A listener that returned false would cancel whatever else is being written meanwhile.
  const onlooker: Listener = (...args) => void listener(...args);
  for (const name of names) hooks.on(name, onlooker);
  try {
    return await work();
  } finally {
    for (const name of names) hooks.off(name, onlooker);
  }
}

/** Does the work, and gives the arguments of the hook that it must fire about a document. */
export function heard(hook: string, about: (document: unknown) => boolean, work: () => unknown): Promise<unknown[]> {
  const calls: unknown[][] = [];
  return listening(
    [hook],
    (...args) => about(args[0]) && calls.push(args),
    async () => {
      await work();
      return until(`Hooks.on("${hook}")`, () => calls[0]);
    },
  );
}
