// The Attack dialog for several figures at once.
import { findItem, findToken } from "../../../foundry/documents.js";
import { type Order, requireFewShots } from "../../../play/actions/own-attack/order.js";
import { keepMissing } from "../../../play/actions/own-attack/values.js";
import { checkVolley, rollVolley, takingPart } from "../../../play/actions/own-attack/volley.js";
import { attempt } from "../../attempt.js";
import { targetOf } from "../../dom.js";
import { type ChangeHandlers, HouseWindow, parts, type WindowOptions } from "../../window.js";
import { confirmTargets } from "../confirm.js";
import { addShot, removeShot } from "../edit.js";
import { onLiveInput } from "../live-fields.js";
import { recall, remember } from "../memory.js";
import { targetIds } from "../targets.js";
import { editVolley, pairUp, volleyOf } from "./edit.js";
import { volleyView } from "./view.js";

class VolleyDialog extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<VolleyDialog> = {
    classes: ["hd-attack", "hd-volley-dialog"],
    window: { title: "HOUSE_DAMAGE.volley.title", icon: "fa-solid fa-crosshairs" },
    position: { width: 820 },
    actions: {
      add(_event, { dataset }) {
        const order = this.#orders[Number(dataset.figure)];
        if (order) addShot(order);
      },
      remove(_event, { dataset }) {
        const order = this.#orders[Number(dataset.figure)];
        if (order) removeShot(order, Number(dataset.shot));
        return this.reset();
      },
    },
    form: {
      handler() {
        return this.#roll();
      },
    },
  };

  static override PARTS = parts("attack/volley");

  #orders: Order[];
  #targets = targetIds();
  #rolling = false;

  constructor(orders: Order[]) {
    super({});
    this.#orders = orders;
  }

  protected override readonly changeHandlers: ChangeHandlers = { edit: (field) => this.#edit(field) };

  #edit(field: HTMLInputElement): Promise<void> | undefined {
    editVolley(this.#orders, field);
    // A list or a box changes other fields, whose old entries must not be carried over.
    return "live" in field.dataset ? undefined : this.reset();
  }

  async #roll(): Promise<void> {
    if (this.#rolling) return;
    this.#rolling = true;
    try {
      const orders = takingPart(this.#orders);
      checkVolley(orders);
      if (!(await confirmTargets(orders))) return;
      for (const order of orders) await keepMissing(order);
      await rollVolley(orders);
      await Promise.all([remember(...orders), this.close()]);
    } finally {
      this.#rolling = false;
    }
  }

  /** Follows documents that were deleted, and targets that changed, while the dialog is open. */
  #syncOrders(): void {
    this.#orders = this.#orders.filter(({ token }) => token && findToken(token.uuid)?.actor);
    for (const order of this.#orders) {
      if (order.item && !findItem(order.item.uuid)) recall(order, null);
      for (const shot of order.shots) shot.target &&= findToken(shot.target.uuid);
    }
    if (this.#targets !== targetIds()) pairUp(this.#orders);
    this.#targets = targetIds();
  }

  protected view(): object | null {
    this.#syncOrders();
    return this.#orders.length ? volleyView(this.#orders) : null;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onLiveInput(this.element, (field) => {
      void this.#edit(field);
      this.refresh();
    });
    // Browsers submit on Enter from a text field, but not from a list, which is where pairs are changed.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !targetOf(event).matches("select")) return;
      event.preventDefault();
      void attempt(() => this.#roll(), this.element.querySelector("[type=submit]"));
    });
    const empty = this.element.querySelector<HTMLElement>(".hd-attack-asked input");
    (empty ?? this.element.querySelector<HTMLElement>("[type=submit]"))?.focus();
  }
}

let open: VolleyDialog | undefined;

/** Opens the dialog for these tokens, in place of an earlier one. */
export async function showVolley(tokens: TokenDocument.Implementation[]): Promise<void> {
  requireFewShots(tokens.length);
  const earlier = open;
  open = new VolleyDialog(volleyOf(tokens));
  await Promise.all([earlier?.close(), open.render({ force: true })]);
}
