// `canvas` and its tokens, without any drawing. Source: client/canvas/board.d.mts and placeables/token.d.mts.
import { announce } from "./activity.js";
import { send } from "./connection.js";
import { Hooks } from "./hooks.js";
import { isV14 } from "./setup.js";
import { strict, strictInstances } from "./strict.js";

const placeables = new WeakMap();
const controlled = new Set();
let viewed = null;

export class Token {
  hover = false;

  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get scene() {
    return this.document.parent;
  }

  get x() {
    return this.document.x;
  }

  get y() {
    return this.document.y;
  }

  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get visible() {
    return game.user.isGM || !this.document.hidden;
  }

  get isVisible() {
    return this.visible;
  }

  get controlled() {
    return controlled.has(this);
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  #setControlled(state) {
    if (state === this.controlled) return;
    controlled[state ? "add" : "delete"](this);
    Hooks.callAll("controlToken", this, state);
    announce("token", this.document);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    tokens.setTargets(targeted ? [...others, this.id] : others);
  }

  // Source: placeable-object.d.mts in the typings. dnd5e 5.3.3 calls both from its attack cards (chat-message.mjs).
  _onHoverIn(event, { hoverOutOthers = false } = {}) {
    if (hoverOutOthers) for (const other of tokens.placeables) if (other !== this) other._onHoverOut(event);
    this.#setHover(true);
  }

  _onHoverOut() {
    this.#setHover(false);
  }

  #setHover(state) {
    if (this.document.object !== this) throw new Error("A token that is no longer drawn cannot be hovered.");
    if (state === this.hover) return;
    this.hover = state;
    Hooks.callAll("hoverToken", this, state);
    announce("token", this.document);
  }

  _forget() {
    controlled.delete(this);
    for (const user of game.users) user.targets.delete(this);
  }
}

strictInstances(Token);

export function placeableFor(document) {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document);
}

/** Replaces a user's targets, as far as they are on the viewed scene. */
export function showTargets(user, tokenIds) {
  const wanted = tokenIds.map((id) => tokens.get(id)).filter(Boolean);
  const before = [...user.targets];
  user.targets.clear();
  for (const token of wanted) user.targets.add(token);
  for (const token of new Set([...before, ...wanted])) {
    if (before.includes(token) === wanted.includes(token)) continue;
    Hooks.callAll("targetToken", user, token, wanted.includes(token));
    announce("token", token.document);
  }
}

const tokens = strict("canvas.tokens", {
  get controlled() {
    return [...controlled];
  },
  get placeables() {
    return viewed.tokens.map(placeableFor);
  },
  get ownedTokens() {
    return this.placeables.filter((token) => token.isOwner);
  },
  get: (id) => viewed?.tokens.get(id)?.object ?? undefined,
  releaseAll: () => [...controlled].filter((token) => token.release()).length,
  setTargets(tokenIds) {
    showTargets(game.user, tokenIds);
    send({ kind: "targets", tokenIds });
  },
});

/** Every text that has floated on this page's map. */
export const floated = [];

// Source: canvas/groups/interface.d.mts.
const interfaceGroup = strict("canvas.interface", {
  async createScrollingText({ x, y }, text, { fill = 0xffffff, fontSize = 28, duration = 2000 } = {}) {
    if (![x, y].every(Number.isFinite) || typeof text !== "string") throw new Error("Scrolling text needs a point.");
    floated.push({ x, y, text });
    announce("text", { x, y, text, fill, fontSize, duration });
  },
});

export const canvas = strict("canvas", {
  get ready() {
    return viewed !== null;
  },
  get scene() {
    return viewed;
  },
  ...(isV14 && { level: strict("canvas.level", { id: "defaultLevel0000" }) }),
  get grid() {
    return viewed?.grid ?? null;
  },
  get dimensions() {
    return viewed?.dimensions ?? null;
  },
  /** A client that draws no canvas has no layers. */
  get tokens() {
    return viewed ? tokens : undefined;
  },
  get interface() {
    return viewed ? interfaceGroup : undefined;
  },
  /** The table's map always shows the whole scene, so a pan only fires its hook (board.d.mts). */
  async animatePan({ x, y, scale = 1 }) {
    Hooks.callAll("canvasPan", canvas, { x, y, scale });
    return true;
  },
});

export function viewScene(scene) {
  tokens.releaseAll();
  for (const user of game.users) showTargets(user, []);
  viewed = scene;
  game.user.viewedScene = scene?.id ?? null;
  announce("scene");
  if (scene) Hooks.callAll("canvasReady", canvas);
}
