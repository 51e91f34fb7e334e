// Floats the struck part up from a token.
import { findToken } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import { words } from "../../foundry/text.js";
import { readCard } from "../../play/chat/cards.js";
import type { Card } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";

interface Struck {
  /** Changes when a correction moves the hit to another token or part. */
  key: string;
  token: string | null;
  text: string;
  critical: boolean;
}

function struckOn(card: Card): Struck[] {
  return card.hits.flatMap((hit) => {
    if (!hit.target || hit.settled < hit.revision) return [];
    const { place, result, withheld } = resolveHit(card, hit, null);
    if (place === null || withheld || (result !== "hit" && result !== "critical")) return [];
    const [{ token }, text] = [hit.target, words(place)];
    return [{ key: [hit.id, token, text].join(), token, text, critical: result === "critical" }];
  });
}

/** Shows each part that is not in `shown`, and adds it there. Several on one token go up together. */
export function floatStruckParts(message: ChatMessage.Implementation, shown: Set<string>): void {
  const card = readCard(message);
  if (!card || card === UNREADABLE) return;
  const fresh = struckOn(card).filter(({ key }) => !shown.has(key));
  for (const { key } of fresh) shown.add(key);
  for (const uuid of new Set(fresh.map(({ token }) => token))) {
    const document = findToken(uuid);
    const token = document?.object;
    if (!token?.visible || document?.isSecret) continue;
    const parts = fresh.filter((part) => part.token === uuid);
    // From the token's top edge, since game systems float the damage from its middle.
    void canvas.interface?.createScrollingText(
      { x: token.center.x, y: token.y },
      parts.map(({ text }) => text).join("\n"),
      {
        anchor: CONST.TEXT_ANCHOR_POINTS.BOTTOM,
        direction: CONST.TEXT_ANCHOR_POINTS.TOP,
        distance: canvas.dimensions?.size,
        fontSize: 28,
        fill: parts.some(({ critical }) => critical) ? 0xffb347 : 0xffffff,
        stroke: 0x000000,
        strokeThickness: 4,
      },
    );
  }
}
