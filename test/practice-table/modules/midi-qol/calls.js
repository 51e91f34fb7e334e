// Midi's awaited hooks, and its calls to other clients. Source: `asyncHooksCall` in src/module/utils.ts, and
// `unTimedExecuteAsGM` in GMAction.ts, which goes through socketlib.
const CHANNEL = "module.midi-qol";

/** A listener that fails stops nothing in Midi. Here it is an error on the console too. False if one returned false. */
export async function callAwaited(hook, ...args) {
  for (const { fn } of [...(Hooks.events[hook] ?? [])]) {
    try {
      if ((await fn(...args)) === false) return false;
    } catch (error) {
      console.error(`midi-qol | ${hook}: ${error.stack}`);
    }
  }
  return true;
}

const handlers = {};
const awaited = new Map();

export const register = (name, handler) => (handlers[name] = handler);

export function listen() {
  game.socket.on(CHANNEL, async ({ id, to, name, data, result }) => {
    if (!name) awaited.get(id)?.(result);
    else if (to === game.user.id) game.socket.emit(CHANNEL, { id, result: await handlers[name](data) });
  });
}

export function executeAsUser(name, user, data) {
  if (user === game.user) return handlers[name](data);
  const id = foundry.utils.randomID();
  game.socket.emit(CHANNEL, { id, to: user.id, name, data });
  return new Promise((resolve) => awaited.set(id, resolve));
}

export class NoGmConnected extends Error {}

export async function executeAsGm(name, data) {
  const gm = game.user.isGM ? game.user : game.users.activeGM;
  if (!gm) throw new NoGmConnected(name);
  return executeAsUser(name, gm, data);
}
