// Making an attack, or a critical without one.
import { audienceOf, type RollMode } from "../../foundry/chat.js";
import { refOf } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { requirePick } from "../../rules/bodies/picks.js";
import { readFormula } from "../../rules/dice.js";
import { type Attack, NO_WEAPON, NOBODY, type Shot, weaponWord } from "../../rules/hits/attack.js";
import { cardIdFor } from "../../rules/ids.js";
import type { Word } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { publicRef, publicWord } from "../actors/names.js";
import { bodyOf } from "../actors/snapshot.js";
import { postRequest } from "../sync/outbox.js";
import { currentCharts } from "../world/charts.js";
import { requireGm, submit } from "./submit.js";

type Message = ChatMessage.Implementation;

/** Posts an attack of our own with its dice. The card follows from the GM's client. */
export function postAttack(
  attack: Attack,
  { rolls, flavor, mode }: { rolls?: Roll[]; flavor?: Word; mode?: RollMode } = {},
): Promise<Message> {
  const look = rolls?.length ? { rolls, flavor } : { text: flavor || weaponWord(attack.weapon) || { key: "title" } };
  const alias = attack.others?.length ? { key: "volley.title" } : publicWord(attack.attacker);
  return postRequest({ kind: "attack", attack }, { ...look, ...audienceOf(mode), alias });
}

/** Resolves a roll that is already in the log as an attack. */
export async function attachAttack(message: Message, attack: Attack): Promise<void> {
  if (game.messages.has(cardIdFor(message.id ?? ""))) throw new Refusal("refused.alreadyResolved");
  await submit({ kind: "attack", attack, source: message.id ?? "" });
}

export interface Infliction {
  chart: string;
  /** A formula for its normal damage. */
  damage?: string | number;
  damageType?: string;
  /** Row ids; rolled where they are left out. */
  location?: string | null;
  row?: string | null;
  /** What the card calls its cause. */
  name?: string;
}

/** A critical without an attack: a trap or a fall. */
export async function inflictCritical(
  target: TokenDocument.Implementation | Actor.Implementation,
  infliction: Infliction,
): Promise<void> {
  const { chart: id, damage, damageType = "", location, row, name } = infliction;
  requireGm();
  if (target.pack) throw new Refusal("refused.inCompendium");
  const chart = currentCharts().critical.find((known) => known.id === id);
  if (!chart) throw new Refusal("refused.noSuchChart", { id: String(id) });
  const actor = target instanceof Actor ? target : target.actor;
  if (!actor) throw new Refusal("refused.targetGone");
  const place = location ? requirePick(chart, bodyOf(actor), location) : null;
  if (row && !chart.rows.some((known) => known.id === row)) throw new Refusal("refused.noSuchRow", { id: row });
  const formula = String(damage || 0);
  const terms = readFormula(formula);
  if (typeof terms === "string") throw new Refusal(`refused.${terms}`, { formula });
  const parts = [{ ...terms, type: damageType, properties: [] }];
  const victim = target instanceof Actor ? publicRef(target) : refOf(target);
  const shot: Shot = { kind: "inflicted", target: victim, parts, location: place, row: row || null };
  const weapon = {
    ...NO_WEAPON,
    name: name || t("fallback.inflicted"),
    ...(!name && { called: "fallback.inflicted" }),
    chart: id,
    natural: false,
    canSever: id === "slashing",
  };
  await submit({ kind: "attack", attack: { attacker: NOBODY, weapon, reach: 0, shots: [shot] } });
}
