// Registers the Setup and Triage menus, and hooks up the welcome card that GMs get once.
import { rawFlag } from "../../foundry/records.js";
import { getSetting, registerMenu, registerSetting } from "../../foundry/settings.js";
import { attempt } from "../attempt.js";
import { guardEmbeddedKeys } from "../keys.js";
import { openSetup, openTriage } from "../windows.js";

export const WELCOMED = "welcomed";

export const isWelcome = (message: ChatMessage.Implementation): boolean => Boolean(rawFlag(message, "welcome"));

/** For `init`. */
export function registerSetup(): void {
  registerSetting(WELCOMED, { config: false, type: Boolean, default: false });
  registerMenu("setup", "fa-solid fa-sliders", openSetup);
  registerMenu("triage", "fa-solid fa-heart-pulse", openTriage);
}

/** Runs on the writer tab. */
export async function welcomeOnce(): Promise<void> {
  if (!getSetting(WELCOMED)) await (await import("./welcome-card.js")).postWelcome();
}

/** For `renderChatMessageHTML`: makes the welcome card's button work. */
export function activateWelcome(message: ChatMessage.Implementation, element: HTMLElement): void {
  if (!isWelcome(message)) return;
  guardEmbeddedKeys(element);
  element.querySelector(".hd-welcome button")?.addEventListener("click", () => void attempt(openSetup));
}
