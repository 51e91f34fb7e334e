// The browser windows that Foundry draws in. From v14 an application can be detached into one of its own.

const applications = (): foundry.applications.api.ApplicationV2.Any[] => [...foundry.applications.instances.values()];

/** The main window, and any that an application was detached into. */
export const pages = (): Set<Document> =>
  new Set([document, ...applications().flatMap(({ element }) => element?.ownerDocument ?? [])]);

/** The id of the detached window that the user is working in, if they are in one. */
function detachedInUse(): unknown {
  const app = applications().find(({ element }) => {
    const page = element?.ownerDocument;
    return page && page !== document && page.hasFocus();
  });
  return app && "windowId" in app.window && app.window.windowId;
}

/** What `render` was given, with the option that opens a new application where the user is working. */
export function besideUser({ rendered }: { rendered: boolean }, given: object | boolean, more: object): object {
  const options = typeof given === "boolean" ? { ...more, force: given } : given;
  const windowId = !rendered && detachedInUse();
  return windowId ? { window: { windowId }, ...options } : options;
}
