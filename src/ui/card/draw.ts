// Puts cards, notices and prompts into the chat log, in place of their plain fallback text.
import { following } from "../../foundry/chat-scroll.js";
import { pages } from "../../foundry/pages.js";
import { UNREADABLE, warnUnreadable } from "../../foundry/records.js";
import { readCard } from "../../play/chat/cards.js";
import { readNotice } from "../../play/chat/notices.js";
import { readPrompt } from "../../play/chat/prompts.js";
import { setBusy } from "../attempt.js";
import { buttonId, buttonsIn, refocus } from "./focus.js";
import { cardHtml, noteHtml, promptHtml } from "./html.js";
import { noticeHtml } from "./notice.js";

/** The buttons whose work is under way, by card. They stay busy when it is drawn again meanwhile. */
export const busyButtons = new Set<string>();

/** What each message's content last showed, so that an unchanged one is left alone. */
const shown = new WeakMap<Element, string>();

/** Shared by all messages, since creating a `<template>` costs a fifth as much as parsing a card. */
const parser = document.createElement("template");

/** Null when the message holds no card, notice or prompt. */
function htmlOf(message: ChatMessage.Implementation): string | null | typeof UNREADABLE {
  const card = readCard(message);
  if (card) return card === UNREADABLE ? card : cardHtml(card, message);
  const notice = readNotice(message);
  if (notice) return notice === UNREADABLE ? notice : noticeHtml(message, notice);
  const prompt = readPrompt(message);
  if (!prompt || prompt === UNREADABLE) return prompt;
  const source = game.messages.get(prompt.card);
  const asked = source && readCard(source);
  if (!asked) return noteHtml("card.prompt.done");
  return asked === UNREADABLE ? asked : promptHtml(source, asked, prompt);
}

function safeHtmlOf(message: ChatMessage.Implementation): ReturnType<typeof htmlOf> {
  try {
    return htmlOf(message);
  } catch (error) {
    // A record can fit its schema and still lack a die that its result needs.
    console.warn(error);
    warnUnreadable({ uuid: message.uuid }, "damaged");
    return UNREADABLE;
  }
}

/** Draws a message into its element. */
export function draw(message: ChatMessage.Implementation, element: HTMLElement): void {
  const content = element.querySelector(".message-content");
  const html = content && safeHtmlOf(message);
  if (!content || html === null) return;
  if (html === UNREADABLE) {
    if (!shown.has(content)) content.insertAdjacentHTML("beforeend", noteHtml("card.unreadable"));
    shown.set(content, "");
    return;
  }
  if (shown.get(content) !== html) {
    const focused = element.isConnected ? content.querySelector<HTMLElement>(":focus") : null;
    const place = focused && buttonId(focused);
    parser.innerHTML = html;
    content.replaceChildren(parser.content);
    if (element.isConnected) shown.set(content, html);
    if (place !== null) refocus(content, place);
  }
  element.classList.toggle("hd-nothing", !html);
  if (!busyButtons.size && !element.isConnected) return;
  const card = content.querySelector<HTMLElement>(".hd-card")?.dataset.card;
  for (const button of buttonsIn(content)) setBusy(button, busyButtons.has(`${card} ${buttonId(button)}`));
}

/** Draws again, in place, every message that holds an element of this selector. */
export function redraw(selector: string): void {
  const found = [...pages()].flatMap((page) => [...page.querySelectorAll(selector)]);
  if (!found.length) return;
  following(() => {
    for (const element of new Set(found.map((part) => part.closest<HTMLElement>("[data-message-id]")))) {
      const message = game.messages.get(element?.dataset.messageId ?? "");
      if (element && message) draw(message, element);
    }
  });
}
