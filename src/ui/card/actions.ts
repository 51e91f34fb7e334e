// Every button on a hit: who may press it, and what it does.
// The same test runs when it is drawn and when it is pressed.
import { t } from "../../foundry/text.js";
import { amend, endMelee, rally, reveal, rollAllChecks, rollCheck, secondAttack } from "../../play/actions/index.js";
import { mayRefight, meleeOf, refight } from "../../play/actions/own-attack/melee.js";
import { mayAmend } from "../../rules/hits/amend.js";
import type { Amendment } from "../../rules/hits/amendment.js";
import { Refusal } from "../../rules/refusal.js";
import { openTreatment, openWoundSheet } from "../windows.js";
import type { HitContext, Someone } from "./context.js";

/** What a button is about: a check's or a choice's key, and the option or id that it stands for. */
export interface Subject {
  key: string;
  option: string;
}

type Live = HitContext & { message: ChatMessage.Implementation };

interface Action {
  may(on: HitContext, subject: Subject): boolean;
  run(on: Live, subject: Subject, event: MouseEvent): Promise<unknown>;
  /** The side without which it cannot be done; the target, unless given. */
  needs?(on: HitContext, subject: Subject): Someone | null;
}

const dialogs = (): Promise<typeof import("./dialogs.js")> => import("./dialogs.js");
type Dialog = "value" | "extra" | "location" | "row" | "target" | "body";

/** A button that amends the hit. With a dialog, `make` only stands for the amendment that the dialog will give. */
function amending(make: (subject: Subject) => Amendment, dialog?: Dialog): Action {
  return {
    may: ({ outcome, gm, attacker, target }, subject) =>
      mayAmend(make(subject), outcome, { gm, attacker: attacker.mine, target: target.mine }),
    async run(on, subject) {
      const amendment = dialog ? await (await dialogs())[dialog](on, subject.key) : make(subject);
      if (amendment) await amend(on.message, on.hit.id, amendment);
    },
  };
}

function targetOf({ target }: HitContext): Actor.Implementation {
  if (!target.actor) throw new Refusal("card.gone.target");
  return target.actor;
}

const rollerOf = (on: HitContext, { key }: Subject): Someone | null => {
  const check = on.outcome.checks.find((open) => open.key === key && !open.answer);
  return check ? on[check.who] : null;
};

const gmOnly = ({ gm }: HitContext): boolean => gm;
const nobody = (): null => null;

const ACTIONS = {
  roll: {
    may: (on, subject) => !!rollerOf(on, subject) && (on.gm || !!rollerOf(on, subject)?.mine),
    needs: rollerOf,
    run: ({ message, hit }, { key }, event) => rollCheck(message, hit.id, key, { interactive: event.shiftKey }),
  },
  choose: amending(({ key, option }) => ({ kind: "choose", key, option })),
  value: amending(({ key }) => ({ kind: "value", key, value: 0 }), "value"),
  halve: amending(({ option }) => ({ kind: "halve", halved: !!option })),
  extra: amending(() => ({ kind: "extra", formula: "1", type: "" }), "extra"),
  clearExtra: amending(() => ({ kind: "clearExtra" })),
  overrule: amending(({ key, option }) => ({ kind: "overrule", key, success: !!option })),
  rerollLocation: amending(() => ({ kind: "location", id: null })),
  pickLocation: amending(() => ({ kind: "location", id: null }), "location"),
  rerollRow: amending(() => ({ kind: "row", id: null })),
  pickRow: amending(() => ({ kind: "row", id: null }), "row"),
  body: amending(() => ({ kind: "body", id: "" }), "body"),
  target: { ...amending(() => ({ kind: "target", target: { actor: null, token: null } }), "target"), needs: nobody },
  undo: { ...amending(() => ({ kind: "undo", undone: true })), needs: nobody },
  redo: amending(() => ({ kind: "undo", undone: false })),
  secondAttack: {
    may: ({ outcome, gm, attacker }) => outcome.secondAttack && (gm || attacker.mine),
    async run(on) {
      const token = await (await dialogs()).tokenInLine(on);
      if (token) await secondAttack(on.message, on.hit.id, token);
    },
  },
  refight: {
    may: (on) => (on.attacker.mine || on.target.mine) && mayRefight(on, on.attacker.mine),
    run: (on) => refight(on, on.attacker.mine),
  },
  endMelee: {
    may: (on) => (on.attacker.mine || on.target.mine) && !!meleeOf(on)?.repLost,
    run: (on) => endMelee(on.attacker.mine && on.attacker.actor ? on.attacker.actor : targetOf(on)),
  },
  rollAll: { may: gmOnly, run: ({ message }) => rollAllChecks(message) },
  reveal: { may: gmOnly, needs: nobody, run: ({ message }) => reveal(message) },
  rally: { may: gmOnly, run: (on) => rally(targetOf(on)) },
  wounds: { may: ({ gm, target }) => gm || target.mine, run: (on) => openWoundSheet(targetOf(on)) },
  treat: { may: () => true, run: (on) => openTreatment(targetOf(on)) },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

/** For the partial `house-damage.button`. */
export interface ButtonView extends Partial<Subject> {
  action: string;
  label: string;
  /** Why it does nothing now. */
  blocked?: string | null;
}

/** The text that says who is gone, when the action needs them. */
function goneKey(action: Action, on: HitContext, subject: Subject): string | null {
  const side = action.needs ? action.needs(on, subject) : on.target;
  return side?.gone ? `card.gone.${side === on.target ? "target" : "attacker"}` : null;
}

/** A button, or none for a user who may not press it. Its label is the text `card.action.<name>` unless given. */
export function button(on: HitContext, name: ActionName, given: Partial<ButtonView> = {}): ButtonView[] {
  const action: Action = ACTIONS[name];
  const subject = { key: given.key ?? "", option: given.option ?? "" };
  if (!on.message || !action.may(on, subject)) return [];
  const gone = goneKey(action, on, subject);
  return [{ ...given, action: name, label: given.label ?? t(`card.action.${name}`), blocked: gone && t(gone) }];
}

/** Does what a button stands for, if this user still may. */
export async function press(on: Live, name: string, subject: Subject, event: MouseEvent): Promise<void> {
  const actions: Record<string, Action> = ACTIONS;
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action?.may(on, subject)) throw new Refusal("card.notOffered");
  const gone = goneKey(action, on, subject);
  if (gone) throw new Refusal(gone);
  await action.run(on, subject, event);
}
