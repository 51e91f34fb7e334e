// Pairing the figures of a volley with their targets.

/**
 * The target of each attacker. The nearest pair is made first, and no target gets a second attacker while another has
 * none. An attacker for whom `suits` holds with some targets, as a swordsman's with those in reach, takes one of them.
 */
export function pairNearest<Attacker, Target>(
  attackers: readonly Attacker[],
  targets: readonly Target[],
  distance: (attacker: Attacker, target: Target) => number,
  suits: (attacker: Attacker, target: Target) => boolean = () => true,
): Map<Attacker, Target> {
  let open = attackers
    .flatMap((attacker) => {
      const suited = targets.filter((target) => suits(attacker, target));
      return (suited.length ? suited : targets).map((target) => ({
        attacker,
        target,
        far: distance(attacker, target),
      }));
    })
    .sort((one, other) => one.far - other.far || 0);
  const pairs = new Map<Attacker, Target>();
  while (open.length) {
    const taken = new Set<Target>();
    for (const { attacker, target } of open) {
      if (pairs.has(attacker) || taken.has(target)) continue;
      pairs.set(attacker, target);
      taken.add(target);
    }
    open = open.filter(({ attacker }) => !pairs.has(attacker));
  }
  return pairs;
}
