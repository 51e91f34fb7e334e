// pf2e's hooks: its Strikes and their rerolls, its damage and healing, and rest.
import { update } from "../../foundry/documents.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import { watchHealing } from "../d20/healing.js";
import { at, numberAt, setFields } from "../data.js";
import { checkedReport } from "../outside-changes.js";
import { replacedBy, type ShotState } from "../shots.js";
import type { Host } from "../types.js";
import { pf2eHooks, strikeOf, systemFlag } from "./api.js";
import { watchDeaths } from "./conditions.js";
import { reportCasts } from "./cures.js";
import { areAlike, guardDamage, isAttackRoll } from "./strikes/damage-rolls.js";
import { hindranceIn, hindranceOn } from "./strikes/hindrance.js";
import { hitPoints, HP } from "./hit-points.js";
import { readStrike } from "./strikes/report.js";

/** A Strike's damage cannot be read at once, so its report follows its message. `first` is the roll that it rerolls. */
async function report(
  host: Host,
  message: ChatMessage.Implementation,
  first?: ChatMessage.Implementation,
): Promise<void> {
  const strike = strikeOf(message);
  const reading = strike && (await readStrike(message, strike));
  if (!reading || !game.messages.has(message.id ?? "")) return;
  if (reading.persistent) await update(message, flagFields("persistent", true));
  const hindrance = first ? hindranceOn(first) : hindranceIn(host, message, strike.item);
  await host.attach(message, { ...reading.report, ...(hindrance && { hindrance }) });
}

function reportStrikes(host: Host): void {
  // pf2e deletes the message that it rerolls, and then posts one that does not name it.
  let deleted: ChatMessage.Implementation | undefined;
  Hooks.on("deleteChatMessage", (message, _options, user) => {
    if (user === game.user.id && isAttackRoll(message)) deleted = message;
  });
  Hooks.on("preCreateChatMessage", (message) => {
    host.guard(() => {
      if (!isAttackRoll(message)) return;
      if (deleted?.id && systemFlag(message, "context.isReroll") && areAlike(deleted, message))
        message.updateSource(flagFields("rerolls", deleted.id));
    });
  });
  Hooks.on("createChatMessage", (message, _options, user) => {
    if (user !== game.user.id || !isAttackRoll(message)) return;
    const first = rawFlag(message, "rerolls") === deleted?.id ? deleted : undefined;
    deleted = undefined;
    void host.guard(() => report(host, message, first));
  });
}

/** The whole amount of an update by pf2e's `applyDamage`, negative for healing. Any other lacks the option `finePowder`. */
const amountOf = (options: object): number | null =>
  "finePowder" in options ? numberAt(options, "damageTaken") : null;

function reportAmounts(host: Host, applied: () => ShotState[]): void {
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    host.guard(() => {
      const points = !at(options, "houseDamage") && amountOf(options);
      const [before, after] = points ? [hitPoints(actor), hitPoints(actor, changes)] : [];
      if (!points || !before || !after) return;
      const told = { points, ...(points > 0 && replacedBy(applied(), actor)) };
      setFields(changes, checkedReport(actor, told, { before, after, negative: false }));
    });
  });
}

function heals(actor: Actor.Implementation, changes: object, options: object): boolean {
  // A night's rest resets this flag in the update that gives back hit points.
  if (systemFlag(changes, "dailyCraftingComplete") !== undefined) return false;
  const rises = (numberAt(changes, `${HP}.value`) ?? -Infinity) > (numberAt(actor, `${HP}.value`) ?? 0);
  return rises || (amountOf(options) ?? 0) < 0;
}

export function listen(host: Host): void {
  reportStrikes(host);
  reportAmounts(host, guardDamage(host));
  watchHealing(host, heals);
  watchDeaths(host);
  reportCasts(host);
  pf2eHooks().on("pf2e.restForTheNight", (actor) => {
    void host.guard(async () => {
      const fields = host.care(actor, "rested");
      if (Object.keys(fields).length) await update(actor, fields);
    });
  });
}
