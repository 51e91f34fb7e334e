// Every setting and flag of ours, with its type. `config.d.ts` declares them to Foundry's typings.
import type { DamageOwner } from "../rules/hits/outcome.js";
import type { Options } from "../rules/options.js";
import type { Bodies } from "./bodies.js";

/** A record: JSON text beside the number of its format. */
export interface Packed {
  format: number;
  data: string;
}

export interface Settings extends Options {
  attackKind: string;
  namesByNameplate: boolean;
  /** A record, or empty. */
  charts: Partial<Packed>;
  paths: Packed;
  /** The name of the GM's tab that writes. */
  writer: string;
  /** A digest of the adapter's warnings, as they were last whispered. */
  warned: string;
  welcomed: boolean;
  /** The Attack dialog's last choices, kept on each client. */
  lastAttacks: { format?: number; choices?: object[] };
}

/** Marks all that the self-test makes. */
interface SelfTestFlags {
  selfTest: boolean;
}

export interface ActorFlags extends SelfTestFlags {
  ledger: Packed;
  /** The pending writes. */
  todo: Packed | null;
  profile: Packed;
  /** How often the game system has healed and rested it. */
  care: { healed?: number; rested?: number };
  /** The latest damage and healing that the game system reported, before it clamped them. */
  reports: Packed;
  /** The start of its history, and all but the latest events. */
  history: Packed;
  /** Which bodies a creature has had, if it has changed shape. A token that replaces another has it too. */
  bodies: Bodies | null;
  /** These three are scratch values on the self-test's actors. */
  trial: Packed | null;
  stamp: number | null;
  own: boolean;
  /** The uses of Legendary Resistance that the latest hits have spent. */
  resisted: Packed;
  /** The ids of the features that it last added to a hit, the latest first. */
  lastFeatures: string[];
}

export interface EffectFlags {
  harm: Packed;
  /** On the penalty's effect or item: its changes as JSON, to tell whether it is up to date. */
  penalty: string;
}

export interface ItemFlags extends EffectFlags {
  /** On a Dying condition of pf2e's that we set: what each hit has added to its value. */
  blows: Packed;
  profile: Packed;
  /** Why an item is not held: the id of the hit that made it drop, or `noHand` for a shield. */
  dropped: string | null;
}

/** On a game system's message that asks for a save after a hit of ours. */
export interface SystemSave {
  hit: string;
  /** The UUID of the actor who owes it. */
  actor: string;
  withdrawn?: boolean;
  /** The damage above which it is owed. */
  above?: number;
  /** Where the DC follows the damage: the one on the message, and the one since the hit was last corrected. */
  dc?: number;
  newDc?: number;
}

export interface MessageFlags extends SelfTestFlags {
  card: Packed;
  /** `shots` is for the adapters, and `systems/shots.ts` explains it. */
  summary: { settled: boolean; rulings: DamageOwner[]; shots?: { actor: string | null; hits: boolean | null }[] };
  notice: Packed;
  prompt: Packed;
  request: Packed;
  /** True once the request is carried out, or else why it was refused. */
  done: true | string;
  /** That refusal as a phrase, for each user to read in their own language. */
  refusal: Packed;
  /** The speaker's name, where it is a phrase of ours. */
  alias: Packed;
  /** A request that nobody sees, and that is deleted once answered. */
  fleeting: boolean;
  welcome: boolean;
  /** On a game system's damage roll: the id of its attack's message. */
  damageOf: string;
  /** On an older damage roll of dnd5e's: the actors to whom we had dealt that attack's damage. */
  dealt: string[];
  save: SystemSave;
  /** On the roll of such a save: the id of the message that asked for it. */
  answers: string;
  /** What the pf1 and Modern20 adapters note on those systems' messages. */
  pf1: Packed;
  threat: Packed;
  confirms: Packed;
  /** On an attack that was rolled again: the id of the first roll's message. */
  rerolls: string;
  /** On a Strike of pf2e's that has persistent damage, which stays pf2e's to deal. */
  persistent: boolean;
  /** Only on the self-test's messages. */
  tagged: boolean | number;
}

export interface CombatantFlags {
  /** A winded combatant's own initiative. */
  initiative: number | null;
}

export interface SceneFlags extends SelfTestFlags {
  suspicion: number;
}

export type Flags = ActorFlags & EffectFlags & ItemFlags & MessageFlags & CombatantFlags & SceneFlags;

/** The flags that hold a record. */
export type RecordKey = { [Key in keyof Flags]: Packed extends Flags[Key] ? Key : never }[keyof Flags];
