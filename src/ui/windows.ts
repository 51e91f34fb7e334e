// Opens our windows. Each window's code is imported on first use.
import { inUse } from "../foundry/documents.js";

export async function openWoundSheet(actor: Actor.Implementation): Promise<void> {
  await (await import("./wounds/wound-sheet.js")).open(inUse(actor));
}

/** Treats at once where one treatment and one healer are obvious, and otherwise asks which. */
export async function openTreatment(actor: Actor.Implementation, healer?: Actor.Implementation): Promise<void> {
  await (await import("./wounds/treatment-chooser.js")).open(inUse(actor), healer && inUse(healer));
}

export async function openTriage(): Promise<void> {
  await (await import("./triage/triage.js")).open();
}

export async function openItemProfile(item: Item.Implementation): Promise<void> {
  await (await import("./profile/item-profile.js")).open(item);
}

export async function openSetup(): Promise<void> {
  await (await import("./setup/setup.js")).open();
}
