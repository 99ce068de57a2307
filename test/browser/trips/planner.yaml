# Straight over the moor, or round by the road.
name: Over the Moor
rules: watch
map:
  cols: 20
  rows: 20
  terrain: moor
  hexes: { "0303": lake }
  paths:
    - { kind: road, through: ["1005", "1607", "1612", "1014"] }
  sites:
    - { name: Far Inn, at: "1014", visibility: known }
party:
  - { name: Alice, survival: 2, hp: 30 }
  - { name: Bob, hp: 30 }
supplies: { food: 2, water: 2 }
weather: [clear]
encounters: none
start: "1005"
destination: Far Inn
