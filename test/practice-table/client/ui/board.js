// The map. Everything on it is placed in percentages, so it fits whatever room there is.
import { watch } from "../activity.js";
import { element, html } from "../html.js";
import { listenToBoard } from "./board-input.js";

const drawn = new Map();
let board;

const percent = (part, whole) => `${(100 * part) / whole}%`;

/** Whether this user may see what a display mode governs. Modes that need a hover count as shown. */
const shows = (token, mode) => mode === 30 || mode === 50 || (mode > 0 && token.isOwner);

const statusIcon = ({ img, name }) => html`<img src="${img}" alt="${name}" />`;

const barMarkup = ({ value, max }) =>
  html`<span class="bar"><span style="width: ${percent(Math.max(value, 0), max)}"></span></span>`;

function tokenMarkup(token) {
  const bar = shows(token, token.displayBars) && token.getBarAttribute("bar1");
  const effects = token.actor?.appliedEffects.filter((effect) => effect.img && effect._showsIcon) ?? [];
  return html`<img class="face" src="${token.texture.src}" alt="" draggable="false" />
    <span class="statuses">${effects.map(statusIcon)}</span>
    ${bar?.max > 0 && barMarkup(bar)}
    ${shows(token, token.displayName) && html`<span class="nameplate">${token.name}</span>`}`;
}

function drawToken(token) {
  const { object } = token;
  if (!object?.visible) {
    drawn.get(token)?.remove();
    return drawn.delete(token);
  }
  if (!drawn.has(token)) {
    drawn.set(
      token,
      board.appendChild(element(html`<button type="button" class="token" data-token-id="${token.id}"></button>`)),
    );
  }
  const node = drawn.get(token);
  const { width, height, size } = canvas.dimensions;
  const markup = String(tokenMarkup(token));
  if (node.markup !== markup) node.innerHTML = node.markup = markup;
  Object.assign(node.dataset, { name: token.name, disposition: token.disposition });
  node.ariaLabel = shows(token, token.displayName) ? token.name : "Token";
  // An aid for visitors, since most worlds show no nameplates.
  node.title = token.name;
  Object.assign(node.style, {
    left: percent(token.x, width),
    top: percent(token.y, height),
    width: percent(token.width * size, width),
    height: percent(token.height * size, height),
  });
  const { controlled, isTargeted: targeted, hover: hovered } = object;
  const states = { controlled, targeted, hovered, unseen: token.hidden };
  for (const [name, state] of Object.entries(states)) node.classList.toggle(name, state);
}

function drawScene() {
  drawn.clear();
  const { scene } = canvas;
  board.hidden = !scene;
  if (!scene) return board.replaceChildren();
  const { width, height, size } = scene.dimensions;
  const line = ({ id, c, door, isOpen }) =>
    html`<line
      data-wall-id="${id}"
      class="${door === 1 && "door"} ${isOpen && "open"}"
      x1="${c[0]}"
      y1="${c[1]}"
      x2="${c[2]}"
      y2="${c[3]}"
    />`;
  board.style.cssText = `--columns: ${width / size}; --rows: ${height / size}`;
  board.innerHTML = html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${scene.walls.map(line)}</svg>`;
  scene.tokens.forEach(drawToken);
}

function drawText({ x, y, text, fill, fontSize, duration }) {
  const { width, height } = canvas.dimensions;
  const node = board.appendChild(element(html`<span class="floating" aria-hidden="true">${text}</span>`));
  Object.assign(node.style, {
    left: percent(x, width),
    top: percent(y, height),
    color: `#${fill.toString(16).padStart(6, "0")}`,
    fontSize: `${(fontSize * board.clientWidth) / width}px`,
  });
  node.animate({ translate: ["-50% -100%", "-50% -300%"], opacity: [1, 1, 0] }, duration).onfinish = () =>
    node.remove();
}

/** Redraws only the tokens that a write can have changed. */
function afterWrite({ type, documents, data, parent }) {
  if (type === "Token") return documents.forEach(drawToken);
  const reshaped =
    type === "Scene" && data.some((entry) => ["width", "height", "grid", "tokens", "walls"].some((key) => entry[key]));
  if (type === "Wall" || reshaped) return drawScene();
  const actors =
    type === "Actor" ? documents : [parent, parent?.parent].filter((owner) => owner?.documentName === "Actor");
  for (const actor of actors) actor.getActiveTokens(false, true).forEach(drawToken);
}

export function drawBoard(root) {
  board = root;
  listenToBoard(board);
  watch("scene", drawScene);
  watch("token", drawToken);
  watch("text", drawText);
  watch("write", afterWrite);
}
