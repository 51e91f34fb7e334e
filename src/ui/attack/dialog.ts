// The Attack dialog.
import { findActor, findItem, findToken } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { type Order, requireFewShots, targeted } from "../../play/actions/own-attack/order.js";
import { planShots } from "../../play/actions/own-attack/plan.js";
import { rollOrder } from "../../play/actions/own-attack/roll.js";
import { keepMissing } from "../../play/actions/own-attack/values.js";
import { type ChangeHandlers, HouseWindow, parts, type WindowOptions } from "../window.js";
import { openItemProfile } from "../windows.js";
import { confirmTargets } from "./confirm.js";
import { addShot, aimAt, edit, removeShot, trim } from "./edit.js";
import { putOnHotbar } from "./hotbar.js";
import { onLiveInput } from "./live-fields.js";
import { recall, remember } from "./memory.js";
import { targetIds } from "./targets.js";
import { attackView } from "./view.js";

type OnDone = (message: ChatMessage.Implementation | null) => void;

class AttackDialog extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<AttackDialog> = {
    classes: ["hd-attack"],
    window: { icon: "fa-solid fa-crosshairs" },
    position: { width: 520 },
    actions: {
      add() {
        addShot(this.#order);
      },
      remove(_event, { dataset }) {
        removeShot(this.#order, Number(dataset.shot));
        return this.reset();
      },
      async profile() {
        if (this.#order.item) await openItemProfile(this.#order.item);
      },
      async hotbar() {
        if (this.#order.item) await putOnHotbar(this.#order.item);
      },
    },
    form: {
      handler() {
        return this.#roll();
      },
    },
  };

  static override PARTS = parts("attack/dialog");

  readonly #order: Order;
  readonly #onDone: OnDone;
  #targets = targetIds();
  #rolling = false;

  constructor(order: Order, onDone: OnDone) {
    const name = order.token?.name ?? order.actor.name;
    super({ window: { title: t(order.made ? "attack.resolveTitle" : "attack.title", { name }) } });
    this.#order = order;
    this.#onDone = onDone;
  }

  protected override readonly changeHandlers: ChangeHandlers = { edit: (field) => this.#edit(field) };

  #edit(field: HTMLInputElement): Promise<void> | undefined {
    edit(this.#order, field);
    // These change other fields, whose old entries must not be carried over.
    return ["weapon", "skill", "target"].includes(field.name) ? this.reset() : undefined;
  }

  async #roll(): Promise<void> {
    if (this.#rolling) return;
    this.#rolling = true;
    try {
      // Validates what was typed before `keepMissing` stores any of it in a profile.
      planShots(this.#order);
      if (!(await confirmTargets([this.#order]))) return;
      await keepMissing(this.#order);
      this.#onDone(await rollOrder(this.#order));
      await Promise.all([remember(this.#order), this.close()]);
    } finally {
      this.#rolling = false;
    }
  }

  /** Updates the order for documents that were deleted, and targets that changed, while the dialog is open. */
  #syncOrder(): void {
    const order = this.#order;
    if (order.item?.actor && !findItem(order.item.uuid)) recall(order, null);
    order.token &&= findToken(order.token.uuid);
    for (const shot of order.shots) shot.target &&= findToken(shot.target.uuid);
    if (this.#targets !== targetIds()) aimAt(order, targeted());
    this.#targets = targetIds();
  }

  protected view(): object | null {
    if (!findActor(this.#order.actor.uuid)) return null;
    this.#syncOrder();
    return attackView(this.#order);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onLiveInput(this.element, (field) => {
      void this.#edit(field);
      this.refresh();
    });
    const empty = [...this.element.querySelectorAll<HTMLInputElement>("[data-needed]")].find(({ value }) => !value);
    (empty ?? this.element.querySelector<HTMLElement>("[type=submit]"))?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#onDone(null);
  }
}

/** The dialog that is open for each attacker. */
const open = new Map<string, AttackDialog>();

/** Lets the user finish an order. Resolves with the attack's message, or with null if the dialog is closed first. */
export async function showDialog(order: Order): Promise<ChatMessage.Implementation | null> {
  const { uuid } = order.actor;
  const earlier = open.get(uuid);
  trim(order);
  requireFewShots(order.shots.length);
  return new Promise((resolve, reject) => {
    const dialog = new AttackDialog(order, (message) => {
      if (open.get(uuid) === dialog) open.delete(uuid);
      resolve(message);
    });
    open.set(uuid, dialog);
    Promise.all([earlier?.close(), dialog.render({ force: true })]).catch(reject);
  });
}
