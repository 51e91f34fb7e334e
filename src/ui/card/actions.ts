// Every button on a hit: who may press it, and what it does.
// The same test runs when it is drawn and when it is pressed.
import { t } from "../../foundry/text.js";
import { amend, endMelee, rally, reveal, rollAllChecks, rollCheck, secondAttack } from "../../play/actions/index.js";
import { rememberType } from "../../play/actions/damage.js";
import { pickUp } from "../../play/actions/hands.js";
import { mayRefight, meleeOf, refight } from "../../play/actions/own-attack/melee.js";
import { previewAmendment } from "../../play/actions/preview.js";
import type { Amendment } from "../../rules/hits/amendment.js";
import { isRuledOut, mayAmend } from "../../rules/hits/rights.js";
import { Refusal } from "../../rules/refusal.js";
import { openTreatment, openWoundSheet } from "../windows.js";
import { mayPullOut, pressPullOut } from "../wounds/pull-out.js";
import type { HitContext, PartyView } from "./context.js";
import { itemsToPickUp, weaponToPullOut } from "./lost-weapons.js";
import { isConfirmed } from "./preview.js";

/** A button's dataset: the key of its check or choice, and the option or id that it stands for. */
export interface ButtonData {
  key: string;
  option: string;
}

type LiveHitContext = HitContext & { message: ChatMessage.Implementation };

interface Action {
  may(context: HitContext, data: ButtonData): boolean;
  run(context: LiveHitContext, data: ButtonData, event: MouseEvent): Promise<unknown>;
  /** The party that must still exist for the action to work. The default is the target. */
  needs?(context: HitContext, data: ButtonData): PartyView | null;
}

const dialogs = (): Promise<typeof import("./dialogs.js")> => import("./dialogs.js");
type Dialog = "value" | "extra" | "location" | "row" | "target" | "body";

/** A button that amends the hit. With a dialog, `make` gives only a sample amendment for the permission check. */
function amendAction(make: (data: ButtonData) => Amendment, dialog?: Dialog): Action {
  return {
    may: ({ hit, outcome, gm, attacker, target }, data) =>
      mayAmend(make(data), outcome, { gm, attacker: attacker.mine, target: target.mine }) &&
      (gm || !isRuledOut(hit, make(data))),
    async run(context, data) {
      const amendment = dialog ? await (await dialogs())[dialog](context, data.key) : make(data);
      if (!amendment) return;
      const { message, hit, gm } = context;
      const preview = gm ? previewAmendment(message, hit.id, amendment) : null;
      if (await isConfirmed(preview)) await amend(message, hit.id, amendment, preview?.rolled);
    },
  };
}

function targetOf({ target }: HitContext): Actor.Implementation {
  if (!target.actor) throw new Refusal("card.gone.target");
  return target.actor;
}

const rollerOf = (context: HitContext, { key }: ButtonData): PartyView | null => {
  const check = context.outcome.checks.find((open) => open.key === key && !open.answer);
  return check ? context[check.who] : null;
};

const gmOnly = ({ gm }: HitContext): boolean => gm;
const nobody = (): null => null;

const pickType = amendAction(({ key, option }) => ({ kind: "damageType", choice: key, type: option }));

const undo = amendAction(() => ({ kind: "undo", undone: true }));
const redo = amendAction(() => ({ kind: "undo", undone: false }));

/** Undoes all that stands of a volley, or redoes one that is wholly undone. */
const forVolley = (undoing: boolean): Action => ({
  may: ({ gm, card, hit }) => gm && !!hit.striker && card.hits.some(({ answers }) => !answers.undone) === undoing,
  needs: nobody,
  async run(context, data, event) {
    const hits = context.card.hits.filter(({ answers }) => !!answers.undone !== undoing);
    // In this order, no line has to revise another.
    for (const hit of undoing ? hits.reverse() : hits)
      await (undoing ? undo : redo).run({ ...context, hit }, data, event);
  },
});

