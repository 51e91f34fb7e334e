// Which chart and traits a weapon has in this world.
import type { Weapon } from "../../rules/hits/attack.js";
import { itemProfile } from "../../systems/profile.js";
import type { WeaponDefaults } from "../../systems/types.js";
import { currentCharts } from "./charts.js";

/** A weapon as its profile and the GM's charts have it. */
export function weaponOf(item: Item.Implementation | null, defaults: WeaponDefaults & { name: string }): Weapon {
  const profile = item && itemProfile(item);
  const { critical, byDamageType } = currentCharts();
  // A chart for piercing damage is not meant for the pistol that also deals it.
  const byType =
    defaults.chart !== "bullet" && Object.hasOwn(byDamageType, defaults.damageType)
      ? byDamageType[defaults.damageType]
      : null;
  const chart = [profile?.chart, byType, defaults.chart].find(
    (id) => id === "" || critical.some((known) => known.id === id),
  );
  return {
    name: defaults.name.slice(0, 200),
    item: item?.uuid ?? null,
    chart: chart || null,
    missile: profile?.missile ?? defaults.missile,
    canSever: profile?.canSever ?? defaults.canSever,
    tooShort: profile?.tooShort ?? defaults.tooShort,
    natural: profile?.natural ?? defaults.natural,
    penetration: profile?.penetration ?? defaults.penetration,
  };
}
