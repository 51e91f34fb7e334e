// Keeps unsaved input, open `<details>`, the focus and the caret across a re-render.
// Core keeps only scroll positions, and the focus of a control that has an id or a name.

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const FIELDS = "input[name]:not([type=file]), select[name], textarea[name]";
const CONTROLS = "input, select, textarea, button, summary, [tabindex]";

// These test members, since `instanceof` fails in a detached window.
const isCheckable = (field: Field): field is HTMLInputElement => field.type === "checkbox" || field.type === "radio";
const currentValue = (field: Field): string => (isCheckable(field) ? String(field.checked) : field.value);

/** The value that a field was rendered with. */
function renderedValue(field: Field): string {
  if (isCheckable(field)) return String(field.defaultChecked);
  if (!("options" in field)) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
}

function setValue(field: Field, value: string): void {
  if (isCheckable(field)) field.checked = value === "true";
  else if (!("options" in field) || [...field.options].some((option) => option.value === value)) field.value = value;
}

/** Text restored by script fires no `change` event, so this fires one on blur or Enter. */
function fireChangeLater(field: HTMLElement): void {
  const stop = new AbortController();
  const { signal } = stop;
  const commit = (): boolean => field.dispatchEvent(new Event("change", { bubbles: true }));
  for (const type of ["input", "change"]) field.addEventListener(type, () => stop.abort(), { signal });
  field.addEventListener("blur", commit, { signal });
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.tagName === "INPUT" && commit(), { signal });
}

/** A key that finds the same control after a re-render. */
function identity(control: Element): string {
  const data = [...control.attributes].filter(({ name }) => /^(name|data-(?!tooltip).*)$/.test(name));
  const box = control.matches("[type=checkbox], [type=radio]") ? control.getAttribute("value") : "";
  return JSON.stringify([
    control.tagName,
    control.closest("details")?.dataset.fold,
    box,
    data.map(({ value }) => value),
  ]);
}

/** Records the state under `root`, and returns a function that restores it after the re-render. */
export function saveFormState(root: HTMLElement, keepInput: boolean): () => void {
  const active = root.ownerDocument.activeElement;
  const focus = active && root.contains(active) ? identity(active) : null;
  const fields = [...root.querySelectorAll<Field>(FIELDS)];
  const typing = fields.find((field) => field === active);
  const caret = typing && "selectionStart" in typing ? [typing.selectionStart, typing.selectionEnd] : [];
  const changed = fields.filter((field) => keepInput && currentValue(field) !== renderedValue(field));
  const unsaved = new Map(changed.map((field) => [identity(field), field]));
  const folds = (): HTMLDetailsElement[] => [...root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")];
  const open = new Map(folds().map((fold) => [fold.dataset.fold, fold.open]));

  return () => {
    for (const fold of folds()) fold.open = open.get(fold.dataset.fold) ?? fold.open;
    for (const field of root.querySelectorAll<Field>(FIELDS)) {
      const old = unsaved.get(identity(field));
      // A value that has changed in the world wins, unless the user is typing in that field.
      if (!old || (old !== typing && renderedValue(old) !== renderedValue(field))) continue;
      setValue(field, currentValue(old));
      if (
        old === typing &&
        !isCheckable(field) &&
        !("options" in field) &&
        currentValue(field) !== renderedValue(field)
      )
        fireChangeLater(field);
    }
    if (!focus) return;
    const control = [...root.querySelectorAll<HTMLElement | Field>(CONTROLS)].find((one) => identity(one) === focus);
    control?.focus({ preventScroll: true });
    const [start, end] = caret;
    if (control && "setSelectionRange" in control && typeof start === "number")
      control.setSelectionRange(start, end ?? start);
  };
}
