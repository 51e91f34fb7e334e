// Version 10 follows pf1's source of October 2024. Version 11 differs where modules written for it show that it does:
// lists are stored plain and prepared as sets, and a card's data is in its `system`.

export const isOlder = () => game.system.version.startsWith("10");

/** The ids of a stored or prepared list. */
export const ids = (list) => [...(Array.isArray(list) ? list : (list?.standard ?? list?.value ?? []))];

export const DAMAGE_TYPES = [
  "untyped",
  "slashing",
  "piercing",
  "bludgeoning",
  "fire",
  "cold",
  "electric",
  "acid",
  "precision",
  "nonlethal",
];

export const capitalized = (id) => id[0].toUpperCase() + id.slice(1);
