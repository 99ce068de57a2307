# A long road, and one of the party rides.
rules: watch
seed: 11
map: { cols: 5, rows: 30, terrain: plains, paths: [{ kind: road, through: ["0202", "0229"] }] }
party:
  - { name: Ragna, level: 3, hp: 90, con: 14 }
  - { name: Ulf, level: 3, hp: 90 }
  - { name: Dobbin, kind: riding-horse, rider: Ulf, hp: 3 }
weather: [clear]
encounters: none
dice: { march: 20, damage: 6 }
start: "0202"
destination: "0229"
