// Fills the odds window's form from the selected and the targeted token.
import { findActor, refOf, tokenOf } from "../../foundry/documents.js";
import { newOrder, targeted, weaponsOf } from "../../play/actions/own-attack/order.js";
import { hindranceFor } from "../../play/actions/own-attack/plan.js";
import { damageOf, MissingValue, numberOf } from "../../play/actions/own-attack/values.js";
import { publicName } from "../../play/actors/names.js";
import { viewPatient } from "../../play/actors/patients.js";
import { attackerFacts, targetFacts } from "../../play/actors/snapshot.js";
import { weaponOf } from "../../play/world/weapons.js";
import { readFormula } from "../../rules/dice.js";
import { penaltyIn } from "../../rules/hands/hindrance.js";
import type { Ref } from "../../rules/hits/attack.js";
import { Refusal } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import { statOf } from "../../systems/stats.js";
import { type OddsInput, type Source, usualAtZero } from "./input.js";

type Owner = Actor.Implementation;
type Found = { [Key in keyof OddsInput]?: OddsInput[Key] | null };

const UNARMED = { chart: null, missile: false, canSever: false, tooShort: false, natural: false, penetration: 1 };

/** The values that were found, and the names of those that were not. */
function splitFound(found: Found): { known: object; unknown: string[] } {
  const entries = Object.entries(found);
  const unknown = entries.filter(([, value]) => value === null).map(([key]) => key);
  return { known: Object.fromEntries(entries.filter(([, value]) => value !== null)), unknown };
}

function unlessMissing<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof MissingValue) return null;
    throw error;
  }
}

function sourceOf(actor: Owner, ref: Ref, unknown: string[]): Source {
  const name = (actor.token ?? tokenOf(actor) ?? actor).name;
  return { actor: actor.uuid, name, publicName: publicName(ref), secret: !actor.hasPlayerOwner, unknown };
}

/** The attack's own numbers: as the system's sheet shows them, or else as our Attack button would use them. */
function attackNumbers(actor: Owner, item: Item.Implementation | null): Found {
  const order = newOrder(actor, item);
  const usual = item && order.kind !== "rep" ? activeSystem().usualAttack?.(item) : null;
  // The systems add a maimed hand's penalty to each roll, so their sheets do not show it.
  const lost = penaltyIn(hindranceFor(order));
  const hindered = (value: number | null): number | null => (value === null ? null : value - lost);
  if (usual) {
    const damage = readFormula(usual.damage);
    return {
      ...usual,
      kind: "rollHigh",
      bonus: usual.bonus - lost,
      damage: typeof damage === "string" ? null : damage,
    };
  }
  const { kind } = order;
  const read = (key: "level" | "dice" | "bonus"): number | null => unlessMissing(() => numberOf(order, key));
  if (kind === "rep") return { kind };
  if (kind === "rollUnder")
    return { kind, needed: hindered(read("level")), dice: read("dice"), luck: statOf(actor, "luck") ?? 0 };
  return {
    kind,
    bonus: hindered(read("bonus")),
    damage: unlessMissing(() => damageOf(order)),
    threat: 20,
    critical: "none",
  };
}

/** The input with the numbers of an actor's weapon. Fields for which it has no value stay as they were. */
export function withWeapon(input: OddsInput, actor: Owner, item: Item.Implementation | null): OddsInput {
  const ref = refOf(actor);
  const defaults = item && activeSystem().weapon(item);
  const weapon = weaponOf(item, { ...UNARMED, damageType: "", ...defaults, name: item?.name ?? "" });
  const { rep, sizeCategory, dcShift } = attackerFacts(ref, weapon);
  const { known, unknown } = splitFound(attackNumbers(actor, item));
  const next: OddsInput = { ...input, ...known };
  // Our own Attack button, which has no critical of the system's, leaves nothing to the system.
  const leftToSystem = next.kind === "rollHigh" && next.critical !== "none" && weapon.chart === null;
  if (next.kind === "rep" ? rep.rep === null : weapon.chart === null && !leftToSystem)
    unknown.push(next.kind === "rep" ? "attackerRep" : "chart");
  return withResistance({
    ...next,
    weapon: { ...weapon, chart: weapon.chart ?? (weapon.missile ? "bullet" : "crushing") },
    leftToSystem,
    damageType: defaults?.damageType ?? "",
    attackerRep: { ...rep, rep: rep.rep ?? input.attackerRep.rep },
    attackerSize: sizeCategory,
    dcShift,
    attacker: sourceOf(actor, ref, unknown),
  });
}

