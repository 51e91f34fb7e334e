// One table of a draft, and the draft's problems in words.
import { t, words } from "../../foundry/text.js";
import { listOf, recordsOf, textOf, valueAt } from "../../rules/charts/loose.js";
import { type Problem, said } from "../../rules/charts/problems.js";
import { diceHeading, type Table, TABLES } from "../../rules/charts/tables.js";
import { cellView, nameView, pathName, type EditorState } from "./cell-view.js";
import { effectsView } from "./effects-view.js";
import { isInMetres } from "./length-cell.js";
import { builtInRowName, fieldName, rowName } from "./names.js";

export function tableView(state: EditorState, table: Table, unfolded: string): object {
  const { list, fields, faces } = table;
  const rows = recordsOf(state.draft.data[list]);
  const margin = table === TABLES.margin;
  const columns = [
    ...fields
      .filter((field) => field !== "effects" && field !== "cells")
      .map((field) => ({
        key: [field],
        heading: field === "range" ? t("editor.die", { faces: faces ?? "" }) : fieldName(field),
      })),
    ...listOf(rows[0]?.cells).map((_cell, column) => ({ key: ["cells", column], heading: diceHeading(column) })),
  ];
  const hasEffects = fields.includes("effects");
  return {
    margin,
    headings: [
      fieldName(margin ? "margin" : "name"),
      ...columns.map(({ heading }) => heading),
      ...(hasEffects ? [fieldName("effects")] : []),
    ],
    width: columns.length + (hasEffects ? 3 : 2),
    rows: rows.map((row, index) => {
      const name = rowName(list, row, index);
      const label = (field: string): string => t("editor.cell", { row: name, field });
      const last = index === rows.length - 1;
      return {
        id: textOf(row.id ?? index),
        path: pathName([list, index]),
        name: margin ? null : nameView(state, [list, index], label(fieldName("name")), builtInRowName(list, row.id)),
        margin: `${index}${last ? "+" : ""}`,
        cells: columns.map(({ key, heading }) => cellView(state, [list, index, ...key], label(heading))),
        effects: hasEffects ? effectsView(state, [list, index, "effects"], name, unfolded) : null,
        // Margins have no gaps, so only the last can go.
        remove: !margin || (last && index) ? t("editor.remove", { name }) : "",
      };
    }),
  };
}

/** A problem, led by the name of its row. */
export function problemText({ draft }: EditorState, { path, key, data }: Problem): string {
  const [list, index] = [textOf(path[0]), path[1]];
  const inRow = typeof index === "number" && list !== "effects" && list !== "digits";
  const other = recordsOf(draft.data[list]).find(({ id }) => id && id === data?.other);
  const problem =
    key === "formula" && isInMetres(path)
      ? t("editor.notMetres", { value: data?.value ?? "" })
      : words(said(key, { ...data, ...(other && { other: rowName(list, other, 0) }) }));
  return t("editor.cell", {
    row: inRow ? rowName(list, valueAt(draft.data, [list, index]), index) : t("editor.wholeChart"),
    field: problem,
  });
}
