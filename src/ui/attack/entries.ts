// The entry points to our own attack, which load at start. The code behind them loads on first use.
import { findItem } from "../../foundry/documents.js";
import { isV14 } from "../../foundry/module.js";
import { isArmed } from "../../play/actions/own-attack/armed.js";
import { d20sOf } from "../../play/actions/own-attack/made-rolls.js";
import { systemAttacks } from "../../systems/registry.js";
import { attempt } from "../attempt.js";

export async function openAttack(actor: Actor.Implementation): Promise<void> {
  await (await import("./start.js")).attackWith(actor);
}

export async function openRepFigures(): Promise<void> {
  await (await import("./rep-figures.js")).open();
}

/** For `getChatMessageContextOptions`. */
export function addResolveEntry(_log: unknown, entries: object[]): void {
  const messageAt = ({ dataset }: HTMLElement): ChatMessage.Implementation | undefined =>
    game.messages.get(dataset.messageId ?? "");
  const offered = (row: HTMLElement): boolean => {
    const message = messageAt(row);
    return game.user.isGM && message !== undefined && d20sOf(message.rolls).length > 0;
  };
  const run = (row: HTMLElement): void => {
    const message = messageAt(row);
    if (message) void attempt(async () => (await import("./start.js")).resolveMessage(message));
  };
  const label = "HOUSE_DAMAGE.attack.resolveEntry";
  const icon = '<i class="fa-solid fa-crosshairs"></i>';
  entries.push(
    isV14()
      ? { label, icon, visible: offered, onClick: (_event: Event, row: HTMLElement) => run(row) }
      : { name: label, icon, condition: offered, callback: run },
  );
}

/** For `hotbarDrop`. A system that rolls its own attacks keeps its own macros. */
export function dropOnHotbar(_hotbar: unknown, data: object, slot: number | string): false | undefined {
  const item = "uuid" in data && typeof data.uuid === "string" ? findItem(data.uuid) : null;
  if (!item?.actor?.isOwner || systemAttacks() || !isArmed(item)) return undefined;
  void attempt(async () => (await import("./hotbar.js")).putOnHotbar(item, Number(slot)));
  return false;
}
