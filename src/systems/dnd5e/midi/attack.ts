// On the attacker's client: has our card made once Midi has rolled its damage, and puts our number in that roll's place.
// Bonus damage, damage reactions and resistances all come later in the workflow, and so work on our number.
import { actorAt } from "../../../foundry/documents.js";
import { rawFlag } from "../../../foundry/records.js";
import { rollDice } from "../../../foundry/rolls.js";
import { reasonOf } from "../../../foundry/text.js";
import { rollSum } from "../../../rules/dice.js";
import type { Damage, RollHighShot } from "../../../rules/hits/attack.js";
import { same } from "../../../rules/ids.js";
import { Refusal } from "../../../rules/refusal.js";
import type { AttackReport, Host } from "../../types.js";
import { weaponDamage, workflowNumbers } from "./numbers.js";
import { readWorkflow } from "./report.js";
import { splitRolls } from "./rolls.js";
import { cardOf, type Cards, flatRoll, listen, type Workflow } from "./shapes.js";
import { midiTitle } from "./support.js";

const shotsOf = ({ shots }: AttackReport): RollHighShot[] => shots.filter((shot) => shot.kind === "rollHigh");

/** The weapon's dice once more, for a target on which a critical counts as an ordinary hit. */
function plainDamage({ parts, extra }: RollHighShot): Damage[] {
  const rolled = parts.map((part) => ({ ...part, points: Math.max(0, rollSum(part, rollDice)) }));
  return [...rolled, ...extra].map(({ points, type, properties }) => ({ points, type, properties, direct: false }));
}

/** The rolls can hold only one target's number. `calculation.ts` gives each of the others its own. */
async function giveNumber(
  workflow: Workflow,
  source: string,
  shots: RollHighShot[],
  count: number,
  cards: Cards,
): Promise<void> {
  const [first] = workflow.damageRolls ?? [];
  const [shot] = shots;
  if (!first || !shot) return;
  const hits = shots.flatMap(({ target }) => {
    const actor = target && actorAt(target);
    return (actor && cards.hitOn(source, actor)) ?? [];
  });
  if (!hits.length) return;
  const { own, kept } = await splitRolls(workflow, count);
  const needsPlain = first.options.isCritical && hits.some(({ state }) => state === "theirsNoCritical");
  const numbers = { source, own, plain: needsPlain ? plainDamage(shot) : own };
  const shared = weaponDamage(numbers, hits.find(({ state }) => state === "waiting") ?? hits[0] ?? null);

  let rolls = workflow.damageRolls ?? [];
  if (!same(shared, own)) {
    // Midi adds properties of its own, such as the kind of attack, and resistances can name them.
    const properties = (part: Damage): string[] =>
      part.direct ? [] : [...new Set([...part.properties, ...(first.options.properties ?? [])])];
    const parts = shared.length ? shared : own.slice(0, 1).map((part) => ({ ...part, points: 0 }));
    const flat = parts.map((part) => flatRoll(first, { ...part, properties: properties(part) }));
    rolls = [...(await Promise.all(flat)), ...kept];
  }
  if (rolls[0]) rolls[0].options.houseDamage = { ...numbers, shared };
  await workflow.setDamageRolls(rolls);
  workflowNumbers.set(workflow, { ...numbers, shared });
}

async function handOver(
  workflow: Workflow,
  message: ChatMessage.Implementation,
  host: Host,
  cards: Cards,
): Promise<void> {
  const { attackRoll } = workflow;
  if (!attackRoll) return;
  const { report, count } = await readWorkflow(workflow, attackRoll);
  const struck = shotsOf(report).filter((shot) => shot.handOver);
  if (!struck.length) return;
  if (!game.users.activeGM) {
    if (report.weapon.chart === null || struck.every(({ exempt }) => exempt)) return;
    throw new Refusal("midi.noGm");
  }
  if (!rawFlag(message, "request")) await host.attach(message, report);
  // Without a request the attack is one that stays with the system, such as a spell.
  if (!rawFlag(message, "request")) return;
  await cards.answered(message);
  await giveNumber(workflow, message.id ?? "", struck, count, cards);
}

export function reportWorkflows(host: Host, cards: Cards): void {
  // Midi awaits this hook, and goes on whatever happens in it.
  listen(host, "midi-qol.preDamageRollStarted", async (workflow) => {
    const message = cardOf(workflow);
    workflowNumbers.delete(workflow);
    if (!message) return;
    try {
      await handOver(workflow, message, host, cards);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      const data = { module: midiTitle(), weapon: workflow.activity.item.name, reason: reasonOf(error) };
      void host.guard(() => cards.withdraw(message.id ?? "", { key: "midi.leftToMidi", data }));
    }
  });

  // An attack that misses everyone rolls no damage. It gets its card too, on which it can be corrected or made a Graze.
  listen(host, "midi-qol.preRollFinished", (workflow) => {
    void host.guard(async () => {
      const [message, { attackRoll }] = [cardOf(workflow), workflow];
      if (!message || !attackRoll || rawFlag(message, "request")) return;
      const { report } = await readWorkflow(workflow, attackRoll);
      const shots = shotsOf(report);
      if (shots.length && !shots.some((shot) => shot.handOver)) await host.attach(message, report);
    });
  });
}
