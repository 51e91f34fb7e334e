// Texts in the user's language, and how they are shown safely.
import type { Word } from "../rules/lines.js";
import { Refusal, translateRefusalsWith } from "../rules/refusal.js";
import { type Reader, sayTo } from "../rules/wording/say.js";
import { isMetric, METRES_PER_FOOT } from "./units.js";

/** This user. In a language that we have no texts for, Foundry shows the English ones, so English grammar holds. */
const user: Reader = {
  get language() {
    // Until the language files have loaded, a text reads as its key.
    const code = user.text("language.code");
    return code.endsWith("language.code") ? "en" : code;
  },
  text(name) {
    const text = game.i18n.localize(`HOUSE_DAMAGE.${name}`);
    // A row, zone or chart of the GM's that has no name goes by its id.
    const unnamed = name.startsWith("names.") && text === `HOUSE_DAMAGE.${name}`;
    return unnamed ? name.slice(name.lastIndexOf(".") + 1) : text;
  },
  // Any module's language file can add a system's words.
  term: (name) =>
    `terms.${game.i18n.has(`HOUSE_DAMAGE.terms.${game.system.id}.${name}`) ? game.system.id : "default"}.${name}`,
  list(items, type) {
    if (items.length < 2) return items.join("");
    const style = { type, style: "long" } as const;
    const isTranslated = user.language === game.i18n.lang;
    return (isTranslated ? game.i18n.getListFormatter(style) : new Intl.ListFormat(user.language, style)).format(items);
  },
  metresPerFoot: () => (isMetric() ? METRES_PER_FOOT : null),
};

/** A phrase, a list or a number as plain text in this user's language. A string stays as it is. */
export const words = (word: Word): string => sayTo(user, word);

/** One of our texts, with its blanks filled. Give a blank a phrase, not its finished text, so that it can agree. */
export function t(key: string, data: Record<string, Word> = {}): string {
  return words({ key, data });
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

/** Why something failed, for another user to read: a refusal is still a phrase. */
export const reasonOf = (error: unknown): Word => (error instanceof Refusal ? error.phrase : messageOf(error));
