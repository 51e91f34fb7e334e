// The scene and actors that the self-test works on.
import { post, type Post } from "../foundry/chat.js";
import { MODULE_ID } from "../foundry/module.js";
import { t } from "../foundry/text.js";
import { knownStat } from "../play/actors/patients.js";
import { Refusal, unlessRefused } from "../rules/refusal.js";
import { textAt } from "../systems/data.js";
import { saveActorProfile } from "../systems/profile.js";
import { activeSystem } from "../systems/registry.js";
import { specimen } from "../systems/specimen.js";
import { expectSame, Skipped } from "./check.js";

/** Begins the id of everything that the self-test makes. */
export const ID_PREFIX = "hdSelfTest";

/** Our flag on the same documents, by which they are found where an id was not kept. */
export const MARK = "selfTest";

/** Pixels to a square of 5 ft. */
export const SQUARE = 100;

/** The wall runs down the whole scene, this many squares from its left edge. */
export const WALL = 6;

/** Each token's square. The attacker's is linked; the other two are unlinked tokens of a second actor. */
const PLACES = { attacker: [1, 2], victim: [2, 2], walker: [2, 6] } as const;
type Role = keyof typeof PLACES;

/** Each stat that the checks need, its minimum, and the value put in the profile if the actor has less. */
const NEEDED = [
  ["con", 8, 12],
  ["str", 1, 12],
  ["speed", 20, 30],
  ["fort", -20, 2],
  ["reflex", -20, 1],
  ["treatInjury", -20, 3],
] as const;
const HIT_POINTS = { least: 10, supplied: 60 };

export const scratchId = (): string => ID_PREFIX + foundry.utils.randomID().slice(ID_PREFIX.length);

const marked = (name: string): { _id: string; name: string; flags: object } => ({
  _id: scratchId(),
  name: t(`selfTest.scratch.${name}`),
  flags: { [MODULE_ID]: { [MARK]: true } },
});

/** What a blank actor lacks, as values for its profile. */
function lacking(actor: Actor.Implementation): Record<string, number> {
  const { least, supplied } = HIT_POINTS;
  const hp = unlessRefused(() => activeSystem().hitPoints(actor));
  const stats = NEEDED.filter(([stat, enough]) => (knownStat(actor, stat) ?? -Infinity) < enough);
  return {
    ...((hp?.value ?? 0) < least && { hp: supplied, maxHp: supplied }),
    ...Object.fromEntries(stats.map(([stat, , value]) => [stat, value])),
  };
}

export class Scratch {
  /** The values that the system did not give its new actor. */
  supplied: string[] = [];
  /** The id of the critical's card. */
  card = "";
  /** The victim's hit points before the critical. */
  hpBefore = 0;
  #actors: Actor.Implementation[] = [];
  #scene: Scene.Implementation | undefined;

  async makeActors(): Promise<void> {
    const { type, system, items = [] } = await specimen();
    const data = ["attacker", "victim"].map((name) => ({
      ...marked(name),
      type,
      ...structuredClone({ system, items }),
    }));
    // The typings know no system's actors.
    const actors = await Actor.implementation.createDocuments(data as never[], { keepId: true });
    if (actors.length !== data.length) throw new Refusal("selfTest.noActor", { type });
    for (const actor of actors) {
      const values = lacking(actor);
      this.supplied = Object.keys(values);
      if (this.supplied.length) await saveActorProfile(actor, { values });
    }
    this.#actors = actors;
  }

  async makeScene(): Promise<void> {
    const [linked, base] = this.#actors;
    if (!linked || !base) throw new Skipped("earlier");
    const grid = { type: 1, size: SQUARE, distance: 5, units: "ft" };
    const walls = [{ c: [WALL * SQUARE, 0, WALL * SQUARE, 10 * SQUARE] }];
    // Unless it is told not to, core activates a world's first scene.
    const look = { active: false, navigation: false, width: 12 * SQUARE, height: 10 * SQUARE, padding: 0, grid, walls };
    // The typings know no flags of ours.
    const [scene] = await Scene.implementation.createDocuments([{ ...marked("scene"), ...look } as never], {
      keepId: true,
    });
    if (!scene) throw new Refusal("selfTest.missing", { what: "Scene.createDocuments" });
    const level = textAt(scene, "initialLevel.id");
    // The tokens are hidden, so that messages about them go to GMs only.
    const tokens = Object.entries(PLACES).map(([role, [column, row]]) => ({
      _id: scratchId(),
      name: t(`selfTest.scratch.${role}`),
      actorId: role === "attacker" ? linked.id : base.id,
      actorLink: role === "attacker",
      x: column * SQUARE,
      y: row * SQUARE,
      hidden: true,
      ...(level && { level }),
    }));
    await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
    expectSame("scene.tokens.size", scene.tokens.size, tokens.length);
    this.#scene = scene;
  }

  get scene(): Scene.Implementation {
    if (!this.#scene) throw new Skipped("earlier");
    return this.#scene;
  }

  token(role: Role): TokenDocument.Implementation {
    const token = this.scene.tokens.find(({ name }) => name === t(`selfTest.scratch.${role}`));
    if (!token) throw new Skipped("earlier");
    return token;
  }

  actor(role: Role): Actor.Implementation {
    const { actor } = this.token(role);
    if (!actor) throw new Refusal("selfTest.missing", { what: "token.actor" });
    return actor;
  }

  /** Whispers a message to this user. */
  whisper(message: Partial<Post> = {}): Promise<ChatMessage.Implementation> {
    const text = t("selfTest.title");
    return post({ id: scratchId(), text, whisper: [game.user.id], flags: { [MARK]: true }, ...message });
  }
}

/** Tries one assumption, and throws if it does not hold. It may return a remark. */
export type Check = (scratch: Scratch) => unknown;

/** By id, in the order in which they run. Each one's assumption is the text `selfTest.check.<id>`. */
export type Checks = Record<string, Check>;
