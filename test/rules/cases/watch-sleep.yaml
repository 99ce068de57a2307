# Sleep, healing and the rota, under the watch rules. Whoever has the task `other` is too busy to nap.
base:
  rules: watch
  map: { cols: 21, rows: 40, terrain: plains }
  party: [{ name: Eve, level: 2, hp: 40, wounds: 20 }]
  weather: [clear]
  encounters: none
  start: "1110"
  dice: { navigation: 20, march: 20 }

cases:
  - name: W2 six hours are enough
    orders: [{ do: rest, hours: 6 }, { do: active, hours: 18, tasks: &busy { Eve: other } }]
    expect: { party: { Eve: { fatigued: false } } }
  - name: W2 five and a half are not
    orders: [{ do: rest, hours: 5.5 }, { do: active, hours: 18.5, tasks: *busy }]
    expect: { party: { Eve: { fatigued: true } } }
  - name: W2 that is judged only when the day ends
    orders: [{ do: active, hours: 23.5, tasks: *busy }]
    expect: { party: { Eve: { fatigued: false } } }
  - name: W2 four of the six must be unbroken
    orders: [{ do: rest, hours: 6, wakeAt: [3] }, { do: active, hours: 18, tasks: *busy }]
    expect: { party: { Eve: { fatigued: true } } }
  - name: W2 four and two will do
    orders: [{ do: rest, hours: 6, wakeAt: [4] }, { do: active, hours: 18, tasks: *busy }]
    expect: { party: { Eve: { fatigued: false } } }
  - name: W2 two idle hours make up the six
    orders: [{ do: active, hours: 2 }, { do: active, hours: 18, tasks: *busy }, { do: rest, hours: 4 }]
    expect: { party: { Eve: { fatigued: false } } }
  - name: W2 one idle hour does not
    orders: [{ do: active, hours: 1 }, { do: active, hours: 19, tasks: *busy }, { do: rest, hours: 4 }]
    expect: { party: { Eve: { fatigued: true } } }
  - name: W2 the task of idling is a nap too
    orders: [{ do: active, hours: 20, tasks: { Eve: idle } }, { do: rest, hours: 4 }]
    expect: { party: { Eve: { fatigued: false } } }
  - name: W2 naps alone are not the four unbroken hours, and heal nothing
    orders: [{ do: active, hours: 24 }]
    expect: { party: { Eve: { fatigued: true, hp: 20 } } }
  - name: W2 eight hours end the fatigue
    party: [{ name: Eve, sleepless: true }]
    orders: [{ do: rest, hours: 8 }]
    expect: { party: { Eve: { fatigued: false } } }
  - name: W2 seven do not
    party: [{ name: Eve, sleepless: true }]
    orders: [{ do: active, hours: 17 }, { do: rest, hours: 7 }]
    expect: { party: { Eve: { fatigued: true } } }
  - name: W2 each hour counts toward the day in which it falls
    orders: [{ do: active, hours: 20, tasks: *busy }, { do: rest, hours: 7 }]
    expect: { party: { Eve: { fatigued: true } } }
  - name: W2 so a late morning serves the new day
    orders: [{ do: active, hours: 18, tasks: *busy }, { do: rest, hours: 12 }, { do: active, hours: 18, tasks: *busy }]
    expect: { hours: 48, party: { Eve: { fatigued: false } } }
  - name: W2 a rest that follows straight on another is unbroken
    orders: [{ do: active, hours: 18 }, rest, { do: rest, hours: 2 }, { do: active, hours: 20 }]
    expect: { hours: 48, party: { Eve: { fatigued: false } } }
  - name: W2 yesterday's sleep does not serve today
    orders: [camp, { do: active, hours: 24, tasks: *busy }]
    expect: { party: { Eve: { fatigued: true } } }

  - name: W3 eight hours restore a hit point and 8 nonlethal a level
    party: [{ name: Eve, level: 2, hp: 40, wounds: 20, nonlethal: 17 }]
    orders: [rest]
    expect: { hours: 8, party: { Eve: { hp: 22, nonlethal: 1 } } }
  - { name: W3 a little less restores nothing, orders: [{ do: rest, hours: 7.9 }], expect: { party: { Eve: { hp: 20 } } } }
  - { name: W3 nor does a broken sleep, orders: [{ do: rest, hours: 12, wakeAt: [6] }], expect: { party: { Eve: { hp: 20 } } } }
  - { name: W3 eight hours after the break do, orders: [{ do: rest, hours: 9, wakeAt: [1] }], expect: { party: { Eve: { hp: 22 } } } }
  - { name: W3 and eight before it, orders: [{ do: rest, hours: 9, wakeAt: [8] }], expect: { party: { Eve: { hp: 22 } } } }
  - name: W3 two short rests in a row are one sleep
    orders: [{ do: rest, hours: 4 }, { do: rest, hours: 4 }]
    expect: { party: { Eve: { hp: 22 } } }
  - name: W3 W26 unless a fight comes between
    orders: [{ do: rest, hours: 4 }, { do: aftermath, fight: true }, { do: rest, hours: 4 }]
    expect: { party: { Eve: { hp: 20 } } }
  - { name: W3 one long sleep heals once, orders: [{ do: rest, hours: 16 }], expect: { party: { Eve: { hp: 22 } } } }
  - name: W3 a sleep is unbroken by the day's end
    orders: [{ do: active, hours: 20 }, rest]
    expect: { hours: 28, party: { Eve: { hp: 22, fatigued: false } } }
  - name: W3 healing stops at the maximum
    party: [{ name: Eve, level: 5, wounds: 2 }]
    orders: [rest]
    expect: { party: { Eve: { hp: 10 } } }
  - name: W3 bed rest doubles the nonlethal too
    party: [{ name: Eve, hp: 40, nonlethal: 20 }]
    orders: [bed-rest]
    expect: { party: { Eve: { nonlethal: 4 } } }
  - name: W3 bed rest takes 24 hours from any time of day
    orders: [{ do: active, hours: 5 }, bed-rest]
    expect: { hours: 29, party: { Eve: { hp: 24, fatigued: false } } }
  - name: W3 the night after bed rest is an ordinary one
    orders: [bed-rest, camp]
    expect: { party: { Eve: { hp: 26 } } }
  - name: W3 a night restores a point of a damaged ability
    party: [{ name: Eve, con: 14, abilityDamage: { con: 5 } }]
    orders: [rest, &hardy { do: check, who: Eve, skill: constitution, dc: 10 }]
    dice: { check: 10 }
    expect: { totals: { check: [10] } }
  - name: W3 and bed rest two
    party: [{ name: Eve, con: 14, abilityDamage: { con: 2 } }]
    orders: [bed-rest, *hardy]
    dice: { check: 10 }
    expect: { totals: { check: [12] } }
  - name: W3 magic heals as much nonlethal as lethal, in no time
    party: [{ name: Eve, hp: 40, wounds: 3, nonlethal: 9 }]
    orders: [{ do: heal, who: Eve, points: 5 }]
    expect: { hours: 0, party: { Eve: { hp: 40, nonlethal: 4 } } }
  - { name: W3 magic needs somebody to heal, orders: [{ do: heal, who: Adam, points: 5 }], expect: { refused: Adam } }

  - name: W4 seven hours restore no slots
    party: &wizard [{ name: Eve, arcane: true }]
    orders: [{ do: rest, hours: 7 }]
    expect: { party: { Eve: { spells: false } } }
  - { name: W4 two interruptions need ten hours, party: *wizard, orders: [{ do: rest, hours: 10, wakeAt: [2, 5] }], expect: { party: { Eve: { spells: true } } } }
  - { name: W4 so nine are too few, party: *wizard, orders: [{ do: rest, hours: 9, wakeAt: [2, 5] }], expect: { party: { Eve: { spells: false } } } }
  - name: W4 the last hour must be unbroken
    party: *wizard
    orders: [{ do: rest, hours: 10.25, wakeAt: [4, 9.5] }]
    expect: { party: { Eve: { spells: false } } }
  - name: W4 exactly an hour will do
    party: *wizard
    orders: [{ do: rest, hours: 10, wakeAt: [4, 9] }]
    expect: { party: { Eve: { spells: true } } }
  - name: W4 it is the last rest that is reported
    party: *wizard
    orders: [camp, { do: rest, hours: 2 }]
    expect: { party: { Eve: { spells: false } } }
  - name: W4 one night's interruption is forgotten by the next
    party: *wizard
    orders: [{ do: rest, hours: 8, wakeAt: [3] }, { do: active, hours: 8 }, rest]
    expect: { party: { Eve: { spells: true } } }
  - name: W4 a caster who stands guard for an hour of the eight gets none
    party: [{ name: Eve, arcane: true }, Bob]
    orders: [{ do: rest, hours: 8, guard: [Eve, Bob, Bob, Bob, Bob, Bob, Bob, Bob] }]
    expect: { party: { Eve: { spells: false } } }

  - { name: W5 one wizard rests two watches, party: *wizard, orders: [rest], expect: { hours: 8, party: { Eve: { spells: true } } } }
  - name: W5 a fighter and a wizard rest three
    party: [Bob, { name: Eve, arcane: true }]
    orders: [rest]
    expect: { hours: 12, party: { Eve: { spells: true } } }
  - name: W5 three wizards rest four
    party: [{ name: Carol, arcane: true }, { name: Dave, arcane: true }, { name: Eve, arcane: true }]
    orders: [rest] # in three watches, all of them would be asleep in the second
    expect: { hours: 16 }
  - name: W5 two fighters and two wizards rest two
    party: [Alice, Bob, { name: Carol, arcane: true }, { name: Dave, arcane: true }]
    orders: [rest]
    expect: { hours: 8, party: { Carol: { spells: true }, Dave: { spells: true } } }
  - name: W5 an animal stands no guard, and always sleeps enough
    party: [Bob, { name: Eve, arcane: true }, { name: Ned, animal: true }]
    orders: [rest, { do: active, hours: 36, tasks: { Bob: other } }]
    expect: { hours: 48, party: { Bob: { fatigued: true }, Ned: { fatigued: false } } }
  - name: W5 the hurt sleep through when others can keep the guard
    party: [{ name: Eve, wounds: 5 }, Alice, Bob]
    orders: [rest]
    expect: { hours: 8, party: { Eve: { hp: 6 } } }
  - name: W5 and so do the fatigued
    party: [Alice, { name: Eve, sleepless: true }, Bob]
    orders: [rest]
    expect: { hours: 8, party: { Eve: { fatigued: false } } }
  - name: W5 the rest is not made longer for them unasked
    party: &pair [{ name: Eve, wounds: 5 }, Bob]
    orders: [rest]
    expect: { hours: 8, party: { Eve: { hp: 5 } } }
  - { name: W5 the GM can ask for that, party: *pair, orders: [{ do: rest, healAll: true }], expect: { hours: 12, party: { Eve: { hp: 6 } } } }
  - name: W5 which takes four watches when both are hurt
    party: [{ name: Eve, wounds: 5 }, { name: Bob, wounds: 5 }]
    orders: [{ do: rest, healAll: true }]
    expect: { hours: 16, party: { Eve: { hp: 6 }, Bob: { hp: 6 } } }
  - name: W5 with no guard everyone sleeps through two watches
    party: [{ name: Carol, arcane: true }, { name: Dave, arcane: true }]
    orders: [{ do: rest, guard: none }]
    expect: { hours: 8, party: { Carol: { spells: true }, Dave: { spells: true } } }
  - name: W5 four who work all evening owe no nap
    party: [Alice, Bob, Carol, Dave]
    orders: [{ do: camp, tasks: { Alice: other, Bob: other, Carol: other, Dave: other } }] # 2 hours each, and 6 asleep
    expect: { party: { Alice: { fatigued: false }, Bob: { fatigued: false }, Carol: { fatigued: false }, Dave: { fatigued: false } } }
  - name: W5 of three, the one who had no time to nap gets six hours
    party: [Alice, Bob, Carol]
    orders: [{ do: camp, tasks: { Bob: other } }]
    expect: { party: { Alice: { fatigued: false }, Bob: { fatigued: false }, Carol: { fatigued: false } } }
  - name: W5 a camp's rest ends at 06:00, so a longer rota starts sooner
    party: [{ name: Carol, arcane: true }, { name: Dave, arcane: true }]
    orders: [{ do: camp, tasks: { Carol: forage } }]
    expect: { hours: 24, times: { forage: [0, 4] } }
  - name: W5 or later if it must
    orders: [{ do: active, hours: 19 }, { do: camp, tasks: { Eve: forage } }]
    expect: { hours: 27, counts: { forage: 0 } }
  - name: W5 an unguarded camp is always surprised
    party: [Alice, Bob]
    encounters: [{ name: Wolves }]
    orders: [{ do: rest, guard: none }]
    dice: { encounter: [1, 8], surprise: 6 }
    expect: { encounters: [{ surprised: true, guards: [] }] }
  - name: W5 and so is a lone sleeper
    encounters: [{ name: Wolves }]
    orders: [rest]
    dice: { encounter: [1, 8], surprise: 6 }
    expect: { encounters: [{ surprised: true }] }
  - name: W5 a guarded one has its roll, by the GM's own rota
    party: [Alice, Bob]
    encounters: [{ name: Wolves }]
    orders: [{ do: rest, guard: [Bob, Bob, Bob, Bob, Alice, Alice, Alice, Alice] }]
    dice: { encounter: [8, 1], surprise: 3 }
    expect: { encounters: [{ surprised: false, guards: [Alice] }] }
  - name: W5 the GM cannot post an animal
    party: [Alice, { name: Ned, animal: true }]
    orders: [{ do: rest, guard: [Ned, Ned, Ned, Ned, Alice, Alice, Alice, Alice] }]
    expect: { refused: Ned }
