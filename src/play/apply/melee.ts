// Lost Rep returns when a melee ends.
import { findActor } from "../../foundry/documents.js";
import type { Edit } from "../../rules/history/correction.js";
import type { History } from "../../rules/history/history.js";
import { putHarm } from "../../rules/history/outside.js";
import type { Hit } from "../../rules/hits/card.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import { fellsFigure } from "../../rules/rep/status.js";
import type { Harm } from "../../rules/wounds/harm.js";
import { activeHarms } from "../actors/harm-store.js";
import { woundedActors } from "../actors/wounded-index.js";
import { isTakenBack } from "../chat/cards.js";
import type { ClockSnapshot } from "../world/clock.js";
import { commit, openTransaction } from "./actor.js";
import type { ActorTransaction } from "./transaction.js";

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
    const opponents = actors.includes(actor.uuid) ? null : actors;
    transaction.history.record({ kind: "endMelee", harms: losses.map(({ id }) => id), opponents });
    await commit(transaction);
    returned.push(...losses.map((harm) => ({ actor: actor.uuid, harm })));
  }
  return returned;
}

const fells = ({ down, done }: Receipt): boolean => down || done.some(fellsFigure);

/** The edit by which some lost Rep was never given back. */
function stillLost({ events }: History, actor: string, harm: Harm): Edit {
  const ending = events.findLast((event) => event.kind === "endMelee" && event.harms.includes(harm.id));
  if (ending?.kind !== "endMelee")
    return isTakenBack(actor, harm) ? {} : { start: (draft) => putHarm(draft, { harm, age: draft.ledger.age }) };
  const kept = { ...ending, harms: ending.harms.filter((id) => id !== harm.id), opponents: [] };
  return { events: (all) => all.map((event) => (event === ending ? kept : event)) };
}

/** Ends the melees of whoever a hit has felled, or restores the lost Rep if a correction has them standing again. */
export async function updateMelees(hit: Hit, time: ClockSnapshot, open: ActorTransaction["open"]): Promise<void> {
  const fallen = hit.receipts.filter(fells).map(({ actor }) => actor);
  const returned: Losses = [];
  for (const loss of hit.returned ?? []) {
    const { actor: uuid, harm } = loss;
    const actor = findActor(uuid);
    if (isParty(fallen, uuid, harm)) returned.push(loss);
    else if (actor) {
      const transaction = await openTransaction(actor, time);
      transaction.history.correct(stillLost(transaction.history, uuid, harm));
      await commit({ ...transaction, open });
    }
  }
  if (fallen.length) returned.push(...(await endMelees(fallen, time)));
  hit.returned = returned.length ? returned : undefined;
}
