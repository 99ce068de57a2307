rules: day
seed: 11
map: moor.yaml
party:
  - { name: Ragna, level: 3, hp: 28, survival: 5, con: 14 }
  - { name: Ulf, level: 3, hp: 30, con: 12 }
  - { name: Mira, level: 3, hp: 20 }
supplies: { food: 30, water: 5 }
weather: [clear]
encounters: [{ name: Wolves, size: medium }, { name: Boars, size: medium }]
start: "0802"
# One encounter, in the first night. Navigation is left for the table to roll.
dice:
  encounter: [6, 6, 6, 1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  course: 20
  forage: 1
  rations: 1
