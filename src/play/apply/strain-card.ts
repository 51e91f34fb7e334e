// The card that tests a patient's stop-gaps. It is only posted here: its arrival in the chat log queues it for the
// writer like any other card, so it is applied after the job that caused it has ended.
import { firstUuid } from "../../foundry/documents.js";
import { type Attack, NO_WEAPON, NOBODY, type StrainShot } from "../../rules/hits/attack.js";
import { deriveId } from "../../rules/ids.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { activeHarms } from "../actors/harm-store.js";
import { publicRef } from "../actors/names.js";
import { readClock } from "../world/clock.js";
import { openCard } from "./new-card.js";

export interface StrainTest {
  /** The card's id. */
  id: string;
  cause: StrainShot["cause"];
  whisper: string[];
}

/** The id of the card for the strain that a hit or a treatment, by its id, put on an actor. */
export const strainIdFor = (cause: string, actor: string): string => deriveId(cause, firstUuid(actor), "strain");

/** Harmless to repeat. */
export async function postStrainCard(actor: Actor.Implementation, { id, cause, whisper }: StrainTest): Promise<void> {
  const wounds = harmsOf(activeHarms(actor), "wound").flatMap((wound) =>
    wound.state === "stopGap" ? [{ id: wound.id, location: wound.location, dcShift: wound.dcShift }] : [],
  );
  if (!wounds.length) return;
  const shots: Attack["shots"] = [{ kind: "strain", target: publicRef(actor), cause, wounds }];
  await openCard(id, null, { attacker: NOBODY, weapon: NO_WEAPON, reach: 0, shots }, whisper, readClock());
}
