// Corrects the token HUD's toggles for Rep results.
// Core looks a status up by its fixed effect `_id`, but the effect that a card creates has another id.
import { putEmbedded } from "../foundry/effects.js";
import type { Status } from "../foundry/statuses.js";
import { effectsShowing, STATUSES } from "../play/actors/statuses.js";
import { attempt } from "./attempt.js";

/** Whether core would misread the status: a card created its effect, or the harm editor changed core's effect. */
function misleadsCore(actor: Actor.Implementation, status: Status): boolean {
  const own = actor.effects.get(status._id);
  return (!!own && !own.statuses.has(status.id)) || effectsShowing(actor, status).some((effect) => effect !== own);
}

async function toggle(actor: Actor.Implementation, status: Status): Promise<void> {
  const showing = effectsShowing(actor, status).flatMap(({ id }) => id ?? []);
  if (showing.length) return putEmbedded(actor, "ActiveEffect", [], showing);
  const effect = await ActiveEffect.implementation.fromStatusEffect(status.id);
  await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect.toObject(), _id: foundry.utils.randomID() }], {
    keepId: true,
  });
}

/** For `renderTokenHUD`. */
export function correctHudStatuses(hud: foundry.applications.hud.TokenHUD.Any, element: HTMLElement): void {
  const actor = hud.object?.actor;
  for (const status of STATUSES) {
    const control = element.querySelector(`[data-status-id="${status.id}"]`);
    if (!actor || !control || !misleadsCore(actor, status)) continue;
    const show = (): boolean => control.classList.toggle("active", effectsShowing(actor, status).length > 0);
    const onClick = (event: Event): void => {
      if (!misleadsCore(actor, status)) return;
      event.stopPropagation();
      void attempt(() => toggle(actor, status), control).then(show);
    };
    show();
    for (const type of ["click", "auxclick"]) control.addEventListener(type, onClick);
  }
}
