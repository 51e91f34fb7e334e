// Texts in the user's language, and how they are shown safely.
import type { Word } from "../rules/lines.js";
import { translateRefusalsWith } from "../rules/refusal.js";
import { isMetric, METRES_PER_FOOT, tidyLength } from "./units.js";

/** Some feet, in the table's unit. A formula stays in feet, since that is how it is rolled. */
function lengthOf(feet: Word): string {
  if (typeof feet !== "number" || !isMetric()) return t("length.feet", { feet });
  return t("length.metres", { metres: tidyLength(feet * METRES_PER_FOOT) });
}

/** The game system's own word for a save or a skill. Any module's language file can add a system's words. */
function termOf(term: string): string {
  const key = (system: string): string => `HOUSE_DAMAGE.terms.${system}.${term}`;
  return game.i18n.localize(key(game.i18n.has(key(game.system.id)) ? game.system.id : "default"));
}

/**
 * One of our texts, with its blanks filled. What fills them is never read for blanks itself.
 * A blank written `{name:length}` takes feet, and brings its unit. One written `{@fort}` is a term of the game system's.
 */
export function t(key: string, data: Record<string, Word> = {}): string {
  return game.i18n
    .localize(`HOUSE_DAMAGE.${key}`)
    .replace(/{(@?\w+)(:length)?}/g, (blank, name: string, length?: string) => {
      if (name.startsWith("@")) return termOf(name.slice(1));
      const word = data[name];
      return word === undefined ? blank : length ? lengthOf(word) : words(word);
    });
}

/** Localises a phrase, or a list of them, as plain text. Strings and numbers stay as they are. */
export function words(word: Word): string {
  if (Array.isArray(word)) return word.map(words).join(", ");
  if (typeof word !== "object") return String(word);
  const text = t(word.key, word.data);
  // A row, zone or chart of the GM's that has no name goes by its id.
  const unnamed = word.key.startsWith("names.") && text === `HOUSE_DAMAGE.${word.key}`;
  return unnamed ? word.key.slice(word.key.lastIndexOf(".") + 1) : text;
}

/**
 * Text as HTML that stays text where Foundry enriches it (message content, flavor, effect descriptions).
 * Enrichment reads each text node, so escaping is not enough: the openers of its syntax get a node of their own.
 */
export function inertHtml(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[@[]|&#38;|:(?=\/\/)/g, "<span>$&</span>");
}

/** Shows a notification. The text stays text. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level]("HOUSE_DAMAGE.notification", { format: { text }, escape: true });
}

translateRefusalsWith(words);

/** The message of whatever was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
