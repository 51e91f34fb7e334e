// Requests on their way to the writer, as every client sees them.
import * as v from "valibot";
import { gmIds, post, type Post } from "../../foundry/chat.js";
import { refusalOn } from "../../foundry/chat-words.js";
import { isV14 } from "../../foundry/module.js";
import { FORMAT, pack, rawFlag, warnUnreadable } from "../../foundry/records.js";
import { notify, t, words } from "../../foundry/text.js";
import type { Word } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { type Request, requestSchema } from "./request.js";

/** How long a click waits for the GM's client before the user is told that it stays in the log. */
const PATIENCE = 20_000;

let waiting: Set<string> | undefined;
/** The requests that this tab waits for, by message id. */
const expected = new Map<string, (refusal: Word | null) => void>();

/** `done` is true once the writer has acted, or the reason why it would not. */
export const isWaiting = (message: ChatMessage.Implementation): boolean =>
  !!rawFlag(message, "request") && !rawFlag(message, "done");

/** Null when there is none or it is malformed. One from a newer version is left for that version. */
export function readRequest(message: ChatMessage.Implementation): Request | null | "newer" {
  const stored = rawFlag(message, "request");
  if (!v.is(v.object({ format: v.number(), data: v.string() }), stored)) return null;
  if (stored.format > FORMAT) {
    warnUnreadable({ uuid: message.uuid }, "newer");
    return "newer";
  }
  try {
    return v.parse(requestSchema, JSON.parse(stored.data));
  } catch {
    return null;
  }
}

/** The messages whose requests the writer has yet to answer, oldest first. */
export function waitingMessages(): ChatMessage.Implementation[] {
  waiting ??= new Set(game.messages.filter(isWaiting).map(({ id }) => id));
  return [...waiting].flatMap((id) => game.messages.get(id) ?? []);
}

export const isPending = (which: (request: Request) => boolean): boolean =>
  waitingMessages().some((message) => {
    const request = readRequest(message);
    return !!request && request !== "newer" && which(request);
  });

/** For a message that was created, changed or deleted. */
export function trackMessage(message: ChatMessage.Implementation, deleted = false): void {
  const { id } = message;
  if (!id || !rawFlag(message, "request")) return;
  if (!deleted && isWaiting(message)) return void waiting?.add(id);
  // Builds the index, if this is its first use.
  waitingMessages();
  const wasWaiting = waiting?.delete(id);
  const refusal = refusalOn(message);
  const listener = expected.get(id);
  if (listener) listener(refusal);
  else if (refusal && wasWaiting && message.isAuthor) notify("warn", words(refusal));
}

/** Throws unless a request is one that the writer could read. */
export const checked = (request: Request): Request => checkedAs(requestSchema, request);

/** Reads a value by a schema, or refuses it with the place of its first fault. */
export function checkedAs<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal("refused.badValue", { path: v.getDotPath(issue) ?? "options", value: issue.received });
}

/** Tells the user when nobody is there to answer. Returns whether a GM is. */
export function gmIsThere(): boolean {
  if (!game.users.activeGM) notify("warn", t("waitingForGm"));
  return !!game.users.activeGM;
}

/** Posts a roll that carries a request. It does not wait for the answer. */
export async function postRequest(request: Request, message: Omit<Post, "flags">): Promise<ChatMessage.Implementation> {
  const posted = await post({ ...message, flags: { request: pack(checked(request)) } });
  gmIsThere();
  return posted;
}

/** Posts a request and waits for the answer. Without a message of its own it is unseen, and deleted once answered. */
export async function sendRequest(
  request: Request,
  message?: Omit<Post, "flags">,
  id = foundry.utils.randomID(),
): Promise<void> {
  // v13 announces a whisper to each recipient whatever it is told, and sends it to the writer's tab in any case.
  const whisper = isV14() ? gmIds() : [game.user.id];
  const unseen = { text: { key: "fallback.request" }, className: "hd-request", whisper };
  const answered = new Promise<Word | null>((resolve) => expected.set(id, resolve));
  let timer;
  try {
    await post({ ...(message ?? unseen), id, flags: { request: pack(checked(request)), fleeting: !message } });
    if (!gmIsThere()) return;
    const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, PATIENCE)));
    const refusal = await Promise.race([answered, late]);
    if (refusal) throw new Refusal("refused.because", { reason: refusal });
    if (refusal === undefined) notify("warn", t("waitingForGm"));
  } finally {
    clearTimeout(timer);
    expected.delete(id);
  }
}
