// The module's id and files, and the Foundry generation that it runs in.
export const MODULE_ID = "house-damage";

/** A file of ours, relative to Foundry's route prefix. */
export const modulePath = (path: string): string => `modules/${MODULE_ID}/${path}`;

/** Whether this is Foundry 14 or later. */
export const isV14 = (): boolean => game.release.generation >= 14;

/** Loads some code when it is first needed. Later calls do not wait for the browser's module loader again. */
export function lazy<Code>(load: () => Promise<Code>): () => Promise<Code> {
  let loading: Promise<Code> | undefined;
  return () => (loading ??= load());
}
