// What a user can do to a card.
import { recipientsOf } from "../../foundry/chat.js";
import { refOf, update } from "../../foundry/documents.js";
import { naturalOf } from "../../foundry/rolls.js";
import type { Amendment } from "../../rules/hits/amendment.js";
import { type Shot, weaponWord } from "../../rules/hits/attack.js";
import { cardFor } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { Refusal } from "../../rules/refusal.js";
import { rollerOf, rollFor } from "../actors/checks.js";
import { publicWord } from "../actors/names.js";
import { findCard, findHit } from "../chat/cards.js";
import { isPending, postRequest, sendRequest } from "../sync/outbox.js";
import type { RequestOf } from "../sync/request.js";
import { requireGm, submit } from "./submit.js";

type Message = ChatMessage.Implementation;

/** Whether a roll for this check already waits for the GM's client. */
export const pendingCheck = (card: string, hit: string, key: string): boolean =>
  isPending(
    (request) => request.kind === "check" && request.card === card && request.hit === hit && request.key === key,
  );

/** Rolls a save or Luck on this client, and posts it to the card's audience as a request for `handlers/checks.ts`. */
export async function rollCheck(
  message: Message,
  hitId: string,
  key: string,
  { interactive = false } = {},
): Promise<void> {
  const id = message.id ?? "";
  const { card } = findCard(id);
  const hit = findHit(card, hitId);
  const check = resolveHit(card, hit, null).checks.find((asked) => asked.key === key);
  if (!check) throw new Refusal("refused.notAsked");
  if (check.answer || pendingCheck(id, hitId, key)) return;
  const actor = rollerOf(cardFor(card, hit), hit, check);
  if (!actor) throw new Refusal("refused.targetGone");
  if (!actor.isOwner) throw new Refusal("refused.notYours");
  const roll = await rollFor(actor, check, interactive);
  if (!roll) return;
  const roller = (check.who === "target" && hit.target) || cardFor(card, hit).attacker;
  const alias = publicWord(roller, roller.name);
  const flavor = { key: `flavor.${check.kind}`, data: { dc: check.dc } };
  await postRequest(
    { kind: "check", card: id, hit: hitId, key, check: check.kind },
    { rolls: [roll], flavor, alias, whisper: recipientsOf(message) },
  );
}

export const rollAllChecks = (message: Message): Promise<void> => submit({ kind: "rollAll", card: message.id ?? "" });

export function amend(
  message: Message,
  hit: string,
  amendment: Amendment,
  rolled?: RequestOf<"amend">["rolled"],
): Promise<void> {
  const rounds = Object.fromEntries(game.combats.map(({ id, round }) => [id, round ?? 0]));
  return submit({ kind: "amend", card: message.id ?? "", hit, amendment, rounds, rolled });
}

/** Rolls a hit's attack again, with the same bonus, at a token in line. */
export async function secondAttack(
  message: Message,
  hitId: string,
  token: TokenDocument.Implementation,
): Promise<void> {
  const { card: whole } = findCard(message.id ?? "");
  const hit = findHit(whole, hitId);
  const card = cardFor(whole, hit);
  const { shot: first } = hit;
  const waits = isPending((request) => request.kind === "attack" && request.second?.hit === hitId);
  if (waits || !resolveHit(card, hit, null).secondAttack || !("natural" in first))
    throw new Refusal("refused.notAsked");
  const bonus = first.kind === "rollHigh" ? first.total - first.natural : 0;
  const roll = await new Roll(bonus ? `1d20 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : "1d20").evaluate();
  const natural = naturalOf(roll) ?? 1;
  const aimed = { natural, unrolled: undefined, target: refOf(token) };
  const shot: Shot =
    first.kind === "rollHigh"
      ? {
          ...first,
          ...aimed,
          total: natural + bonus,
          ac: null,
          critical: natural >= (first.criticalFrom ?? 20),
          confirmation: null,
          confirmRoll: undefined,
          extra: [],
          mastery: undefined,
          own: true,
        }
      : { ...first, ...aimed };
  // The bonus holds the penalties, and the GM has had their word on the weapon.
  const hindrance = card.hindrance && { ...card.hindrance, unready: undefined };
  const attack = { attacker: card.attacker, weapon: card.weapon, reach: card.reach ?? 0, hindrance, shots: [shot] };
  const look = {
    rolls: [roll],
    flavor: { key: "flavor.second", data: { weapon: weaponWord(card.weapon) } },
    alias: publicWord(card.attacker, card.attacker.name),
  };
  await sendRequest(
    { kind: "attack", attack, second: { card: message.id ?? "", hit: hitId } },
    { ...look, whisper: recipientsOf(message) },
  );
}

/** Shows a whispered card to everyone. */
export async function reveal(message: Message): Promise<void> {
  requireGm();
  await update(message, { whisper: [], blind: false });
}
