// What the community typings need to be told about this module.
import type {
  ActorFlags,
  CombatantFlags,
  EffectFlags,
  ItemFlags,
  MessageFlags,
  SceneFlags,
  Settings,
} from "./stored.js";

type OurSettings = { [Key in keyof Settings as `house-damage.${Key}`]: Settings[Key] };
type Ours<Flags> = { "house-damage": Partial<Flags> };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface merges with the typings' own.
  interface SettingConfig extends OurSettings {}

  interface FlagConfig {
    ActiveEffect: Ours<EffectFlags>;
    Actor: Ours<ActorFlags>;
    ChatMessage: Ours<MessageFlags>;
    Combatant: Ours<CombatantFlags>;
    Item: Ours<ItemFlags>;
    Scene: Ours<SceneFlags>;
  }

  namespace Hooks {
    interface HookConfig {
      "house-damage.preApplyHit": (event: object) => unknown;
      "house-damage.applyHit": (event: object) => void;
      getChatMessageContextOptions: (log: unknown, entries: object[]) => void;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.MovementData,
        operation: object,
        user: User.Implementation,
      ) => void;
    }
  }
}
