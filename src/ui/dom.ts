// Event targets, told by their members: `instanceof` fails in a window that has been detached from the page.

export const isElement = (target: EventTarget | null): target is HTMLElement => !!target && "closest" in target;

/** A list has all the members of an input that we read. */
const isField = (target: EventTarget | null): target is HTMLInputElement => isElement(target) && "value" in target;

export function targetOf({ target }: Event): HTMLElement {
  if (!isElement(target)) throw new TypeError("The event did not come from an element.");
  return target;
}

export function fieldOf(control: EventTarget | null): HTMLInputElement {
  if (!isField(control)) throw new TypeError("The control is not a form field.");
  return control;
}
