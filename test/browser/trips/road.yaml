# Nothing happens here unless the GM makes it.
rules: watch
seed: 11
map: moor.yaml
party:
  - { name: Ragna, level: 3, hp: 28, survival: 7, con: 14 }
  - { name: Ulf, level: 3, hp: 30, con: 12 }
  - { name: Mira, level: 3, hp: 20, arcane: true }
supplies: { food: 30, water: 30 }
weather: [clear]
encounters: none
start: "0202"
destination: Hob's Inn
