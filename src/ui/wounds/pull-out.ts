// The Pull out button of a card or a wielder's wound sheet.
import { canAct, pullOut } from "../../play/actions/hands.js";
import type { StuckWeapon } from "../../play/actors/hands.js";
import { Refusal } from "../../rules/refusal.js";
import { openTreatment } from "../windows.js";

/** Whether this user can have a weapon pulled out: its wielder's owner, and anyone once it is let go or they are down. */
export const mayPullOut = (wielder: Actor.Implementation, { stuck }: StuckWeapon): boolean =>
  wielder.isOwner || !stuck.wielder || !canAct(wielder);

/** The wielder pulls. If it is down or another's, the user chooses who does. Shift opens the system's roll dialog. */
export async function pressPullOut(
  wielder: Actor.Implementation | null,
  found: StuckWeapon | undefined,
  { shiftKey }: MouseEvent,
): Promise<void> {
  if (!wielder || !found) throw new Refusal("card.notOffered");
  await (wielder.isOwner && canAct(wielder) ? pullOut(found, wielder, shiftKey) : openTreatment(found.victim));
}
