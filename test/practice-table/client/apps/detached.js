// v14's detached windows: a second browser window that shares this page's scripts.
// Source: `detachWindow` and `window.windowId` in client/applications/api/application.d.mts of the v14 typings.
const windows = new Map();

export function openDetached(id) {
  const { document: page } = open("", id, "popup,width=900,height=700");
  const base = Object.assign(page.createElement("base"), { href: document.baseURI });
  page.head.append(base, ...[...document.querySelectorAll("link, style")].map((sheet) => sheet.cloneNode(true)));
  page.body.className = document.body.className;
  windows.set(id, page);
}

/** The main page, unless the id is a detached window's. */
export const pageOf = (id) => windows.get(id) ?? document;
