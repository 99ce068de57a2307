# Dice in a `text` are rolled. `meat` is in pounds and `chase` in hours.

- name: Jungle by day
  terrains: [jungle]
  when: day
  entries:
    - { name: Expedition's tail, kind: travellers, text: "2d6 porters carrying a bath, a desk and a harpsichord for an explorer who died last week", weight: 2 }
    - { name: Feather hunter, kind: travellers, text: "a hunter with a blowpipe, who has been watching for an hour and has some advice about the noise" }
    - { name: Orchid thief, kind: travellers, text: "a botanist carrying one orchid in a glass case, followed at a steady pace by its roots" }
    - { name: Canoe portage, kind: travellers, text: "a family carrying their canoe overland, to avoid something in the river that they will only mime", size: large }
    - { name: Last sentry, kind: travellers, text: "an old soldier in a uniform of bark and patches, holding this spot until relieved" }
    - { name: Tapir, kind: game, text: "a tapir asleep in a mud hole, with birds walking about on it", size: large, meat: 10d10, chase: 3 }
    - { name: Curassows, kind: game, text: "1d4+1 birds like black turkeys, squabbling over fallen figs", size: small, meat: 3d6, chase: 1, weight: 2 }
    - { name: Grub palm, kind: game, text: "a fallen palm that rustles inside, packed with grubs as fat as thumbs", size: fine, meat: 1d6, chase: 1 }
    - { name: The Strangled Tower, kind: landmark, text: "a fig tree in the exact shape of a tower, windows and all, the stone long gone", size: gargantuan, during: march, place: { kind: tree, height: 130, secret: "The stair survives in root. So does the shape of someone who was climbing it." } }
    - { name: The Sunk Face, kind: landmark, text: "a stone face as tall as a house, with fresh fruit laid on its lower lip", size: huge, during: march, place: { kind: shrine, height: 25, secret: "A family lives in the head, eats the offerings and gives fairly good advice." } }
    - { name: The Green Well, kind: hidden-place, text: "a ring of hanging roots, and inside it a round shaft dropping to blue water", during: march, place: { kind: cave, secret: "Gold offerings lie on a ledge ten feet under. The villagers know exactly how many." } }
    - { name: Wall of rain, kind: weather, text: "monkeys falling silent, then a roar coming through the leaves, and rain like a poured bucket", weather: [rain] }
    - { name: Cut yesterday, kind: tracks, text: "a path cut with blades and already closing, the cuts growing wilder as it goes" }
    - { name: Army ants, kind: hazard, text: "every beetle and lizard running the same way, ahead of a carpet of ants ten yards wide", size: fine, affliction: sting, weight: 2 }
    - { name: Tempting fruit, kind: hazard, text: "a tree loaded with sweet yellow fruit, which the monkeys have not touched", affliction: flux }
    - { name: Thieving monkeys, kind: creatures, text: "2d6 baboons with a taste for shiny things, their leader already wearing spectacles", size: small, stealth: 13, perception: 12, weight: 2 }
    - { name: Great ape, kind: creatures, text: "a great ape tearing up saplings and beating its chest, giving everyone time to look humble", size: large, stealth: 11, perception: 13 }
    - { name: Assassin vine, kind: creatures, text: "an assassin vine holding a dead pig ten feet up, and letting down a second loop", size: large, stealth: 18, perception: 10 }
    - { name: Giant wasps, kind: creatures, text: "1d4+1 giant wasps dragging a limp hunter to their burrow; his eyes are moving", stealth: 10, perception: 10, weight: 2 }
    - { name: Axe beaks, kind: creatures, text: "1d4+1 axe beaks cracking nuts, and then a tortoise, and then noticing the party's helmets", size: large, stealth: 9, perception: 10 }
    - { name: The Tiger's Court, kind: lair, text: "a roofless hall with a tiger lying on the throne, and a pair of slippers beneath it", size: large, stealth: 15, perception: 15, during: march, place: { kind: ruin, height: 20, secret: "A weretiger, and the rightful ruler. She still hears petitions." } }
    - { name: Tyrannosaur, kind: creatures, text: "puddles shivering, one beat at a time, and a tyrannosaur's head pushing through the leaves twenty feet up", size: huge, stealth: 7, perception: 14 }
    - { table: Wayfarers, weight: 1 }
    - { table: Lost things, weight: 1 }
    - { table: Omens, weight: 1 }

- name: Jungle by night
  terrains: [jungle]
  when: night
  entries:
    - { name: Sap tappers, kind: travellers, text: "tappers going from tree to tree with lamps on their heads, each wearing a mask on the back of it", weight: 2 }
    - { name: Fevered clerk, kind: travellers, text: "a trading company's clerk, shaking with fever, who wants a signature for forty bales that do not exist" }
    - { name: Drum post, kind: travellers, text: "a drummer passing on the news, who will add a message for the price of some salt" }
    - { name: Runaways, kind: travellers, text: "2d4 people escaped from a plantation, walking backwards to fool the trackers" }
    - { name: Frog milker, kind: travellers, text: "a poison maker stroking a tiny blue frog with a dart, who asks not to be startled" }
    - { name: Pacas, kind: game, text: "1d4+1 spotted pacas gnawing nuts, loud as carpenters", size: small, meat: 4d6, chase: 1, weight: 2 }
    - { name: Fruit bats, kind: game, text: "fruit bats with wings a yard across, crowding into one low tree", size: tiny, meat: 2d6, chase: 1 }
    - { name: The Lantern Tree, kind: landmark, text: "one huge tree full of fireflies, all flashing together like a slow pulse", size: gargantuan, during: march, place: { kind: tree, height: 150, secret: "They keep time with the heart of something asleep under it, and lately they have quickened." } }
    - { name: The Bat Door, kind: hidden-place, text: "bats streaming from a bank of creepers, out of a hole with a carved lintel", during: march, place: { kind: tomb, secret: "A priest-king lies under six feet of droppings, in a jade mask. The air is the only guard." } }
    - { name: Steam, kind: weather, text: "warm mist gathering under the trees until every leaf drips and nothing shows at ten paces", weather: [fog] }
    - { name: Borrowed voice, kind: tracks, text: "a night bird calling, in a sailor's accent, \"put it back, Harry, put it back\"", size: tiny }
    - { name: Pug marks, kind: tracks, text: "a big cat's prints laid exactly inside the party's own, for as far back as anyone checks" }
    - { name: Blood bats, kind: hazard, text: "small bats walking on their elbows towards the ankles of whoever is lying still", size: diminutive, during: halt, affliction: marsh-fever }
    - { name: Falling giant, kind: hazard, text: "creepers snapping one after another, as a rotten tree starts to bring down its neighbours", size: gargantuan }
    - { name: Jaguar, kind: creatures, text: "a jaguar stretched on a branch overhead, given away by the tip of its tail", stealth: 17, perception: 14, weight: 2 }
    - { name: Centipedes, kind: creatures, text: "1d4+2 giant centipedes pouring out of the only dry log in sight", size: small, stealth: 14, perception: 8, affliction: sting, weight: 2 }
    - { name: Net spider, kind: creatures, text: "a giant spider hanging head down, holding a square net open in its front legs", size: large, stealth: 17, perception: 10 }
    - { name: Fed python, kind: creatures, text: "a python with a bulge in it the shape of a person, and its mate, who has not eaten", size: huge, stealth: 15, perception: 10 }
    - { name: Fungus bearers, kind: creatures, text: "1d4+2 dead explorers, furred with orange mould, looking for somewhere high and crowded to burst", stealth: 9, perception: 7 }
    - { name: Couatl, kind: creatures, text: "a couatl coiled in the canopy, asking each traveller's business and knowing when it is untrue", stealth: 16, perception: 15 }
    - { name: Asanbosam, kind: creatures, text: "an asanbosam sitting in a tree, dangling its iron-hooked feet to about neck height", stealth: 16, perception: 13 }
    - { name: Spirit naga, kind: creatures, text: "a naga sliding out of a drain in a buried wall, pleased that its worshippers have come back at last", size: large, stealth: 13, perception: 14 }
    - { table: Night sounds, weight: 3 }
    - { table: Omens, weight: 1 }
