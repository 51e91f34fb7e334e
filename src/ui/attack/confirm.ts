// The question before an attack on someone who is down.
import { t } from "../../foundry/text.js";
import type { Order } from "../../play/actions/own-attack/order.js";
import { downNote } from "../../play/actions/own-attack/standing.js";
import { ask } from "../ask.js";

/** Whether to go on. Nothing is asked where every target stands. */
export async function confirmTargets(orders: Order[]): Promise<boolean> {
  const notes = orders.flatMap((order) => order.shots.flatMap(({ target }) => downNote(order, target) ?? []));
  if (!notes.length) return true;
  const lists = [{ title: t("attack.down.question"), items: [...new Set(notes)] }];
  return (await ask({ title: t("attack.down.title"), lists, fields: [], ok: t("attack.down.ok") })) !== null;
}
