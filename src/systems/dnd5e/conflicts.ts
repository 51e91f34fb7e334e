// Modules that deal damage themselves.
import { t } from "../../foundry/text.js";

/** Modules that put attack and damage on one card of their own. */
const ROLLERS = ["midi-qol", "ready-set-roll-5e", "rsreforged", "wire"];

export function warnings(): string[] {
  const active = game.modules.filter((module) => module.active && ROLLERS.includes(module.id));
  return active.map(({ id, title }) => t(id === "midi-qol" ? "dnd5e.midi" : "dnd5e.roller", { title }));
}
