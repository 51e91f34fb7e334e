import { actor, combat, item, scene, token, wall } from "../world-builder.js";

const knife = item({
  name: "Knife",
  type: "item",
  system: { attributes: { stab: { label: "Stab", dtype: "Formula", value: "1d20 + @str" } } },
});

function character(name, health, data) {
  const system = { health: { value: health, min: 0, max: health }, attributes: { str: { dtype: "Number", value: 2 } } };
  return actor({ name, type: "character", system, items: [knife], ...data });
}

export default function world() {
  const ada = character("Ada", 20, { owners: ["alice"] });
  const ben = character("Ben", 20, { owners: ["bob"] });
  const thug = character("Thug", 12);
  const thugs = [3, 5, 7].map((row, index) => token(thug, 6, row, { name: `Thug ${index + 1}` }));
  const walls = [wall(9, 1, 9, 5), wall(9, 5, 9, 6, { door: 1 }), wall(9, 6, 9, 9)];
  const yard = scene({ name: "Yard", tokens: [token(ada, 5, 3), token(ben, 3, 6), ...thugs], walls });
  return {
    title: "A bare world",
    hint: "Only a health bar here. Target a thug and click Attack in your sheet's header: it asks for the rest.",
    system: "worldbuilding",
    actors: [ada, ben, thug],
    scenes: [yard, scene({ name: "Cellar" })],
    combats: [combat(yard, { Ada: 18, Ben: 12, "Thug 1": 9, "Thug 2": 6, "Thug 3": 3 })],
  };
}
