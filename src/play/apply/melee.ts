// Lost Rep returns when a melee ends.
import { findActor } from "../../foundry/documents.js";
import type { Hit } from "../../rules/hits/card.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import { removeHarms } from "../../rules/wounds/draft.js";
import type { Harm } from "../../rules/wounds/harm.js";
import { activeHarms } from "../actors/harm-store.js";
import { woundedActors } from "../actors/wounded-index.js";
import { isTakenBack } from "../chat/cards.js";
import type { ClockSnapshot } from "../world/clock.js";
import { commit, openTransaction } from "./actor.js";

type Losses = NonNullable<Hit["returned"]>;

/** Whether a harm of `loser`'s is Rep that was lost by one of these actors, or to one of them. */
const isParty = (actors: string[], loser: string, harm: Harm): boolean =>
  harm.kind === "repLost" && (actors.includes(loser) || actors.includes(harm.opponent ?? ""));

/** Gives back all Rep that these actors have lost, and all that was lost to them. Returns what that was. */
export async function endMelees(actors: string[], time: ClockSnapshot): Promise<Losses> {
  const returned: Losses = [];
  for (const actor of woundedActors()) {
    const losses = activeHarms(actor).filter((harm) => isParty(actors, actor.uuid, harm));
    if (!losses.length) continue;
    const transaction = await openTransaction(actor, time);
    removeHarms(transaction.draft, (harm) => losses.some(({ id }) => id === harm.id));
    await commit(transaction);
    returned.push(...losses.map((harm) => ({ actor: actor.uuid, harm })));
  }
  return returned;
}

const hasFallen = ({ down, done }: Receipt): boolean =>
  down ||
  done.some((each) => each.kind === "harm" && each.harm.kind === "repStatus" && each.harm.status !== "duckBack");

/** Ends the melees of whoever a hit has felled, or restores the lost Rep if a correction has them standing again. */
export async function updateMelees(hit: Hit, time: ClockSnapshot): Promise<void> {
  const fallen = hit.receipts.filter(hasFallen).map(({ actor }) => actor);
  const returned: Losses = [];
  for (const loss of hit.returned ?? []) {
    const { actor: uuid, harm } = loss;
    const actor = findActor(uuid);
    if (isParty(fallen, uuid, harm)) returned.push(loss);
    else if (actor && !isTakenBack(uuid, harm)) {
      const transaction = await openTransaction(actor, time);
      if (!transaction.draft.harms.some(({ id }) => id === harm.id)) transaction.draft.harms.push(harm);
      await commit(transaction);
    }
  }
  if (fallen.length) returned.push(...(await endMelees(fallen, time)));
  hit.returned = returned.length ? returned : undefined;
}
