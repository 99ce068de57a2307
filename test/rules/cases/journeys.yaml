# Journeys, with their policy, and abbreviated ones. At +8 Alice keeps the way on plains exactly 75% of the time,
# and she makes 3 mph there: 24 miles a day, or 18 if cautious.
# The policy: 1, when to go cautiously; 2, what to do when lost; 3, where the goal is missing; 4, when to forage.
base:
  rules: watch
  map: { cols: 21, rows: 40, terrain: plains }
  party: [{ name: Alice, speed: 40, hp: 30, survival: 8 }]
  weather: [clear]
  encounters: none
  start: "1110"
  orders: [{ do: journey, to: "1120" }]
  dice: { navigation: 20, veer: 1 }

cases:
  - { name: a journey is 8 hours a day and ends on arrival, supplies: { food: 9, water: 9 }, expect: { hours: 52, miles: 60, hex: "1120", supplies: { food: 7 }, counts: { march: 0, forage: 0 } } }
  - { name: a journey that arrives with the eighth hour makes no camp, orders: [{ do: journey, to: "1114" }], expect: { hours: 8 } }
  - { name: a journey to where the party stands takes no time, orders: [{ do: journey, to: "1110" }], expect: { hours: 0 } }
  - name: a journey counts the hours already marched that day
    orders: [{ do: travel, heading: S, hours: 6 }, { do: journey, to: "1115" }]
    expect: { hours: 26, counts: { march: 0 } }
  - { name: a journey's hours are for each day, orders: [{ do: journey, to: "1114", hours: 4 }], expect: { hours: 28 } }
  - { name: W8 a journey can be a forced march, orders: [{ do: journey, to: "1115", hours: 10 }], dice: { march: 20 }, expect: { hours: 10, dcs: { march: [12, 14] } } }
  - { name: a journey passes its stops, orders: [{ do: journey, to: "1110", via: ["1116"] }], expect: { miles: 72, hours: 56, hex: "1110" } }
  - { name: a journey needs a goal, orders: [{ do: journey }], expect: { refused: where to go } }
  - name: a journey gives up after 60 days
    party: [{ name: Snail, speed: 1, survival: 20 }]
    expect: { hours: 1440, miles: 36 } # 0.075 mph for 480 hours
  - { name: a journey gives up when there is no way, map: { hexes: { "1120": sea } }, expect: { hours: 0, halted: no-route } }
  - name: C13 a journey gives up when a member cannot go on
    party: [{ name: Alice, speed: 40, hp: 5, survival: 8 }]
    supplies: { food: 9, water: 0 }
    dice: { forage: 1, thirst: 1, damage: 6 }
    expect: { hours: 24, miles: 24, halted: collapse }
  - name: W22 a journey's tasks are done in camp
    orders: [{ do: journey, to: "1115", tasks: { Alice: forage } }]
    expect: { hours: 26, times: { forage: [8, 12] } }
  - name: D10 under the day rules they are done each turn
    rules: day
    party: [Alice, Bob]
    orders: [{ do: journey, to: "1115", tasks: { Bob: forage } }]
    expect: { hours: 26, times: { forage: [0, 12, 24] } }
  - { name: D5 a journey keeps its pace, rules: day, orders: [{ do: journey, to: "1120", pace: fast }], expect: { hours: 32 } }

  - name: policy 1 under 75% the party goes cautiously
    party: [{ name: Alice, speed: 40, survival: 7 }]
    orders: [{ do: journey, to: "1113" }]
    expect: { hours: 8, dcs: { navigation: [10, 10] } }
  - name: policy 1 unless a mode was ordered
    party: [{ name: Alice, speed: 40 }]
    orders: [{ do: journey, to: "1113", mode: normal }]
    expect: { hours: 6, dcs: { navigation: [14, 14] } }
  - name: policy 1 a road needs no caution
    party: [{ name: Alice, speed: 40 }]
    map: { paths: [{ kind: road, through: ["1101", "1140"] }] }
    orders: [{ do: journey, to: "1114" }]
    expect: { hours: 6 }
  - name: policy 1 a party that does not know it is lost does not slow down
    orders: [{ do: journey, to: "1114" }]
    dice: { navigation: [1, 20, 20, 20], recognize: [1], course: 20 }
    expect: { hex: "1114", dcs: { recognize: [14] } }
  - name: policy 2 at even odds the party sets a new course
    party: [{ name: Alice, speed: 40, survival: 13 }] # DC 24 takes an 11
    orders: [{ do: set, lost: aware, veer: 60 }, { do: journey, to: "1114" }]
    dice: { course: 11 }
    expect: { hex: "1114", lost: "no", times: { course: [0] }, counts: { north: 0 } }
  - name: policy 2 at poor odds it finds north, and goes on cautiously by dead reckoning
    party: [{ name: Alice, speed: 40, survival: 8 }] # even DC 20 takes a 12
    orders: [{ do: set, lost: aware, veer: 60 }, { do: journey, to: "1113" }]
    dice: { north: 20 }
    expect: { hours: 8, hex: "1113", times: { north: [0] }, dcs: { navigation: [10, 10] }, counts: { course: 0 } }
  - name: policy 2 under the day rules it always sets a course
    rules: day
    map: { terrain: forest-sparse }
    party: [{ name: Alice, survival: -4 }]
    orders: [{ do: journey, to: "1114" }]
    dice: { navigation: [14, 20, 20], course: 20 }
    expect: { hex: "1114", times: { course: [4] } }
  - name: policy 3 where the goal should be, it stays and tries a course each watch
    orders: [{ do: journey, to: "1111" }]
    dice: { navigation: [1, 20, 20], course: [1, 1, 20] }
    expect: { hex: "1111", miles: 12, times: { course: [2, 4, 8] } }
  - name: policy 3 but not in its sleep
    party: [{ name: Alice, speed: 40 }]
    orders: [{ do: journey, to: "1111", mode: normal }]
    dice: { navigation: [1, 20, 20], course: [1, 1, 1, 1, 20] }
    expect: { hex: "1111", times: { course: [2, 4, 8, 12, 24] } }
  - name: policy 4 with under two days' stock everyone but the navigator forages
    party: &three [{ name: Alice, speed: 40, survival: 8 }, { name: Bob, speed: 40 }, { name: Carol, speed: 40 }]
    supplies: { food: 5.9, water: 30 }
    orders: [{ do: journey, to: "1115" }]
    dice: { forage: 1 }
    expect: { rollers: { forage: [Bob, Carol, Bob, Carol] } }
  - name: policy 4 with exactly two days' nobody does
    party: *three
    supplies: { food: 6, water: 6 }
    orders: [{ do: journey, to: "1115" }]
    expect: { counts: { forage: 0 } }
  - name: policy 4 they look for what is shorter
    rules: day
    party: [Alice, Bob]
    supplies: { food: 3, water: 2, waterCapacity: 9 }
    orders: [{ do: journey, to: "1112" }]
    dice: { forage: 20, yield: 5 }
    expect: { supplies: { food: 3, water: 7 }, rollers: { forage: [Bob] } }
  - name: policy 4 D5 a party in a hurry forages only in camp
    rules: day
    party: [Alice, Bob]
    supplies: { food: 3, water: 30 }
    orders: [{ do: journey, to: "1115", pace: fast }]
    expect: { hours: 8, counts: { forage: 0 } }

  - name: D22 it serves the watch rules, with nobody lost and a part day counted whole
    supplies: { food: 9, water: 9 }
    encounters: [{ name: Pedlar }]
    orders: [&short { do: abbreviate, to: "1120" }]
    dice: { navigation: 1, encounter: 1 }
    expect: { hours: 72, miles: 60, hex: "1120", supplies: { food: 6, water: 6 }, encounters: [{ name: Pedlar }], counts: { navigation: 0 } }
  - { name: D22 exactly two days' march is two days, rules: day, orders: [{ do: abbreviate, to: "1118" }], expect: { hours: 48 } }
  - { name: D22 the pace sets the days, rules: day, orders: [{ do: abbreviate, to: "1120", pace: slow }], expect: { hours: 96 } }
  - { name: D22 and so does the mode, orders: [{ do: abbreviate, to: "1120", mode: exploring }], expect: { hours: 120 } }
  - { name: D22 with no encounters there is none, rules: day, orders: [*short], expect: { encounters: [] } }
  - name: D22 the weather is the climate's usual
    rules: day
    weather: null
    map: { climate: desert }
    supplies: { food: 20, water: 20 }
    orders: [*short]
    dice: { weather: [1, 95, 95, 95], exposure: 20 }
    expect: { hours: 72, supplies: { food: 14, water: 14 } }
  - name: D22 a storm on the first morning does not slow it
    weather: null
    orders: [{ do: abbreviate, to: "1118" }]
    dice: { weather: 95 }
    expect: { hours: 48 }
  - name: D22 ration rolls are still made
    rules: day
    supplies: { food: 20, water: 20 }
    rations: { food: half }
    orders: [*short]
    dice: { rations: 20 }
    expect: { supplies: { food: 18.5 }, dcs: { rations: [10, 10, 10] } }
  - name: D22 its rations last for the journey, the last night included, and no longer
    supplies: { food: 20, water: 20 }
    orders: [{ do: abbreviate, to: "1120", rations: { food: half } }, camp]
    expect: { hours: 96, supplies: { food: 17.5, water: 16 } }
  - name: D22 its rations stand in for those in force, which then return
    rules: day
    supplies: { food: 20, water: 20 }
    rations: { food: half }
    orders: [{ do: abbreviate, to: "1120", rations: full }, camp]
    dice: { rations: 20 }
    expect: { supplies: { food: 16.5 }, dcs: { rations: [10] } }
  - name: D22 foraging rolls are still made
    rules: day
    party: [Alice, Bob]
    supplies: { food: 20, water: 20 }
    orders: [{ do: abbreviate, to: "1114", tasks: { Bob: forage } }]
    dice: { forage: [20, 1], yield: 5 }
    expect: { supplies: { food: 23 } }
  - name: D22 afterwards the party can get lost again
    orders: [{ do: abbreviate, to: "1114" }, { do: travel, heading: S }]
    dice: { navigation: 1 }
    expect: { lost: unaware }
  - { name: D22 D5 the pace still rules out foraging, rules: day, party: [Alice, Bob], orders: [{ do: abbreviate, to: "1120", pace: fast, tasks: { Bob: forage } }], expect: { refused: D5 } }

  - name: a journey that is lost at the map's edge for good still ends after 60 days
    rules: day
    map: { terrain: forest-medium }
    party: [Alice]
    start: "0101"
    orders: [{ do: journey, to: "0105" }]
    dice: { navigation: 1, course: 1, veer: 6 }
    expect: { hours: 1440, hex: "0101" }
