// The members of pf1's classes that we use. It publishes no typings.

export interface D20Roll extends Roll {
  natural: number;
  total: number;
}

export interface ChatAttack {
  /** Null for Manyshot's second arrow. */
  attack: D20Roll | null;
  hasCritConfirm: boolean;
  critConfirm: D20Roll | null;
  /** Also true where the damage came to less than 1. */
  nonlethal?: boolean;
  damage: { rolls: Roll[] };
  critDamage: { rolls: Roll[] };
}

export interface ActionUse {
  actor: Actor.Implementation;
  item: Item.Implementation;
  action: object;
  shared: {
    attackBonus: string[];
    chatAttacks: ChatAttack[];
    targets: Token.Implementation[];
    chatData: Record<string, unknown>;
  };
}

interface RollOptions {
  skipDialog: boolean;
  chatMessage: boolean;
  bonus: string;
}

/** Each roll resolves to the data of its message, or to nothing when it is cancelled. */
export interface Pf1Actor {
  rollSavingThrow(id: string, options: RollOptions): Promise<unknown>;
  rollSkill(id: string, options: RollOptions): Promise<unknown>;
  rollAbilityTest(id: string, options: RollOptions): Promise<unknown>;
  setCondition(id: string, active: boolean): Promise<unknown>;
  getConditionImmunities(): Set<string>;
}

// This adapter runs only where every actor is pf1's.
export const pf1Actor = (actor: Actor.Implementation): Pf1Actor => actor as unknown as Pf1Actor;

interface Pf1Hooks {
  on(
    hook: "pf1CreateActionUse" | "pf1PreDisplayActionUse" | "pf1PostActionUse",
    listener: (use: ActionUse) => void,
  ): void;
  on(
    hook: "pf1PreAttackRoll",
    listener: (action: object, config: object, data: object, options: object, parts?: string[]) => void,
  ): void;
  on(hook: "pf1ActorRest", listener: (actor: Actor.Implementation, options: { hours: number }) => void): void;
}

// The typings know only core's hooks.
export const pf1Hooks = (): Pf1Hooks => Hooks as unknown as Pf1Hooks;

interface Action {
  getAttacks(options: { full: boolean; resolve: boolean; bonuses: boolean }): { bonus: number }[];
}

declare const pf1: { utils: { formula: { actionDamage(action: Action): string } } };

/** An action's attack bonus and damage formula, worked out without a roll. */
export function summaryOf(member: unknown): { bonus: number; damage: string } {
  // It comes from an item's `actions`.
  const action = member as Action;
  const [first] = action.getAttacks({ full: false, resolve: true, bonuses: true });
  return { bonus: first?.bonus ?? 0, damage: pf1.utils.formula.actionDamage(action) };
}
