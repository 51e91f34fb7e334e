// Modules and settings that deal damage or set conditions themselves.
import { foreignSetting } from "../../foundry/settings.js";
import { t } from "../../foundry/text.js";

/** Modules that put attack and damage on one card of their own. */
const ROLLERS = ["midi-qol", "ready-set-roll-5e", "rsreforged", "wire"];

function setting(owner: string, key: string): unknown {
  // The typings know only the keys that were declared to them.
  return game.settings.settings.has(`${owner}.${key}` as never) ? foreignSetting(owner, key) : undefined;
}

export function warnings(): string[] {
  const active = game.modules.filter((module) => module.active && ROLLERS.includes(module.id));
  const found = active.map(({ id, title }) => t(id === "midi-qol" ? "dnd5e.midi" : "dnd5e.roller", { title }));
  const downed = setting("dnd5e", "autoApplyDowned");
  if (downed && downed !== "none") found.push(t("dnd5e.autoDowned"));
  return found;
}
