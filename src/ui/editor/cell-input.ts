// Reads the editor's controls into a draft.
import { listOf, textOf, valueAt } from "../../rules/charts/loose.js";
import { CHOICES } from "../../rules/charts/vocabulary.js";
import { Refusal } from "../../rules/refusal.js";
import { pathFrom } from "./cell-view.js";
import type { ChartDraft } from "./chart-draft.js";
import { asFeet, isInMetres } from "./length-cell.js";
import { builtInChartName, builtInRowName } from "./names.js";

/** Writes a control's value into the draft, at the path in the control's name. */
export function enterCell(draft: ChartDraft, { name, type, value, checked }: HTMLInputElement): void {
  const path = pathFrom(name);
  if (path.at(-1) === "tests") {
    const before = listOf(valueAt(draft.data, path));
    draft.put(
      path,
      CHOICES.tests.filter((test) => (test === value ? checked : before.includes(test))),
    );
  } else if (path.at(-1) === "name") {
    const id = textOf(valueAt(draft.data, [...path.slice(0, -1), "id"]));
    const builtIn = path.length > 1 ? builtInRowName(textOf(path[0]), id) : builtInChartName(draft.data);
    const typed = value.trim() || builtIn || id;
    draft.put(path, typed === builtIn ? undefined : typed);
  } else if (type === "checkbox") draft.put(path, checked);
  else draft.enter(path, isInMetres(path) ? asFeet(value) : value);
}

/** The value of the `<select>` beside a button. */
export function pickedBeside(button: HTMLElement): string {
  const value = button.parentElement?.querySelector("select")?.value;
  if (!value) throw new Refusal("editor.refused.pickFirst");
  return value;
}
