// The parts of Midi-QOL 13 and 14 that the bridge touches, and what it needs of our cards. Each cast is made here.
import type { Word } from "../../../rules/lines.js";
import type { Delivery } from "../../../rules/hand-over.js";
import type { Damage } from "../../../rules/hits/attack.js";
import { at } from "../../data.js";
import type { Fields, Host } from "../../types.js";
import type { Activity, AttackRoll, Damage5e, DamageProcess } from "../shapes.js";

export interface DamageRoll {
  formula: string;
  total: number;
  options: { type?: string; properties?: string[]; isCritical?: boolean; houseDamage?: unknown };
}

export interface Workflow {
  activity: Activity;
  actor: Actor.Implementation;
  tokenUuid?: string;
  /** Its card in the chat log. */
  itemCardUuid?: string;
  attackRoll?: AttackRoll;
  attackMode?: string;
  /** A copy, if the last piece has been used up and deleted. */
  ammunition?: Item.Implementation;
  isCritical: boolean;
  isFumble: boolean;
  /** Tokens. From 14.6 these are sets of a class of its own, whose `documents` include tokens that are not drawn. */
  targets: Iterable<unknown>;
  hitTargets: Iterable<unknown>;
  /** Glancing blows, under an optional rule. */
  hitTargetsEC: Iterable<unknown>;
  /** By token UUID. `ac` is after cover and reactions, and infinite for total cover. */
  hitDisplayData?: Partial<Record<string, { ac?: unknown }>>;
  damageRolls?: DamageRoll[];
  setDamageRolls(rolls: DamageRoll[]): Promise<void>;
}

/** The options of `calculateDamage` and `applyDamage`. Midi stores nothing of another module's except inside `midi`. */
export interface DamageOptions {
  midi?: {
    itemCardUuid?: string;
    sourceActorUuid?: string;
    targetUuid?: string;
    uncannyDodge?: unknown;
    houseDamage?: unknown;
    /** Whether it came to damage, and not to healing. See `isTakenBack`. */
    houseDamageHarms?: boolean;
  };
  /** The card whose tray or context menu was used. */
  origin?: unknown;
  originatingMessage?: unknown;
}

interface MidiHooks {
  "midi-qol.preDamageRollStarted": [Workflow];
  "midi-qol.preAllRollsComplete": [Workflow];
  "midi-qol.preRollFinished": [Workflow];
  "midi-qol.preTargetDamageApplication": [unknown, { workflow: Workflow; damageItem: object }];
  "dnd5e.postDamageRollConfiguration": [DamageRoll[], DamageProcess & { workflow?: Workflow }];
  "dnd5e.rollDamageV2": [DamageRoll[]];
  "dnd5e.preCalculateDamage": [Actor.Implementation, Damage5e[], DamageOptions];
  "dnd5e.calculateDamage": [Actor.Implementation, Damage5e[], DamageOptions];
  "dnd5e.preApplyDamage": [Actor.Implementation, number, Fields, DamageOptions];
  "dnd5e.applyDamage": [Actor.Implementation, number, DamageOptions];
}

/** Has a hook's newest listener called before all others. Core has no option for that. */
export function moveToFront(hook: string): void {
  const listeners: unknown = Reflect.get(Hooks.events, hook);
  if (Array.isArray(listeners)) listeners.unshift(listeners.pop());
}

/** Listens to a hook. If the body fails, the GM is told and Midi goes on. With `first`, no other listener comes before. */
export function listen<K extends keyof MidiHooks>(
  host: Host,
  hook: K,
  body: (...args: MidiHooks[K]) => unknown,
  { first = false } = {},
): void {
  const listener = (...args: MidiHooks[K]): unknown => {
    const result = host.guard(() => body(...args));
    return result instanceof Promise ? result.catch(() => undefined) : result;
  };
  Hooks.on(hook as never, listener as never);
  if (first) moveToFront(hook);
}

/** The documents of a set of tokens. */
export function tokensIn(set: Iterable<unknown>): TokenDocument.Implementation[] {
  const documents = at(set, "documents");
  return (Array.isArray(documents) ? documents : [...set])
    .map((token: unknown) => (token instanceof TokenDocument ? token : at(token, "document")))
    .filter((token) => token instanceof TokenDocument);
}

export function cardOf({ itemCardUuid = "" }: Workflow): ChatMessage.Implementation | undefined {
  return game.messages.get(itemCardUuid.split(".").at(-1) ?? "");
}

export function checksHits(): boolean {
  const { MidiQOL } = globalThis as unknown as { MidiQOL: { configSettings(): { autoCheckHit: string } } };
  return MidiQOL.configSettings().autoCheckHit !== "none";
}

/** Midi's damage type for damage that has none. */
export const NO_TYPE = "none";

/** A roll of dnd5e's class for a fixed number. */
export async function flatRoll(like: DamageRoll, { points, type, properties }: Damage): Promise<DamageRoll> {
  const Class = like.constructor as new (...args: unknown[]) => { evaluate(): Promise<DamageRoll> };
  return new Class(String(points), {}, { type: type || NO_TYPE, properties }).evaluate();
}

/** One target's hit on our card for an attack. */
export interface CardHit {
  id: string;
  /**
   * `waiting` for Midi, `landed` without it or after it, or `undone` after it. Otherwise its damage is Midi's own:
   * `theirs`, or `theirsNoCritical` where the hit has turned out to be no critical.
   */
  state: "waiting" | "landed" | "undone" | "theirs" | "theirsNoCritical";
  damage: Damage[];
  /** The result waits for someone's word as well, so nothing may be applied yet. */
  held: boolean;
}

/** What the bridge needs of our cards. `source` is the id of Midi's card. */
export interface Cards {
  /** Resolves once the writer has answered the attack on a message. Rejects with the reason if it has not. */
  answered(source: ChatMessage.Implementation): Promise<void>;
  /** Tells the GMs why, and has the writer remove a card that comes too late. */
  withdraw(source: string, text: Word): Promise<void>;
  hitOn(source: string, actor: Actor.Implementation): CardHit | null;
  deliver(source: string, delivery: Delivery): Promise<void>;
  undo(source: string, hit: string, undone: boolean): Promise<void>;
}
