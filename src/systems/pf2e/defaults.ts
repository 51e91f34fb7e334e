// What must be known before this adapter loads: Pathfinder 2e lets no module create effects.
export default { effects: false };
