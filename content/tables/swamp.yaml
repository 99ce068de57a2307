# Dice in a `text` are rolled. `meat` is in pounds and `chase` in hours.

- name: Swamp by day
  terrains: [swamp]
  when: day
  entries:
    - { name: Leech gatherer, kind: travellers, text: "a leech gatherer standing bare-legged in a pool, very pale, and glad of someone to talk to", weight: 2 }
    - { name: Stilt post, kind: travellers, text: "a carrier on ten-foot stilts, selling directions by the mile", size: large }
    - { name: Drainer, kind: travellers, text: "an engineer with plans for draining all this, whose labourers and level vanished overnight" }
    - { name: Floating chapel, kind: travellers, text: "a priest poling a chapel on a raft, offering weddings, burials and dry socks", size: huge, needs: water }
    - { name: Lizardfolk market, kind: travellers, text: "1d4+1 lizardfolk laying out smoked fish on a mat, who want metal and do not understand haggling" }
    - { name: Eel run, kind: game, text: "eels crossing a mud bank in hundreds, from one pool to the next", size: tiny, meat: 4d6, chase: 1, weight: 2 }
    - { name: Ducks in a pipe, kind: game, text: "2d6 ducks paddling up an old decoy ditch, its net still more or less whole", size: tiny, meat: 3d4, chase: 1 }
    - { name: Snapping turtle, kind: game, text: "a snapping turtle as wide as a shield, which has hold of a stick and will not let go", size: small, meat: 4d6, chase: 1 }
    - { name: The Sunk Steeple, kind: landmark, text: "the top of a steeple standing out of the mud, with a boat tied to the belfry", size: huge, during: march, place: { kind: ruin, height: 30, secret: "The nave below is still full of air, and someone has been keeping the candles lit." } }
    - { name: Heron Alders, kind: landmark, text: "a clump of dead alders white with heron nests, with fish hooks and rings glinting in the droppings", size: huge, during: march, place: { kind: tree, height: 60 } }
    - { name: The Hidden Causeway, kind: hidden-place, text: "a row of cut reeds that marks a plank road, laid a hand's depth under the water", during: march, place: { kind: place, secret: "It leads to a dry island where forty debtors live. Every tenth plank is missing on purpose." } }
    - { name: Marsh reek, kind: weather, text: "a yellow fog lifting off the pools, smelling of eggs", weather: [fog] }
    - { name: Slide, kind: tracks, text: "a smooth groove in the mud a yard wide, with half a punt at the top of it" }
    - { name: Mosquitoes, kind: hazard, text: "a whine from all sides, and mosquitoes settling on every sleeve like grey fur", size: fine, affliction: marsh-fever, weight: 2 }
    - { name: Floating ground, kind: hazard, text: "the ground tilting gently: it is a raft of roots, and it has come adrift", size: huge }
    - { name: Crocodile log, kind: creatures, text: "a row of handy logs across a channel, 1d4+1 of which are crocodiles", size: large, stealth: 16, perception: 10, weight: 2 }
    - { name: Giant frogs, kind: creatures, text: "1d4+1 giant frogs, one with a pair of boots sticking out of its mouth, still kicking", stealth: 13, perception: 12, weight: 2 }
    - { name: Lizardfolk boundary, kind: creatures, text: "2d4 lizardfolk planting skulls on poles along a new border, with the party on the wrong side", stealth: 14, perception: 13 }
    - { name: Jenny Greenteeth, kind: creatures, text: "a green face under the duckweed: Jenny Greenteeth, holding up a doll and making it cry", stealth: 18, perception: 13 }
    - { name: Shambling mound, kind: creatures, text: "a heap of rotting weed that has been getting closer, with a heron still standing on it", size: large, stealth: 15, perception: 10 }
    - { name: The Leech Pool, kind: lair, text: "a clear, inviting pool with a deer lying beside it, as flat as a rug", size: small, stealth: 16, perception: 8, during: march, place: { kind: lair, secret: "Giant leeches. The bottom is covered with the belongings of bathers." } }
    - { name: Hydra, kind: creatures, text: "five snakes looking over the reeds, which all turn out to be the same hydra", size: huge, stealth: 12, perception: 16 }
    - { table: Wayfarers, weight: 1 }
    - { table: Lost things, weight: 1 }
    - { table: Omens, weight: 1 }

