// An actor's number under a given adapter: what the GM gave, or else what that adapter knows.
import { Refusal } from "../rules/refusal.js";
import { speedFrom } from "./generic/speed.js";
import { givenValue } from "./given.js";
import { worldPath } from "./paths.js";
import type { GameSystem, Stat } from "./types.js";

export type StatSource = Pick<GameSystem, "stat">;

/** An actor lacks a number that is needed now. The user can be asked for it. */
export class MissingStat extends Refusal {
  readonly actor: Actor.Implementation;
  readonly stat: Stat;

  constructor(actor: Actor.Implementation, stat: Stat) {
    const path = worldPath(stat);
    super(path ? "path.missingAt" : "path.missing", {
      name: actor.name,
      stat: { key: `stat.${stat}` },
      path: path ?? "",
    });
    this.actor = actor;
    this.stat = stat;
  }
}

/** Null where nobody knows it. */
export function statUnder(system: StatSource, actor: Actor.Implementation, stat: Stat): number | null {
  const given = givenValue(actor, stat);
  if (!given) return system.stat(actor, stat);
  return stat === "speed" ? speedFrom(actor, given) : given.value;
}

export function requireStatUnder(system: StatSource, actor: Actor.Implementation, stat: Stat): number {
  const value = statUnder(system, actor, stat);
  if (value === null) throw new MissingStat(actor, stat);
  return value;
}
