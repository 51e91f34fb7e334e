// Phrases inside chat messages. They are stored in their writer's words, and shown in each reader's own.
import * as v from "valibot";
import { type Word, wordSchema } from "../rules/lines.js";
import { inertHtml, words } from "./text.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** Inert HTML for a message's content or flavor. A phrase brings its key and data, for `translateMessage`. */
export function wordsHtml(word: Word): string {
  const html = inertHtml(words(word)).replaceAll("\n", "<br>");
  if (typeof word !== "object") return html;
  return `<span data-hd-words="${JSON.stringify(word).replace(/[&"<>]/g, (mark) => ENTITIES[mark] ?? mark)}">${html}</span>`;
}

/** A word that was stored as JSON. Null where it is damaged or names a text that we lack: the writer's words then stand. */
export function storedWord(json: unknown): Word | null {
  try {
    const word = v.parse(wordSchema, JSON.parse(String(json)));
    return isKnown(word) ? word : null;
  } catch {
    return null;
  }
}

function isKnown(word: Word): boolean {
  if (typeof word !== "object") return true;
  if (Array.isArray(word)) return word.every(isKnown);
  const hasText = word.key.startsWith("names.") || game.i18n.has(`HOUSE_DAMAGE.${word.key}`);
  return hasText && Object.values(word.data ?? {}).every(isKnown);
}

/** For `renderChatMessageHTML`. */
export function translateMessage(message: ChatMessage.Implementation, element: HTMLElement): void {
  for (const span of element.querySelectorAll<HTMLElement>("[data-hd-words]")) {
    const word = storedWord(span.dataset.hdWords);
    if (word !== null) span.innerText = words(word);
  }
}
