// Rolling an order and posting it as a request.
import { refOf } from "../../../foundry/documents.js";
import { notify } from "../../../foundry/text.js";
import { formatFormula } from "../../../rules/dice.js";
import { type Attack, type Shot, weaponWord } from "../../../rules/hits/attack.js";
import { Refusal } from "../../../rules/refusal.js";
import { activeSystem } from "../../../systems/registry.js";
import { warningFor } from "../../actors/hands.js";
import { attachAttack, postAttack } from "../index.js";
import { d20sOf } from "./made-rolls.js";
import { REACH } from "./melee.js";
import type { Order } from "./order.js";
import { hindranceFor, type Plan, planShots, weaponFor } from "./plan.js";

/** Rolls the dice that a shot still needs, and adds those rolls to `rolls`. */
async function rollShot(order: Order, plan: Plan, index: number, rolls: Roll[]): Promise<Shot> {
  if (plan.kind === "rep") return plan;
  const roll = async (formula: string): Promise<Roll> => {
    const thrown = await new Roll(formula.replace(/[+-]/g, " $& ").trim()).evaluate();
    rolls.push(thrown);
    return thrown;
  };
  const bonus = plan.kind === "rollHigh" ? plan.bonus : 0;
  const made = order.made?.[index];
  const d20 = made ?? d20sOf([await roll(formatFormula({ dice: [{ count: 1, faces: 20 }], flat: bonus }))])[0];
  if (!d20) throw new Refusal("attack.noD20");

  const token = order.shots[index]?.target;
  const typed = { type: (order.item && activeSystem().weapon(order.item)?.damageType) ?? "", properties: [] };
  const { natural, unrolled } = d20;
  const aimed = { target: token ? refOf(token) : null, natural, unrolled };
  if (plan.kind === "rollUnder") return { kind: plan.kind, ...aimed, needed: plan.needed, dice: plan.dice, ...typed };

  const extra = plan.extra && (await roll(formatFormula(plan.extra))).total;
  return {
    kind: plan.kind,
    ...aimed,
    total: (made?.total ?? natural) + bonus,
    ac: plan.defense,
    critical: natural === 20,
    confirmation: null,
    parts: [{ ...plan.damage, ...typed }],
    extra: extra && extra > 0 ? [{ points: extra, critical: 0, ...typed }] : [],
    exempt: false,
    own: true,
  };
}

function manner({ kind, missile, aimed, damageOnly }: Order): string {
  if (kind === "rep" && damageOnly) return "damage";
  if (!missile) return "melee";
  return kind !== "rollUnder" ? "shot" : aimed ? "aimed" : "quick";
}

/** Rolls an order's dice, and adds those rolls to `rolls`. No die is thrown unless every shot can be made. */
export async function attackOf(order: Order, rolls: Roll[]): Promise<Attack> {
  const { actor, token } = order;
  if (!actor.isOwner) throw new Refusal("attack.notOwner");
  const plans = planShots(order);
  const weapon = weaponFor(order);
  const hindrance = hindranceFor(order);
  if (hindrance?.unready) notify("warn", warningFor(hindrance.unready, weapon.name));
  const shots: Shot[] = [];
  for (const [index, plan] of plans.entries()) shots.push(await rollShot(order, plan, index, rolls));
  return { attacker: refOf(token ?? actor), weapon, reach: REACH, hindrance, shots };
}

/** Rolls an order and posts it. */
export async function rollOrder(order: Order): Promise<ChatMessage.Implementation> {
  const { message } = order;
  const rolls = [...order.rolls];
  const attack = await attackOf(order, rolls);
  const flavor = { key: `attack.flavor.${manner(order)}`, data: { weapon: weaponWord(attack.weapon) } };
  if (!message) return postAttack(attack, { rolls, flavor });
  await attachAttack(message, attack);
  return message;
}
