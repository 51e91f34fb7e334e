// The `practice` global: what a test or a visitor at the console does by name instead of by hand.
import { activity } from "./activity.js";
import { floated, viewScene } from "./canvas.js";
import { setConnected, traffic } from "./connection.js";
import { landDice } from "./dice/dice-so-nice.js";
import { MODE_KEY, modeValue } from "./roll-modes.js";
import { setTheme } from "./ui/theme.js";
import { openHud } from "./ui/token-hud.js";
import { downloads } from "./utils.js";

function must(found, what) {
  if (!found) throw new Error(`There is no ${what}.`);
  return found;
}

const findToken = (name) => [canvas.scene, ...game.scenes].map((scene) => scene?.tokens.getName(name)).find(Boolean);
const token = (name) => must(findToken(name), `token named "${name}"`);
const actor = (name) => must(findToken(name)?.actor ?? game.actors.getName(name), `actor named "${name}"`);
const item = (name, itemName) => must(actor(name).items.getName(itemName), `item "${itemName}" on ${name}`);
const placed = (name) => must(token(name).object, `token named "${name}" on the viewed scene`);

export const practice = {
  ...{ token, actor, item, downloads, floated, landDice, setConnected, setTheme },
  target: (...names) => canvas.tokens.setTargets(names.map((name) => placed(name).id)),
  control(...names) {
    canvas.tokens.releaseAll();
    for (const name of names) must(placed(name).control({ releaseOthers: false }), `right to control ${name}`);
  },
  openSheet: async (name, itemName) => void (await (itemName ? item(name, itemName) : actor(name)).sheet.render(true)),
  openHud: async (name) => void (await openHud(placed(name))),
  moveBy(name, columns, rows) {
    const moved = token(name);
    const { size } = moved.parent.grid;
    return moved.move({ x: moved.x + columns * size, y: moved.y + rows * size }, { method: "dragging" });
  },
  lastMessage: () => game.messages.contents.at(-1),
  setRollMode: (mode) => game.settings.set("core", MODE_KEY, modeValue(mode)),
  viewScene: async (name) => viewScene(name === null ? null : must(game.scenes.getName(name), `scene named "${name}"`)),
  /** The page's counts after one more turn of its event loop, or null while it fetches or draws. */
  async idle() {
    await new Promise((resolve) => setTimeout(resolve));
    return game.ready && activity.open === 0 ? { ...traffic, work: activity.started } : null;
  },
};
