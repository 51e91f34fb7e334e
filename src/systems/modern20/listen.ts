// Modern20 fires no hooks, so its attacks are read from their messages. A threat is confirmed by a second message:
// the first then only notes its target, and the second carries the attack.
import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module.js";
import { readRecord, recordFields, UNREADABLE } from "../../foundry/records.js";
import { getSetting } from "../../foundry/settings.js";
import { hindranceSchema } from "../../rules/hands/hindrance.js";
import { refSchema } from "../../rules/hits/attack.js";
import { confirmedBy, isRepeatedConfirmation } from "../confirmations.js";
import { guardButtons } from "../d20/buttons.js";
import { watchHealing } from "../d20/healing.js";
import { at, numberAt } from "../data.js";
import { watchChanges } from "../outside-changes.js";
import { itemProfile } from "../profile.js";
import type { AttackReport, Fields, Host } from "../types.js";
import { dropWrongVerdicts, isOvertaken, misses, noteAttack, reportApplied } from "./damage-rolls.js";
import { hinderAttack } from "./hindrance.js";
import { changeIn } from "./hit-points.js";
import { currentTarget, flagOf, readAttack } from "./report.js";
import { followSaves } from "./save-rolls.js";

type Message = ChatMessage.Implementation;

const threatSchema = v.object({ target: v.nullable(refSchema), hindrance: v.optional(hindranceSchema) });

// The typings know neither Modern20's flags nor paths that are built at run time.
const amend = (message: Message, fields: Fields): unknown => message.updateSource(fields as never);

/** Whether a threat waits for its confirmation roll. A bullet needs none where the critical charts are on. */
function waits(report: AttackReport): boolean {
  if (report.shots.some((shot) => "exempt" in shot && shot.exempt)) return false;
  const chart = (report.item && itemProfile(report.item).chart) ?? report.weapon.chart;
  return chart !== "bullet" || !getSetting("criticalCharts");
}

/** The ids of threats whose confirmation is on its way from this client. */
const confirming = new Set<string | null>();

function isConfirmed(threat: Message): boolean {
  return confirming.has(threat.id) || game.messages.some((message) => confirmedBy(message) === threat.id);
}

/** Whether we deal this attack's damage, or at least replace the system's own critical. */
const isTakenOver = (host: Host, message: Message): boolean => (host.rulings(message)[0] ?? "system") !== "system";

function onAttack(host: Host, message: Message): void {
  const target = currentTarget();
  const { hindrance, fields } = hinderAttack(host, message);
  if (Object.keys(fields).length) amend(message, fields);
  const report = readAttack(message, target, null);
  if (!report) return;
  const threatens = flagOf(message, "threat") === true;
  if (threatens && waits(report)) return void amend(message, recordFields("threat", { target, hindrance }));
  host.tag(message, { ...report, hindrance });
  // A threat's card offers no damage until it is confirmed.
  if (threatens && isTakenOver(host, message)) amend(message, { "flags.modern20.threat": false });
}

function onConfirmation(host: Host, message: Message, threat: Message): void {
  const noted = readRecord(threat, "threat", threatSchema);
  if (!noted || noted === UNREADABLE) return;
  const report = readAttack(threat, noted.target, message.rolls[0]?.total ?? null);
  if (!report) return;
  confirming.add(threat.id);
  amend(message, recordFields("confirms", threat.id));
  host.tag(message, { ...report, hindrance: noted.hindrance });
  // Without `against` the card also offers plain damage, which is the only button that we may leave showing.
  if (isTakenOver(host, message) && flagOf(message, "against.confirmed")) {
    amend(message, { "flags.modern20.against": null });
  }
}

function isSpent(host: Host, message: Message, button: HTMLElement): boolean {
  if (flagOf(message, "damage")) return isOvertaken(message);
  if (!flagOf(message, "attack")) return false;
  if (at(message.flags, `${MODULE_ID}.threat`)) return isConfirmed(message);
  if (isRepeatedConfirmation(message) || misses(message.id)) return true;
  const [owner] = host.rulings(message);
  // The buttons have no attribute that tells them apart. Critical damage comes first, unless the confirmation failed.
  const offersCritical = flagOf(message, "confirming") && flagOf(message, "against.confirmed") !== false;
  const critical = !!offersCritical && button.matches(":first-of-type");
  return owner === "ours" || (owner === "systemNoCritical" && critical);
}

export function listen(host: Host): void {
  /** The message whose button was last clicked. A confirmation or a damage roll does not say what it is for. */
  let clicked: Message | undefined;
  const expectChange = watchChanges(host, changeIn);

  /** False for a message that must not be posted. */
  function onMessage(message: Message): boolean {
    if (clicked && flagOf(message, "damage")) {
      noteAttack(message, clicked);
      clicked = undefined;
    }
    if (!flagOf(message, "attack")) return true;
    if (!flagOf(message, "confirming")) onAttack(host, message);
    // A double click is over before the first roll hides the button.
    else if (clicked && isConfirmed(clicked)) return false;
    else if (clicked) onConfirmation(host, message, clicked);
    return true;
  }

  function onClick(message: Message, button: HTMLElement): void {
    if (flagOf(message, "attack")) clicked = message;
    else if (flagOf(message, "damage")) reportApplied(expectChange, message, button);
  }

  Hooks.on("preCreateChatMessage", (message) => host.guard(() => onMessage(message)) ?? true);
  const updateLog = guardButtons(
    host,
    ".m20-card-buttons button",
    (message, button) => isSpent(host, message, button),
    onClick,
  );
  Hooks.on("createChatMessage", (message) => {
    host.guard(() => flagOf(message, "confirming") && updateLog(({ id }) => id === confirmedBy(message)));
  });
  dropWrongVerdicts(host);
  followSaves(host, expectChange);
  watchHealing(host, (actor, changes, options) => {
    const rises =
      (numberAt(changes, "system.hp.value") ?? -Infinity) > (numberAt(actor, "system.hp.value") ?? Infinity);
    // Hit points that only follow a new maximum are no healing.
    return rises && !at(options, "modern20Following");
  });
}
