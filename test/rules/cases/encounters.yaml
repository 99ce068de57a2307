# Encounters. On plains one begins at 6d6 × 40 ft.
base:
  rules: watch
  map: { cols: 21, rows: 40, terrain: plains }
  party: [{ name: Alice, speed: 40 }, { name: Bob, speed: 40 }]
  weather: [clear]
  encounters: [{ name: Wolves }]
  start: "1110"
  orders: [&south { do: travel, heading: S }]
  dice: { navigation: 20, encounter: [1, 6, 6, 6, 6, 6, 6, 6], distance: 1, surprise: 6 }

cases:
  - name: C17 an encounter in a trip costs nothing
    expect: { hours: 4, miles: 12, encounters: [{ name: Wolves, kind: creatures, size: medium }] }
  - { name: C17 with none nothing is rolled, encounters: none, orders: [*south, camp], expect: { counts: { encounter: 0 } } }
  - name: C17 an entry's dice are rolled
    encounters: [{ name: Wolves, text: 2d4 wolves }]
    dice: { number: [3, 4] }
    expect: { encounters: [{ text: 7 wolves }] }
  - name: C17 a region's table outranks the terrain's
    encounters: null
    map: { regions: [{ name: Vale, hexes: ["1110"] }] }
    tables: &tables
      - { name: Grass, terrains: [plains], entries: [Bison] }
      - { name: Vale by day, regions: [Vale], when: day, entries: [Shepherd] }
      - { name: Vale by night, regions: [Vale], when: night, entries: [Wight] }
    orders: [active]
    expect: { encounters: [{ name: Shepherd }] }
  - name: C17 and differs in the dark
    encounters: null
    map: { regions: [{ name: Vale, hexes: ["1110"] }] }
    tables: *tables
    orders: [{ do: active, hours: 20 }]
    dice: { encounter: [8, 8, 8, 1, 1] }
    expect: { encounters: [{ name: Shepherd }, { name: Wight }] }
  - name: C17 C9 outside the region the family of the terrain decides
    encounters: null
    map: { terrain: steppe, regions: [{ name: Vale, hexes: ["0101"] }] }
    tables: *tables
    expect: { encounters: [{ name: Bison }] }
  - name: C17 an entry may call another table
    encounters: [{ table: Beasts }]
    tables: [{ name: Beasts, entries: [Boar] }]
    expect: { encounters: [{ name: Boar }] }
  - name: C17 a place that turns up is put on the map
    encounters: [{ name: Old Well, kind: hidden-place, place: { kind: ruin } }]
    orders: [active, *south, { do: travel, to: Old Well }]
    expect: { hex: "1110", found: [Old Well] }
  - name: C17 C10 a change of weather takes effect
    encounters: [{ name: Fog bank, kind: weather, weather: [fog] }]
    orders: [active, *south]
    expect: { miles: 6, weather: [mild, fog] }
  - name: C17 the GM can bring one now
    orders: [encounter]
    expect: { hours: 0, encounters: [{ name: Wolves }], counts: { encounter: 0 } }
  - name: C17 a fight's outcome is time, wounds and supplies
    encounters: none
    supplies: { food: 5, water: 5 }
    orders: [{ do: aftermath, hours: 1, fight: true, wounds: { Bob: 4 }, food: 3, water: -9 }]
    expect: { hours: 1, supplies: { food: 8, water: 0 }, party: { Alice: { hp: 10 }, Bob: { hp: 6 } } }

  - { name: W25 W27 240 ft is in the column for 160, expect: { encounters: [{ distance: 240, spotDc: 8 }] } }
  - { name: W25 exactly 320 ft reaches the next, dice: { distance: [3, 1, 1, 1, 1, 1] }, expect: { encounters: [{ distance: 320, spotDc: 10 }] } }
  - { name: "W25 1,280 ft is short of a quarter mile", dice: { distance: [6, 6, 6, 6, 6, 2] }, expect: { encounters: [{ distance: 1280, spotDc: 12 }] } }
  - { name: "W25 1,320 ft is one", dice: { distance: [6, 6, 6, 6, 6, 3] }, expect: { encounters: [{ distance: 1320, spotDc: 14 }] } }
  - { name: W25 the first column is 20 ft, map: { terrain: jungle }, expect: { encounters: [{ distance: 20, spotDc: 2 }] } }
  - { name: W25 each size smaller adds 4, encounters: [{ name: Rat, size: tiny }], expect: { encounters: [{ spotDc: 16 }] } }
  - { name: W25 each size larger takes 4, encounters: [{ name: Wyrm, size: colossal }], expect: { encounters: [{ spotDc: -8 }] } }
  - name: W25 night is dim light
    orders: [{ do: active, hours: 20 }]
    dice: { encounter: [8, 8, 8, 1, 1] }
    expect: { encounters: [{ spotDc: 8 }, { spotDc: 10 }] }
  - { name: W25 the GM can call the light bright, orders: [{ do: set, light: bright }, *south], expect: { encounters: [{ spotDc: 6 }] } }
  - { name: W25 or dim by day, orders: [{ do: set, light: dim }, *south], expect: { encounters: [{ spotDc: 10 }] } }
  - { name: W27 the DC is for a Medium observer, party: [{ name: Pip, size: small }], expect: { encounters: [{ spotDc: 8 }] } }

  - name: W26 there is a roll in every watch, whatever the party is doing
    orders: [{ do: travel, heading: S, hours: 8 }, camp]
    dice: { encounter: 2 }
    expect: { encounters: [], times: { encounter: [0, 4, 8, 12, 16, 20] } }
  - name: W26 and only one, however many orders
    orders: [{ do: active, hours: 1 }, { do: travel, heading: S, hours: 1 }, { do: rest, hours: 2 }]
    dice: { encounter: 1 }
    expect: { encounters: [{ doing: active }], counts: { encounter: 1 } }
  - name: W26 none is rolled until time passes
    orders: [{ do: set, weather: [rain] }, { do: travel, to: "1110" }]
    expect: { counts: { encounter: 0 } }
  - name: W26 one that is rolled happens, though the march ends early
    map: { hexMiles: 0.5 }
    orders: [{ do: travel, to: "1111" }]
    expect: { encounters: [{ name: Wolves }] }
  - name: W26 even at a halt
    map: { hexMiles: 0.5, hexes: { "1111": lake } }
    expect: { halted: ground, encounters: [{ name: Wolves }] }
  - { name: W26 a 2 is surprise, dice: { surprise: [2] }, expect: { encounters: [{ surprised: true }] } }
  - { name: W26 a 3 is not, dice: { surprise: [3] }, expect: { encounters: [{ surprised: false }] } }
  - { name: W9 a cautious party is still surprised on a 1, orders: [{ do: travel, heading: S, mode: cautious }], dice: { surprise: [1] }, expect: { encounters: [{ surprised: true }] } }
  - name: W9 its caution ends with the march
    orders: [{ do: travel, heading: S, mode: cautious }, active]
    dice: { encounter: [8, 1], surprise: [2] }
    expect: { encounters: [{ surprised: true }] }
  - name: W26 an encounter that is no fight does not break sleep
    party: [{ name: Eve, arcane: true, wounds: 5 }]
    orders: [rest]
    expect: { encounters: [{ doing: rest }], party: { Eve: { spells: true, hp: 6 } } }

  - name: D3 a 2 brings one and the night turn begins at 18:00
    rules: day
    orders: [{ do: active, hours: 12 }, { do: active, hours: 1 }]
    dice: { encounter: [3, 2] }
    expect: { times: { encounter: [0, 12] }, encounters: [{ distance: 240 }] }
  - name: D3 eight hours' march bring no more rolls
    rules: day
    expect: { counts: { encounter: 1 } }
  - name: D3 part of a forced hour brings one more
    rules: day
    orders: [{ do: travel, heading: S, hours: 8.5 }]
    expect: { counts: { encounter: 2 } }
  - name: D3 four forced hours bring only that one
    rules: day
    orders: [{ do: travel, heading: S, hours: 12 }]
    dice: { march: 20 }
    expect: { counts: { encounter: 2 } }
  - name: D3 the fifth brings another, besides the night's own
    rules: day
    orders: [{ do: travel, heading: S, hours: 13 }]
    dice: { march: 20, encounter: 1 }
    expect: { counts: { encounter: 4, distance: 4 } }
  - name: D4 single file places the members one behind another
    rules: day
    party: [Alice, Bob, Carol]
    expect: { encounters: [{ formation: single-file, ranks: [[Alice], [Bob], [Carol]] }] }
  - name: D4 pairs show who walks beside whom
    rules: day
    party: [Alice, Bob, Carol]
    formation: pairs
    expect: { encounters: [{ formation: pairs, ranks: [[Alice, Bob], [Carol]] }] }
  - { name: D10 with no lookout a 2 is surprise, rules: day, dice: { surprise: [2] }, expect: { encounters: [{ surprised: true }], counts: { lookout: 0 } } }
  - name: D10 a lookout who fails leaves it to the die
    rules: day
    orders: [&wary { do: travel, heading: S, tasks: { Bob: lookout } }]
    dice: { lookout: [11], surprise: [3] }
    expect: { encounters: [{ surprised: false }], counts: { surprise: 1 } }
  - name: D10 any lookout's success prevents surprise
    rules: day
    party: [Alice, Bob, { name: Carol, perception: 3, survival: 9 }]
    encounters: [{ name: Panther, stealth: 16 }]
    orders: [{ do: travel, heading: S, tasks: { Bob: lookout, Carol: lookout } }]
    dice: { lookout: [15, 13], surprise: 1 }
    expect: { encounters: [{ surprised: false }], dcs: { lookout: [16, 16] }, totals: { lookout: [15, 16] } }
  - { name: D10 a lookout rolls only when something comes, rules: day, orders: [*wary], dice: { encounter: 6 }, expect: { counts: { lookout: 0 } } }
  - name: D10 the leader sneaks for everyone, against 12
    rules: day
    party: [{ name: Alice, stealth: 2 }, { name: Bob, stealth: -5 }]
    orders: [&sneak { do: travel, heading: S, stealth: true }]
    dice: { stealth: [10] }
    expect: { encounters: [{ unnoticed: true }], rollers: { stealth: [Alice] }, dcs: { stealth: [12] } }
  - name: D10 or against the encounter's Perception
    rules: day
    encounters: [{ name: Hawk, perception: 15 }]
    orders: [*sneak]
    dice: { stealth: [14] }
    expect: { encounters: [{ unnoticed: false }], dcs: { stealth: [15] } }
  - name: D10 a song is +2 to the reaction and −5 to Stealth
    rules: day
    orders: [{ do: travel, heading: S, stealth: true, tasks: { Bob: sing } }]
    dice: { stealth: [10], reaction: [3, 4] }
    expect: { totals: { stealth: [5], reaction: [9] } }
  - name: D10 two singers are one song
    rules: day
    party: [Alice, Bob, Carol]
    orders: [{ do: travel, heading: S, tasks: { Bob: sing, Carol: sing } }]
    dice: { reaction: [3, 4] }
    expect: { totals: { reaction: [9] } }
  - name: D5 the slow pace is +5 to Stealth
    rules: day
    orders: [{ do: travel, heading: S, stealth: true, pace: slow }]
    dice: { stealth: [10] }
    expect: { totals: { stealth: [15] } }
  - name: D18 animals and wheels are −2 to Stealth, once for both
    rules: day
    party: [Alice, { name: Ned, kind: mule }]
    vehicles: [{ kind: cart, drawnBy: Ned }]
    orders: [*sneak]
    dice: { stealth: [10] }
    expect: { totals: { stealth: [8] } }
  - name: D14 whoever has the watch is the lookout
    rules: day
    orders: [{ do: rest, guard: [Bob, Bob, Bob, Bob, Bob, Bob, Bob, Bob] }]
    dice: { lookout: [12], surprise: 1 }
    expect: { encounters: [{ surprised: false, guards: [Bob] }], rollers: { lookout: [Bob] } }
  - name: D5 the pace gives the night's lookout nothing
    rules: day
    orders: [{ do: travel, heading: S, pace: slow }, { do: active, hours: 4 }, rest]
    dice: { encounter: [6, 1], lookout: [10] }
    expect: { totals: { lookout: [10] } }
