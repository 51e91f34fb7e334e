// The mouse and the keys on the map, as Foundry binds them.
import { closeHud, openHud } from "./token-hud.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const tokenAt = (node) => canvas.tokens?.get(node?.closest(".token")?.dataset.tokenId);

function step({ document: token }, [columns, rows], method) {
  const { size, width, height } = canvas.dimensions;
  const x = Math.clamp(token.x + columns * size, 0, width - token.width * size);
  const y = Math.clamp(token.y + rows * size, 0, height - token.height * size);
  return token.move({ x, y }, { method });
}

function drag(board, start, token) {
  const node = start.target.closest(".token");
  const square = (board.clientWidth * canvas.dimensions.size) / canvas.dimensions.width;
  const offset = ({ x, y }) => [x - start.x, y - start.y];
  node.setPointerCapture(start.pointerId);
  node.onpointermove = (event) => (node.style.translate = `${offset(event).join("px ")}px`);
  node.onpointerup = (event) => {
    node.onpointermove = node.onpointerup = null;
    node.style.translate = "";
    const squares = offset(event).map((pixels) => Math.round(pixels / square));
    if (squares.some(Boolean)) step(token, squares, "dragging");
  };
}

const toggleTarget = (token, { shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

function cycleTokens() {
  const owned = canvas.scene.tokens.filter(({ isOwner }) => isOwner).map(({ object }) => object);
  owned[(owned.indexOf(canvas.tokens.controlled[0]) + 1) % owned.length]?.control();
}

/** The table's pause is one tab's own, and stops nothing. */
function togglePause() {
  if (!game.user.isGM) return;
  game.paused = !game.paused;
  Hooks.callAll("pauseGame", game.paused, {});
}

function deleteSelected() {
  const ids = game.user.isGM ? canvas.tokens.controlled.map(({ id }) => id) : [];
  if (ids.length) canvas.scene.deleteEmbeddedDocuments("Token", ids);
}

const stepSelected = (by) => () => canvas.tokens.controlled.forEach((token) => step(token, by, "keyboard"));

/** Each takes its key from the browser. Source: the article "Game Controls", and Foundry's issue 8654 for Tab. */
const BINDINGS = {
  Tab: cycleTokens,
  " ": togglePause,
  Delete: deleteSelected,
  Backspace: deleteSelected,
  ...Object.fromEntries(Object.entries(STEPS).map(([key, by]) => [key, stepSelected(by)])),
};

function onKey(board, event) {
  // The top bar and the panels are the table's own, and no part of Foundry.
  if (game.keyboard.hasFocus || event.target.closest("#top-bar, #panels") || !canvas.ready) return;
  const token = tokenAt(board.querySelector(".token:hover") ?? event.target);
  if (event.key.toLowerCase() === "t" && token) toggleTarget(token, event);
  if (event.key === "Enter" && token?.isOwner && board.contains(event.target)) token.actor?.sheet.render(true);
  if (event.key === "Escape") closeHud();
  if (!BINDINGS[event.key]) return;
  event.preventDefault();
  BINDINGS[event.key]();
}

export function listenToBoard(board) {
  addEventListener("keydown", (event) => onKey(board, event));
  board.addEventListener("pointerdown", (event) => {
    closeHud();
    const token = tokenAt(event.target);
    if (event.button === 0 && token?.isOwner) drag(board, event, token);
  });
  board.addEventListener("click", (event) => {
    const token = tokenAt(event.target);
    const door = canvas.scene.walls.get(event.target.closest(".door")?.dataset.wallId);
    if (door) door.update({ ds: door.isOpen ? 0 : 1 });
    else if (!token) canvas.tokens.releaseAll();
    else if (token.isOwner) token.control({ releaseOthers: !event.shiftKey });
    // A click on someone else's token does nothing in Foundry. Here it is a short cut to targeting.
    else toggleTarget(token, event);
  });
  board.addEventListener(
    "dblclick",
    ({ target }) => tokenAt(target)?.isOwner && tokenAt(target).actor?.sheet.render(true),
  );
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const token = tokenAt(event.target);
    if (token?.isOwner) openHud(token);
  });
}
