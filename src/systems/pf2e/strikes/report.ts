// Reads a Strike's message into plain facts.
import { findToken, refOf } from "../../../foundry/documents.js";
import { naturalOf } from "../../../foundry/rolls.js";
import { DEGREES, rankOf } from "../../../rules/degrees/degree.js";
import type { DamagePart, RollHighShot } from "../../../rules/hits/attack.js";
import { asNumber, at, listAt, numberAt, textAt, textsAt } from "../../data.js";
import type { AttackReport } from "../../types.js";
import { pf2eActor, type Strike, systemFlag } from "../api.js";
import { isPersistent, type Piece, piecesOf } from "./formula.js";
import { IGNORES, isDamageType, MATERIAL, PRECISION } from "../iwr.js";
import { weaponFor } from "../weapon.js";

/** The roll options that immunities, weaknesses and resistances ask about. */
const TESTED = /^(item:(magical$|(trait|group|category|material|rune:property):)|origin:action:trait:)/;

const CRITICAL = "check:outcome:critical-success";

/** pf2e leaves these Strikes' damage to rules of its own. */
const EXEMPT = ["item:trait:nonlethal", "item:trait:splash"];

/**
 * pf2e works out a Strike's formulas, runes and the target's conditions included, only in a damage roll. So one is
 * made without a message, and its dice are thrown away.
 */
async function damageOf(
  strike: Strike,
  context: unknown,
  target: TokenDocument.Implementation | null,
): Promise<unknown> {
  // Shift turns the user's setting for the dialog round, and Ctrl makes the roll secret.
  const event = new MouseEvent("click", { shiftKey: !!at(game.user, "settings.showDamageDialogs"), ctrlKey: true });
  const roll = await strike[at(context, "outcome") === "criticalSuccess" ? "critical" : "damage"]?.({
    event,
    target: target?.object,
    checkContext: context,
    mapIncreases: at(context, "mapIncreases"),
    createMessage: false,
  });
  return at(roll, "options.damage.damage");
}

function partOf({ dice, flat, flavors }: Piece, properties: string[]): DamagePart {
  const materials = flavors.filter((flavor) => at(CONFIG, `PF2E.materialDamageEffects.${flavor}`));
  const own = [
    ...materials.map((material) => MATERIAL + material),
    ...(flavors.includes("precision") ? [PRECISION] : []),
  ];
  return { dice, flat, type: flavors.find(isDamageType) ?? "untyped", properties: [...properties, ...own] };
}

/** The number that a fortune effect has put in the die's place is the roll's first term. */
const faceOf = (roll: Roll): number =>
  Math.min(20, Math.max(1, naturalOf(roll) ?? numberAt(roll, "terms.0.total") ?? 1));

export interface Reading {
  report: AttackReport;
  /** Whether it has persistent damage, which is not in the report. */
  persistent: boolean;
}

/** Null for a Strike that deals no damage. */
export async function readStrike(message: ChatMessage.Implementation, strike: Strike): Promise<Reading | null> {
  const [context, [roll], { item }] = [systemFlag(message, "context"), message.rolls, strike];
  const { actor } = item;
  if (!roll || !actor || !at(roll, "options.damaging")) return null;
  const [origin, target] = [findToken(textAt(context, "origin.token")), findToken(textAt(context, "target.token"))];
  const damage = await damageOf(strike, context, target);
  if (!damage) return null;

  const options = textsAt(context, "options").map((option) => option.replace(/^self:/, "origin:"));
  const ignored = listAt(damage, "bypass.resistance.ignore").map((entry) => IGNORES + textAt(entry, "type"));
  const properties = [...options.filter((option) => TESTED.test(option)), ...ignored];
  const [ordinary = [], critical = []] = ["success", "criticalSuccess"].map((outcome) =>
    piecesOf(textAt(damage, `formula.${outcome}`)),
  );
  const atOnce = (pieces: Piece[]): Piece[] => pieces.filter(({ flavors }) => !isPersistent(flavors));
  const onCritical = (doubled: boolean): DamagePart[] =>
    atOnce(critical).flatMap((piece) => (piece.doubled === doubled ? partOf(piece, [...properties, CRITICAL]) : []));
  const parts = atOnce(ordinary).map((piece) => partOf(piece, properties));

  const [natural, total, ac] = [faceOf(roll), Math.floor(roll.total ?? 0), asNumber(at(context, "dc.value"))];
  const rank = DEGREES.findIndex((degree) => degree === at(context, "outcome"));
  const shot: RollHighShot = {
    kind: "rollHigh",
    target: target && refOf(target),
    natural,
    total,
    ac,
    degreeShift: ac === null || rank < 0 ? 0 : rank - rankOf(natural, total, ac),
    critical: natural === 20 && DEGREES[rank] === "criticalSuccess",
    confirmation: null,
    parts,
    doubledParts: onCritical(true),
    criticalParts: onCritical(false),
    extra: [],
    exempt: EXEMPT.some((option) => options.includes(option)),
    own: false,
  };
  const report = {
    attacker: refOf(origin ?? actor),
    // A fist or a feat's claws are made afresh with each preparation, and have no profile.
    item: actor.items.get(item.id ?? "") ?? null,
    weapon: { ...weaponFor(item, parts[0]?.type ?? ""), name: item.name },
    reach: pf2eActor(actor).getReach({ action: "attack", weapon: item }),
    shots: [shot],
  };
  return { report, persistent: [...ordinary, ...critical].some(({ flavors }) => isPersistent(flavors)) };
}
