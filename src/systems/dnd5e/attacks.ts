// Reports each attack roll on its own message, from the roller's client.
import { findActor, refOf } from "../../foundry/documents.js";
import { notify, t } from "../../foundry/text.js";
import type { RollHighShot } from "../../rules/hits/attack.js";
import type { AttackReport, Host } from "../types.js";
import { type DamageRolls, damageRolls, readAttackDamage } from "./attack-damage.js";
import { type Extra, rollExtras } from "./formula.js";
import { hinderAttacks } from "./hindrance.js";
import { configured } from "./messages.js";
import {
  type Activity,
  actor5e,
  type AttackRoll,
  guarded,
  message5e,
  type MessageConfig,
  type TargetDescriptor,
} from "./shapes.js";
import { describeWeapon, isSpell, reachOf } from "./weapons.js";

type Aim = Pick<RollHighShot, "target" | "ac">;

/** What is known of an attack before its die is rolled, since the roll may use up and delete its ammunition. */
interface Draft {
  activity: Activity;
  roll: AttackRoll;
  aims: Aim[];
  damage: DamageRolls;
}

/** The targets that dnd5e's message names, or else those picked while its dialog was open. Empty if none can be hit. */
function aimsOf(message: MessageConfig): Aim[] {
  const targeted = [...game.user.targets].map((token) => refOf(token.document));
  // dnd5e writes this list, in one of its two shapes.
  const named = (configured(message, "targets") ?? []) as TargetDescriptor[];
  const aims = named.flatMap(({ uuid, actor = uuid ?? null, token, ac }) => {
    // 5.x names only the actor, and only once for all its linked tokens.
    const tokens = token ? [{ actor, token }] : targeted.filter((ref) => ref.actor === actor);
    const found = findActor(actor);
    return (tokens.length || !found ? tokens : [refOf(found)]).map((target) => ({ target, ac }));
  });
  if (!aims.length) aims.push(...targeted.filter((ref) => ref.actor).map((target) => ({ target, ac: null })));
  if (!aims.length) return [{ target: null, ac: null }];

  return aims.flatMap(({ target, ac }) => {
    const actor = findActor(target.actor);
    if (!actor?.statuses.has("coverTotal")) {
      return { target, ac: ac ?? (actor && actor5e(actor).system.attributes?.ac?.value) ?? null };
    }
    notify("info", t("dnd5e.totalCover"));
    return [];
  });
}

export function reportOf({ activity, roll, aims, damage }: Draft): { report: AttackReport; extras: Extra[] } {
  const { item, actor } = activity;
  const { attackMode, criticalSuccess = 20 } = roll.options;
  const { extras, ...dealt } = readAttackDamage(damage, roll.options);
  const [first] = dealt.parts;
  const types = first?.choice?.types;
  const isArea = Boolean(activity.target?.template?.type);
  const shot = {
    kind: "rollHigh" as const,
    // The die's total would count a minimum such as `min10`.
    natural: roll.d20.results.find((face) => face.active)?.result ?? 0,
    total: Math.floor(roll.total),
    critical: roll.isCritical === true,
    ...(criticalSuccess < 20 && { criticalFrom: Math.max(1, Math.ceil(criticalSuccess)) }),
    confirmation: null,
    ...dealt,
    exempt: isSpell(activity) || isArea || !first,
    own: false,
  };
  const report = {
    attacker: actor ? refOf(actor) : { actor: null, token: null },
    item,
    weapon: { name: item.name, ...describeWeapon(activity, first?.type ?? null, types, attackMode) },
    weaponByType: types?.map((type) => describeWeapon(activity, type, types, attackMode)),
    spellAttack: isSpell(activity) && !isArea,
    reach: reachOf(activity),
    hindrance: roll.options.houseDamageHindrance,
    shots: aims.map((aim) => ({ ...shot, ...aim, extra: [] })),
  };
  return { report, extras };
}

export function reportAttacks(host: Host): void {
  hinderAttacks(host);
  const drafts = new Map<string, Draft>();
  const waiting = new Map<string, ReturnType<typeof reportOf>>();
  const idOf = (message: ChatMessage.Implementation): string =>
    message5e(message).rolls[0]?.options.houseDamage?.id ?? "";

  guarded(host, "dnd5e.postAttackRollConfiguration", ([roll], process, _dialog, message) => {
    const { subject: activity } = process;
    // A module that posts the roll in a card of its own deals with the damage too.
    // Midi-QOL's attacks, which carry its `workflow`, are reported from `midi/`.
    if (!roll || !activity || message.create === false || "workflow" in process) return;
    const aims = aimsOf(message);
    if (!aims.length) return;
    const damage = damageRolls(activity, roll.options);
    const id = foundry.utils.randomID();
    drafts.set(id, { activity, roll, aims, damage });
    // The message gets a copy of the roll, so this id is how the draft is found again.
    roll.options.houseDamage = { id, actors: aims.map(({ target }) => target?.actor ?? null) };
  });

  guarded(host, "preCreateChatMessage", (message) => {
    const id = idOf(message);
    const draft = drafts.get(id);
    if (!draft) return;
    drafts.delete(id);
    const read = reportOf(draft);
    if (read.extras.length) waiting.set(id, read);
    else host.tag(message, read.report);
  });

  // A hook cannot await a roll, so an attack with extra damage to roll is reported just after it is posted.
  guarded(host, "createChatMessage", async (message) => {
    const id = waiting.size ? idOf(message) : "";
    const read = waiting.get(id);
    if (!read) return;
    waiting.delete(id);
    const extra = await rollExtras(read.extras);
    await host.attach(message, { ...read.report, shots: read.report.shots.map((shot) => ({ ...shot, extra })) });
  });
}
