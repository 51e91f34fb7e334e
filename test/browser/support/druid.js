// A dnd5e druid, a beast to turn into, and the change of shape itself.
import { creature, GEAR, weapon } from "../../practice-table/systems/dnd5e/builders.js";
import { item } from "../../practice-table/world-builder.js";

/** World settings under which a player may transform: dnd5e's own, and core's leave to create actors and tokens. */
export const PLAYERS_TRANSFORM = {
  "dnd5e.allowPolymorphing": true,
  "core.permissions": { ACTOR_CREATE: [1], TOKEN_CREATE: [1], TOKEN_DELETE: [1] },
};

/** Level 5, with AC 12, 38 hit points, Constitution 14 and Medicine +7. Wild Shape gives her 5 temporary hit points. */
export function druid(systemVersion, { items = [], ...data } = {}) {
  const actor = creature(systemVersion, {
    name: "Fern",
    owners: ["carol"],
    hp: 38,
    scores: { dex: 12, con: 14, wis: 18 },
    medicine: 1,
    items: [GEAR.club, GEAR.leather, GEAR.potion, ...items],
    ...data,
  });
  const levels = item({ name: "Druid", type: "class", system: { identifier: "druid", levels: 5 } });
  return { ...actor, items: [...actor.items.filter(({ type }) => type !== "class"), levels] };
}

/** AC 11, 34 hit points, Constitution 16, speed 40 and a Bite. It needs no token. */
export const bear = (systemVersion, data = {}) =>
  creature(systemVersion, {
    name: "Bear",
    kind: "beast",
    img: "icons/svg/dog.svg",
    hp: 34,
    walk: 40,
    scores: { str: 18, dex: 12, con: 16, int: 2 },
    items: [weapon("Bite", "1d8 piercing", { kind: "natural" })],
    ...data,
  });

/**
 * Turns a token's actor into a world actor, by the preset `wildshape`, `polymorph` or `polymorphSelf`. `settings`
 * replaces parts of the preset. Gives the token's new name, such as "Fern (Bear)".
 */
export async function transform(table, page, name, { into = "Bear", preset = "wildshape", settings = {} } = {}) {
  const renamed = await page.evaluate(
    async (order) => {
      const { TransformationSetting } = globalThis.dnd5e.dataModels.settings;
      const chosen = { ...CONFIG.DND5E.transformation.presets[order.preset].settings, preset: order.preset };
      const token = practice.token(order.name);
      const source = game.actors.getName(order.into);
      await token.actor.transformInto(source, new TransformationSetting({ ...chosen, ...order.settings }));
      return token.name;
    },
    { name, into, preset, settings },
  );
  await table.settled();
  return renamed;
}

/** Gives a token's actor its own shape back, and the token its former name. */
export async function revert(table, page, name) {
  await page.evaluate(async (who) => void (await practice.actor(who).revertOriginalForm()), name);
  await table.settled();
}
