// What must be known before this adapter loads: the margin chart starts off, since the critical charts were written
// for this game's own damage.
export default { marginChart: false };
