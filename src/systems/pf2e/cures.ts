// pf2e's items that cure, by slug. Its Heal is a spell of the first rank, and so only ordinary healing.
import type { Cure } from "../../rules/wounds/care/records.js";
import { at, textAt } from "../data.js";
import type { Host } from "../types.js";
import { isItem, systemFlag } from "./api.js";

const CURES = new Map<string, Cure>([
  ["stabilize", "stopGap"],
  ["regenerate", "parts"],
]);

export const cures = (item: Item.Implementation): Cure | null => CURES.get(textAt(item, "system.slug")) ?? null;

/** Only from version 8.5 does a spell's card say that it was cast, and not just shown. So the wound sheet keeps its button. */
export function reportCasts(host: Host): void {
  Hooks.on("createChatMessage", (message, _options, user) => {
    host.guard(() => {
      const options = [systemFlag(message, "origin.rollOptions")].flat();
      if (user !== game.user.id || message.rolls.length || !options.includes("origin:action:slug:cast-a-spell")) return;
      const item = at(message, "item");
      if (isItem(item)) host.used(item);
    });
  });
}
