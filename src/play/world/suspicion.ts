// A scene's Suspicion: the evidence of a fight that the police would find, which arterial spray raises.
import { update } from "../../foundry/documents.js";
import { flagFields, rawFlag } from "../../foundry/records.js";

export function suspicionOf(scene: Scene.Implementation): number {
  const points = rawFlag(scene, "suspicion");
  return typeof points === "number" ? points : 0;
}

export const setSuspicion = (scene: Scene.Implementation, points: number): Promise<void> =>
  update(scene, flagFields("suspicion", Math.max(0, points)));
