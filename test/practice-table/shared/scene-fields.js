// Scenes and what stands on them. Source: common/documents/{scene,token,wall}.d.mts in the typings.
import * as f from "./fields.js";

const VISIBILITY = [0, 10, 20, 30, 40, 50];
const SENSES = [0, 10, 20, 30, 40];

const picture = f.image("icons/svg/mystery-man.svg");
const texture = (src) => f.shape({ src, tint: f.text("#ffffff") }, { open: true });

/** Kept where they are given, though the table draws no light, vision or rings. */
const LOOKS = {
  alpha: f.optional(f.number()),
  lockRotation: f.optional(f.boolean()),
  detectionModes: f.optional(f.anything),
  ...Object.fromEntries(
    ["light", "sight", "occludable", "ring", "turnMarker"].map((key) => [key, f.optional(f.object())]),
  ),
};

/** What a token shares with an actor's prototype token. */
function sharedFields(system) {
  return {
    ...LOOKS,
    name: f.text(),
    displayName: f.oneOf(VISIBILITY, 0),
    displayBars: f.oneOf(VISIBILITY, 0),
    actorLink: f.boolean(),
    width: f.positive(1),
    height: f.positive(1),
    rotation: f.number(0),
    disposition: f.oneOf([-2, -1, 0, 1], -1),
    texture: texture(picture),
    movementAction: f.text(null),
    bar1: f.shape({ attribute: f.nullable(f.text()) }),
    bar2: f.shape({ attribute: f.nullable(f.text()) }),
    flags: f.object(),
    ...(system.primaryTokenAttribute && {
      bar1: f.shape({ attribute: (value) => (value === undefined ? system.primaryTokenAttribute : value) }),
    }),
  };
}

export const prototypeFields = (system) => ({
  ...sharedFields(system),
  texture: texture((src, path) => (src === null || src === "" ? src : picture(src, path))),
  randomImg: f.boolean(),
  appendNumber: f.boolean(),
  prependAdjective: f.boolean(),
});

export function tokenFields(system, generation) {
  const entries = f.list(f.object());
  return {
    ...sharedFields(system),
    actorId: f.id,
    x: f.integer(0),
    y: f.integer(0),
    elevation: f.number(0),
    sort: f.integer(0),
    hidden: f.boolean(),
    locked: f.boolean(),
    ...(generation >= 14 && { level: f.text("defaultLevel0000") }),
    delta: f.shape({
      name: f.text(null),
      img: f.image(null),
      ownership: f.object(null),
      system: f.object(),
      flags: f.object(),
      items: entries,
      effects: entries,
    }),
  };
}

export const wallFields = (generation) => ({
  c: f.field("four whole numbers", (value) => value?.length === 4 && value.every(Number.isInteger)),
  move: f.oneOf([0, 20], 20),
  sight: f.oneOf(SENSES, 20),
  light: f.oneOf(SENSES, 20),
  sound: f.oneOf(SENSES, 20),
  dir: f.oneOf([0, 1, 2], 0),
  door: f.oneOf([0, 1, 2], 0),
  ds: f.oneOf([0, 1, 2], 0),
  ...(generation >= 14 && { levels: f.list(f.requiredId) }),
});

export function sceneFields(system) {
  return {
    active: f.boolean(),
    navigation: f.boolean(true),
    tokenVision: f.boolean(true),
    width: f.positive(4000),
    height: f.positive(3000),
    padding: f.number(0.25),
    grid: f.shape({
      type: f.oneOf([0, 1, 2, 3, 4, 5], 1),
      size: f.positive(100),
      distance: f.positive(system.grid?.distance ?? 1),
      units: f.text(system.grid?.units ?? ""),
    }),
  };
}
