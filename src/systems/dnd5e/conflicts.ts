// Modules that deal damage themselves, and with which we cannot work.
import type { Phrase } from "../../rules/lines.js";
import { MIDI, midiSupport, midiTitle } from "./midi/support.js";

/** Modules that put attack and damage on one card of their own. */
const ROLLERS = ["ready-set-roll-5e", "rsreforged", "wire"];

export function warnings(): Phrase[] {
  const rollers = game.modules.filter((module) => module.active && ROLLERS.includes(module.id));
  const version = game.modules.get(MIDI)?.version ?? "";
  return [
    ...(midiSupport() === "unsupported" ? [{ key: "midi.unsupported", data: { module: midiTitle(), version } }] : []),
    ...rollers.map(({ title }) => ({ key: "dnd5e.roller", data: { title } })),
  ];
}
