rules: watch
seed: 11
map: moor.yaml
party:
  - { name: Ragna, level: 3, hp: 28, survival: 7, con: 14 }
  - { name: Ulf, level: 3, hp: 30, con: 12 }
  - { name: Mira, level: 3, hp: 20, arcane: true }
supplies: { food: 30, water: 5 }
weather: [clear]
encounters: [{ name: Wolves, size: medium }, { name: Boars, size: medium }]
start: "0802"
# One encounter, in the fourth watch. Navigation is left for the table to roll.
dice:
  encounter: [8, 8, 8, 1, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
  recognize: 20
  course: 20
  forage: 1
  thirst: 1
  damage: 2
