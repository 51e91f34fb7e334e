// Links from names to tokens: hovering highlights the token, and a click pans to it.
import { findToken } from "../foundry/documents.js";
import { isElement } from "./dom.js";

type Placed = foundry.canvas.placeables.Token.Implementation;

const LINK = "[data-hd-token]";

/** Core's combat tracker highlights a token with these two, which the typings declare protected. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}
const hoverable = (token: Placed): Hoverable => token as unknown as Hoverable;

let highlighted: { link: HTMLElement; token: Placed } | null = null;

const linkAt = ({ target }: Event): HTMLElement | null => (isElement(target) ? target.closest(LINK) : null);

/** A link's token, if it is on the scene in view and this user can see it. */
function visibleToken(link: HTMLElement | null): Placed | null {
  const token = findToken(link?.dataset.hdToken ?? null)?.object;
  return token?.isVisible ? token : null;
}

function unhighlight(event: Event): void {
  if (!highlighted) return;
  const { link, token } = highlighted;
  highlighted = null;
  link.classList.remove("hd-pointing");
  // The token may have been deleted, or its scene closed.
  if (token.document.object === token) hoverable(token)._onHoverOut(event);
}

function highlight(event: Event): void {
  const link = linkAt(event);
  if (link === highlighted?.link) return;
  unhighlight(event);
  const token = visibleToken(link);
  if (!link || !token) return;
  highlighted = { link, token };
  link.classList.add("hd-pointing");
  hoverable(token)._onHoverIn(event, { hoverOutOthers: true });
  // A link that is redrawn under the pointer gets no `pointerout`.
  link.ownerDocument.addEventListener("pointerover", unhighlight, { capture: true, once: true });
}

function pan(event: Event): void {
  const token = visibleToken(linkAt(event));
  if (token) void canvas.animatePan({ x: token.center.x, y: token.center.y });
}

function panOnEnter(event: KeyboardEvent): void {
  if (event.key === "Enter") pan(event);
}

/** Activates the token links inside an element, including those added later. Safe to call again. */
export function activateTokenLinks(root: HTMLElement): void {
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, highlight);
  for (const type of ["pointerout", "focusout"]) root.addEventListener(type, unhighlight);
  root.addEventListener("click", pan);
  root.addEventListener("keydown", panOnEnter);
}
