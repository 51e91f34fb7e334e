/** Behaviour that public sources do not confirm, with our best guess. docs/practice-table.md explains each. */
export const SWITCHES = {
  timeBeforeCombat: false,
  turnChangeOnRewind: true,
  rejectDuplicateIds: true,
  socketSender: true,
  emptyDiffHooks: false,
  syntheticIdIsBase: true,
  baseEffectsShowThrough: true,
  authorOwnsMessage: true,
  createAppliesMode: false,
  chatThemeLight: true,
  comparisonHelpers: false,
  scriptQuery: false,
  createForwardsChatOptions: false,
  escapesFocusSelector: false,
};

export function withSwitches(chosen = {}) {
  const unknown = Object.keys(chosen).find((name) => !(name in SWITCHES));
  if (unknown) throw new Error(`No switch "${unknown}". Choose from ${Object.keys(SWITCHES).join(", ")}.`);
  return { ...SWITCHES, ...chosen };
}
