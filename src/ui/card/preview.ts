// Shows the GM what an old correction will change, before it applies.
import { refOf } from "../../foundry/documents.js";
import { t, words } from "../../foundry/text.js";
import type { Preview } from "../../play/actions/preview.js";
import { labelFor } from "../../play/actors/names.js";

/** Whether the GM wants to go on. Without a preview there is nothing to ask. */
export async function isConfirmed(preview: Preview | null): Promise<boolean> {
  if (!preview) return true;
  const { ask } = await import("../ask.js");
  const lists = preview.patients.flatMap(({ actor, lines }) =>
    lines.length ? { title: labelFor(refOf(actor)), items: lines.map(words) } : [],
  );
  const hint = t(lists.length ? "preview.hint" : "preview.nothing");
  return !!(await ask({ title: t("preview.title"), hint, lists, fields: [], ok: t("preview.ok") }));
}
