// What a card says and offers once its hit has met 0 hit points under fifth edition's rules.
import type { Target } from "../combatant.js";
import type { Fall } from "../hits/consequence.js";
import type { HitResolver } from "../hits/resolver.js";

const KEY = "knockOut";

/** The falls of one who was standing. */
const DROPS: Fall[] = ["defeated", "unconscious", "outright", "knockedOut"];

/** A blow that is meant to knock out does nothing but its damage, so that the captive does not bleed to death. */
function spareTarget(resolver: HitResolver): void {
  const { outcome } = resolver;
  Object.assign(outcome, { headline: null, lines: [], checks: [], choices: [], secondAttack: false });
  outcome.consequences = { target: [{ kind: "knockOut", key: KEY }], attacker: [] };
}

/** Tells what the hit came to at 0 hit points, and offers the attacker a knockout for a melee hit that drops. */
export function resolveFall(resolver: HitResolver, target: Target): void {
  const { hit, card, outcome } = resolver;
  if (outcome.damageOwner !== "ours" || !["hit", "critical"].includes(outcome.result)) return;
  const { fall } = hit.receipts.find(({ actor }) => actor === target.actor) ?? {};
  const answer = hit.answers.choices[KEY];
  if (answer?.option === KEY) spareTarget(resolver);
  if (fall === "knockedOut") resolver.addLine({ key: "fall.knockedOut", provenance: "supplied" });
  else if (fall && fall !== "defeated") resolver.addLine({ key: `fall.${fall}` });
  else if (answer?.option === KEY) resolver.addLine({ key: "fall.pulled", provenance: "supplied" });

  const mayKnockOut = hit.shot.kind === "rollHigh" && !card.weapon.missile && fall && DROPS.includes(fall);
  if (!answer && !mayKnockOut) return;
  resolver.choose({
    key: KEY,
    who: "attacker",
    optional: true,
    prompt: { key: "fall.choice.prompt" },
    options: (answer ? [KEY, "lethal"] : [KEY]).map((id) => ({ id, label: { key: `fall.choice.${id}` } })),
  });
}
