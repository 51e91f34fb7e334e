// Follows a massive-damage save from the click on its button, through Modern20's dialog, to its roll and the drop to
// -1. Modern20 ties none of these to the others, so they are matched on the client that clicks.
import { findActor } from "../../foundry/documents.js";
import { pages } from "../../foundry/pages.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import { t } from "../../foundry/text.js";
import { numberAt, textAt } from "../data.js";
import type { ExpectChange } from "../outside-changes.js";
import { guardSaves, saveOn } from "../saves.js";
import type { Host } from "../types.js";
import { flagOf } from "./report.js";

type Message = ChatMessage.Implementation;

/** How long Modern20 may take to roll or to open its dialog. A second click in that time is a double click. */
const DOUBLE_CLICK = 1000;

interface Attempt {
  save: Message;
  at: number;
  dialog?: foundry.applications.api.DialogV2.Any;
}

/** The ids of saves whose roll is on its way from this client. */
const rolling = new Set<unknown>();

/** Modern20 disables its button only on the client that rolled, and only until the message is drawn again. */
export const isRolled = ({ id }: Message): boolean =>
  rolling.has(id) || game.messages.some((message) => rawFlag(message, "answers") === id);

const isOpen = (message: Message): boolean =>
  flagOf(message, "save.kind") === "massive" && !saveOn(message)?.withdrawn && !isRolled(message);

const isUnderWay = ({ at, dialog }: Attempt): boolean =>
  dialog ? dialog.rendered : performance.now() - at < DOUBLE_CLICK;

function isRollFor({ save }: Attempt, message: Message): boolean {
  const actor = findActor(textAt(flagOf(save, "save"), "actor"));
  // The system has no translations.
  return !!actor && message.speaker.actor === actor.id && message.isRoll && message.flavor.includes("Fortitude save");
}

function expectDrop(expectChange: ExpectChange, message: Message): void {
  const save = saveOn(message);
  const actor = findActor(textAt(flagOf(message, "save"), "actor"));
  // One that Modern20 asked for itself has no hit of ours as its cause.
  const cause = save && { cause: { hit: save.hit, above: save.above ?? 0 } };
  if (actor) expectChange([actor], () => ({ atMost: -1, ...cause }));
}

export function followSaves(host: Host, expectChange: ExpectChange): void {
  const redraw = guardSaves(host, t("system.fortitudeSave"), isRolled);
  let attempt: Attempt | null = null;

  function onClick(event: Event): void {
    // Only elements are clicked.
    const target = event.target as HTMLElement;
    const id = target.closest(".m20-card-buttons button")?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
    const message = game.messages.get(id ?? "");
    if (attempt && attempt.save === message && isUnderWay(attempt)) return event.stopPropagation();
    if (message) attempt = isOpen(message) ? { save: message, at: performance.now() } : null;
    // After a cancelled dialog, the actor's next Fortitude save is for something else.
    else if (attempt && !isUnderWay(attempt)) attempt = null;
  }

  /** Closing Modern20's dialog cancels its roll. */
  async function cancel(id: unknown): Promise<void> {
    if (attempt && attempt.save.id === id && attempt.dialog?.rendered) await attempt.dialog.close();
  }

  const listener = (event: Event): void => host.guard(() => onClick(event));
  // Adding the same listener again does nothing, and a window may have been detached since.
  const listen = (): void => pages().forEach((page) => page.addEventListener("click", listener, { capture: true }));
  listen();
  Hooks.on("renderApplicationV2", (app) => {
    host.guard(() => {
      listen();
      if (app instanceof foundry.applications.api.DialogV2 && attempt && !attempt.dialog && isUnderWay(attempt))
        attempt.dialog = app;
    });
  });
  Hooks.on("preCreateChatMessage", (message) => {
    host.guard(() => {
      if (!attempt || !isRollFor(attempt, message)) return;
      const { save } = attempt;
      attempt = null;
      if ((message.rolls[0]?.total ?? 0) < (numberAt(flagOf(save, "save"), "dc") ?? 0)) expectDrop(expectChange, save);
      if (!save.id || !saveOn(save)) return;
      rolling.add(save.id);
      message.updateSource(flagFields("answers", save.id));
    });
  });
  Hooks.on("createChatMessage", (message) => {
    void host.guard(async () => {
      const id = rawFlag(message, "answers");
      if (!id) return;
      rolling.delete(id);
      redraw(id);
      await cancel(id);
    });
  });
  // Deleting the roll is how the GM allows another.
  Hooks.on("deleteChatMessage", (message) => {
    host.guard(() => rawFlag(message, "answers") && redraw(rawFlag(message, "answers")));
  });
  Hooks.on("updateChatMessage", (message) => void host.guard(() => saveOn(message)?.withdrawn && cancel(message.id)));
}
