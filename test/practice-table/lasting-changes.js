// Notices when a test does something to a page that would outlast a reload, such as a route or an init script.

/** The methods that leave nothing behind. Any other counts as a change, so a new one is safe until it is listed. */
const HARMLESS = {
  page: `$ $$ $eval $$eval addScriptTag addStyleTag check click close content context dblclick dispatchEvent
    evaluate evaluateHandle fill focus frames getAttribute getByAltText getByLabel getByPlaceholder getByRole getByTestId
    getByText getByTitle goto hover innerHTML innerText inputValue isClosed isVisible locator mainFrame opener press
    reload screenshot selectOption setViewportSize textContent title url video viewportSize waitForEvent
    waitForFunction waitForLoadState waitForSelector waitForTimeout`,
  context: "browser close isClosed newPage pages",
  keyboard: "insertText press type",
  mouse: "click dblclick move wheel",
};
/** Listeners are counted instead, since Playwright adds and removes its own. */
const LISTENING = `addListener emit eventNames getMaxListeners listenerCount listeners off on once rawListeners
  removeListener`;

function publicMethods(object) {
  const names = [];
  for (let type = Object.getPrototypeOf(object); type !== Object.prototype; type = Object.getPrototypeOf(type)) {
    const members = Object.entries(Object.getOwnPropertyDescriptors(type));
    names.push(...members.filter(([, { value }]) => typeof value === "function").map(([name]) => name));
  }
  return names.filter((name) => name !== "constructor" && !name.startsWith("_"));
}

/** Gives a function that tells whether the page or its context has been changed since this call. */
export function watchForChanges(page) {
  const context = page.context();
  const { keyboard, mouse, coverage, clock } = page;
  let changed = false;
  for (const [kind, object] of Object.entries({ page, context, keyboard, mouse, coverage, clock })) {
    const harmless = `${HARMLESS[kind] ?? ""} ${LISTENING}`.split(/\s+/);
    for (const name of publicMethods(object).filter((method) => !harmless.includes(method))) {
      const original = object[name];
      object[name] = (...args) => {
        changed = true;
        return original.apply(object, args);
      };
    }
  }
  const listeners = () => [page, context].map((one) => one.eventNames().map((name) => one.listenerCount(name))).join();
  const before = listeners();
  return () => changed || listeners() !== before;
}