const ACTIONS = {
  roll: {
    may: (context, data) => !!rollerOf(context, data) && (context.gm || !!rollerOf(context, data)?.mine),
    needs: rollerOf,
    run: ({ message, hit }, { key }, event) => rollCheck(message, hit.id, key, { interactive: event.shiftKey }),
  },
  choose: amendAction(({ key, option }) => ({ kind: "choose", key, option })),
  value: amendAction(({ key }) => ({ kind: "value", key, value: 0 }), "value"),
  halve: amendAction(({ option }) => ({ kind: "halve", halved: !!option })),
  extra: amendAction(() => ({ kind: "extra", formula: "1", type: "" }), "extra"),
  clearExtra: amendAction(() => ({ kind: "clearExtra" })),
  damageType: {
    ...pickType,
    async run(context, data, event) {
      await pickType.run(context, data, event);
      await rememberType(context.card, data.key, data.option);
    },
  },
  mastery: amendAction(({ option }) => ({ kind: "mastery", used: !!option })),
  makeCritical: amendAction(() => ({ kind: "critical", critical: true })),
  makeOrdinary: amendAction(() => ({ kind: "critical", critical: false })),
  resist: amendAction(({ key }) => ({ kind: "resist", key, resisted: true })),
  unresist: amendAction(({ key }) => ({ kind: "resist", key, resisted: false })),
  overrule: amendAction(({ key, option }) => ({ kind: "overrule", key, success: !!option })),
  rerollLocation: amendAction(() => ({ kind: "location", id: null })),
  pickLocation: amendAction(() => ({ kind: "location", id: null }), "location"),
  rerollRow: amendAction(() => ({ kind: "row", id: null })),
  pickRow: amendAction(() => ({ kind: "row", id: null }), "row"),
  body: amendAction(() => ({ kind: "body", id: "" }), "body"),
  target: { ...amendAction(() => ({ kind: "target", target: { actor: null, token: null } }), "target"), needs: nobody },
  undo: { ...undo, needs: nobody },
  redo,
  undoVolley: forVolley(true),
  redoVolley: forVolley(false),
  grant: amendAction(({ key }) => ({ kind: "verdict", request: key, granted: true })),
  refuse: { ...amendAction(({ key }) => ({ kind: "verdict", request: key, granted: false })), needs: nobody },
  secondAttack: {
    may: ({ outcome, gm, attacker }) => outcome.secondAttack && (gm || attacker.mine),
    async run(context) {
      const token = await (await dialogs()).tokenInLine(context);
      if (token) await secondAttack(context.message, context.hit.id, token);
    },
  },
  refight: {
    may: (context) => (context.attacker.mine || context.target.mine) && mayRefight(context, context.attacker.mine),
    run: (context) => refight(context, context.attacker.mine),
  },
  endMelee: {
    may: (context) => (context.attacker.mine || context.target.mine) && !!meleeOf(context)?.repLost,
    run: (context) =>
      endMelee(context.attacker.mine && context.attacker.actor ? context.attacker.actor : targetOf(context)),
  },
  pickUp: {
    may: (context, { key }) => itemsToPickUp(context).some(({ uuid }) => uuid === key),
    needs: nobody,
    run: (context, { key }) =>
      Promise.all(itemsToPickUp(context).flatMap((item) => (item.uuid === key ? pickUp(item) : []))),
  },
  pullOut: {
    may(context) {
      const found = weaponToPullOut(context);
      return !!found && !!context.attacker.actor && mayPullOut(context.attacker.actor, found);
    },
    needs: nobody,
    run: (context, _data, event) => pressPullOut(context.attacker.actor, weaponToPullOut(context), event),
  },
  rollAll: { may: gmOnly, run: ({ message }) => rollAllChecks(message) },
  reveal: { may: gmOnly, needs: nobody, run: ({ message }) => reveal(message) },
  rally: { may: gmOnly, run: (context) => rally(targetOf(context)) },
  wounds: { may: ({ gm, target }) => gm || target.mine, run: (context) => openWoundSheet(targetOf(context)) },
  treat: { may: () => true, run: (context) => openTreatment(targetOf(context)) },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

/** For the partial `house-damage.button`. */
export interface ButtonView extends Partial<ButtonData> {
  action: string;
  label: string;
  /** Set on the one of several alternatives that stands. */
  pressed?: boolean;
  /** Why it does nothing now. */
  blocked?: string | null;
}

/** The lang key that says which party was deleted, if the action needs that party. */
function goneKey(action: Action, context: HitContext, data: ButtonData): string | null {
  const side = action.needs ? action.needs(context, data) : context.target;
  return side?.gone ? `card.gone.${side === context.target ? "target" : "attacker"}` : null;
}

/** A button, or none for a user who may not press it. Its label is the text `card.action.<name>` unless given. */
export function button(context: HitContext, name: ActionName, given: Partial<ButtonView> = {}): ButtonView[] {
  const action: Action = ACTIONS[name];
  const data = { key: given.key ?? "", option: given.option ?? "" };
  if (!context.message || !action.may(context, data)) return [];
  const gone = goneKey(action, context, data);
  return [{ ...given, action: name, label: given.label ?? t(`card.action.${name}`), blocked: gone && t(gone) }];
}

/** Does what a button stands for, if this user still may. */
export async function press(context: LiveHitContext, name: string, data: ButtonData, event: MouseEvent): Promise<void> {
  const actions: Record<string, Action> = ACTIONS;
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action?.may(context, data)) throw new Refusal("card.notOffered");
  const gone = goneKey(action, context, data);
  if (gone) throw new Refusal(gone);
  await action.run(context, data, event);
}
