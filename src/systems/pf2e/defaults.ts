// What must be known before this adapter loads. Pathfinder 2e lets no module create ActiveEffects, and rewards a wide
// margin by itself.
export default { effects: false, marginChart: false };
