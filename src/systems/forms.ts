// How a game system tells of a creature that changes shape. One that can has `<system id>/forms.ts`.
import type { Reshape } from "../rules/history/reshape.js";
import type { Condition } from "../rules/wounds/patient.js";
import type { Fields } from "./types.js";

/** The new body's hit points, and how they relate to the old one's. */
export type NewShape = Omit<Reshape, "from">;

/** What House Damage offers to that file. All of it runs on the client that makes the change, so no GM is needed. */
export interface FormHost {
  /**
   * The fields that give a patient to a new actor, which must be created under `id`. Null if that cannot be done.
   * `getsTokens` says whether it takes over any token of the old one's.
   */
  intoNewActor(old: Actor.Implementation, id: string, shape: NewShape, getsTokens: boolean): Fields | null;
  /** Gives a patient to another actor of the same creature. */
  intoActor(old: Actor.Implementation, body: Actor.Implementation, shape: NewShape): Promise<void>;
  /** The fields for the update that changes an actor's shape in place. */
  inPlace(actor: Actor.Implementation, shape: NewShape): Fields;
  /** The fields that give an unlinked token's patient to a new token, which replaces it. */
  intoNewToken(old: Actor.Implementation, shape: NewShape): Fields;
  /** The conditions that an actor has from House Damage. */
  conditions(actor: Actor.Implementation): Condition[];
  guard<T>(work: () => T): T | undefined;
}

const WATCHERS = import.meta.glob<(host: FormHost) => void>(["./*/forms.ts"], { import: "default" });

/** Registers the hooks for the world's system, if it has any. */
export async function watchForms(host: FormHost): Promise<void> {
  (await WATCHERS[`./${game.system.id}/forms.ts`]?.())?.(host);
}
