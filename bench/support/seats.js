// Tables whose pages carry the global `bench`, so that a timed stretch runs without a word from Node.
/* global bench */
import { Table } from "../../test/practice-table/table.js";

/** Runs in the page. */
function install() {
  const flagsOf = (message) => message.flags["house-damage"] ?? {};
  const chance = CONFIG.Dice.randomUniform;

  /** Resolves when a hook next fires with arguments that pass `test`. */
  function next(hook, test = () => true) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The awaited ${hook} never came.`)), 60_000);
      const id = Hooks.on(hook, (...args) => {
        if (!test(...args)) return;
        Hooks.off(hook, id);
        clearTimeout(timer);
        resolve(args[0]);
      });
    });
  }

  let [started, lastWrite] = [0, 0];
  for (const type of ["Actor", "ActiveEffect", "ChatMessage"]) {
    for (const action of ["create", "update", "delete"]) Hooks.on(action + type, () => (lastWrite = performance.now()));
  }

  globalThis.bench = {
    next,
    start: () => void (started = performance.now()),
    untilLastWrite: () => lastWrite - started,
    flagsOf,
    hp: (name) => practice.actor(name).system.attributes.hp.value,
    wounds: (name) => game.modules.get("house-damage").api.wounds(practice.actor(name)),
    nextNotice: () => next("createChatMessage", (message) => flagsOf(message).notice),
    /** Makes this page's d20 show one face; null gives it back to chance. The tray would cost a round trip. */
    fixD20: (face) => void (CONFIG.Dice.randomUniform = face ? () => (face - 0.5) / 20 : chance),
    /** Rolls Mara's attack through the system, and waits until the writer has finished with it. */
    async attack(weapon, ...targets) {
      practice.target(...targets);
      bench.start();
      const [activity] = practice.item("Mara", weapon).system.activities.getByType("attack");
      const answered = next("updateChatMessage", (message) => flagsOf(message).done);
      await activity.rollAttack({ attackMode: activity.item.attackModes[0] }, { configure: false });
      const { done } = flagsOf(await answered);
      if (done !== true) throw new Error(`The attack was refused: ${done}`);
      // An NPC's saves are rolled and applied after that.
      const isOpen = (message) => flagsOf(message).summary?.settled === false;
      while (game.messages.some(isOpen)) await next("updateChatMessage");
    },
    /** Spares an untimed loop the browser's layout and painting. Messages are still built and put into the log. */
    hidePage: () => void (document.body.style.display = "none"),
    clearLog: async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))),
  };
}

/** Opens a table and seats the users. Gives `{ table, gm, alice, … }`. */
export async function seat(options, ...users) {
  const table = await Table.open({ ...options, settings: { "house-damage.welcomed": true, ...options.settings } });
  const pages = await table.joinAll(...users);
  for (const page of pages) await page.evaluate(install);
  return { table, ...Object.fromEntries(users.map((user, index) => [user, pages[index]])) };
}

export async function reload(table, page) {
  await table.reload(page);
  await page.evaluate(install);
  await table.settled();
}

/** Gives each of some tokens a critical wound, through the API. */
export async function wound({ table, gm }, names, options) {
  for (const name of names) {
    const inflict = ([who, how]) => game.modules.get("house-damage").api.inflictCritical(practice.token(who), how);
    await gm.evaluate(inflict, [name, options]);
  }
  await table.settled();
}

/** A shot in the shoulder that deals nothing at once and bleeds 2 a round. */
export const BLEEDING = { chart: "bullet", location: "leftShoulder", row: "followThrough" };
