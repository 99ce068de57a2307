# The map of the other trips here: a waterless moor, with a road down its western side.
name: The Dry Moor
cols: 14
rows: 12
terrain: moor
paths:
  - { kind: road, through: ["0202", "0211"] }
sites:
  - { name: Hob's Inn, at: "0211", kind: inn, visibility: known }
  - { name: Old Cairn, at: "0810", kind: stones, visibility: known, note: "Heaped grey stones.", secret: "A wight sleeps under it." }
  - { name: Smugglers' Hole, at: "1104", kind: cave, visibility: hidden }
