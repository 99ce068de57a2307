# Sparse, medium and dense forest. Dice in a `text` are rolled. `meat` is in pounds and `chase` in hours.

- name: Forest by day
  terrains: [forest]
  when: day
  entries:
    - { name: Honey hunter, kind: travellers, text: "a woman running after a bee with a thread tied to it, shouting at everyone to stand aside" }
    - { name: Mast marker, kind: travellers, text: "a shipwright chalking the tallest trees for masts, and an elf walking behind him rubbing the marks off", weight: 2 }
    - { name: Poacher, kind: travellers, text: "a poacher with a deer on his back, explaining at once that he found it like this" }
    - { name: Truffle sow, kind: travellers, text: "a sow in a harness, trailing her lead and digging up truffles, with her owner's hat in her mouth" }
    - { name: Pinned woodcutter, kind: travellers, text: "a woodcutter calling for help, his leg under an ash that he swears stepped sideways" }
    - { name: Roe deer, kind: game, text: "1d4+1 roe deer stripping bark, upwind and with their heads down", meat: 6d6, chase: 2, weight: 2 }
    - { name: Rooting boar, kind: game, text: "a boar shoulder-deep in a rotten log, making too much noise to hear anything", meat: 8d8, chase: 3 }
    - { name: Drunk pigeons, kind: game, text: "2d6 wood pigeons so full of fermented berries that they keep falling off the branch", size: tiny, meat: 1d6, chase: 1 }
    - { name: The Shoe Tree, kind: landmark, text: "a great beech hung with hundreds of left shoes, the highest far beyond any throw", size: huge, during: march, place: { kind: tree, height: 100, secret: "Whoever leaves a shoe cannot be tracked for a day. The dryad keeps the footprints." } }
    - { name: Chimney Stack, kind: landmark, text: "a brick chimney standing alone among the trees, with a fire laid ready in the hearth", size: large, during: march, place: { kind: ruin, height: 35, secret: "Light the fire and the house comes back until it goes out, occupants and all." } }
    - { name: The Yew Room, kind: hidden-place, text: "a plank door, nicely hung, in the side of a hollow yew", during: march, place: { kind: tree, secret: "An outlaw's bolt-hole: a bunk, twenty arrows and a list of who has been paid." } }
    - { name: Rain in the leaves, kind: weather, text: "a patter high in the branches, a full minute before the first drops get through", weather: [rain] }
    - { name: Claw marks, kind: tracks, text: "a bear's claw marks on a trunk, and four feet above them, fresher, somebody else's" }
    - { name: Hanging bough, kind: hazard, text: "a dead bough as long as a boat, hanging directly overhead by a strip of bark", size: large }
    - { name: Hornets, kind: hazard, text: "a hum from a split stump, rising in pitch, and the first few hornets coming out to look", size: fine, affliction: sting }
    - { name: Wolves at a snare, kind: creatures, text: "2d4 wolves circling a snared elk, too wary of the wire to close", stealth: 14, perception: 13, weight: 2 }
    - { name: Owlbear cub, kind: creatures, text: "an owlbear cub stuck up a tree and wailing, and something heavy answering it", size: large, stealth: 10, perception: 13 }
    - { name: Outlaws' dinner, kind: creatures, text: "2d4 outlaws who insist that travellers dine with them, and afterwards present the bill", stealth: 14, perception: 11, weight: 2 }
    - { name: Goblins with a ladder, kind: creatures, text: "1d4+2 goblins trying to get a stolen ladder between the trees, sideways", size: small, stealth: 6, perception: 9 }
    - { name: Sprite court, kind: creatures, text: "2d4 sprites trying a squirrel for theft, and in need of an impartial judge", size: tiny, stealth: 18, perception: 13 }
    - { name: The Larder, kind: lair, text: "white bundles turning slowly under the branches, one of them swearing in Dwarvish", size: large, stealth: 16, perception: 12, during: march, place: { kind: lair, secret: "An ettercap and two giant spiders. The dwarf is a tax collector." } }
    - { name: Green dragon, kind: creatures, text: "a young green dragon lying along a bough, who would like some gossip and can smell a lie", size: large, stealth: 15, perception: 17 }
    - { table: Wayfarers, weight: 2 }
    - { table: Lost things, weight: 1 }
    - { table: Omens, weight: 1 }

- name: Forest by night
  terrains: [forest]
  when: night
  entries:
    - { name: Charcoal burner, kind: travellers, text: "a charcoal burner six nights without sleep, offering bacon to anyone who will watch his stack for an hour", weight: 2 }
    - { name: Children with pebbles, kind: travellers, text: "two children following a line of white pebbles, which somebody has re-laid to lead here" }
    - { name: Moth collector, kind: travellers, text: "a gnome with a lamp and a bedsheet, waiting for a moth that she says is about the size of the sheet", size: small }
    - { name: Verderers, kind: travellers, text: "1d4+1 foresters with a bloodhound, wanting to see everyone's hands and smell the cooking pot" }
    - { name: Elves passing, kind: travellers, text: "a file of elves carrying a sapling on a litter, roots wrapped, asking for silence while it sleeps" }
    - { name: Stags locked, kind: game, text: "two stags with their antlers locked together, too tired to do more than lean", size: large, meat: 10d8, chase: 1 }
    - { name: Roosting pheasants, kind: game, text: "1d4+2 pheasants asleep in a row on a low branch", size: tiny, meat: 2d4, chase: 1 }
    - { name: Foxfire Oak, kind: landmark, text: "a dead oak glowing green from root to crown, bright enough to read by", size: huge, during: march, place: { kind: tree, height: 70, secret: "A piece of the wood gives a candle's light for three nights, and moths follow it." } }
    - { name: The Anchorite's Cell, kind: hidden-place, text: "a chink of candlelight in an ivy bank, and a voice inside asking what year it is", during: march, place: { kind: shrine, secret: "She walled herself in to avoid a marriage, and would come out if he is dead." } }
    - { name: Wind in the tops, kind: weather, text: "the treetops starting to roar while the air below is still, and twigs coming down", weather: [storm] }
    - { name: Blood on the leaves, kind: tracks, text: "drops of blood on the ground, still wet, and more on the undersides of the branches" }
    - { name: Eyes, kind: tracks, text: "a pair of eyes at knee height, which blink and then rise slowly to nine feet" }
    - { name: Badger in the stores, kind: hazard, text: "a badger head first in the food bag, prepared to fight for it", size: small, during: halt, weight: 2 }
    - { name: Mantrap, kind: hazard, text: "a notice too high to read, and under it a rusty mantrap, set, with others near", size: small, during: march, affliction: sprain }
    - { name: Stirges, kind: creatures, text: "2d4 stirges dropping out of a hollow tree, making for the largest warm animal", size: tiny, stealth: 14, perception: 9, weight: 2 }
    - { name: Bugbear, kind: creatures, text: "a bugbear standing very still with a sack, pretending to be a stump until someone strays", stealth: 16, perception: 10 }
    - { name: Worg's offer, kind: creatures, text: "a worg who speaks from cover, offering safe passage in return for the slowest of the party", size: large, stealth: 14, perception: 14 }
    - { name: Satyr's party, kind: creatures, text: "a satyr with a full wineskin and no guests, who takes refusal very badly", stealth: 13, perception: 12 }
    - { name: Spider lines, kind: creatures, text: "a giant spider quietly running lines from tree to tree, with three sides already done", size: large, stealth: 17, perception: 10, weight: 2 }
    - { name: Bear with a collar, kind: creatures, text: "a brown bear in a spangled collar, who dances a few steps and then expects to be fed", size: large, stealth: 9, perception: 13 }
    - { name: Leshy, kind: creatures, text: "a leshy with his shoes on the wrong feet, moving the trees about when nobody is looking", size: large, stealth: 18, perception: 15 }
    - { name: Treant counting axes, kind: creatures, text: "a treant who has found a fresh stump, going from stranger to stranger asking to see their axes", size: huge, stealth: 16, perception: 13 }
    - { table: Night sounds, weight: 3 }
    - { table: Omens, weight: 1 }
