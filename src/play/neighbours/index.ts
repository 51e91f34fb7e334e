// Other modules that we work with. The code for each loads only in a world where it is active.
import { midiSupport } from "../../systems/dnd5e/midi/support.js";
import type { Host } from "../../systems/types.js";

/** Call it after the adapter has registered its hooks. */
export function joinNeighbours(host: Host): void {
  if (midiSupport() === "supported") void host.guard(async () => (await import("./midi.js")).start(host));
  if (game.modules.get("autoanimations")?.active)
    void host.guard(async () => (await import("./animations.js")).start(host));
}
