// What an item cures: as its profile says, or else as its game system does.
import type { Cure } from "../rules/wounds/care/records.js";
import { itemProfile } from "./profile.js";
import { activeSystem } from "./registry.js";

export const usualCure = (item: Item.Implementation): Cure | null => activeSystem().cures?.(item) ?? null;

export const cureOf = (item: Item.Implementation): Cure | null => (itemProfile(item).cures ?? usualCure(item)) || null;
