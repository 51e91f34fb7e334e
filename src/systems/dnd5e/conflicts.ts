// Modules that deal damage themselves, and with which we cannot work.
import { t } from "../../foundry/text.js";
import { MIDI, midiSupport, midiTitle } from "./midi/support.js";

/** Modules that put attack and damage on one card of their own. */
const ROLLERS = ["ready-set-roll-5e", "rsreforged", "wire"];

export function warnings(): string[] {
  const rollers = game.modules.filter((module) => module.active && ROLLERS.includes(module.id));
  const version = game.modules.get(MIDI)?.version ?? "";
  return [
    ...(midiSupport() === "unsupported" ? [t("midi.unsupported", { module: midiTitle(), version })] : []),
    ...rollers.map(({ title }) => t("dnd5e.roller", { title })),
  ];
}
