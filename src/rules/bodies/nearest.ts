// Where a wound from another body plan shows on the present one.
import type { BodyPlan, Zone, ZoneRole } from "../charts/types.js";
import { isOn } from "./anatomy.js";
import type { Place } from "./places.js";

const TRUNK: ZoneRole[] = ["chest", "coils", "mass", "abdomen"];

/** The roles that stand in for one that a body lacks, the nearest first. After them comes the trunk. */
const NEAREST: Record<ZoneRole, ZoneRole[]> = {
  head: [],
  chest: [],
  abdomen: [],
  coils: [],
  mass: [],
  arm: ["foreleg", "wing", "leg"],
  foreleg: ["arm", "leg"],
  wing: ["arm", "foreleg"],
  leg: ["foreleg", "tail"],
  tail: ["leg", "abdomen"],
};

/** The id of the zone that shows a wound. `known` are the zones of every plan; the wound's own may have been deleted. */
export function nearestZone({ zones }: BodyPlan, { zone: id, limb }: Place, known: readonly Zone[]): string {
  if (zones.some((zone) => zone.id === id)) return id;
  const { role, side } = limb ?? known.find((zone) => zone.id === id) ?? { role: "chest", side: null };
  const alike = [role, ...NEAREST[role], ...TRUNK].flatMap((wanted) =>
    zones.filter((zone) => zone.role === wanted && isOn(zone, side)),
  );
  return (alike[0] ?? zones[0])?.id ?? id;
}
