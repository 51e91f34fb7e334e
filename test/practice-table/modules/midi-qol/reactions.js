// Reactions, and effects that an activity brings. Source: `doReactions` and `promptReactions` in src/module/utils.ts.
import { executeAsUser, register } from "./calls.js";
import { configSettings } from "./settings.js";

const effectsOf = (activity) =>
  (activity.effects ?? []).map(({ _id }) => ({ ...activity.item.effects.get(_id).toObject(), _id: undefined }));

export const effectsToApply = (activity, actors) => ({
  effects: effectsOf(activity),
  actors: actors.map(({ uuid }) => uuid),
});

async function applyEffects({ effects, actors }) {
  for (const uuid of actors)
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", JSON.parse(JSON.stringify(effects)));
}
register("applyEffects", applyEffects);

/** A reaction without a condition answers a hit. Only a condition that names one trigger is modelled. */
function reactionsTo(actor, trigger) {
  const activities = actor.items.contents.flatMap((item) => [...item.system.activities.values()]);
  return activities.filter(
    ({ activation, useConditionText = "" }) =>
      activation.type === "reaction" && (/reaction === "(\w+)"/.exec(useConditionText)?.[1] ?? "isHit") === trigger,
  );
}

register("chooseReactions", async ({ actorUuid, trigger }) => {
  const actor = fromUuidSync(actorUuid);
  const offered = reactionsTo(actor, trigger);
  const buttons = offered.map(({ item }) => ({ action: item.id, label: item.name }));
  const options = { classes: ["midi-reaction"], window: { title: "Reaction" }, content: "", rejectClose: false };
  const id = await foundry.applications.api.DialogV2.wait({ ...options, buttons });
  const activity = offered.find(({ item }) => item.id === id);
  if (activity) await applyEffects(effectsToApply(activity, [actor]));
  return activity?.uuid;
});

/** Asks the token's player, or else a GM. One who is incapacitated takes no reaction. */
export async function doReactions({ actor }, trigger) {
  const { doReactions: forPlayers, gmDoReactions, reactionTimeout } = configSettings();
  const owner = game.users.find((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const user = owner ?? game.users.activeGM;
  const isOut = ["unconscious", "dead", "paralyzed"].some((status) => actor.statuses.has(status));
  if (!user || isOut || (owner ? forPlayers : gmDoReactions) === "none" || !reactionsTo(actor, trigger).length) return;
  const late = new Promise((resolve) => setTimeout(resolve, reactionTimeout * 1000));
  await Promise.race([executeAsUser("chooseReactions", user, { actorUuid: actor.uuid, trigger }), late]);
}
