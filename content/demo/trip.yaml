# The demo campaign. To play it under the other ruleset, change `rules` to day.
name: The Borrowed River
about: >-
  Lentmouth had forgotten that it only rents its river, until a man made of clay walked into the town hall with
  twenty days' notice and a bill for thirty-one years. The party is to carry the arrears, and one sealed jar of river
  water, to the landlord at the Water Court, in the desert beyond the mountains. The town's books say that the rent
  was sent every year, and the road it went by now ends at a tree.
rules: watch
seed: 7
season: autumn
map: map.yaml
tables: [tables.yaml]

# Under the day rules this is also the marching order. `load` is pounds of a member's own gear.
party:
  # A drover, who has been as far as the forest.
  - { name: Hester, level: 3, hp: 27, str: 14, con: 14, wis: 14, survival: 7, perception: 5, stealth: 4, load: 25 }
  # The town's bailiff. He carries the chest.
  - { name: Dunstan, level: 3, hp: 31, str: 17, con: 15, wis: 11, survival: 3, perception: 2, conSave: 4, load: 50 }
  # A wizard and notary, who needs her eight hours.
  - { name: Odile, level: 3, hp: 17, str: 9, con: 12, wis: 13, arcane: true, load: 12 }
  # A halfling well-sinker. On foot he would slow everyone, so he rides and holds the jar.
  - { name: Tib, level: 3, hp: 21, str: 10, con: 13, wis: 12, size: small, speed: 20, survival: 4, perception: 6, stealth: 7, load: 10 }
  - { name: Collateral, animal: true, kind: mule, hp: 13, con: 14, rider: Tib }

# Rations and gallons, on the mule and then on backs. A little more would slow the party, and the waste is dry.
supplies: { food: 60, water: 26, waterCapacity: 26 }

start: "0511"
destination: The Water Court
