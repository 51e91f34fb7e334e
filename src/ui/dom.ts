// Type guards for event targets. They test members, since `instanceof` fails in a detached window.

export const isElement = (target: EventTarget | null): target is HTMLElement => !!target && "closest" in target;

/** A `<select>` or a `<button>` passes too: it has the `name`, `type` and `value` that we read. */
const isField = (target: EventTarget | null): target is HTMLInputElement => isElement(target) && "value" in target;

export function targetOf({ target }: Event): HTMLElement {
  if (!isElement(target)) throw new TypeError("The event did not come from an element.");
  return target;
}

export function fieldOf(control: EventTarget | null): HTMLInputElement {
  if (!isField(control)) throw new TypeError("The control is not a form field.");
  return control;
}
