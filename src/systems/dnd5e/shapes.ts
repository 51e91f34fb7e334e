// The parts of dnd5e 5.x and 6.x that the adapter touches. dnd5e publishes no typings, so each cast is made here.
import type { Hindrance } from "../../rules/hands/hindrance.js";
import type { Fields, Host } from "../types.js";

type Speeds = { walk?: number | string | null };
type Movement = Speeds & { speeds?: Speeds; units?: string | null };
type Trait = { value: Set<string>; bypasses?: Set<string> };

export interface Damage5e {
  value: number;
  type: string;
  properties: Set<string>;
}

export interface ApplyOptions {
  ignore?: unknown;
  multiplier?: number;
  /** False for a plain number that is typed into the token's bar. 5.0 does not say. */
  isDelta?: boolean;
  /** The damage message whose tray was clicked. */
  origin?: ChatMessage.Implementation;
  /** The damage message whose context menu was used. */
  originatingMessage?: ChatMessage.Implementation;
}

export type RollMethod = (config: object, dialog: object, message: object) => Promise<Roll[] | null>;

interface Actor5e {
  type: string;
  _source: { system: { attributes?: { movement?: Movement } } };
  /** A group has none of these, and a vehicle only some. */
  system: {
    abilities?: Partial<Record<string, { value: number; mod: number; save?: { value?: number } }>>;
    attributes?: {
      ac?: { value: number; calc?: string; flat?: number | null };
      hp?: { value: number | null; temp: number | null; effectiveMax: number };
      movement?: Movement;
    };
    details?: { type?: { value?: string; swarm?: string }; race?: unknown };
    skills?: { med?: { total: number } };
    traits?: { di?: Trait; ci?: Trait; important?: boolean };
    /** An NPC's legendary actions and resistances. */
    resources?: { legact?: { max: number }; legres?: { max: number; value: number; spent?: number } };
    /** Spell slots, by keys such as `spell1` and `pact`. */
    spells?: Record<string, { value?: number; level?: number }>;
    /** From 6.0. */
    rolls?: { attack?: object };
  };
  applyDamage(damages: Damage5e[], options: ApplyOptions): Promise<unknown>;
  calculateDamage(damages: Damage5e[], options: ApplyOptions): Damage5e[] | false;
  getConcentrationDC(damage: number): number;
  challengeConcentration(options: { dc: number }): Promise<unknown>;
  rollSavingThrow: RollMethod;
  rollSkill: RollMethod;
  rollAbilityCheck: RollMethod;
}

interface Item5e {
  type: string;
  /** The stored one, or else one made from its name. */
  identifier: string;
  system: {
    activities?: { getByType(type: string): Activity[] };
    ammunition?: { type?: string };
    equipped?: boolean;
    identifier?: string;
    /** A spell's. */
    level?: number;
    properties?: Set<string>;
    range?: { reach?: number | null; units?: string };
    type?: { value?: string; baseItem?: string };
    weight?: { value?: number };
  };
}

/** One damage roll, not yet made. Its first part is the item's own formula, and the rest are bonuses. */
export interface DamageRollConfig {
  parts: string[];
  data: Record<string, unknown>;
  /** Whether it is the weapon's own damage. */
  base?: boolean;
  /** Not dnd5e's: the id under which a choice among its types is offered. */
  choice?: string;
  options?: {
    type?: string;
    types?: string[];
    properties?: Iterable<string>;
    isCritical?: boolean;
    critical?: { bonusDice?: number; bonusDamage?: string };
  };
}

/** What the roll dialog chose. */
export interface AttackChoices {
  ability?: string;
  attackMode?: string;
  ammunition?: string;
  mastery?: string;
  /** The natural roll from which it is critical. */
  criticalSuccess?: number;
  /** Not dnd5e's: what hinders the attacker. Its penalty is among the roll's parts. */
  houseDamageHindrance?: Hindrance;
}

