// Reads a workflow's attack, as it stands after Midi's hit checks, cover and reactions.
import { findToken, refOf } from "../../../foundry/documents.js";
import type { RollHighShot } from "../../../rules/hits/attack.js";
import { asNumber } from "../../data.js";
import type { AttackReport } from "../../types.js";
import { damageRolls } from "../attack-damage.js";
import { reportOf } from "../attacks.js";
import { rollExtras } from "../formula.js";
import { actor5e, type AttackRoll } from "../shapes.js";
import { withAddedParts } from "./rolls.js";
import { checksHits, tokensIn, type Workflow } from "./shapes.js";
import { midiTitle } from "./support.js";

/** The shot at one token. None where Midi's verdict is one that no die and AC can explain: that target stays Midi's. */
function shotAt(workflow: Workflow, token: TokenDocument.Implementation, rolled: RollHighShot): RollHighShot[] {
  const { actor } = token;
  const isIn = (set: Iterable<unknown>): boolean => tokensIn(set).some(({ uuid }) => uuid === token.uuid);
  const met = workflow.hitDisplayData?.[token.uuid]?.ac;
  if (!actor || actor.statuses.has("coverTotal") || met === Infinity || isIn(workflow.hitTargetsEC)) return [];
  const ac = asNumber(met) ?? actor5e(actor).system.attributes?.ac?.value;
  if (typeof ac !== "number") return [];

  const { natural, total } = rolled;
  const critical = workflow.isCritical;
  const byDice = natural > 1 && (natural === 20 || critical || total >= ac);
  const hits = !workflow.isFumble && (checksHits() ? isIn(workflow.hitTargets) : byDice);
  if (hits ? natural === 1 : byDice) return [];
  return [
    {
      ...rolled,
      target: refOf(token),
      // A hit that Midi grants whatever the roll has no margin.
      ac: Math.round(hits && !byDice ? total : ac),
      critical,
      ...(critical && total < ac && { criticalFrom: Math.min(natural, rolled.criticalFrom ?? 20) }),
      ...(hits && { handOver: { to: midiTitle(), actor: actor.uuid } }),
    },
  ];
}

/** `count` is the number of the workflow's damage rolls that are the weapon's. Midi damages each actor once. */
export async function readWorkflow(
  workflow: Workflow,
  roll: AttackRoll,
): Promise<{ report: AttackReport; count: number }> {
  const { activity, ammunition } = workflow;
  const choices = { ...roll.options, attackMode: workflow.attackMode ?? roll.options.attackMode };
  const damage = withAddedParts(workflow, damageRolls(activity, choices, ammunition));
  const { report, extras } = reportOf({ activity, roll, aims: [{ target: null, ac: null }], damage });
  const [rolled] = report.shots;
  const tokens = new Map(tokensIn(workflow.targets).map((token) => [token.actor?.uuid, token]));
  const shots = rolled?.kind === "rollHigh" ? [...tokens.values()].flatMap((at) => shotAt(workflow, at, rolled)) : [];
  // An exempt shot needs them too, since the GM may have given its item or its damage type a chart.
  const extra = shots.length ? await rollExtras(extras) : [];
  const token = findToken(workflow.tokenUuid ?? null);
  return {
    report: { ...report, ...(token && { attacker: refOf(token) }), shots: shots.map((shot) => ({ ...shot, extra })) },
    count: damage.ordinary.length,
  };
}
