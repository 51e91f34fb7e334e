// Resolves a script's actor arguments, and implements `api.wounds`.
import { findActor, findToken, inUse } from "../foundry/documents.js";
import { words } from "../foundry/text.js";
import { activeHarms } from "../play/actors/harm-store.js";
import { Refusal } from "../rules/refusal.js";
import { bleedOf } from "../rules/wounds/flow.js";
import type { Harm, Wound } from "../rules/wounds/harm.js";
import { harmName } from "../rules/wounds/kinds/index.js";

/** The token or actor for an argument that is a document, a token on the canvas or a UUID. */
export function tokenOrActorFrom(value: unknown, name: string): TokenDocument.Implementation | Actor.Implementation {
  const document =
    typeof value === "object" && value && "document" in value && !(value instanceof Actor) ? value.document : value;
  const found = typeof document === "string" ? (findToken(document) ?? findActor(document)) : document;
  if (found instanceof Actor || (found instanceof TokenDocument && found.actor)) return found;
  throw new Refusal("refused.noActor", { argument: name });
}

export function actorFrom(value: unknown, name = "actor"): Actor.Implementation {
  const document = tokenOrActorFrom(value, name);
  const actor = document instanceof Actor ? document : document.actor;
  if (!actor) throw new Refusal("refused.noActor", { argument: name });
  return inUse(actor);
}

export interface WoundInfo {
  /** Its ActiveEffect's id. */
  id: string;
  kind: Harm["kind"];
  name: string;
  /** These are null, and `bleed` is 0, for anything but a wound. */
  zone: string | null;
  state: Wound["state"] | null;
  dc: number | null;
  bleed: number;
}

export function wounds(patient: unknown): WoundInfo[] {
  return activeHarms(actorFrom(patient)).map((harm) => {
    const wound = harm.kind === "wound" ? harm : null;
    const details = {
      zone: wound?.zone ?? null,
      state: wound?.state ?? null,
      dc: wound?.dc ?? null,
      bleed: wound ? bleedOf(wound) : 0,
    };
    return { id: harm.id, kind: harm.kind, name: words(harmName(harm)), ...details };
  });
}
