// Detects healing on a system that has no hook for it: a rise in hit points that we did not make.
import { at, setFields } from "../data.js";
import type { Host } from "../types.js";

/** The update option that marks our own changes of hit points. */
export const OUR_CHANGE = { houseDamage: true };

/** Records a healing in each actor update for which `heals` returns true. */
export function watchHealing(
  host: Host,
  heals: (actor: Actor.Implementation, changes: object, options: object) => boolean,
): void {
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    host.guard(() => {
      if (at(options, "houseDamage") || !heals(actor, changes, options)) return;
      setFields(changes, host.care(actor, "healed"));
    });
  });
}