/** Previews 100 and 200 points of damage, to separate a percentage resistance from a flat reduction. */
function withResistance(input: OddsInput): OddsInput {
  const actor = findActor(input.target?.actor ?? null);
  if (!actor) return input;
  const taken = (points: number): number =>
    activeSystem().preview(actor, [{ points, direct: false, type: input.damageType, properties: [] }]);
  const percent = Math.max(0, taken(200) - taken(100));
  return { ...input, percent, reduction: Math.max(0, percent - taken(100)) };
}

function withTarget(input: OddsInput, token: TokenDocument.Implementation, actor: Owner): OddsInput {
  const ref = refOf(token);
  const vitals = viewPatient(actor)?.vitals;
  if (!vitals) throw new Refusal("refused.unreadable", { name: token.name });
  const facts = targetFacts(
    ref,
    { actor: null, token: null },
    { reach: 0, damageType: "", missile: input.weapon.missile },
  );
  const { rep } = facts;
  // A target that is down is given its full hit points.
  const standing = vitals.hp && (vitals.hp.value > 0 ? vitals.hp : { ...vitals.hp, value: vitals.hp.max });
  const hp = standing && standing.value > 0 ? standing : null;
  const isRep = rep.figure || input.kind === "rep";
  const { known, unknown } = splitFound({
    ...(input.kind === "rollHigh" && { ac: statOf(actor, "defense") }),
    ...(!isRep && { hp: hp?.value ?? null, fort: statOf(actor, "fort"), reflex: statOf(actor, "reflex") }),
  });
  if (isRep && rep.rep === null) unknown.push("targetRep");
  return withResistance({
    ...input,
    ...known,
    maxHp: Math.max(1, hp?.max ?? input.hp),
    tempHp: hp?.temp ?? 0,
    body: facts.body.id,
    armor: facts.armor,
    npc: vitals.npc,
    deadAt: vitals.deadAt,
    atZero: vitals.atZero === usualAtZero(vitals.npc) ? null : (vitals.atZero ?? null),
    bloodless: facts.bloodless,
    immuneToCriticals: facts.immuneToCriticals,
    onCritical: facts.onCritical,
    immuneToConditions: vitals.immune,
    targetRep: { ...rep, rep: rep.rep ?? input.targetRep.rep },
    targetSize: facts.sizeCategory,
    target: { ...sourceOf(actor, ref, unknown), name: token.name },
  });
}

/** The attacker and the target that this user has picked: one selected and one targeted, or two selected. */
export function pickedTokens(actor?: Owner): { attacker: Owner | null; target: TokenDocument.Implementation | null } {
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const attacker = actor ?? selected[0]?.actor ?? game.user.character ?? null;
  const target = [...targeted(), ...selected].find((token) => token.actor && token.actor.uuid !== attacker?.uuid);
  return { attacker, target: target ?? null };
}

/** The input with the picked tokens' numbers. Tokens that the user does not own are left out. */
export function fromTokens(input: OddsInput, actor?: Owner): OddsInput {
  const { attacker, target } = pickedTokens(actor);
  const weapons = attacker?.isOwner ? weaponsOf(attacker) : [];
  // Another token of the same monster has the same weapon under another UUID.
  const chosen =
    weapons.find(({ uuid }) => uuid === input.weapon.item) ?? weapons.find(({ name }) => name === input.weapon.name);
  const armed = attacker?.isOwner ? withWeapon(input, attacker, chosen ?? weapons[0] ?? null) : input;
  return target?.actor?.isOwner ? withTarget(armed, target, target.actor) : armed;
}