export interface Activity {
  id: string;
  name: string;
  sort: number;
  type: string;
  uuid: string;
  item: Item.Implementation;
  actor: Actor.Implementation | null;
  /** The natural roll from which it is critical. */
  criticalThreshold: number;
  getAttackData(): { parts: string[]; data: Record<string, unknown> };
  attack?: { type: { classification: string } };
  range?: { value?: number | string | null; units?: string };
  target?: { template?: { type?: string } };
  /** `mwak`, `rwak`, `msak` or `rsak`. */
  getActionType(attackMode?: string): string;
  getDamageConfig(config: object): { rolls: DamageRollConfig[] };
  activation: { type?: string };
  consumption: { spellSlot: boolean; targets: { type: string; target: string }[]; scaling: { allowed: boolean } };
  damage?: { critical?: { allow?: boolean } };
  /** False while it is hidden, as for want of attunement. 5.0 does not say. */
  canUse?: boolean;
  requiresSpellSlot: boolean;
  /** Pays its costs and posts its card. Gives nothing if that is refused. */
  use(usage: object, dialog: object): Promise<object | undefined>;
}

export interface AttackRoll {
  options: AttackChoices & { houseDamage?: { id: string; actors: (string | null)[] } };
  d20: { results: { result: number; active?: boolean }[] };
  total: number;
  isCritical?: boolean;
}

/** 5.x names a target's actor by `uuid`; 6.x has `actor` and `token`. */
export interface TargetDescriptor {
  ac: number | null;
  uuid?: string;
  actor?: string;
  token?: string;
}

export interface MessageConfig {
  create?: boolean;
  data?: Fields;
}

export interface DamageProcess {
  subject?: Activity;
  event?: { target: Element | null };
  rolls: DamageRollConfig[];
  isCritical?: boolean;
  critical?: { allow?: boolean };
}

interface Message5e {
  type: string;
  rolls: AttackRoll[];
  getAssociatedActivity(): Activity | undefined;
  getAssociatedRolls(type: string): ChatMessage.Implementation[];
}

interface Config5e {
  damageTypes: Partial<Record<string, { label: string; isPhysical?: boolean }>>;
  movementUnits: Partial<Record<string, { conversion: number }>>;
}

interface Hooks5e {
  "dnd5e.postBuildAttackRollConfig": [
    { subject?: Activity },
    { parts?: string[]; data?: object; options?: AttackChoices },
  ];
  "dnd5e.postAttackRollConfiguration": [AttackRoll[], { subject?: Activity }, object, MessageConfig];
  "dnd5e.preRollDamageV2": [DamageProcess, object, MessageConfig];
  "dnd5e.preApplyDamage": [Actor.Implementation, number, Fields, ApplyOptions];
  "dnd5e.applyDamage": [Actor.Implementation, number, ApplyOptions];
  "dnd5e.postUseActivity": [Activity];
  "dnd5e.restCompleted": [Actor.Implementation, { longRest: boolean }];
  preUpdateActor: [Actor.Implementation, object, object];
  preCreateChatMessage: [ChatMessage.Implementation];
  createChatMessage: [ChatMessage.Implementation];
}

export const actor5e = (actor: Actor.Implementation): Actor5e => actor as unknown as Actor5e;
export const item5e = (item: Item.Implementation): Item5e => item as unknown as Item5e;
export const message5e = (message: ChatMessage.Implementation): Message5e => message as unknown as Message5e;
export const config5e = (): Config5e => (CONFIG as unknown as { DND5E: Config5e }).DND5E;

/** Listens to a hook, and returns the function that stops. A body that returns false cancels. */
export function on<K extends keyof Hooks5e>(hook: K, body: (...args: Hooks5e[K]) => unknown): () => void {
  const id = Hooks.on(hook as never, body as never);
  return () => Hooks.off(hook as never, id);
}

/** Listens to a hook permanently. If the body throws or its promise rejects, the GM is told and dnd5e goes on. */
export function guarded<K extends keyof Hooks5e>(host: Host, hook: K, body: (...args: Hooks5e[K]) => unknown): void {
  on(hook, (...args) => host.guard(() => body(...args)));
}

/** How many feet one of dnd5e's units of length is. */
export const feetPer = (units: string | null | undefined): number =>
  config5e().movementUnits[units ?? "ft"]?.conversion ?? 1;
