// One scripted critical, run through the writer as in play: a bullet in the thigh, its bleeding, and its undo.
import { wounds } from "../api/actors.js";
import { refOf } from "../foundry/documents.js";
import { t } from "../foundry/text.js";
import { amend, attachAttack, rollAllChecks } from "../play/actions/index.js";
import { catchUpActor } from "../play/apply/actor.js";
import { findCard, isApplied } from "../play/chat/cards.js";
import { inTurn, isWriter } from "../play/sync/writer.js";
import { currentCharts } from "../play/world/charts.js";
import { readClock } from "../play/world/clock.js";
import { currentOptions } from "../play/world/settings.js";
import { BUILT_IN } from "../rules/charts/built-in.js";
import type { CriticalChart } from "../rules/charts/types.js";
import { sum } from "../rules/dice.js";
import { type Attack, NO_WEAPON } from "../rules/hits/attack.js";
import type { Hit } from "../rules/hits/card.js";
import type { Outcome } from "../rules/hits/outcome.js";
import { resolveHit } from "../rules/hits/resolve.js";
import { cardIdFor, same } from "../rules/ids.js";
import { expectSame, Skipped } from "./check.js";
import { keepsHarms, requireHarms } from "./document-checks.js";
import type { Checks, Scratch } from "./scratch.js";
import { hitPointsOf } from "./system-checks.js";

/** The critical's card as it stands. */
export function criticalOf({ card: id }: Scratch): { message: ChatMessage.Implementation; hit: Hit; outcome: Outcome } {
  if (!id) throw new Skipped("earlier");
  const { message, card } = findCard(id);
  const [hit] = card.hits;
  if (!hit) throw new Skipped("earlier");
  expectSame("the card is applied", isApplied(card), true);
  return { message, hit, outcome: resolveHit(card, hit, null) };
}

const bulletOf = (charts: readonly CriticalChart[]): unknown => charts.find(({ id }) => id === "bullet");

/** What a GM's own chart does to the victim is not known beforehand. */
const isEdited = (): boolean => !same(bulletOf(currentCharts().critical), bulletOf(BUILT_IN.critical));

export const CRITICAL_CHECKS: Checks = {
  async critical(scratch) {
    const victim = scratch.actor("victim");
    scratch.hpBefore = hitPointsOf(victim).value;
    const parts = [{ dice: [], flat: 1, type: "", properties: [] }];
    const attack: Attack = {
      attacker: refOf(scratch.token("attacker")),
      weapon: { ...NO_WEAPON, name: t("selfTest.title"), chart: "bullet", natural: false },
      reach: 0,
      shots: [{ kind: "inflicted", target: refOf(victim), parts, location: "rightThigh", row: "double" }],
    };
    // A card is shown to whoever sees its source, and to the GMs.
    const source = await scratch.whisper();
    await attachAttack(source, attack);
    scratch.card = cardIdFor(source.id ?? "");
    const { message, hit, outcome } = criticalOf(scratch);
    if (outcome.withheld === "held") await amend(message, hit.id, { kind: "choose", key: "hold", option: "accept" });
    await rollAllChecks(message);
    const { result, withheld, checks } = criticalOf(scratch).outcome;
    expectSame("[result, withheld]", [result, withheld], ["critical", null]);
    expectSame("saves left open", checks.filter(({ answer }) => !answer).length, 0);
    if (isEdited()) return t("selfTest.editedChart");
    expectSame("hit points lost", scratch.hpBefore - hitPointsOf(victim).value, 2);
    const bleeding = wounds(victim).map(({ zone, bleed }) => [zone, bleed]);
    expectSame("wounds", bleeding, keepsHarms() ? [["rightLeg", 2]] : []);
    return "";
  },
  async bleeding(scratch) {
    requireHarms();
    const victim = scratch.actor("victim");
    const bleed = sum(wounds(victim).map((wound) => wound.bleed));
    if (!scratch.card) throw new Skipped("earlier");
    if (!bleed || isEdited()) throw new Skipped("noWound");
    if (!isWriter()) throw new Skipped("otherWriter");
    // Only this actor is given a later time. The world clock and the combats do not change.
    await inTurn(async () => {
      const now = readClock();
      await catchUpActor(victim, now);
      const before = hitPointsOf(victim).value;
      await catchUpActor(victim, { ...now, world: now.world + 2 * currentOptions().roundSeconds });
      expectSame("hit points bled in two rounds", before - hitPointsOf(victim).value, 2 * bleed);
    });
  },
};

export const UNDO_CHECK: Checks = {
  async undo(scratch) {
    const { message, hit } = criticalOf(scratch);
    const victim = scratch.actor("victim");
    await amend(message, hit.id, { kind: "undo", undone: true });
    expectSame("[hit points, wounds]", [hitPointsOf(victim).value, wounds(victim).length], [scratch.hpBefore, 0]);
  },
};
