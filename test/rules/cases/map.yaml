# Time, the map, routes and sites. At 40 ft Alice makes 4 mph on a road and 3 on trackless plains: a hex in 2 hours.
# From 1110, SE runs 1210 1311 1411 1512; SW 1010 0911 0811 0712; NE 1209 1309; NW 1009 0909.
base:
  rules: watch
  map: { cols: 21, rows: 40, terrain: plains }
  party: [{ name: Alice, speed: 40, hp: 30 }]
  weather: [clear]
  encounters: none
  start: "1110"
  dice: { navigation: 20, march: 20 }

cases:
  - name: C1 a trip starts on day 1, with nothing done
    expect: { day: 1, hours: 0, miles: 0, hex: "1110", believedHex: "1110", lost: "no", rolls: [], found: [] }
  - name: C1 midnight does not end the day
    orders: [{ do: active, hours: 23.75 }]
    expect: { day: 1 }
  - name: C1 the day ends at 06:00
    orders: [{ do: active, hours: 24 }]
    expect: { day: 2 }
  - name: C1 dark falls at 22:00, in the middle of a march
    orders: [{ do: active, hours: 15 }, { do: travel, heading: S, hours: 2 }]
    expect: { miles: 4.5, dcs: { navigation: [14, 18] } } # 3 + 1.5
  - name: C1 light returns at 06:00, in the middle of a march
    orders: [{ do: active, hours: 23 }, { do: travel, heading: S, hours: 3 }]
    expect: { miles: 7.5, dcs: { navigation: [18, 14] } } # 1.5 + 6
  - name: C1 the GM can set the clock into the dark
    orders: [{ do: set, time: "22:00" }, { do: travel, heading: S }]
    expect: { miles: 6 }

  - name: C2 nothing is eaten before the day ends
    supplies: { food: 5, water: 5 }
    orders: [{ do: active, hours: 23.5 }]
    expect: { supplies: { food: 5, water: 5 } }
  - name: C2 the day ends in the middle of an order too
    supplies: { food: 5, water: 5 }
    orders: [{ do: active, hours: 22 }, { do: travel, heading: S }]
    expect: { hours: 26, supplies: { food: 4, water: 4 } }
  - name: C2 the meal comes before the sleep's healing
    supplies: { food: 9, water: 0 }
    orders: [camp, { do: set, supplies: { water: 1, waterCapacity: 1 } }, camp]
    dice: { thirst: [1], damage: [6] }
    expect: { party: { Alice: { nonlethal: 0, fatigued: false } }, counts: { damage: 1 } }
  - name: C2 the sleep that ends at 06:00 counts before lack of sleep is judged
    orders: [{ do: active, hours: 18 }, { do: rest, hours: 6 }]
    expect: { day: 2, party: { Alice: { fatigued: false } } }
  - name: C2 the party drinks by today's weather, and then tomorrow's is rolled
    supplies: { food: 5, water: 5 }
    orders: [{ do: set, weather: [hot], pinWeather: false }, camp]
    dice: { weather: 1 }
    expect: { supplies: { water: 3 }, weather: [mild, clear] }

  - name: C3 hexes are 6 miles from centre to centre
    orders: [{ do: travel, to: "1111" }]
    expect: { miles: 6, hours: 2 }
  - name: C3 or as many as the map says
    map: { hexMiles: 4 }
    orders: [{ do: travel, heading: S }]
    expect: { miles: 12, hex: "1113" }
  - name: C3 a path runs straight between the hexes given
    map: { terrain: jungle, paths: [{ kind: road, through: ["1110", "1512"] }] }
    orders: [{ do: travel, to: "1512", hours: 8 }]
    expect: { miles: 24, hours: 8, hex: "1512", counts: { navigation: 0 } } # 4 × 3/4 = 3 mph
  - name: C3 a map over 99 either way has three digits to a half
    map: { cols: 120 }
    start: "011010"
    orders: [{ do: travel, heading: S }]
    expect: { hex: "011012" }

  - name: C4 part hours are not rounded away
    orders: [{ do: travel, heading: S, hours: 0.5 }, { do: travel, heading: S, hours: 0.25 }]
    expect: { miles: 2.25, hex: "1110" }
  - name: C4 part hexes add up over a night
    orders: [{ do: travel, heading: S, hours: 0.75 }, camp, { do: travel, heading: S, hours: 0.75 }]
    expect: { miles: 4.5, hex: "1111" }
  - name: C4 speed drops at one border and rises at the next
    map: { hexes: { "1111": swamp } }
    orders: [{ do: travel, heading: S, hours: 5 }] # 3 miles in 1 hour, 6 in 3, 3 in 1
    expect: { miles: 12, hex: "1112" }
  - name: C4 a road's speed changes with the terrain too
    map: { hexes: { "1111": steppe }, paths: [{ kind: road, through: ["1110", "1111"] }] }
    orders: [{ do: travel, to: "1111" }]
    expect: { hours: 2.25, miles: 6 } # 3/4 + 3/2

  - { name: C5 N is the hex above, orders: [{ do: travel, heading: N }], expect: { hex: "1108" } }
  - { name: C5 NE is 60° on flat tops, orders: [{ do: travel, heading: NE, hours: 8 }], expect: { hex: "1508" } }
  - { name: C5 SE follows the hexes, orders: [{ do: travel, heading: SE, hours: 8 }], expect: { hex: "1512" } }
  - { name: C5 SW follows the hexes, orders: [{ do: travel, heading: SW, hours: 8 }], expect: { hex: "0712" } }
  - { name: C5 NW follows the hexes, orders: [{ do: travel, heading: NW, hours: 8 }], expect: { hex: "0708" } }
  - name: C5 a heading in degrees is taken as it is
    orders: [{ do: travel, heading: 45, hours: 8 }] # 16.97 east and north; 1407 is at 15.59 east, 15 north
    expect: { hex: "1407", miles: 24 }
  - name: C5 NE is 30° on pointy tops
    map: { orientation: pointy }
    orders: [{ do: travel, heading: NE, hours: 8 }] # four rows up, half a hex east each
    expect: { hex: "1306" }
  - name: C5 E is a neighbour on pointy tops
    map: { orientation: pointy }
    orders: [{ do: travel, heading: E }]
    expect: { hex: "1310" }
  - name: C5 odd columns may sit lower instead
    map: { shifted: odd }
    orders: [{ do: travel, heading: SE, hours: 2 }]
    expect: { hex: "1211" }
  - name: C5 going east along an edge, the party is in the hex to the south
    orders: [{ do: travel, heading: E, hours: 1.75 }] # the edge runs from 3.46 to 6.93 miles
    expect: { hex: "1210" }
  - name: C5 going west along an edge, it is in the hex to the north
    orders: [{ do: travel, heading: W, hours: 1.75 }]
    expect: { hex: "1009" }
  - name: C5 along an edge, the ground on the right sets the speed
    map: { hexes: { "1210": jungle } }
    orders: [{ do: travel, heading: E, hours: 3 }] # 3.464 miles take 1.155 hours; then 1 mph
    expect: { miles: 5.309 }
  - name: C5 along an edge, a lake on the left is no bar
    map: { hexes: { "1209": lake } }
    orders: [{ do: travel, heading: E }]
    expect: { miles: 12, hex: "1310", halted: null }
  - name: C5 on a border the party is in the hex that it is entering
    orders: [{ do: travel, heading: S, hours: 1 }]
    expect: { miles: 3, hex: "1111" }
  - name: C5 turning about on a border enters the first hex again
    orders: [{ do: travel, heading: S, hours: 1 }, { do: travel, heading: N, hours: 0.25 }]
    expect: { hex: "1110" }
  - name: C5 a lake halts the party on the border, in the hex that it came from
    map: { hexes: { "1111": lake } }
    orders: [{ do: travel, heading: S }]
    expect: { hours: 1, miles: 3, hex: "1110", believedHex: "1110", halted: ground, lost: "no" }
  - name: C5 marching at the same lake again takes no time
    map: { hexes: { "1111": lake } }
    orders: [{ do: travel, heading: S }, { do: travel, heading: S }]
    expect: { hours: 1, miles: 3, hex: "1110", halted: ground }
  - name: C5 the party can walk away from a halt
    map: { hexes: { "1111": sea } }
    orders: [{ do: travel, heading: S }, { do: travel, heading: N, hours: 3 }]
    expect: { hours: 4, hex: "1109", halted: null }
  - name: C5 the map's edge halts the party, and the next order is played
    start: "1101"
    orders: [{ do: travel, heading: N }, { do: active, hours: 1 }]
    expect: { hours: 2, miles: 3, hex: "1101" }
  - name: C5 the map's edge is given as the reason
    start: "1140"
    orders: [{ do: travel, heading: S }]
    expect: { halted: edge, hex: "1140" }
  - name: C5 a heading is cross-country, even along a road
    map: { paths: [{ kind: road, through: ["1101", "1140"] }] }
    orders: [{ do: travel, heading: S }]
    expect: { miles: 12, dcs: { navigation: [14] } }
  - name: C5 a route runs from centre to centre, not as the crow flies
    orders: [{ do: travel, to: "1310", hours: 8 }]
    expect: { miles: 12, hours: 4, hex: "1310" }
  - name: C5 the quickest route goes round a jungle
    map: { hexes: { "1111": jungle } }
    orders: [{ do: travel, to: "1112", hours: 8 }] # through it: 1 + 6 + 1 hours; round it: 3 × 2
    expect: { miles: 18, hours: 6, hex: "1112" }
  - name: C5 but through a swamp, when that is quicker
    map: { hexes: { "1111": swamp } }
    orders: [{ do: travel, to: "1112", hours: 8 }] # 1 + 3 + 1 hours
    expect: { miles: 12, hours: 5 }
  - name: C5 a road that is slower is left alone
    map: { paths: [{ kind: road, through: ["1110", "1210", "1211", "1112"] }] }
    orders: [{ do: travel, to: "1112", hours: 8 }] # 4 hours against 4.5
    expect: { miles: 12, hours: 4 }
  - name: C5 a tie goes to the path
    map: { terrain: forest-sparse, paths: [{ kind: trail, through: ["1110", "1210", "1111"] }] }
    orders: [{ do: travel, to: "1111" }] # 12 miles at 4 mph, or 6 at 2
    expect: { miles: 12, hours: 3, counts: { navigation: 0 } }
  - name: C5 the first leg goes on to the centre ahead
    orders: [{ do: travel, heading: S, hours: 0.5 }, { do: travel, to: "1112" }]
    expect: { miles: 12, hours: 4 }
  - name: C5 the party arrives at the centre, not at the border
    orders: [{ do: travel, heading: S, hours: 0.5 }, { do: travel, to: "1110" }]
    expect: { miles: 3, hours: 1 }
  - name: C5 going to where the party stands takes no time and no check
    orders: [{ do: travel, to: "1110" }]
    expect: { hours: 0, counts: { navigation: 0 } }
  - name: C5 a road picked up in mid-stretch is still a road
    map: { paths: [{ kind: road, through: ["1101", "1140"] }] }
    orders: [{ do: travel, to: "1130", hours: 0.5 }, { do: travel, to: "1108" }]
    expect: { miles: 16, hours: 4, counts: { navigation: 0 } }
  - name: C5 a route passes the stops on the way
    orders: [{ do: travel, to: "1111", via: ["1210"], hours: 8 }]
    expect: { miles: 12, hex: "1111" }
  - name: C5 a route goes round a lake
    map: { hexes: { "1111": lake } }
    orders: [{ do: travel, to: "1112", hours: 8 }]
    expect: { miles: 18, hex: "1112" }
  - name: C5 a march to a goal that no route reaches is refused
    map: { hexes: { "1115": lake } }
    orders: [{ do: travel, to: "1115" }]
    expect: { refused: C5 }
  - name: C5 following a road takes its bends
    map: { paths: [{ kind: road, through: ["1110", "1111", "1312"] }] }
    orders: [{ do: travel, heading: S, follow: road, hours: 4.5 }]
    expect: { miles: 18, hex: "1312", counts: { navigation: 0 } }
  - name: C5 the end of the road is a halt
    map: { paths: [{ kind: road, through: ["1110", "1111"] }] }
    orders: [{ do: travel, heading: S, follow: road }]
    expect: { miles: 6, hours: 1.5, halted: path-ends }
  - name: C5 W13 a river is followed at trackless speed, with no crossing and no check
    map: { paths: [{ kind: river, through: ["1101", "1140"] }] }
    orders: [{ do: travel, heading: S, follow: river }]
    expect: { miles: 12, hex: "1112", counts: { navigation: 0 } }
  - name: C5 W13 a shore is followed with no check
    map: { hexes: { "1209": sea, "1210": sea, "1211": sea, "1212": sea, "1213": sea } }
    orders: [{ do: travel, heading: S, follow: shore }]
    expect: { miles: 12, hex: "1112", counts: { navigation: 0 } }
  - name: C5 a march needs a heading or a goal
    orders: [{ do: travel }]
    expect: { refused: heading }
  - name: C5 a goal off the map is refused
    orders: [{ do: travel, to: "3030" }]
    expect: { refused: "3030" }

  - name: C6 the believed position moves by the miles really covered
    map: { hexes: { "1210": jungle } }
    orders: [{ do: travel, heading: S }] # veering SE: 3 miles in 1 hour, then 3 in 3
    dice: { navigation: [1], veer: [1] }
    expect: { miles: 6, hex: "1210", believedHex: "1111" }
  - name: C6 a lost party that turns keeps its veer
    orders: [{ do: travel, heading: S, hours: 2 }, { do: travel, heading: SE, hours: 2 }] # really SE, then NE
    dice: { navigation: [1], veer: [1] }
    expect: { hex: "1310", believedHex: "1211" }
  - name: C6 the GM can fix the party's position
    orders: [{ do: travel, heading: S }, { do: set, lost: "no" }, { do: travel, heading: S, hours: 2 }]
    dice: { navigation: [1, 20], veer: [1] }
    expect: { hex: "1312", believedHex: "1312", lost: "no" }
  - name: C6 a party that the GM moves knows where it is
    orders: [{ do: travel, heading: S }, { do: set, at: "0505" }]
    dice: { navigation: [1], veer: [1] }
    expect: { hex: "0505", believedHex: "0505", lost: "no", miles: 12 }

  - name: C7 the starting hex counts as entered
    map: { sites: [{ name: Well, at: "1110" }] }
    expect: { found: [Well] }
  - name: C7 an obvious site is found on the border of its hex
    map: { sites: [{ name: Well, at: "1111" }] }
    orders: [{ do: travel, heading: S, hours: 1 }]
    expect: { found: [Well], counts: { discover: 0 } }
  - name: C7 and not before
    map: { sites: [{ name: Well, at: "1111" }] }
    orders: [{ do: travel, heading: S, hours: 0.99 }]
    expect: { found: [] }
  - name: C7 a hidden site is found on a 5
    map: { sites: &barrow [{ name: Barrow, at: "1110", visibility: hidden, height: 50 }] }
    orders: [{ do: travel, heading: S, hours: 0.5 }]
    dice: { discover: [5] }
    expect: { found: [Barrow], inSight: [Barrow] }
  - name: C7 a 6 misses it, and it is not in sight however tall
    map: { sites: *barrow }
    orders: [{ do: travel, heading: S, hours: 0.5 }]
    dice: { discover: [6] }
    expect: { found: [], inSight: [] }
  - name: C7 W9 exploring misses it on an 11
    map: { sites: *barrow }
    orders: [{ do: travel, heading: S, hours: 1, mode: exploring }]
    dice: { discover: [11] }
    expect: { found: [], counts: { discover: 1 } }
  - name: C7 one roll a watch, however many orders
    map: { sites: *barrow }
    orders: [{ do: travel, heading: S, hours: 0.5 }, { do: travel, heading: N, hours: 0.5 }, { do: active, hours: 3, tasks: { Alice: search } }]
    dice: { discover: 20 }
    expect: { counts: { discover: 1 } }
  - name: C7 searching rolls in each watch, until the site is found
    map: { sites: *barrow }
    orders: [{ do: active, hours: 12, tasks: { Alice: search } }]
    dice: { discover: [20, 1] }
    expect: { found: [Barrow], times: { discover: [0, 4] } }
  - name: C7 waiting, foraging and resting find nothing
    map: { sites: *barrow }
    orders: [active, { do: active, tasks: { Alice: forage } }, rest]
    dice: { discover: 1 }
    expect: { found: [], counts: { discover: 0 } }
  - name: C7 each hidden site on the way gets its own roll
    map:
      sites:
        - { name: Barrow, at: "1111", visibility: hidden }
        - { name: Cave, at: "1112", visibility: hidden }
        - { name: Mine, at: "1113", visibility: hidden }
    orders: [{ do: travel, heading: S }]
    dice: { discover: [6, 5] }
    expect: { found: [Cave], times: { discover: [1, 3] } }
  - name: C7 a hex that is crossed over two watches gets two rolls
    map: { sites: [{ name: Barrow, at: "1112", visibility: hidden }] }
    orders: [{ do: travel, heading: S, hours: 8 }]
    dice: { discover: 20 }
    expect: { times: { discover: [3, 4] } }
  - name: C7 under the day rules there is one roll a turn
    rules: day
    map: { sites: *barrow }
    orders: [{ do: active, hours: 13, tasks: { Alice: search } }]
    dice: { discover: 20 }
    expect: { times: { discover: [0, 12] } }
  - name: C7 a trip can start at a site, and go to one by name
    map: { sites: [{ name: Inn, at: "0505" }, { name: Ford, at: "0506", visibility: known }] }
    start: Inn
    orders: [{ do: travel, to: Ford }]
    expect: { hex: "0506", miles: 6 }

  - name: C9 a road bridges a lake
    map: { hexes: { "1111": lake }, paths: [{ kind: road, through: ["1110", "1112"] }] }
    orders: [{ do: travel, to: "1112", hours: 8 }]
    expect: { hex: "1112", miles: 12 }
  - name: C9 nobody steps off a bridge into the lake
    map: { hexes: { "1111": lake, "1211": lake }, paths: [{ kind: road, through: ["1110", "1112"] }] }
    orders: [{ do: travel, to: "1111" }, { do: travel, heading: SE }]
    expect: { hex: "1111", halted: ground }
  - name: C9 C15 a boat crosses a lake at its own speed
    map: { terrain: lake }
    vehicles: [{ kind: boat, speed: 20 }]
    orders: [{ do: travel, heading: S }]
    expect: { miles: 8 }
  - name: C15 a boat follows a river at its own speed, whatever the banks
    map: { terrain: jungle, paths: [{ kind: river, through: ["1101", "1140"] }] }
    vehicles: [{ kind: boat, speed: 20 }]
    orders: [{ do: travel, heading: S, follow: river }]
    expect: { miles: 8 }
