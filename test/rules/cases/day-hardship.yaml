# Rest, supplies, exhaustion and animals, under the day rules.
base:
  rules: day
  map: { cols: 21, rows: 40, terrain: plains }
  party: [{ name: Alice, exhaustion: 1 }]
  supplies: { food: 20, water: 20 }
  guide: true
  weather: [clear]
  encounters: none
  start: "1110"
  orders: [camp]
  dice: { march: 20, rations: 20, exposure: 20 }

cases:
  - { name: D14 a rest is 8 hours and removes a level at once, orders: [rest], expect: { hours: 8, party: { Alice: { exhaustion: 0 } } } }
  - { name: D14 a little less is no rest, orders: [{ do: rest, hours: 7.9 }, { do: active, hours: 16.1 }], expect: { party: { Alice: { exhaustion: 2 } } } }
  - { name: D14 nor is a broken one, orders: [{ do: active, hours: 14 }, { do: rest, hours: 10, wakeAt: [5] }], expect: { party: { Alice: { exhaustion: 2 } } } }
  - { name: D14 eight hours after the break are one, orders: [{ do: active, hours: 14 }, { do: rest, hours: 10, wakeAt: [2] }], expect: { party: { Alice: { exhaustion: 0 } } } }
  - { name: D14 the level falls only when the day ends, orders: [{ do: active, hours: 23.9 }], expect: { party: { Alice: { exhaustion: 1 } } } }
  - { name: D14 a morning's rest serves its day, orders: [rest, { do: active, hours: 16 }], expect: { party: { Alice: { exhaustion: 0 } } } }
  - { name: D14 but not the next, orders: [camp, { do: active, hours: 24 }], expect: { party: { Alice: { exhaustion: 1 } } } }
  - { name: D14 one long rest removes one level, party: [{ name: Alice, exhaustion: 3 }], orders: [{ do: rest, hours: 16 }], expect: { party: { Alice: { exhaustion: 2 } } } }
  - { name: D14 so does a day in bed, party: [{ name: Alice, exhaustion: 3 }], orders: [bed-rest], expect: { hours: 24, party: { Alice: { exhaustion: 2 } } } }
  - name: D14 a rest that runs an hour past 06:00 does not serve the new day as well
    orders: [{ do: active, hours: 16 }, { do: rest, hours: 9 }, { do: active, hours: 23 }]
    expect: { party: { Alice: { exhaustion: 1 } } }
  - name: D14 one that runs eight hours past it does
    orders: [{ do: active, hours: 16 }, { do: rest, hours: 16 }, { do: active, hours: 16 }]
    expect: { party: { Alice: { exhaustion: 0 } } }
  - name: D14 and so does a second whole stretch after a break
    orders: [{ do: active, hours: 12 }, { do: rest, hours: 24, wakeAt: [9] }, { do: active, hours: 12 }]
    expect: { party: { Alice: { exhaustion: 0 } } }
  - name: D14 a rest that is too late for one day serves the next
    orders: [{ do: active, hours: 18 }, rest, { do: active, hours: 22 }]
    expect: { party: { Alice: { exhaustion: 1 } } }
  - name: D14 taking turns at the watch does not spoil the rest
    party: [{ name: Alice, exhaustion: 1 }, { name: Bob, exhaustion: 1, arcane: true }]
    orders: [rest]
    expect: { hours: 8, party: { Alice: { exhaustion: 0 }, Bob: { exhaustion: 0 } } }
  - name: D14 a late camp runs past 06:00, and its rest wins back the level that the day cost
    orders: [{ do: active, hours: 18 }, camp]
    expect: { hours: 26, party: { Alice: { exhaustion: 1 } } }

  - { name: D15 a day is a pound and a gallon, expect: { supplies: { food: 19, water: 19 }, counts: { rations: 0 } } }
  - { name: D15 a Small person needs as much, party: [{ name: Pip, size: small }], expect: { supplies: { food: 19, water: 19 } } }
  - { name: D15 heat doubles both, weather: [hot], expect: &doubled { supplies: { food: 18, water: 18 } } }
  - { name: D15 so does cold, weather: [cold], expect: *doubled }
  - { name: D15 and ending the day in dry terrain, map: { hexes: { "1111": badlands } }, orders: [{ do: travel, to: "1111" }, camp], expect: *doubled }
  - { name: D15 but not leaving it, map: { hexes: { "1110": badlands } }, orders: [{ do: travel, to: "1111" }, camp], expect: { supplies: { food: 19, water: 19 } } }
  - { name: D15 nor a storm, weather: [storm], expect: { supplies: { food: 19, water: 19 } } }
  - { name: D15 half food is DC 10, rations: { food: half }, dice: { rations: [10] }, expect: { dcs: { rations: [10] }, party: { Alice: { exhaustion: 1 } } } }
  - { name: D15 half water is DC 15, rations: { water: half }, dice: { rations: [14] }, expect: { dcs: { rations: [15] }, party: { Alice: { exhaustion: 2 } } } }
  - { name: D15 nothing of either is one level, supplies: { food: 0, water: 0 }, expect: { party: { Alice: { exhaustion: 2 } } } }
  - { name: D15 half food and no water need no roll, rations: { food: half, water: none }, expect: { party: { Alice: { exhaustion: 2 } }, counts: { rations: 0 } } }
  - { name: D15 a plain ration is half in harsh weather, weather: [hot], supplies: { food: 1 }, expect: { dcs: { rations: [10] } } }
  - { name: D15 an early rest is judged by the stock then, supplies: { food: 0.9 }, orders: [rest], expect: { party: { Alice: { exhaustion: 1 } } } }
  - { name: D15 and by the rations ordered, rations: half, orders: [rest], expect: { party: { Alice: { exhaustion: 1 } } } }
  - { name: D15 the last full ration counts for the night's rest, supplies: { food: 1, water: 1 }, expect: { party: { Alice: { exhaustion: 0 } } } }
  - { name: D15 C9 a spring counts as full water, supplies: { water: 0 }, map: { springs: ["1110"] }, orders: [rest], expect: { party: { Alice: { exhaustion: 0 } } } }
  - { name: D15 with no stock given a rest always helps, supplies: null, expect: { party: { Alice: { exhaustion: 0 } } } }

  - name: D16 the first level spoils checks
    orders: [{ do: active, tasks: { Alice: forage } }]
    dice: { forage: [3, 20] }
    expect: { rolls: [{ faces: [3, 20], total: 3 }] }
  - { name: D16 but not speed, orders: [&south { do: travel, heading: S }], expect: { miles: 24 } }
  - name: D16 the second does not spoil saves
    party: [{ name: Alice, exhaustion: 2 }]
    rations: half
    dice: { rations: [20, 1] }
    expect: { rolls: [{ faces: [20] }] }
  - name: D16 the third does
    party: [{ name: Alice, exhaustion: 3 }]
    rations: half
    dice: { rations: [20, 1] }
    expect: { rolls: [{ faces: [20, 1], total: 1 }], party: { Alice: { exhaustion: 4 } } }
  - { name: D16 the fourth halves the maximum hit points, party: [{ name: Alice, hp: 20, exhaustion: 4 }], orders: [*south], expect: { miles: 12, party: { Alice: { hp: 10 } } } }
  - { name: D16 the fifth cannot move, party: [{ name: Alice, exhaustion: 5 }, Bob], orders: [*south], expect: { hours: 0, halted: collapse } }
  - name: D16 C13 one who is carried needs somebody to carry them
    party: [{ name: Alice, exhaustion: 5, presence: carried }]
    orders: [*south]
    expect: { miles: 0, halted: collapse }
  - { name: D16 a rest gets the fifth level moving again, party: [{ name: Alice, exhaustion: 5 }, Bob], orders: [camp, *south], expect: { miles: 12 } }
  - name: D16 the sixth is death, which no rest undoes
    party: [{ name: Alice, exhaustion: 5 }, Bob]
    orders: [{ do: active, hours: 24 }, camp, { do: active, hours: 24 }]
    expect: { party: { Alice: { exhaustion: 6, collapsed: true } }, supplies: { food: 16 } }
  - name: D16 C16 advantage and disadvantage cancel
    party: [{ name: Alice, exhaustion: 1, talents: { bonuses: [{ name: Ranger, on: forage, advantage: true }] } }]
    orders: [{ do: active, tasks: { Alice: forage } }]
    dice: { forage: [3, 20] }
    expect: { rolls: [{ faces: [3] }] }
  - name: D16 C13 an exhausted rider moves at the mount's speed
    party: [{ name: Alice, exhaustion: 2 }, &horse { name: Dapple, animal: true, size: large, rider: Alice }]
    orders: [*south]
    expect: { miles: 24 }

  - { name: D17 exactly 15 lb a point is no burden, supplies: null, party: [{ name: Bob, str: 10, load: 150 }], orders: [*south], expect: { miles: 24, party: { Bob: { exhaustion: 0 } } } }
  - { name: D17 the stock counts, supplies: { food: 7, water: 18 }, party: [{ name: Bob, str: 10 }], orders: [*south], expect: { miles: 12 } }
  - name: D17 less than a day's march brings no exhaustion
    party: &laden [{ name: Bob, str: 10, load: 151 }]
    orders: [{ do: travel, heading: S, hours: 7.9 }]
    expect: { party: { Bob: { exhaustion: 0 } } }
  - name: D17 the hours add up within the day, and cost one level
    party: *laden
    orders: [{ do: travel, heading: S, hours: 5 }, { do: travel, heading: S, hours: 5 }]
    expect: { party: { Bob: { exhaustion: 1 } } }
  - name: D17 but not over two days
    party: *laden
    orders: [{ do: travel, heading: S, hours: 5 }, camp, { do: travel, heading: S, hours: 5 }]
    expect: { party: { Bob: { exhaustion: 0 } } }
  - name: D17 a ration or a gallon is one item
    encumbrance: items
    supplies: { food: 4, water: 5 }
    party: [{ name: Bob, str: 8, items: 10, load: 900 }]
    orders: [*south]
    expect: { miles: 24 }
  - name: D17 and one item more is too many
    encumbrance: items
    supplies: { food: 5, water: 5 }
    party: [{ name: Bob, str: 8, items: 10 }]
    orders: [*south]
    expect: { miles: 12 }

  - { name: D18 a mule takes the stock off its owner, party: [{ name: Bob, str: 3 }, { name: Ned, kind: mule }], orders: [*south], expect: { miles: 24 } }
  - { name: D18 grazing covers an animal, party: &mounted [Alice, *horse], orders: [*south, camp], expect: { supplies: { food: 19, water: 19 } } }
  - { name: D18 without it a horse needs four of each, party: *mounted, orders: [{ do: rest, hours: 24 }], expect: { supplies: { food: 15, water: 15 } } }
  - name: D18 W18 heat doubles only an animal's water
    party: *mounted
    weather: [hot]
    orders: [{ do: rest, hours: 24 }]
    expect: { supplies: { food: 14, water: 10 } }
  - { name: D18 W23 in dry terrain a grazer drinks from the stock, party: *mounted, map: { terrain: desert-arid }, expect: { supplies: { food: 18, water: 14 } } }
  - { name: D18 mounts do not change the pace, party: *mounted, orders: [*south], expect: { miles: 24 } }
  - { name: D18 a gallop doubles one hour, party: *mounted, orders: [&gallop { do: travel, heading: S, hours: 4, gallop: true }], expect: { miles: 15 } }
  - name: D18 one hour a day
    party: *mounted
    orders: [{ do: travel, heading: S, hours: 0.5, gallop: true }, *gallop, camp, *gallop]
    expect: { miles: 31.5 } # 3, then 3 + 10.5, then 15
  - { name: D18 only if all are mounted, party: [Alice, Bob, *horse], orders: [*gallop], expect: { refused: D18 } }
  - name: D18 a wagon rules out the fast pace off the road
    party: &team [Alice, { name: Ned, kind: ox }]
    vehicles: &wagon [{ kind: wagon, drawnBy: Ned }]
    orders: [{ do: travel, heading: S, pace: fast }]
    expect: { refused: D18 }
  - name: D18 but not on it
    party: *team
    vehicles: *wagon
    map: { paths: [{ kind: road, through: ["1101", "1140"] }] }
    orders: [{ do: travel, to: "1140", pace: fast }]
    expect: { miles: 30 }
  - { name: D18 C15 wheels halve the pace off the road, party: *team, vehicles: *wagon, orders: [*south], expect: { miles: 12 } }
  - { name: D18 in a forced march animals roll too, party: *mounted, orders: [{ do: travel, heading: S, hours: 9 }], expect: { rollers: { march: [Alice, Dapple] } } }

  - name: D19 an affliction takes hold of whoever fails a Constitution roll
    party: [Alice, Bob, { name: Ned, kind: mule }]
    orders: [&fever { do: expose, affliction: marsh-fever }]
    dice: { affliction: [20, 1] }
    expect: { hours: 0, rollers: { affliction: [Alice, Bob] }, party: { Alice: { afflictions: [] }, Bob: { afflictions: [marsh-fever] } } }
  - name: D19 only those named roll
    party: [Alice, Bob]
    orders: [{ do: expose, affliction: marsh-fever, who: [Bob] }]
    expect: { rollers: { affliction: [Bob] } }
  - name: D19 it runs out by itself
    orders: [*fever, { do: stay, days: 30 }]
    dice: { affliction: [1] }
    expect: { party: { Alice: { afflictions: [] } }, counts: { duration: 1 } }
  - name: D19 catching it twice is having it once
    orders: [*fever, *fever]
    dice: { affliction: 1 }
    expect: { party: { Alice: { afflictions: [marsh-fever] } } }
  - name: D19 the GM can cure it
    party: [{ name: Alice, afflictions: [marsh-fever] }]
    orders: [{ do: set, members: [{ name: Alice, afflictions: [] }] }]
    expect: { party: { Alice: { afflictions: [] } } }
  - { name: D19 an unknown one is refused, orders: [{ do: expose, affliction: ennui }], expect: { refused: ennui } }
  - name: D19 it slows its sufferer
    party: [Alice, { name: Bob, afflictions: [sprain] }]
    orders: [*south]
    expect: { miles: 12 }
  - name: D19 and stops doing so on the hour that it runs out
    houseRules: { afflictions: { gout: { speed: 0.5, days: 1d2 } } }
    party: [Alice]
    orders: [{ do: active, hours: 2 }, { do: expose, affliction: gout }, camp, *south]
    dice: { affliction: 1, duration: 1 }
    expect: { miles: 21 } # 2 hours at half speed, and 6 at full
  - name: D19 it works under the watch rules too
    rules: watch
    party: [{ name: Alice, afflictions: [snakebite] }]
    orders: [*south]
    dice: { navigation: 20 }
    expect: { miles: 4.5, totals: { navigation: [18] } }
  - name: D19 it can raise the water needed
    party: [{ name: Alice, afflictions: [flux] }]
    dice: { duration: 3 }
    expect: { supplies: { food: 19, water: 18 } }
