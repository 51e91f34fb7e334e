// Keeping the reader's place in the chat log. Core throws a user's log to its end for each message that the user's tab
// makes, and does not follow a message that grows.
import { elementOf, endOf, holdPlace, isHeld, onceDrawn, releaseHolds } from "./chat-hold.js";
import { MODULE_ID } from "./module.js";

/** The creation option that marks a message which its author did not ask for. It reaches all their tabs. */
const UNASKED = "houseDamageUnasked";

interface Log {
  scroller: HTMLElement;
  atEnd: boolean;
}

const toEnd = (scroller: HTMLElement): void => scroller.scrollTo({ top: scroller.scrollHeight, behavior: "instant" });

/** The sidebar's log and its pop-out. Core's own flag still says "at the end" after a message has grown. */
function logs(): Log[] {
  return [ui.chat, ui.chat?.popout].flatMap((app) => {
    const scroller = app?.element?.querySelector<HTMLElement>(".chat-scroll");
    if (!app || !scroller) return [];
    const atEnd =
      !isHeld(scroller) && (("isAtBottom" in app && !!app.isAtBottom) || scroller.scrollTop >= endOf(scroller));
    return { scroller, atEnd };
  });
}

/**
 * The creation options of a message that its author did not ask for. Core may pass `scroll` and `notify` on to the log
 * from v14. Every client gets them, so a log at its end is followed by `onPosted` in any case.
 */
export function unasked({ unseen = false } = {}): object {
  const still = unseen || logs().some(({ atEnd }) => !atEnd);
  return { [UNASKED]: true, ...(still && { scroll: false }), ...(unseen && { notify: false }) };
}

/** For `createChatMessage`, which fires before the message is drawn. */
export function onPosted({ id, isAuthor, visible }: ChatMessage.Implementation, options: object): void {
  if (!id || !visible) return;
  if (!(UNASKED in options)) {
    // What a user says or rolls takes them to the end, as it always does.
    if (isAuthor) releaseHolds();
    return;
  }
  for (const { scroller, atEnd } of logs()) {
    if (atEnd) followWhen(scroller, () => elementOf(scroller, id));
    else if (isAuthor) holdPlace(scroller, id);
  }
}

const followWhen = (scroller: HTMLElement, isDrawn: () => unknown): void =>
  onceDrawn(scroller, isDrawn, () => toEnd(scroller));

/** For `renderChatMessageHTML`: a log that is at its end stays there when a message of ours is replaced by a taller one. */
export function followChange({ id, flags }: ChatMessage.Implementation, element: HTMLElement): void {
  if (!(MODULE_ID in flags)) return;
  for (const { scroller, atEnd } of logs())
    if (atEnd && elementOf(scroller, id)) followWhen(scroller, () => scroller.contains(element));
}

/** The same for work that changes messages where they stand. */
export function following(work: () => void): void {
  const followed = logs().filter(({ atEnd }) => atEnd);
  work();
  for (const { scroller } of followed) toEnd(scroller);
}
