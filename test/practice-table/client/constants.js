// Source: common/constants.d.mts in the v13 and v14 typings.
import { isV14 } from "./setup.js";
import { strict } from "./strict.js";

const numbered = (names, step = 1, first = 0) =>
  Object.fromEntries(names.split(" ").map((name, index) => [name, first + index * step]));

export const CONST = strict("CONST", {
  CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: numbered("INHERIT NONE LIMITED OBSERVER OWNER", 1, -1),
  GRID_TYPES: numbered("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  TEXT_ANCHOR_POINTS: numbered("CENTER BOTTOM TOP LEFT RIGHT"),
  TOKEN_DISPLAY_MODES: numbered("NONE CONTROL OWNER_HOVER HOVER OWNER ALWAYS", 10),
  TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", 1, -2),
  USER_ROLES: numbered("NONE PLAYER TRUSTED ASSISTANT GAMEMASTER"),
  WALL_DIRECTIONS: numbered("BOTH LEFT RIGHT"),
  WALL_DOOR_STATES: numbered("CLOSED OPEN LOCKED"),
  WALL_DOOR_TYPES: numbered("NONE DOOR SECRET"),
  WALL_MOVEMENT_TYPES: numbered("NONE NORMAL", 20),
  WALL_SENSE_TYPES: numbered("NONE LIMITED NORMAL PROXIMITY DISTANCE", 10),
  ...(isV14
    ? { ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS") }
    : {
        ACTIVE_EFFECT_MODES: numbered("CUSTOM MULTIPLY ADD DOWNGRADE UPGRADE OVERRIDE"),
        DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
      }),
});
