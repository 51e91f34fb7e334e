// The settings that the rules read, and their defaults.
import * as v from "valibot";

/** How deadly the charts are: as the sources print them, or with our limits for heroes. */
export const LETHALITIES = ["printed", "heroic"] as const;
export type Lethality = (typeof LETHALITIES)[number];

/** The settings that decide a hit. Each card keeps the ones it was made under. */
export const hitOptionsSchema = v.object({
  marginChart: v.boolean(),
  criticalCharts: v.boolean(),
  lethality: v.optional(v.picklist(LETHALITIES), "printed"),
  /** The total from which a firearm's hit on an unarmoured zone is critical. */
  firearmTotal: v.number(),
  /** Whether a natural 20 makes a critical through armour, for weapons other than firearms. */
  twentyBeatsArmor: v.boolean(),
  criticalLocation: v.picklist(["mixed", "digit", "chart"]),
  saveDc: v.number(),
  saveDcFromWound: v.boolean(),
  oneIsHeadShot: v.boolean(),
  /** Roll-under shots miss from this face up. */
  shotsMissFrom: v.number(),
  luckyShot: v.boolean(),
  /** The margin from which a roll-under hit is critical; 0 for never. */
  criticalMargin: v.number(),
  repGame: v.string(),
  /** Whose death waits for the GM's click. */
  confirmDeath: v.picklist(["players", "always", "never"]),
  /** Whose results wait to be accepted. */
  holdResults: v.picklist(["never", "players", "always"]),
});
export type HitOptions = v.InferOutput<typeof hitOptionsSchema>;

/** Every setting that the rules read. The keys are the world settings' keys. */
export interface Options extends HitOptions {
  roundSeconds: number;
  healingClosesWound: boolean;
  handsAndEyes: boolean;
  autoNpcSaves: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  marginChart: true,
  criticalCharts: true,
  lethality: "printed",
  firearmTotal: 20,
  twentyBeatsArmor: true,
  criticalLocation: "mixed",
  saveDc: 15,
  saveDcFromWound: false,
  oneIsHeadShot: true,
  shotsMissFrom: 17,
  luckyShot: true,
  criticalMargin: 0,
  repGame: "gunpowder",
  confirmDeath: "players",
  holdResults: "never",
  roundSeconds: 6,
  healingClosesWound: true,
  handsAndEyes: true,
  autoNpcSaves: true,
};

/** Whether a "never, players, always" setting covers an actor. */
export const covers = (setting: "never" | "players" | "always", playerOwned: boolean): boolean =>
  setting === "always" || (setting === "players" && playerOwned);
