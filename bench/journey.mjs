// The forecast benchmark's trip: five characters, ten days or so over 60×60 hexes of mixed, trackless country.

const GROUND = "....ffFhhm.sg".split("");
const LEGEND = {
  ".": "plains",
  f: "forest-sparse",
  F: "forest-medium",
  h: "hills-gentle",
  m: "moor",
  s: "swamp",
  g: "tall-grass",
  M: "mountains",
};

/** The same scatter every time. */
export function scatter(col, row, salt = 0) {
  let hash = Math.imul(col * 7919 + row * 104_729 + salt * 31, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

const number = (col, row) => `${String(col).padStart(2, "0")}${String(row).padStart(2, "0")}`;

export function journeyTrip(rules = "watch") {
  const terrain = (col, row) =>
    scatter(col >> 1, row >> 1, 1) % 23 === 0 ? "M" : GROUND[scatter(col >> 1, row >> 1) % GROUND.length];
  const rows = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, col) => terrain(col, row)).join(" "),
  );
  const sites = Array.from({ length: 40 }, (_, n) => ({
    name: `Site ${n + 1}`,
    at: number(1 + (scatter(n, 0, 2) % 60), 1 + (scatter(n, 0, 3) % 60)),
    height: n % 4 === 0 ? 80 : 0,
    visibility: n % 3 === 0 ? "hidden" : "obvious",
  }));
  return {
    rules,
    seed: 1,
    map: { legend: LEGEND, drawing: rows.join("\n"), sites, paths: [{ kind: "river", through: ["0130", "6034"] }] },
    party: [
      { name: "Ranger", level: 3, hp: 28, survival: 9, con: 14 },
      { name: "Fighter", level: 3, hp: 32, survival: 2, con: 16 },
      { name: "Cleric", level: 3, hp: 24, survival: 4, con: 12 },
      { name: "Rogue", level: 3, hp: 20, con: 12 },
      { name: "Wizard", level: 3, hp: 14, arcane: true },
    ],
    supplies: { food: 70, water: 40 },
    start: "2222",
    orders: [{ do: "journey", to: "3336" }],
  };
}
