// Phrases inside chat messages. They are stored in their writer's words, and shown in each reader's own.
import * as v from "valibot";
import { type Word, wordSchema } from "../rules/lines.js";
import { rawFlag, recordText } from "./records.js";
import { inertHtml, words } from "./text.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** Inert HTML for a message's content or flavor. A phrase brings its key and data, for `translateMessage`. */
export function wordsHtml(word: Word): string {
  const html = inertHtml(words(word)).replaceAll("\n", "<br>");
  if (typeof word !== "object") return html;
  return `<span data-hd-words="${JSON.stringify(word).replace(/[&"<>]/g, (mark) => ENTITIES[mark] ?? mark)}">${html}</span>`;
}

/** A word that was stored as JSON. Null where it is damaged or names a text that we lack: the writer's words then stand. */
function storedWord(json: unknown): Word | null {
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

/** Why a message's request was refused; null if it was not. An older version stored only the writer's words. */
export function refusalOn(message: ChatMessage.Implementation): Word | null {
  const done = rawFlag(message, "done");
  return typeof done === "string" ? (storedWord(recordText(message, "refusal")) ?? done) : null;
}

function translateAlias(message: ChatMessage.Implementation, element: HTMLElement): void {
  const alias = rawFlag(message, "alias") ? storedWord(recordText(message, "alias")) : null;
  if (alias === null) return;
  // A game system may put the name into markup of its own.
  for (const holder of element.querySelectorAll(".message-sender, .message-sender *"))
    if (!holder.children.length && holder.textContent.trim() === message.speaker.alias)
      holder.textContent = words(alias);
}

/** For `renderChatMessageHTML`. */
export function translateMessage(message: ChatMessage.Implementation, element: HTMLElement): void {
  translateAlias(message, element);
  for (const span of element.querySelectorAll<HTMLElement>("[data-hd-words]")) {
    const word = storedWord(span.dataset.hdWords);
    if (word !== null) span.innerText = words(word);
  }
}