- name: Swamp by night
  terrains: [swamp]
  when: night
  entries:
    - { name: Eel spearers, kind: travellers, text: "two sisters spearing eels by a fire basket, who will not speak above a whisper or say why", weight: 2 }
    - { name: Something to sink, kind: travellers, text: "three men in good coats with a rolled carpet, asking where the deepest part is" }
    - { name: Fever boat, kind: travellers, text: "a boy dragging a punt with his shivering father in it, looking for the wise woman" }
    - { name: Frog listener, kind: travellers, text: "a druid taking down what the frogs say, who reports that they are all saying \"run\"" }
    - { name: Lamp tender, kind: travellers, text: "an old woman setting out honest lanterns, each with a red rag, to compete with the wisps" }
    - { name: Bullfrogs, kind: game, text: "bullfrogs as big as loaves, bellowing so hard that they can be picked up", size: tiny, meat: 2d6, chase: 1, weight: 2 }
    - { name: Geese on the mud, kind: game, text: "3d6 wild geese asleep on a mud bank, with one old gander on watch", size: small, meat: 4d6, chase: 2 }
    - { name: The Standing Flame, kind: landmark, text: "a flame as tall as a man, burning on open water, with a kettle hook rigged over it", during: march, place: { kind: place, height: 8, secret: "Marsh gas. The fen people believe that the water will rise if it goes out, and they are right." } }
    - { name: The Hen House, kind: hidden-place, text: "a hut deep in the reeds, on two scaly legs, asleep with one of them tucked up", size: large, during: march, place: { kind: lair, secret: "Its witch has been dead a year. It will follow anyone who feeds it, as far as the firm ground." } }
    - { name: Downpour, kind: weather, text: "rings spreading on every pool, then rain so heavy that the frogs give up", weather: [rain] }
    - { name: Bubbles, kind: tracks, text: "a line of bubbles going once round the party, and then round again, closer" }
    - { name: Folded coat, kind: tracks, text: "a good coat folded on a tussock, with boots beside it and bare footprints leading into the water" }
    - { name: Bad air, kind: hazard, text: "flames burning low and blue, and a sweetish air that makes everyone want to lie down", affliction: marsh-fever }
    - { name: Snake in the blankets, kind: hazard, text: "a water snake that has found the warmest bedroll and is already in it", size: tiny, during: halt, affliction: snakebite }
    - { name: Wisps' road, kind: creatures, text: "1d4+1 will-o'-wisps lining up to look like the windows of an inn", size: tiny, stealth: 18, perception: 12 }
    - { name: Drowned levy, kind: creatures, text: "2d4 zombies in rotted livery, wading in column, still trying to find the way out", stealth: 8, perception: 8, weight: 2 }
    - { name: Stirge cloud, kind: creatures, text: "2d6 stirges rising from a dead cow, not nearly full", size: tiny, stealth: 12, perception: 9, weight: 2 }
    - { name: Giant toad, kind: creatures, text: "a giant toad that has settled beside the light to eat moths, and is working up to larger things", size: large, stealth: 13, perception: 10 }
    - { name: Constrictor, kind: creatures, text: "a giant constrictor letting itself down from a branch, a foot at a time", size: huge, stealth: 16, perception: 12 }
    - { name: Hag's errand, kind: creatures, text: "a green hag wearing the face of somebody's aunt, wanting only to borrow a name until morning", stealth: 14, perception: 14 }
    - { name: Lizardfolk egg hunt, kind: creatures, text: "2d4 lizardfolk tracking an egg thief, whose trail runs straight through the party's", stealth: 14, perception: 13 }
    - { name: Black dragon, kind: creatures, text: "two nostrils and a pair of horns in the water, and a young black dragon's voice asking what everyone is worth", size: large, stealth: 16, perception: 16 }
    - { table: Night sounds, weight: 3 }
    - { table: Omens, weight: 1 }
