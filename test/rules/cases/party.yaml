# The party, its animals and its load, under the watch rules. On this road, a watch's miles are 0.4 of the speed in feet.
base:
  rules: watch
  map: { cols: 21, rows: 40, terrain: plains, paths: [{ kind: road, through: ["1101", "1140"] }] }
  party: [{ name: Alice, hp: 30 }]
  weather: [clear]
  encounters: none
  start: "1110"
  orders: [{ do: travel, to: "1140" }]
  dice: { navigation: 20 }

cases:
  - name: C13 a rider moves at the mount's speed
    party: [{ name: Pip, speed: 20 }, &horse { name: Dapple, animal: true, size: large, speed: 50, rider: Pip }]
    expect: { miles: 20 }
  - name: C13 even when that is slower
    party: [{ name: Alice, speed: 40 }, { name: Ox, animal: true, size: large, speed: 20, rider: Alice }]
    expect: { miles: 8 }
  - name: C13 one walker holds the riders back
    party: [Alice, { name: Pip, speed: 20 }, *horse]
    expect: { miles: 12 }
  - name: C13 a rider's own load does not slow the mount
    party: [{ name: Pip, str: 10, load: 90 }, *horse]
    expect: { miles: 20 }
  - name: C13 a ration weighs 1 lb and a gallon 8
    party: [{ name: Alice, str: 9 }] # a third of 90 lb is 30
    supplies: { food: 6, water: 3 }
    expect: { miles: 12 }
  - name: C13 so one ration more is too many
    party: [{ name: Alice, str: 9 }]
    supplies: { food: 7, water: 3 }
    expect: { miles: 8 }
  - name: C13 the stock goes on animals first
    party: [{ name: Alice, str: 9 }, { name: Ned, animal: true, speed: 40, capacity: 600 }]
    supplies: { food: 100, water: 10 }
    expect: { miles: 9 } # leading
  - name: C13 what the animals cannot take goes on people
    party: [{ name: Alice, str: 9 }, { name: Ned, animal: true, speed: 60, capacity: 60 }]
    supplies: { food: 91, water: 0 }
    expect: { miles: 6 } # 31 lb slow Alice to 20 ft; leading
  - name: C13 people share the stock by the room that they have
    party: [{ name: Alice, str: 3 }, { name: Bob, str: 18 }] # 30 and 300 lb, so 10 and 100 of the 110
    supplies: { food: 110, water: 0 }
    expect: { miles: 12 }
  - name: C13 a member with no Strength score carries anything
    party: [{ name: Alice, str: 3 }, { name: Bob, load: 5000 }]
    supplies: { food: 500, water: 100 }
    expect: { miles: 12 }
  - name: C13 eating lightens the load
    party: [{ name: Alice, str: 9 }]
    supplies: { food: 7, water: 3 }
    orders: [camp, { do: travel, to: "1140" }]
    expect: { miles: 12 }
  - name: C13 a member who is knocked out halts the party
    party: [Alice, { name: Bob, nonlethal: 11 }]
    expect: { hours: 0, miles: 0, halted: collapse }
  - name: C13 until the GM has them carried
    party: [Alice, { name: Bob, nonlethal: 11 }]
    orders: [{ do: set, members: [{ name: Bob, presence: carried }] }, { do: travel, to: "1140" }]
    expect: { miles: 12 }
  - name: C13 or waits for them
    party: [Alice, { name: Bob, nonlethal: 11 }]
    orders: [camp, { do: travel, to: "1140" }]
    expect: { miles: 12, party: { Bob: { nonlethal: 3, collapsed: false } } }
  - name: C13 one who is left neither slows the party nor eats
    party: [Alice, { name: Bob, speed: 10, presence: left }]
    supplies: { food: 5, water: 5 }
    orders: [{ do: travel, to: "1140" }, camp]
    expect: { miles: 12, supplies: { food: 4, water: 4 } }
  - name: C13 one who is carried eats, and does not march
    party: [Alice, { name: Bob, speed: 10, presence: carried }]
    supplies: { food: 5, water: 5 }
    orders: [{ do: travel, to: "1140", hours: 9 }, camp]
    dice: { march: 20 }
    expect: { miles: 27, supplies: { food: 3, water: 3 }, rollers: { march: [Alice] } }
  - name: C13 a rider whose mount is left walks
    party: [{ name: Pip, speed: 20 }, *horse]
    orders: [{ do: set, members: [{ name: Dapple, presence: left }] }, { do: travel, to: "1140" }]
    expect: { miles: 8 }

  - name: C15 a mule is Large and walks 30 ft
    party: [{ name: Alice, speed: 40 }, { name: Ned, kind: mule }]
    supplies: { food: 10, water: 10 }
    orders: [{ do: travel, to: "1140" }, { do: rest, hours: 20 }]
    expect: { miles: 9, supplies: { food: 5, water: 5 } }
  - name: C15 a mule carries 690 lb, and Alice the rest
    party: [{ name: Alice, str: 1 }, { name: Ned, kind: mule }]
    supplies: { food: 700, water: 0 }
    expect: { hours: 4, halted: null }
  - name: C15 but not a pound more
    party: [{ name: Alice, str: 1 }, { name: Ned, kind: mule }]
    supplies: { food: 701, water: 0 }
    expect: { refused: W11 }
  - name: C15 under the day rules a mule is Medium and carries 420 lb
    rules: day
    party: [Alice, { name: Ned, kind: mule, load: 420, grazes: false }]
    supplies: { food: 10, water: 10 }
    orders: [{ do: travel, to: "1140" }, camp]
    expect: { miles: 24, supplies: { food: 8, water: 8 } }
  - name: C15 D17 and is slowed by more
    rules: day
    party: [Alice, { name: Ned, kind: mule, load: 421 }]
    expect: { miles: 12 }
  - name: C15 an animal with no capacity given has no limit
    party: [{ name: Alice, str: 1 }, { name: Ned, animal: true }]
    supplies: { food: 9000, water: 0 }
    expect: { miles: 9 }
  - name: C15 W10 wheels keep their speed on the road, and a draught animal is not led
    party: &carter [Alice, { name: Ned, animal: true }]
    vehicles: &cart [{ kind: cart, speed: 30, drawnBy: Ned }]
    expect: { miles: 12 }
  - name: C15 off the road wheels halve speed
    party: *carter
    vehicles: *cart
    orders: [{ do: travel, heading: SE }]
    expect: { miles: 4.5 }
  - name: C15 wheels cannot enter a swamp
    party: *carter
    vehicles: *cart
    map: { hexes: { "1210": swamp } }
    orders: [{ do: travel, heading: SE }]
    expect: { miles: 3, hex: "1110", halted: ground }
  - name: C15 except on a road
    party: *carter
    vehicles: *cart
    map: { hexes: { "1111": swamp } }
    orders: [{ do: travel, to: "1111" }]
    expect: { hours: 2.333, hex: "1111" } # 3/3 + 3/2.25
  - name: C15 a route with wheels goes round the mountains
    party: *carter
    vehicles: *cart
    map: { hexes: { "1111": mountains }, paths: [] }
    orders: [{ do: journey, to: "1112" }]
    expect: { miles: 18, hex: "1112" }
  - name: C15 C13 the stock goes on the cart
    party: [{ name: Alice, str: 1 }, { name: Ned, animal: true, capacity: 1 }]
    vehicles: [{ kind: cart, speed: 30, capacity: 300, drawnBy: Ned }]
    supplies: { food: 300, water: 0 }
    expect: { miles: 12 }

  - name: W11 exactly a third of the most is a light load
    party: [{ name: Alice, str: 13, load: 50 }]
    expect: { miles: 12 }
  - { name: W11 a pound more slows 30 ft to 20, party: [{ name: Alice, str: 13, load: 51 }], expect: { miles: 8 } }
  - { name: W11 two thirds of 20 ft round up to 15, party: [{ name: Alice, speed: 20, str: 10, load: 34 }], expect: { miles: 6 } }
  - { name: W11 two thirds of 40 ft round up to 30, party: [{ name: Alice, speed: 40, str: 10, load: 34 }], expect: { miles: 12 } }
  - { name: W11 exactly the most can be carried, party: [{ name: Alice, str: 10, load: 100 }], expect: { miles: 8 } }
  - { name: W11 a pound more cannot, party: [{ name: Alice, str: 10, load: 101 }], expect: { refused: W11 } }
  - name: W11 W12 a load that fatigue makes too heavy halts the march
    party: [{ name: Alice, hp: 30, str: 10, load: 81 }]
    orders: [{ do: travel, to: "1140", mode: hustle }]
    expect: { hours: 2, miles: 8, halted: overloaded }
  - { name: W11 Small carries three quarters, party: [{ name: Pip, size: small, str: 10, load: 25 }], expect: { miles: 12 } }
  - { name: W11 and is slowed sooner, party: [{ name: Pip, size: small, str: 10, load: 26 }], expect: { miles: 8 } }
  - name: W11 damage to Strength lowers the limit
    party: [{ name: Alice, str: 10, load: 30, abilityDamage: { str: 2 } }]
    expect: { miles: 8 }

  - name: W12 fatigue costs 2 Strength
    party: [{ name: Alice, str: 11, load: 31, sleepless: true }] # a third of 90 lb is 30
    expect: { miles: 8, party: { Alice: { fatigued: true, exhausted: false } } }
  - { name: W12 and no more, party: [{ name: Alice, str: 11, load: 30, sleepless: true }], expect: { miles: 12 } }
  - name: W12 fatigue costs 2 Dexterity, which is 1 on Stealth
    party: [{ name: Alice, dex: 14, sleepless: true }]
    orders: [{ do: check, who: Alice, skill: stealth, dc: 10 }]
    dice: { check: 10 }
    expect: { rolls: [{ total: 11 }] }
  - name: W12 a cause never stacks with itself
    orders: [{ do: active, hours: 72, tasks: { Alice: other } }]
    expect: { party: { Alice: { fatigued: true, exhausted: false } } }
  - name: W12 hustling and a forced march are one cause
    orders: [{ do: travel, to: "1140", hours: 2, mode: hustle }, { do: travel, to: "1140", hours: 7 }]
    dice: { march: [1], damage: [2] }
    expect: { party: { Alice: { nonlethal: 3, fatigued: true, exhausted: false } } }
  - name: W12 two causes exhaust, which halves speed from that moment
    party: [{ name: Alice, hp: 30, sleepless: true }]
    orders: [{ do: travel, to: "1140", hours: 3, mode: hustle }] # 6 + 6 + 3
    expect: { miles: 15, party: { Alice: { exhausted: true } } }
  - name: W12 exhaustion costs 6 Strength
    party: [{ name: Alice, hp: 30, str: 15, load: 31, sleepless: true }]
    orders: [{ do: travel, to: "1140", hours: 2, mode: hustle }, { do: travel, to: "1140", hours: 2 }]
    expect: { miles: 14 } # 12, then 2 hours at 20 ft halved
  - name: W12 hunger and thirst are two causes
    supplies: { food: 0, water: 0 }
    orders: [camp, camp, camp, camp]
    dice: { hunger: 1, thirst: 1, damage: 1 }
    expect: { party: { Alice: { nonlethal: 5, exhausted: true } } }
  - name: W12 nonlethal damage below the hit points left does not slow
    party: [{ name: Alice, wounds: 4, nonlethal: 5 }]
    expect: { miles: 12 }
  - name: W12 equal to them, it halves speed
    party: [{ name: Alice, wounds: 4, nonlethal: 6 }]
    expect: { miles: 6, party: { Alice: { collapsed: false } } }
  - name: W12 more knocks the member out, in the middle of a march
    party: [{ name: Alice, hp: 2 }]
    orders: [{ do: travel, to: "1140", mode: hustle }]
    expect: { hours: 3, miles: 18, halted: collapse, party: { Alice: { nonlethal: 3, collapsed: true } } }

  - name: C16 a member can need no food
    party: [Alice, { name: Bob, talents: { noFood: true } }]
    supplies: { food: 5, water: 5 }
    orders: [camp]
    expect: { supplies: { food: 4, water: 3 } }
  - name: C16 or no water, and never rolls for thirst
    party: [Alice, { name: Bob, talents: { noWater: true } }]
    supplies: { food: 5, water: 0 }
    orders: [camp]
    expect: { rollers: { thirst: [Alice] } }
  - name: C16 or less sleep
    party: [Alice, { name: Bob, talents: { sleep: 2 } }]
    orders: [{ do: active, hours: 22, tasks: { Alice: other, Bob: other } }, { do: rest, hours: 2, guard: none }]
    expect: { party: { Alice: { fatigued: true }, Bob: { fatigued: false } } }
  - name: C16 one who ignores heat drinks no more for it
    party: [Alice, { name: Bob, talents: { ignoreHeat: true } }]
    weather: [hot]
    supplies: { food: 5, water: 5 }
    orders: [camp]
    expect: { supplies: { water: 2 } }
  - name: C16 D9 one who ignores cold is spared the roll
    rules: day
    party: [Alice, { name: Bob, talents: { ignoreCold: true } }, { name: Carol, talents: { ignoreHeat: true } }]
    weather: [cold]
    expect: { rollers: { exposure: [Alice, Carol] } }
  - name: C16 a bonus on a kind of roll counts only there
    party: [{ name: Alice, talents: { bonuses: [{ name: Keen nose, on: forage, value: 4 }] } }]
    orders: [{ do: travel, heading: S, mode: cautious, tasks: { Alice: forage } }]
    dice: { navigation: 10, forage: 10 }
    expect: { totals: { navigation: [10], forage: [14] } }
  - name: C16 a bonus on a skill counts on all its rolls
    party: [{ name: Alice, talents: { bonuses: [{ name: Ranger, on: survival, value: 2 }] } }]
    orders: [{ do: travel, heading: S, mode: cautious, tasks: { Alice: forage } }]
    dice: { navigation: 10, forage: 10 }
    expect: { totals: { navigation: [12], forage: [12] } }
  - name: C16 advantage keeps the higher of two dice
    party: [{ name: Alice, talents: { bonuses: [{ name: Ranger, on: navigation, advantage: true }] } }]
    orders: [{ do: travel, heading: S }]
    dice: { navigation: [3, 17] }
    expect: { totals: { navigation: [17] }, lost: "no" }
  - name: C16 conjured food and water spare the stock
    party: [Alice, Bob, Carol]
    conjure: { food: 2, water: 3 }
    supplies: { food: 5, water: 5 }
    orders: [camp, camp]
    expect: { supplies: { food: 3, water: 5 } }
  - name: C16 a party that cannot get lost in a family of terrain makes no check there
    map: { terrain: forest-dense }
    neverLost: [forest]
    orders: [{ do: travel, heading: S }]
    dice: { navigation: 1 }
    expect: { lost: "no", counts: { navigation: 0 } }
  - name: C16 but does as it comes out
    map: { hexes: { "1110": forest-dense } }
    neverLost: [forest-dense]
    orders: [{ do: travel, heading: S }]
    expect: { dcs: { navigation: [14] }, times: { navigation: [2] } }

  - name: C18 a 20 can fail
    party: [{ name: Alice, survival: -7 }]
    orders: [{ do: travel, heading: S }]
    expect: { lost: unaware }
  - name: C18 a 1 can succeed, exactly at the DC
    party: [{ name: Alice, survival: 13 }]
    orders: [{ do: travel, heading: S }]
    dice: { navigation: 1 }
    expect: { lost: "no", totals: { navigation: [14] } }
  - name: C18 modifiers round down, and members roll in the order of the list
    party: [{ name: Zed, con: 9 }, { name: Alice, con: 11 }, { name: Moe, con: 7 }, { name: Bob, con: 19 }]
    orders: [{ do: travel, to: "1140", hours: 9 }]
    dice: { march: [20, 19, 18, 10] }
    expect: { rollers: { march: [Zed, Alice, Moe, Bob] }, totals: { march: [19, 19, 16, 14] } }
  - name: C18 Survival defaults to the Wisdom modifier
    party: [{ name: Alice, wis: 17 }]
    orders: [{ do: travel, heading: S }]
    expect: { totals: { navigation: [23] } }
  - name: C18 a Survival that is given replaces it
    party: [{ name: Alice, wis: 17, survival: 1 }]
    orders: [{ do: travel, heading: S }]
    expect: { totals: { navigation: [21] } }
  - name: C19 real faces are used in order, and then the seed takes over
    orders: [{ do: active, hours: 12, tasks: { Alice: forage } }]
    dice: { forage: [3, 4] }
    expect: { rolls: [{ faces: [3], source: real }, { faces: [4], source: real }, { source: seed }] }
  - name: C19 a face that the die does not have is refused
    orders: [{ do: travel, heading: S }]
    dice: { navigation: [1], veer: [7] }
    expect: { refused: veer }
  - name: C13 nobody is slowed while another has room to spare
    party: [{ name: Alice, str: 10, load: 30 }, { name: Bob, str: 10 }] # a third is 33 lb each, so there is room for 36
    supplies: { food: 36, water: 0 }
    expect: { miles: 12 }
  - name: C13 nor is a pack animal
    party: [{ name: Alice, str: 10 }, { name: Mule, kind: mule }] # 230 lb on the mule and 33 on Alice; leading is 3/4
    supplies: { food: 263, water: 0 }
    expect: { miles: 9 }
  - name: C16 conjured food does not pile up
    conjure: { food: 45 }
    supplies: { food: 5, water: 5 }
    orders: [{ do: camp }, { do: camp }]
    expect: { supplies: { food: 5, water: 3 } }
  - name: W4 a rest of more than a day restores slots, however short its last part
    party: [{ name: Eve, arcane: true }]
    orders: [{ do: rest, hours: 30 }]
    expect: { party: { Eve: { spells: true } } }
  - name: W8 after a night with no 4 unbroken hours, a journey stays in camp for a day
    orders:
      - { do: travel, to: "1115", hours: 8 }
      - { do: active, hours: 8 }
      - { do: rest, wakeAt: [3, 6] }
      - { do: journey, to: "1115" }
    expect: { hours: 50, counts: { march: 0 } }
  - name: W13 a trail allows single file only
    map: { paths: [{ kind: trail, through: ["1101", "1140"] }] }
    formation: pairs
    encounters: [Wolves]
    dice: { encounter: 1 }
    expect: { encounters: [{ formation: single-file }] }
  - name: D22 the day after an abbreviated journey has its weather rolled
    weather: null
    orders: [{ do: abbreviate, to: "1116" }]
    expect: { hours: 48, counts: { weather: 2 } }
