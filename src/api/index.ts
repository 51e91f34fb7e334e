// What macros and other modules may call. Everything here keeps working in every later release.
import { lazy } from "../foundry/module.js";
import * as rules from "../rules/index.js";
import { registerSystem } from "../systems/registry.js";
import { wounds } from "./actors.js";
import { openWindow } from "./open.js";

type Posted = Promise<ChatMessage.Implementation | null>;

const woundCalls = lazy(() => import("./wounds.js"));

export const api = Object.freeze({
  rules,
  attack: async (options?: unknown): Posted => (await import("./attack.js")).attack(options),
  resolve: async (options?: unknown): Posted => (await import("./attack.js")).resolve(options),
  inflictCritical: async (target: unknown, options: unknown): Promise<void> =>
    (await woundCalls()).inflictCritical(target, options),
  wounds,
  treat: async (patient: unknown, options?: unknown): Promise<void> => (await woundCalls()).treat(patient, options),
  heal: async (patient: unknown, wound?: string): Promise<void> => (await woundCalls()).heal(patient, wound),
  restoreLuck: async (actor?: unknown): Promise<void> => (await woundCalls()).restoreLuck(actor),
  open: openWindow,
  registerSystem,
});
