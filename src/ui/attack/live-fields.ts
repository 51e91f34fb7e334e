// The fields of an Attack dialog that the number needed follows, keystroke by keystroke.

export function onLiveInput(dialog: HTMLElement, typedIn: (field: HTMLInputElement) => void): void {
  dialog.addEventListener("input", () => {
    const field = dialog.querySelector<HTMLInputElement>("[data-live]:focus");
    if (field) typedIn(field);
  });
}
