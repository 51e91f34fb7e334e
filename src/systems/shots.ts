// How an attack's shots stand now, read from the summary on its card. That needs none of the rules, so it is quick.
import * as v from "valibot";
import { presentUuid } from "../foundry/bodies.js";
import { isFromGm, rawFlag } from "../foundry/records.js";
import { flag, text } from "../rules/fields.js";
import { cardIdFor, deriveId } from "../rules/ids.js";

export interface ShotState {
  /** The id of its hit. */
  hit: string;
  /** The UUID of the actor that it is aimed at. */
  actor: string | null;
  /** False for a miss. Null while that is open, and for a shot that was undone or left to the game system. */
  hits: boolean | null;
  /** Whether its damage is House Damage's to deal. */
  ours: boolean;
}

const summarySchema = v.object({
  rulings: v.array(text),
  shots: v.array(v.object({ actor: v.nullable(text), hits: v.nullable(flag) })),
});

/** By the id of the attack's message. None without a card, or where the card's summary does not list them. */
export function shotsOf(attack: string | null): ShotState[] {
  const id = cardIdFor(attack ?? "");
  const card = game.messages.get(id);
  const summary = card && isFromGm(card) && rawFlag(card, "summary");
  if (!v.is(summarySchema, summary)) return [];
  const { shots, rulings } = summary;
  return shots.map((shot, index) => ({
    ...shot,
    actor: presentUuid(shot.actor),
    hit: deriveId(id, index),
    ours: rulings[index] === "ours",
  }));
}

/** The id of the attack for which a message rolls the game system's own damage. */
export function attackOf(damage: ChatMessage.Implementation): string | null {
  const id = rawFlag(damage, "damageOf");
  return typeof id === "string" ? id : null;
}

/** For the report of damage that the game system deals for some shots: the hit that would take its place. */
export function replacedBy(shots: ShotState[], actor: Actor.Implementation): { replacedBy?: string } {
  const shot = shots.find((one) => one.actor === presentUuid(actor.uuid));
  return shot ? { replacedBy: shot.hit } : {};
}
