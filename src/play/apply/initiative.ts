// The winded act last. A combatant keeps its old initiative in a flag while it is winded.
import { update } from "../../foundry/documents.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { activeHarms } from "../actors/harm-store.js";
import { ledgerOf } from "../actors/ledger.js";
import { assertWriter } from "../sync/writer.js";

function isWinded(actor: Actor.Implementation | null): boolean {
  const spells = actor ? harmsOf(activeHarms(actor), "winded") : [];
  return !!actor && spells.some(({ from }) => from <= ledgerOf(actor).age);
}

async function reorder(combat: Combat.Implementation, newRound: boolean): Promise<void> {
  let last = Math.min(...combat.combatants.contents.flatMap(({ initiative }) => initiative ?? []));
  const changes = combat.combatants.contents.flatMap((combatant) => {
    const { id: _id, initiative, actor } = combatant;
    const kept = rawFlag(combatant, "initiative");
    if (typeof kept === "number")
      return isWinded(actor) ? [] : [{ _id, initiative: kept, ...flagFields("initiative", null) }];
    return initiative !== null && isWinded(actor)
      ? [{ _id, initiative: --last, ...flagFields("initiative", initiative) }]
      : [];
  });
  if (!changes.length) return;
  const { round, combatant } = combat;
  const fromTheTop = newRound && combat.turn === 0;
  assertWriter();
  // A new round starts with whoever is first now. Otherwise the turn stays with whoever had it. Left to itself, core
  // would keep it with the winded, and setting it back would count as a rewind, which starts nobody's turn.
  const options: object = fromTheTop ? { combatTurn: 0 } : {};
  await combat.updateEmbeddedDocuments("Combatant", changes, options);
  // A game system can have its own idea of turns.
  const turn = fromTheTop ? 0 : combat.turns.findIndex(({ id }) => id === combatant?.id);
  if (combat.round === round && turn >= 0 && turn !== combat.turn) await update(combat, { turn });
}

/** Harmless to repeat. `newRound` says that a round has only just begun. */
export async function orderInitiative(newRound = false): Promise<void> {
  for (const combat of game.combats.filter(({ started }) => started)) await reorder(combat, newRound);
}
