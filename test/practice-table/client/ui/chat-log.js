// `ui.chat`. Source: client/applications/sidebar/tabs/chat.d.mts in the typings.
import { escapeHTML } from "../../shared/markup.js";
import { Semaphore, track, watch } from "../activity.js";
import { html } from "../html.js";
import { currentMode, MODE_KEY, MODES } from "../roll-modes.js";
import { isV14, switches } from "../setup.js";
import { strictInstances } from "../strict.js";
import { openContextMenu } from "./context-menu.js";

const messageOf = (item) => game.messages.get(item.dataset.messageId);

function coreMenuEntries() {
  const mayReveal = (message) => message.whisper.length > 0 && message.isOwner && message.isContentVisible;
  return [
    {
      name: "Reveal to everyone",
      icon: "fa-solid fa-eye",
      condition: (item) => mayReveal(messageOf(item)),
      callback: (item) => messageOf(item).update({ whisper: [], blind: false }),
    },
    {
      name: "Delete",
      icon: "fa-solid fa-trash",
      condition: (item) => messageOf(item).isOwner,
      callback: (item) => messageOf(item).delete(),
    },
  ];
}

async function say(text) {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (!formula) return ChatMessage.create({ speaker, content: escapeHTML(text) });
  if (!Roll.validate(formula)) return ui.notifications.warn(`The table cannot roll ${escapeHTML(formula)}.`);
  return new Roll(formula).toMessage({ speaker });
}

const PIP_DURATION = 3000;

export class ChatLog {
  /** The table has no second log. */
  popout = null;
  #queue = new Semaphore();
  #items = new Map();
  #log;
  #scroll;
  #atBottom = true;
  #pipTimer;

  constructor(root) {
    root.innerHTML = html`<div class="chat-scroll" tabindex="0" role="log" aria-label="Chat log">
        <ol class="chat-log themed"></ol>
      </div>
      <form class="chat-form">
        <select name="mode" aria-label="Roll mode">
          ${Object.entries(MODES).map(([mode, { label }]) => html`<option value="${mode}">${label}</option>`)}
        </select>
        <input name="text" aria-label="Chat message" placeholder="Chat, or /r 1d20" autocomplete="off" />
        <span class="notification-pip"></span>
      </form>`;
    this.element = root;
    this.#scroll = root.firstElementChild;
    this.#log = this.#scroll.firstElementChild;
    this.#listenToForm(root.lastElementChild);
    this.#listenToLog();
    watch("write", ({ type, action, documents, options }) => {
      if (type !== "ChatMessage") return;
      const { notify = true, scroll } = isV14 && switches.createForwardsChatOptions ? options : {};
      for (const message of documents) {
        if (action === "create") this.postOne(message, { notify, scroll });
        else if (action === "update") this.updateMessage(message);
        else this.deleteMessage(message.id);
      }
    });
  }

  /** As of the last scroll event, so a message that grows does not change it (Foundry's issue 10041). */
  get isAtBottom() {
    return this.#atBottom;
  }

  #listenToForm(form) {
    const { mode, text } = form.elements;
    const showMode = () => (mode.value = currentMode());
    showMode();
    watch("setting", showMode);
    mode.addEventListener("change", () => game.settings.set("core", MODE_KEY, mode.value));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (text.value.trim()) say(text.value.trim());
      text.value = "";
    });
  }

  /** The menu's entries are gathered once, before `ready`. */
  #listenToLog() {
    const entries = coreMenuEntries();
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    this.#log.addEventListener("contextmenu", (event) => {
      const item = event.target.closest(".chat-message");
      if (item) openContextMenu(event, item, entries);
    });
    this.#scroll.addEventListener("scroll", ({ target: { scrollTop, scrollHeight, clientHeight } }) => {
      this.#atBottom = scrollHeight === clientHeight || scrollTop / (scrollHeight - clientHeight) > 0.99;
    });
  }

  #enqueue(task) {
    return track(this.#queue.add(task));
  }

  async #draw(message) {
    if (!message.visible || !game.messages.has(message.id)) return this.#remove(message.id);
    const item = await message.renderHTML();
    const prior = this.#items.get(message.id);
    this.#items.set(message.id, item);
    if (prior) return prior.replaceWith(item);
    let next = null;
    const isLater = (other) => other && messageOf(other)?.timestamp > message.timestamp;
    for (let other = this.#log.lastElementChild; isLater(other); other = other.previousElementSibling) next = other;
    this.#log.insertBefore(item, next);
  }

  #remove(id) {
    this.#items.get(id)?.remove();
    this.#items.delete(id);
  }

  /** Draws the newest messages afresh. */
  render() {
    return this.#enqueue(async () => {
      for (const id of this.#items.keys()) this.#remove(id);
      for (const message of game.messages.contents.slice(-CONFIG.ChatMessage.batchSize)) await this.#draw(message);
      await this.scrollBottom();
      return this;
    });
  }

  /** A user's own message forces their log to its end (Foundry's issue 13202). */
  postOne(message, { notify = false, scroll } = {}) {
    return this.#enqueue(async () => {
      await this.#draw(message);
      if (!this.#items.has(message.id)) return;
      if (scroll ?? (this.isAtBottom || message.isAuthor)) this.scrollBottom({ waitImages: true });
      if (notify) this.notify(message, { newMessage: true });
    });
  }

  /** The log does not follow a message that gets taller (dnd5e's issues 6409 and 7447). */
  updateMessage(message) {
    return this.#enqueue(() => this.#draw(message));
  }

  /** Lights the pip. The table has no pop-up cards. */
  notify() {
    const { classList } = this.element.querySelector(".notification-pip");
    classList.add("active");
    clearTimeout(this.#pipTimer);
    this.#pipTimer = setTimeout(() => classList.remove("active"), PIP_DURATION);
  }

  deleteMessage(id) {
    return this.#enqueue(() => this.#remove(id));
  }

  async scrollBottom({ waitImages = false } = {}) {
    if (waitImages) await track(new Promise((resolve) => setTimeout(resolve)));
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}

strictInstances(ChatLog);
