// A card's stored record: the facts, each die rolled and each answer given. All that the card shows derives from it.
import * as v from "valibot";
import { criticalRowSchema, effectSchema, locationRowSchema, repChartSchema } from "../charts/schema.js";
import { attackerSchema, type Target, targetSchema } from "../combatant.js";
import { amount, count, flag, named, side, text, whole } from "../fields.js";
import { FORMAT_1_OPTIONS } from "../format-1.js";
import { hindranceSchema } from "../hands/hindrance.js";
import { hitOptionsSchema } from "../options.js";
import { harmSchema } from "../wounds/harm.js";
import { changeSchema, REACTIONS } from "./amendment.js";
import { shotSchema, weaponSchema } from "./attack.js";
import { receiptSchema } from "./consequence.js";

/** Everything that came from dice or from a chart, kept so that editing a chart later does not change the card. */
export const storedRollsSchema = v.object({
  /** Dice totals and chart cells, by what they were for. */
  numbers: v.record(text, amount),
  chart: v.optional(v.object({ ...named.entries, firearm: flag, effects: v.array(effectSchema) })),
  /** `edition` is that of the rules for effects by which the critical is played. The first release stored none. */
  location: v.optional(
    v.object({ zone: text, side: v.nullable(side), row: locationRowSchema, edition: v.optional(count) }),
  ),
  row: v.optional(criticalRowSchema),
  rep: v.optional(repChartSchema),
  /** Set with `rep` since the Rep tables know who has fallen, and wait for the GM's word on a death. */
  repEdition: v.optional(count),
  /** What the extra damage that a player cleared had rolled, in order. `again` is a critical's second roll. */
  cleared: v.optional(v.array(v.object({ dice: text, rolled: amount, again: v.optional(amount) }))),
});
export type StoredRolls = v.InferOutput<typeof storedRollsSchema>;

/** `by` is the id of the user who answered. */
const by = { by: text };

const answersSchema = v.object({
  /** Saves and Luck rolls by key. `total` is null where the GM ruled without a roll. */
  checks: v.record(
    text,
    v.object({
      total: v.nullable(whole),
      success: flag,
      overruled: flag,
      /** It failed, and a use of Legendary Resistance has made it a success. */
      resisted: v.optional(flag),
      ...by,
    }),
  ),
  /** The option picked for each choice, by key. */
  choices: v.record(text, v.object({ option: text, ...by })),
  /** Reactions and values that were asked for: `ac`, `total`, `needed`, `rep`, `attackerRep`. */
  values: v.record(text, v.object({ value: whole, ...by })),
  halved: v.optional(v.object(by)),
  extra: v.optional(v.array(v.object({ formula: text, type: text, doublesDice: flag, name: v.optional(text), ...by }))),
  /** The GM's ruling that the hit is a critical, or is none. */
  critical: v.optional(v.object({ critical: flag, ...by })),
  /** Set while the weapon's mastery is in use. */
  mastery: v.optional(v.object(by)),
  /** The GM's pick of a zone, a location row and a d100 row, by id; `reroll` rolls the location instead. */
  zone: v.optional(text),
  location: v.optional(text),
  reroll: v.optional(flag),
  row: v.optional(text),
  undone: v.optional(v.object(by)),
});
export type Answers = v.InferOutput<typeof answersSchema>;

/** A player's adjustment that waits for the GM, and why it does. */
const playerRequestSchema = v.object({
  id: text,
  ...by,
  change: changeSchema,
  why: v.picklist(["late", "death", "ruling", "dice", "chart"]),
});
export type PlayerRequest = v.InferOutput<typeof playerRequestSchema>;

/** One entry in a hit's list of who changed what. */
const adjustmentSchema = v.object({
  ...by,
  change: changeSchema,
  /** For a player's request: how it ended, and who ended it. Only a granted one has changed the hit. */
  request: v.optional(v.object({ id: text, end: v.picklist(["granted", "refused", "lapsed"]), ...by })),
  /** Made while the hit had another target, whose AC the present target's owners must not read. */
  formerTarget: v.optional(flag),
});
export type Adjustment = v.InferOutput<typeof adjustmentSchema>;

/** The adjustments that players can make. */
const topicSchema = v.picklist([...REACTIONS, "halve", "extra", "clearExtra", "damageType", "mastery"]);
export type Topic = v.InferOutput<typeof topicSchema>;

/** Who attacks, and with what. */
const strikerSchema = v.object({
  attacker: attackerSchema,
  weapon: weaponSchema,
  reach: v.optional(amount),
  hindrance: v.optional(hindranceSchema),
});
export type Striker = v.InferOutput<typeof strikerSchema>;

const hitSchema = v.object({
  id: text,
  /** Set on every hit of a volley, in place of the card's own. Read it with `cardFor`. */
  striker: v.optional(strikerSchema),
  shot: shotSchema,
  target: v.nullable(targetSchema),
  /** The dice rolled and the chart rows read. `draws` is their stored key. */
  draws: storedRollsSchema,
  answers: answersSchema,
  /** Rises with every change. */
  revision: count,
  /** The last revision that was applied in full. `settled` is its stored key. */
  settled: count,
  receipts: v.array(receiptSchema),
  /** The keys of open saves that a correction elsewhere has made pointless. */
  moot: v.optional(v.array(text)),
  /** The lost Rep that was restored because this hit ended a melee. An undo removes it again. */
  returned: v.optional(v.array(v.object({ actor: text, harm: harmSchema }))),
  /** The latest adjustments, oldest first, and how many older ones are no longer kept. */
  adjustments: v.optional(v.array(adjustmentSchema)),
  forgotten: v.optional(count),
  requests: v.optional(v.array(playerRequestSchema)),
  /** The adjustments that would go against a GM. A player may still ask for one that is not `final`. */
  rulings: v.optional(v.array(v.object({ topic: topicSchema, final: flag }))),
});
export type Hit = v.InferOutput<typeof hitSchema>;

/** When an attack was made: real time in milliseconds, the world time, and where each running combat stood. */
const cardTimeSchema = v.object({
  stamp: amount,
  world: amount,
  fights: v.array(v.object({ id: text, round: count, turn: count })),
});
export type CardTime = v.InferOutput<typeof cardTimeSchema>;

export const cardSchema = v.object({
  /** The id of the attack's chat message. */
  source: v.nullable(text),
  ...strikerSchema.entries,
  options: v.optional(v.object({ ...hitOptionsSchema.entries, roundSeconds: amount }), FORMAT_1_OPTIONS),
  /** Missing on the cards of the first release. */
  time: v.optional(cardTimeSchema),
  hits: v.array(hitSchema),
  /** The ids of the latest requests handled, so that a repeated request is ignored. */
  seen: v.array(text),
});
export type Card = v.InferOutput<typeof cardSchema>;

/** A card as it is for one of its hits: in a volley, with that hit's attacker and weapon. It is for reading, not storing. */
export const cardFor = <Facts extends object>(card: Facts, { striker }: Pick<Hit, "striker">): Facts =>
  striker ? { ...card, hindrance: undefined, ...striker } : card;

export const isVolley = ({ hits }: Card): boolean => hits.some(({ striker }) => striker);

export function newHit(id: string, shot: Hit["shot"], target: Target | null): Hit {
  const answers = { checks: {}, choices: {}, values: {} };
  return { id, shot, target, draws: { numbers: {} }, answers, revision: 1, settled: 0, receipts: [] };
}
