# Speed and what it costs, under the watch rules. The road runs north and south; a heading is trackless, at 2.25 mph.
base:
  rules: watch
  map: { cols: 21, rows: 40, terrain: plains, paths: [{ kind: road, through: ["1101", "1140"] }] }
  party: [{ name: Alice, hp: 90 }]
  weather: [clear]
  encounters: none
  start: "1110"
  orders: [{ do: travel, to: "1140" }]
  dice: { navigation: 20, march: 20 }

cases:
  - { name: W1 W6 a travel order is a watch of 12 miles, expect: { hours: 4, miles: 12 } }
  - { name: W1 an active order is a watch, orders: [active], expect: { hours: 4, miles: 0 } }
  - name: W1 short orders in one watch share its check
    orders: [{ do: travel, heading: S, hours: 1 }, { do: active, hours: 1 }, { do: travel, heading: N, hours: 2 }]
    expect: { times: { navigation: [0] } }
  - name: W1 an order that spans two watches of the clock makes two checks
    orders: [{ do: active, hours: 3 }, { do: travel, heading: S, hours: 2 }]
    expect: { times: { navigation: [3, 4] } }
  - name: W1 foraging counts by the clock too
    orders: [{ do: active, hours: 2 }, { do: active, tasks: { Alice: forage } }, { do: active, hours: 2, tasks: { Alice: forage } }]
    expect: { times: { forage: [2, 4] } }
  - name: W1 the usual day is two watches each of travel, work and rest
    orders: [{ do: travel, heading: S, hours: 8 }, { do: camp, tasks: { Alice: forage } }]
    expect: { hours: 24, times: { navigation: [0, 4], forage: [8, 12] } }

  - { name: W6 speed is a tenth of the feet, party: [{ name: Alice, speed: 25 }], expect: { miles: 10 } }
  - name: W6 a trail is as quick as a road
    map: { terrain: mountains, paths: [{ kind: trail, through: ["1101", "1140"] }] }
    expect: { miles: 9 }
  - name: W6 terrain, mode and conditions multiply
    map: { terrain: hills-rugged }
    weather: [hot, storm]
    orders: [{ do: travel, to: "1140", mode: exploring }]
    expect: { miles: 2.531 } # 12 × 3/4 × 1/2 × 3/4 × 3/4
  - { name: W6 a pace belongs to the day rules, orders: [{ do: travel, heading: S, pace: fast }], expect: { refused: day rules } }

  - name: W7 the second hour costs 1
    orders: [{ do: travel, to: "1140", hours: 2, mode: hustle }]
    expect: { miles: 12, party: { Alice: { nonlethal: 1, fatigued: true } } }
  - name: W7 the cost falls only as the hour is completed
    orders: [{ do: travel, to: "1140", hours: 1.99, mode: hustle }]
    expect: { party: { Alice: { nonlethal: 0, fatigued: false } } }
  - name: W7 part hours carry over a walk and a halt
    orders: [{ do: travel, to: "1140", hours: 1.5, mode: hustle }, { do: travel, to: "1140", hours: 1 }, { do: active, hours: 1 }, { do: travel, to: "1140", hours: 0.5, mode: hustle }]
    expect: { party: { Alice: { nonlethal: 1 } } }
  - name: W7 six hours cost 0 + 1 + 2 + 4 + 8 + 16
    orders: [{ do: travel, to: "1140", hours: 6, mode: hustle }]
    expect: { party: { Alice: { nonlethal: 31 } } }
  - name: W7 four unbroken hours of sleep bring another free hour
    orders: [&dash { do: travel, to: "1140", hours: 1, mode: hustle }, { do: rest, hours: 4 }, *dash]
    expect: { party: { Alice: { nonlethal: 0 } } }
  - { name: W7 three do not, orders: [*dash, { do: rest, hours: 3 }, *dash], expect: { party: { Alice: { nonlethal: 1 } } } }
  - name: W7 nor do six that are broken in the middle
    orders: [*dash, { do: rest, hours: 6, wakeAt: [3] }, *dash]
    expect: { party: { Alice: { nonlethal: 1 } } }
  - { name: W7 W2 nor do naps, orders: [*dash, { do: active, hours: 8 }, *dash], expect: { party: { Alice: { nonlethal: 1 } } } }
  - name: W7 nor does a new day without sleep
    orders: [*dash, { do: active, hours: 23 }, *dash]
    expect: { party: { Alice: { nonlethal: 1 } } }
  - name: W7 the count is each member's own
    party: [Alice, Bob]
    orders: [*dash, { do: rest, hours: 4, guard: [Bob, Bob, Bob, Bob] }, *dash]
    expect: { party: { Alice: { nonlethal: 0 }, Bob: { nonlethal: 1 } } }
  - name: W7 hustled hours count toward the march
    orders: [*dash, { do: travel, to: "1140", hours: 8 }]
    expect: { times: { march: [9] } }

  - { name: W8 eight hours are free, orders: [{ do: travel, to: "1140", hours: 8.99 }], expect: { counts: { march: 0 } } }
  - name: W8 the ninth is DC 12, and reaching it costs nothing
    orders: [&nine { do: travel, to: "1140", hours: 9 }]
    dice: { march: [12] }
    expect: { dcs: { march: [12] }, party: { Alice: { nonlethal: 0, fatigued: false } } }
  - name: W8 one short of it deals 1d6
    orders: [*nine]
    dice: { march: [11], damage: [6] }
    expect: { party: { Alice: { nonlethal: 6, hp: 90, fatigued: true } } }
  - name: W8 part hours carry over a halt
    orders: [{ do: travel, to: "1140", hours: 8.5 }, { do: active, hours: 2 }, { do: travel, to: "1140", hours: 1.5 }]
    expect: { times: { march: [11, 12] }, dcs: { march: [12, 14] } }
  - name: W8 a sleep starts the count again
    orders: [*nine, { do: rest, hours: 4 }, *nine]
    expect: { dcs: { march: [12, 12] } }
  - name: W8 arriving just as the hour is completed still costs its check
    party: [{ name: Alice, speed: 20 }]
    orders: [{ do: travel, to: "1113", hours: 12 }]
    expect: { hours: 9, dcs: { march: [12] } }
  - name: W8 the fatigue lasts while any of the damage does
    orders: [*nine, { do: heal, who: Alice, points: 3 }]
    dice: { march: [1], damage: [4] }
    expect: { party: { Alice: { nonlethal: 1, fatigued: true } } }
  - name: W8 and goes with the last of it
    orders: [*nine, { do: heal, who: Alice, points: 4 }]
    dice: { march: [1], damage: [4] }
    expect: { party: { Alice: { nonlethal: 0, fatigued: false } } }
  - name: W8 a night that leaves some of the damage leaves the fatigue
    orders: [{ do: travel, to: "1140", hours: 5, mode: hustle }, camp]
    expect: { party: { Alice: { nonlethal: 7, fatigued: true } } } # 15 − 8
  - name: W8 a hustled mount bleeds and tires, and its rider does neither
    party: &mounted [Alice, { name: Dapple, animal: true, size: large, speed: 50, hp: 20, rider: Alice }]
    orders: [{ do: travel, to: "1140", hours: 3, mode: hustle }]
    expect: { miles: 30, party: { Alice: { nonlethal: 0, fatigued: false }, Dapple: { hp: 17, nonlethal: 0, fatigued: true } } }
  - name: W8 a mount that is healed is no longer tired
    party: *mounted
    orders: [{ do: travel, to: "1140", hours: 3, mode: hustle }, { do: heal, who: Dapple, points: 3 }]
    expect: { party: { Dapple: { hp: 20, fatigued: false } } }
  - name: W8 a mount ridden into the ground halts the party
    party: [Alice, { name: Dapple, animal: true, size: large, speed: 50, hp: 2, rider: Alice }]
    orders: [{ do: travel, to: "1140", mode: hustle }]
    expect: { hours: 3, halted: collapse }
  - name: W8 a led animal rolls like anyone else
    party: [Alice, { name: Ned, animal: true }]
    orders: [*nine]
    dice: { march: [20, 1], damage: [3] }
    expect: { rollers: { march: [Alice, Ned] }, party: { Ned: { hp: 10, nonlethal: 3 } } }

  - { name: W9 cautious is 3/4 and 4 easier, orders: [{ do: travel, heading: S, mode: cautious }], expect: { miles: 6.75, dcs: { navigation: [10] } } }
  - { name: W9 exploring is 1/2, orders: [{ do: travel, heading: S, mode: exploring }], expect: { miles: 4.5, dcs: { navigation: [14] } } }
  - { name: W9 normal changes nothing, orders: [{ do: travel, heading: S, mode: normal }], expect: { miles: 9, dcs: { navigation: [14] } } }
  - { name: W9 a mode named twice counts once, orders: [{ do: travel, to: "1140", mode: [cautious, cautious] }], expect: { miles: 9 } }
  - { name: W9 hustle does not go with exploring, orders: [{ do: travel, heading: S, mode: [exploring, hustle] }], expect: { refused: W9 } }
  - name: W9 an hour's hustle on the road hampers navigation for the rest of that watch
    orders: [*dash, { do: travel, heading: SE, hours: 7 }]
    expect: { dcs: { navigation: [18, 14] } }
  - { name: W9 Stealth needs the cautious mode, orders: [{ do: travel, heading: S, stealth: true }], expect: { refused: cautious } }
  - name: W9 against pursuit the worst Stealth is rolled each watch
    party: [{ name: Alice, stealth: 5 }, { name: Bob, stealth: -1 }, Carol]
    orders: [{ do: travel, to: "1140", hours: 8, mode: cautious, stealth: true, pursuit: 15 }]
    dice: { stealth: [15, 16] }
    expect: { rollers: { stealth: [Bob, Bob] }, dcs: { stealth: [15, 15] }, totals: { stealth: [14, 15] } }

  - { name: W10 cold is 3/4, weather: [cold], expect: { miles: 9 } }
  - { name: W10 heat is 3/4, weather: [hot], expect: { miles: 9 } }
  - { name: W10 rain is no condition, weather: [rain], expect: { miles: 12 } }
  - { name: W10 fog is 1/2, weather: [fog], expect: { miles: 6 } }
  - { name: W10 a storm is 3/4, weather: [storm], expect: { miles: 9 } }
  - { name: W10 a powerful storm is 1/2, weather: [powerful-storm], expect: { miles: 6 } }
  - { name: W10 a hurricane is 1/10, weather: [hurricane], expect: { miles: 1.2 } }
  - { name: W10 snow cover is 1/2, weather: [snow-cover], expect: { miles: 6 } }
  - { name: W10 heavy snow cover is 1/4, weather: [heavy-snow-cover], expect: { miles: 3 } }
  - { name: W10 giant terrain is 3/4, conditions: [giant-terrain], expect: { miles: 9 } }
  - name: W10 fog in the dark counts once
    weather: [fog]
    orders: [{ do: active, hours: 16 }, { do: travel, heading: S }]
    expect: { miles: 4.5, dcs: { navigation: [18] } }
  - name: W10 two led animals count once
    party: [Alice, { name: Ned, animal: true }, { name: Nan, animal: true }]
    expect: { miles: 9 }
  - name: W10 a river slows the party inside its hex, and only there
    map: { paths: [{ kind: river, through: ["1011", "1111", "1211"] }] }
    party: [{ name: Alice, speed: 40 }]
    orders: [{ do: travel, heading: S, hours: 5 }] # 3 miles in 1 hour, 6 in 8/3, 4 in 4/3
    expect: { miles: 13 }
  - name: W10 a road crosses it freely
    map: { paths: [{ kind: road, through: ["1101", "1140"] }, { kind: river, through: ["1011", "1111", "1211"] }] }
    expect: { miles: 12 }
  - name: W10 a route along a river follows it
    map: { paths: [{ kind: river, through: ["1101", "1140"] }] }
    expect: { miles: 9, counts: { navigation: 0 } }
  - name: W10 a heading along a river does not
    map: { paths: [{ kind: river, through: ["1101", "1140"] }] }
    orders: [{ do: travel, heading: S }]
    expect: { miles: 6.75, counts: { navigation: 1 } }
  - { name: W10 the GM can lift a condition, weather: [storm], lifted: [storm], expect: { miles: 12 } }
  - { name: W10 one that is added and applies anyway counts once, weather: [storm], conditions: [storm], expect: { miles: 9 } }
  - name: W10 the GM can add a condition on the way, and take it off
    orders: [{ do: set, conditions: [giant-terrain] }, { do: travel, to: "1140" }, { do: set, conditions: [] }, { do: travel, to: "1140" }]
    expect: { miles: 21 }
  - { name: W10 an unknown condition is refused, conditions: [treacle], expect: { refused: treacle } }
