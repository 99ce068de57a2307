name: The Country Beyond Hadstow and the Harrows
rules: day
seed: 11
map: moor.yaml
party:
  - { name: Ragna, str: 8, survival: 5 }
  - { name: Ulf, str: 8 }
  - { name: Mira, str: 8, arcane: true }
  - { name: Tib, str: 8 }
  - { name: Merric (Halfling Barbarian), str: 8 }
  - { name: Quillathe (Elf Ranger), str: 8 }
  - { name: Collateral, kind: mule }
supplies: { food: 30, water: 30 }
encounters: [{ name: Boar, kind: game }]
start: "0211"
