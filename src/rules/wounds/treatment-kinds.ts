// The kinds of treatment, and the shape of one that is on offer.

/** Everything that can be tried on a patient. */
export const TREATMENTS = [
  "treat",
  "surgery",
  "wake",
  "pull",
  "reattach",
  "ice",
  "splint",
  "plastic",
  "specialist",
  "wipe",
  "unpin",
  "restore",
  "lessen",
] as const;

export interface Treatment {
  kind: (typeof TREATMENTS)[number];
  /** The id of the harm that it is for; null when it is for the whole patient. */
  harm: string | null;
  check: "treatInjury" | "strength" | "wealth" | null;
  dc: number | null;
  gmOnly: boolean;
}
