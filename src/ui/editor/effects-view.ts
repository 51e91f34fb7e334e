// The view model of an effect list: a summary, or one line of controls for each effect when unfolded.
import { t } from "../../foundry/text.js";
import { listOf, type Loose, type Path, recordsOf, textOf, valueAt } from "../../rules/charts/loose.js";
import { CHOICES, EFFECT_FIELDS, fieldsOf, isBranch, MAX_DEPTH } from "../../rules/charts/vocabulary.js";
import { same } from "../../rules/ids.js";
import { controlView, hasProblem, markOf, pathName, type EditorState } from "./cell-view.js";
import { choiceName, effectWords, fieldName } from "./names.js";

const kindName = (kind: string): string => t(`editor.effect.${kind}`);

/** Every effect that can be added, by name. */
export const effectKinds = (): { id: string; label: string }[] =>
  Object.keys(EFFECT_FIELDS)
    .map((id) => ({ id, label: kindName(id) }))
    .sort((first, second) => first.label.localeCompare(second.label));

function effectLine(state: EditorState, path: Path, effect: Loose): object {
  const name = kindName(textOf(effect.kind));
  const fields = fieldsOf(effect.kind).filter((field) => !isBranch(field));
  const tests = CHOICES.tests.map((id) => ({
    id,
    label: choiceName("tests", id),
    checked: listOf(effect.tests).includes(id),
  }));
  return {
    path: pathName(path),
    name,
    mark: markOf(effect.provenance),
    controls: fields.flatMap((field) =>
      field === "tests" ? [] : controlView(state, [...path, field], fieldName(field)),
    ),
    tests: fields.includes("tests") ? tests : null,
    raise: path.at(-1) ? t("editor.raise", { name }) : "",
    remove: t("editor.remove", { name }),
  };
}

/** A list's lines, flat: its effects, each followed by its branches, then the line that adds one. */
function lines(state: EditorState, path: Path, depth: number, owner: string): object[] {
  const effects = recordsOf(valueAt(state.draft.data, path)).flatMap((effect, index) => [
    { depth, effect: effectLine(state, [...path, index], effect) },
    ...fieldsOf(effect.kind)
      .filter(isBranch)
      .flatMap((branch) => {
        const heading = t(`editor.branch.${branch === "otherwise" ? branch : textOf(effect.kind)}`);
        return [{ depth: depth + 1, heading }, ...lines(state, [...path, index, branch], depth + 1, heading)];
      }),
  ]);
  return depth < MAX_DEPTH
    ? [...effects, { depth, add: { path: pathName(path), label: t("editor.addTo", { owner }) } }]
    : effects;
}

/** The effects at a path, for the partial `editor/effects`. `unfolded` is the path of the list being edited. */
export function effectsView(state: EditorState, path: Path, owner: string, unfolded: string): object {
  const effects = valueAt(state.draft.data, path);
  const original = state.draft.originalAt(path);
  const cell = t("editor.cell", { row: owner, field: fieldName("effects") });
  const open = unfolded === pathName(path);
  return {
    path: pathName(path),
    words: effectWords(effects) ?? t("editor.unsoundEffects"),
    invalid: hasProblem(state, path),
    label: t("editor.editEffects", { name: owner }),
    reset:
      original && !same(original, effects)
        ? t("editor.resetCell", { cell, value: effectWords(original) || t("editor.none") })
        : "",
    open,
    lines: open ? lines(state, path, 0, owner) : [],
  };
}
