// Posting and changing chat messages, in either generation.
import type { Word } from "../rules/lines.js";
import { unasked } from "./chat-scroll.js";
import { wordsHtml } from "./chat-words.js";
import { isV14, MODULE_ID } from "./module.js";
import { pack } from "./records.js";
import { foreignSetting } from "./settings.js";
import type { MessageFlags } from "./stored.js";
import { t, words } from "./text.js";

export type RollMode = "public" | "gm" | "blind" | "self";

export interface Post {
  id?: string;
  /** Plain text, or a phrase, which each user reads in their own language. A list is a line each. */
  text?: Word;
  /** In place of `text`. Whatever a user wrote must be inert in it already. */
  html?: string;
  flavor?: Word;
  /** Wraps the text, for the style sheet. */
  className?: string;
  /** Who speaks; the module itself unless given. */
  alias?: Word;
  rolls?: Roll[];
  /** User ids; everyone when empty. */
  whisper?: string[];
  blind?: boolean;
  /** Our own flags. */
  flags: Partial<MessageFlags>;
}

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map(({ id }) => id);

/** The ids of those to whom a message is whispered; none for a public one. */
export const recipientsOf = ({ whisper }: ChatMessage.Implementation): string[] => whisper.flatMap((id) => id ?? []);

/** The roll mode that this user has chosen. */
function currentMode(): RollMode {
  const mode = String(foreignSetting("core", isV14() ? "messageMode" : "rollMode"));
  return (["gm", "blind", "self"] as const).find((known) => mode.startsWith(known)) ?? "public";
}

/** Who sees a roll in this mode. */
export function audienceOf(mode: RollMode = currentMode()): { whisper: string[]; blind: boolean } {
  return { whisper: mode === "public" ? [] : mode === "self" ? [game.user.id] : gmIds(), blind: mode === "blind" };
}

export const contentOf = (text: Word, className = ""): string =>
  `<p${className && ` class="${className}"`}>${[text].flat().map(wordsHtml).join("<br>")}</p>`;

/** Whether the user asked for a message: a roll, a visible request or posted HTML. Cards, notices and warnings are not. */
const isAskedFor = ({ html, rolls = [], flags }: Post): boolean =>
  !flags.fleeting && (!!html || rolls.length > 0 || !!flags.request);

export async function post(message: Post): Promise<ChatMessage.Implementation> {
  const { id, text, html, flavor, className, alias, rolls = [], whisper = [], blind = false, flags } = message;
  const data = {
    ...(id && { _id: id }),
    ...(text && { content: contentOf(text, className) }),
    ...(html && { content: html }),
    ...(flavor && { flavor: wordsHtml(flavor) }),
    ...(rolls.length && { rolls: rolls.map((roll) => JSON.stringify(roll)), sound: CONFIG.sounds.dice }),
    speaker: { alias: alias ? words(alias) : t("title") },
    whisper,
    blind,
    flags: { [MODULE_ID]: { ...flags, ...(typeof alias === "object" && { alias: pack(alias) }) } },
  };
  // Without a mode, core could apply the user's own. With one, it keeps the recipients given above.
  const mode = !whisper.length ? "public" : blind ? "blind" : "gm";
  const options = {
    keepId: true,
    ...(isV14() ? { messageMode: mode } : { rollMode: `${mode}roll` }),
    ...(!isAskedFor(message) && unasked({ unseen: !!flags.fleeting })),
  };
  // The typings know neither v14's option nor rolls as JSON text.
  const posted = await ChatMessage.implementation.create(data as never, options as never);
  if (!posted || Array.isArray(posted)) throw new Error(t("failed.post"));
  return posted;
}

/** Update fields, with the id of their message. */
export interface MessageChange {
  _id: string;
}

/** Changes several messages in one write. Those that have been deleted are left out. */
export async function updateMessages(changes: MessageChange[]): Promise<void> {
  const standing = changes.filter(({ _id }) => game.messages.has(_id));
  if (!standing.length) return;
  await ChatMessage.implementation.updateDocuments(standing).catch((error: unknown) => {
    // One that is deleted while the write is on its way fails it for all.
    if (standing.every(({ _id }) => game.messages.has(_id))) throw error;
    return updateMessages(standing);
  });
}

const DICE_TIMEOUT = 5000;

/** Resolves when Dice So Nice has shown a message's dice; null where there is nothing to wait for. */
export function diceShown(message: ChatMessage.Implementation): Promise<unknown> | null {
  const dice3d: unknown = "dice3d" in game && game.dice3d;
  if (!dice3d || typeof dice3d !== "object" || !message.rolls.length) return null;
  if (!("waitFor3DAnimationByMessageID" in dice3d) || typeof dice3d.waitFor3DAnimationByMessageID !== "function")
    return null;
  const wait = dice3d.waitFor3DAnimationByMessageID;
  // Its own hook for this message may run after ours, so it is asked once they all have.
  const shown = Promise.resolve().then((): unknown => Reflect.apply(wait, dice3d, [message.id]));
  return Promise.race([shown, new Promise((resolve) => setTimeout(resolve, DICE_TIMEOUT))]).catch(() => null);
}
