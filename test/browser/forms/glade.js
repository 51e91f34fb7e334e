// A world for changes of shape: Carol's druid Fern, an unlinked Shaman, and a Thug with a pistol.
import { openTable } from "../../practice-table/harness.js";
import { creature, GEAR } from "../../practice-table/systems/dnd5e/builders.js";
import { combat, scene, token } from "../../practice-table/world-builder.js";
import { bear, druid, PLAYERS_TRANSFORM } from "../support/druid.js";

/** The Shaman is Fern's double, and Carol may play him too. The scene Camp has another token of Fern's. */
export async function openGlade({ legacy = false, ...options } = {}) {
  const world = ({ systemVersion }) => {
    const fern = druid(systemVersion);
    const shaman = druid(systemVersion, { name: "Shaman", linked: false });
    const thug = creature(systemVersion, { name: "Thug", hp: 40, scores: { dex: 12 }, items: [GEAR.pistol] });
    const glade = scene({ name: "Glade", tokens: [token(fern, 2, 2), token(shaman, 2, 4), token(thug, 6, 3)] });
    return {
      title: "A glade",
      system: "dnd5e",
      actors: [fern, shaman, thug, bear(systemVersion, { ownership: { default: 2 } })],
      scenes: [glade, scene({ name: "Camp", tokens: [token(fern, 1, 1, { name: "Fern in camp" })] })],
      combats: [combat(glade, { Fern: 20, Shaman: 15, Thug: 10 }, { round: 1, turn: 2 })],
      settings: { ...PLAYERS_TRANSFORM, "dnd5e.rulesVersion": legacy ? "legacy" : "modern" },
    };
  };
  const table = await openTable({ world, ...options });
  const [gm, carol] = await table.joinAll("gm", "carol");
  return { table, gm, carol };
}

/** A bullet in the right thigh for double damage, 20 points. It bleeds 2, and a Dexterity save is owed. */
export const thighShot = (at) => ({ by: "Thug", weapon: "Pistol", at, dice: { d20: [20, 7], d100: [53], d6: [1] } });

/** A token's patient: hit points with the temporary ones, the blood lost, and what each wound bleeds. */
export const patientOf = (page, name) =>
  page.evaluate((who) => {
    const actor = practice.actor(who);
    const { value, temp } = actor.system.attributes.hp;
    const { ledger } = JSON.parse(actor.flags["house-damage"]?.ledger?.data ?? "{}");
    const harms = actor.effects.contents.flatMap(({ flags }) => JSON.parse(flags["house-damage"]?.harm?.data ?? "[]"));
    const bleeds = harms.map(({ bleed, state }) => (state === "closed" ? 0 : bleed));
    return { hp: [value, temp ?? 0], blood: ledger?.blood ?? 0, bleeds };
  }, name);

/** A world actor's stored data, to show that nothing has touched it. */
export const sourceOf = (page, name) => page.evaluate((who) => game.actors.getName(who).toObject(), name);
