// One value of a draft as a control, for the partial `editor/cell`.
import { t } from "../../foundry/text.js";
import { isSuppliedBody } from "../../rules/bodies/plans.js";
import { listOf, type Path, recordOf, recordsOf, textOf, valueAt } from "../../rules/charts/loose.js";
import type { Problem } from "../../rules/charts/problems.js";
import { choicesFor, isFlag } from "../../rules/charts/vocabulary.js";
import { same } from "../../rules/ids.js";
import { type MarkView, viewMark } from "../line-view.js";
import type { ChartDraft } from "./chart-draft.js";
import { asMetres, isInMetres } from "./length-cell.js";
import { choiceName, rowName, typedValue, valueWords } from "./names.js";

/** A draft with its validation problems. */
export interface EditorState {
  draft: ChartDraft;
  problems: Problem[];
}

export interface CellView {
  /** Its path, which names its control. */
  path: string;
  field: string;
  label: string;
  value: string;
  placeholder?: string;
  box: { checked: boolean } | null;
  options: { id: string; label: string; selected: boolean }[] | null;
  /** Whether the window's list of traits is offered. */
  traits: boolean;
  invalid: boolean;
  mark: MarkView | null;
  /** What resetting it would do; empty when there is nothing to reset. */
  reset: string;
}

export const pathName = (path: Path): string => path.join(".");
export const pathFrom = (name = ""): Path => name.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));

export const hasProblem = ({ problems }: EditorState, path: Path): boolean =>
  problems.some((problem) => path.every((key, index) => problem.path[index] === key));

export const markOf = (provenance: unknown): MarkView | null =>
  viewMark((["inferred", "supplied", "custom"] as const).find((each) => each === provenance));

function optionsFor({ draft }: EditorState, field: string, value: unknown): CellView["options"] {
  const zones = recordsOf(draft.data.zones).map((zone, index) => ({
    id: textOf(zone.id),
    label: rowName("zones", zone, index),
  }));
  const options = field === "digits" ? zones : choicesFor(field)?.map((id) => ({ id, label: choiceName(field, id) }));
  if (!options) return null;
  const blank =
    field === "side" || !options.some(({ id }) => id === value) ? [{ id: "", label: t("editor.none") }] : [];
  return [...blank, ...options].map((option) => ({ ...option, selected: option.id === textOf(value) }));
}

/** A control without a mark, as inside an effect. */
export function controlView(state: EditorState, path: Path, label: string): CellView {
  const field = textOf(path.findLast((key) => typeof key === "string"));
  const value = valueAt(state.draft.data, path);
  return {
    path: pathName(path),
    field,
    label,
    value: isInMetres(path) ? asMetres(textOf(value)) : typedValue(field, value),
    box: isFlag(field) ? { checked: value === true } : null,
    options: optionsFor(state, field, value),
    traits: field === "attacker" || field === "target",
    invalid: hasProblem(state, path),
    mark: null,
    reset: "",
  };
}

/** A table cell: a control, its provenance mark, and a button that resets it to the original's value. */
export function cellView(state: EditorState, path: Path, label: string): CellView {
  const { data } = state.draft;
  const control = controlView(state, path, label);
  const original = state.draft.originalAt(path);
  const changed = !same(original, valueAt(data, path));
  const stored = valueAt(data, [...path.slice(0, 2), "provenance"]);
  // A Rep modifier has one provenance, which is shown on its effect.
  const provenance = control.field === "effect" ? stored : recordOf(stored)[control.field];
  const zone = listOf(data.zones).find((each) => control.field === "digits" && recordOf(each).id === original);
  const value = zone ? rowName("zones", zone, 0) : valueWords(control.field, original);
  return {
    ...control,
    mark: markOf(changed ? "custom" : isSuppliedBody(data.id) && control.field === "digits" ? "supplied" : provenance),
    reset: changed && original !== undefined ? t("editor.resetCell", { cell: label, value }) : "",
  };
}

/** The name of a chart or a row, which shows the built-in one until the GM types another. */
export function nameView(state: EditorState, holder: Path, label: string, builtIn: string): CellView {
  const path = [...holder, "name"];
  const control = controlView(state, path, label);
  const invalid = control.invalid || (holder.length > 0 && hasProblem(state, [...holder, "id"]));
  const reset = builtIn && control.value ? t("editor.resetCell", { cell: label, value: builtIn }) : "";
  return {
    ...control,
    value: control.value || builtIn,
    placeholder: builtIn || textOf(valueAt(state.draft.data, [...holder, "id"])),
    invalid,
    reset,
  };
}
