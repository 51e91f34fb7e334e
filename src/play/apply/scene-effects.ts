// Plans what a hit does outside the patient: to tokens, held items and the scene.
import { findToken } from "../../foundry/documents.js";
import type { Ref } from "../../rules/hits/attack.js";
import type { Consequence, Receipt } from "../../rules/hits/consequence.js";
import { same } from "../../rules/ids.js";
import { activeSystem } from "../../systems/registry.js";
import { follow, positionOf, pushAway } from "../world/pushes.js";
import { suspicionOf } from "../world/suspicion.js";
import type { PendingWrite } from "./pending-writes.js";

/** A hit as one of its sides sees it. */
export interface Parties {
  self: Ref;
  other: Ref | null;
  /** The victim's move, for an attacker who follows it. */
  lead: Receipt["moved"];
}

/** The writes to make, and the hit's receipt once they are made. */
interface ScenePlan {
  writes: PendingWrite[];
  receipt: Receipt;
}

const isMove = ({ kind }: Consequence): boolean => kind === "push" || kind === "follow";

/** Whether an attacker still stands where following took it, and so keeps up with a corrected push. */
function isFollowing({ kind }: Consequence, { moved }: Receipt): boolean {
  const token = kind === "follow" && moved && findToken(moved.token);
  return !!token && same(positionOf(token), moved.to);
}

function planMove({ writes, receipt }: ScenePlan, move: Consequence | undefined, { self, other, lead }: Parties): void {
  const token = findToken(receipt.moved?.token ?? self.token);
  const [old, pusher] = [receipt.moved, findToken(other?.token ?? null)];
  receipt.moved = null;
  if (!token) return;
  const at = positionOf(token);
  // A token that has moved on since is left where it is.
  const from = old && same(old.to, at) ? old.from : at;
  // A corrected push keeps its direction, although the pusher may have followed or walked on.
  const toward = old && !same(from, at) ? at : undefined;
  const slide =
    move?.kind === "push"
      ? pusher && pushAway(token, from, pusher, move.feet, toward)
      : move && lead && follow(token, from, lead, pusher ?? undefined);
  if (slide) receipt.moved = { token: token.uuid, from, ...slide };
  const to = slide?.to ?? from;
  if (!same(to, at)) writes.push({ kind: "move", token: token.uuid, ...to });
}

function planDrops({ writes, receipt }: ScenePlan, actor: Actor.Implementation, wanted: Consequence[]): void {
  const sides = (list: Consequence[]): ("left" | "right")[] =>
    list.flatMap((each) => (each.kind === "drop" ? each.side : []));
  for (const { item } of receipt.dropped.filter(({ side }) => !sides(wanted).includes(side)))
    writes.push({ kind: "hold", item, held: true });
  receipt.dropped = receipt.dropped.filter(({ side }) => sides(wanted).includes(side));
  for (const side of sides(wanted).filter((each) => !sides(receipt.done).includes(each))) {
    const item = activeSystem().held(actor, side);
    if (!item?.id) continue;
    receipt.dropped.push({ side, item: item.id, name: item.name.slice(0, 200) });
    writes.push({ kind: "hold", item: item.id, held: false });
  }
}

function planSuspicion({ writes, receipt }: ScenePlan, wanted: Consequence[], { self }: Parties): void {
  const pointsIn = (list: Consequence[]): number => list.find((each) => each.kind === "suspicion")?.points ?? 0;
  const rise = pointsIn(wanted) - pointsIn(receipt.done);
  const scene = receipt.scene ? game.scenes.get(receipt.scene) : findToken(self.token)?.parent;
  if (!rise || !scene?.id) return;
  receipt.scene = pointsIn(wanted) ? scene.id : null;
  writes.push({ kind: "suspicion", scene: scene.id, points: suspicionOf(scene) + rise });
}

/** Plans the difference between what a hit has done to the scene and what is `wanted`. */
export function planSceneEffects(
  actor: Actor.Implementation,
  receipt: Receipt,
  wanted: Consequence[],
  parties: Parties,
): ScenePlan {
  const plan: ScenePlan = { writes: [], receipt: structuredClone(receipt) };
  const move = wanted.find(isMove);
  if (!same(move, receipt.done.find(isMove)) || (move && isFollowing(move, receipt))) planMove(plan, move, parties);
  planDrops(plan, actor, wanted);
  planSuspicion(plan, wanted, parties);
  return plan;
}
