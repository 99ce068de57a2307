# Dice in a `text` are rolled. `meat` is in pounds and `chase` in hours.

- name: Badlands by day
  terrains: [badlands]
  when: day
  entries:
    - { name: Bone digger, kind: travellers, text: "a scholar digging out a stone skeleton, who has put the head on the wrong end and will not be told", weight: 2 }
    - { name: Salted claim, kind: travellers, text: "a prospector eager to sell his claim, with gold dust still on the cuff that he sprinkled it from" }
    - { name: Bounty hunter, kind: travellers, text: "a bounty hunter with a poster so badly drawn that it could be any of the party" }
    - { name: Ochre women, kind: travellers, text: "2d4 women red to the shoulders from digging ochre, who know every gully and trade directions for water" }
    - { name: Across the gap, kind: travellers, text: "a goatherd on the far side of a narrow ravine, shouting that it is four hours round" }
    - { name: Bighorns, kind: game, text: "two bighorn rams taking turns to stun each other on a ledge", meat: 8d6, chase: 2, weight: 2 }
    - { name: Peccaries, kind: game, text: "2d4 peccaries eating cactus in a gully with only one way out", size: small, meat: 5d6, chase: 2 }
    - { name: Rock doves, kind: game, text: "rock doves going in and out of a hole that a cloak would cover", size: tiny, meat: 1d6, chase: 1 }
    - { name: The Hat, kind: landmark, text: "a pillar of clay with a flat rock balanced on top, and a chair on the rock", size: gargantuan, during: march, place: { kind: peak, height: 90, secret: "A judge sat there for forty years to be out of reach of bribes. Her casebook is under the chair." } }
    - { name: The Ribs, kind: landmark, text: "a stone ribcage big enough to drive a cart through, with swallows' nests along the spine", size: gargantuan, during: march, place: { kind: place, height: 30 } }
    - { name: The Ladder Houses, kind: hidden-place, text: "toe holds up a cliff, leading to a row of little doors under the overhang", during: march, place: { kind: ruin, secret: "Sealed jars of beans, a cistern, and every door barred from the inside." } }
    - { name: Grit wind, kind: weather, text: "red grit starting to smoke off every ridge, and the gullies beginning to howl", weather: [storm] }
    - { name: Backward shoes, kind: tracks, text: "the tracks of 2d4 horses, shod back to front by someone who thinks that fools people" }
    - { name: Flash flood, kind: hazard, text: "a trickle of brown foam along the gully floor, and a noise behind it like carts", size: huge }
    - { name: Rattler, kind: hazard, text: "a dry buzzing from under a ledge, at about the height of a knee", size: tiny, affliction: snakebite }
    - { name: Hollow clay, kind: hazard, text: "a crust of clay that sounds like a drum, and then stops bearing weight", during: march, affliction: sprain }
    - { name: Outlaws dividing, kind: creatures, text: "2d4 outlaws dividing their loot for the third time, with knives out, in need of someone who can count", stealth: 8, perception: 9, weight: 2 }
    - { name: Kobold toll, kind: creatures, text: "2d6 kobolds popping out of different holes in turn, trying to seem like a hundred", size: small, stealth: 14, perception: 9, weight: 2 }
    - { name: Basilisk, kind: creatures, text: "a basilisk dozing among broken statues, all of which were looking over their shoulders", stealth: 13, perception: 9 }
    - { name: Gnoll bone pickers, kind: creatures, text: "1d4+2 gnolls hauling a sledge of bones, a few short of a full load", stealth: 9, perception: 10 }
    - { name: The Rust Hole, kind: lair, text: "a burrow with a fan of red dust before it, and a heap of sword grips and boot soles", stealth: 12, perception: 11, during: march, place: { kind: lair, secret: "Two rust monsters. They have no use for gold, and have let a good deal pile up." } }
    - { name: Chimera, kind: creatures, text: "a chimera on a butte, its three heads disagreeing about whether the party is worth the climb down", size: large, stealth: 9, perception: 18 }
    - { table: Wayfarers, weight: 1 }
    - { table: Lost things, weight: 1 }
    - { table: Omens, weight: 1 }

- name: Badlands by night
  terrains: [badlands]
  when: night
  entries:
    - { name: Posse, kind: travellers, text: "2d4 farmers with a rope, three days out after a horse thief and looking for an excuse to go home", weight: 2 }
    - { name: Staked out, kind: travellers, text: "a man pegged out on an anthill, who says cheerfully that it is a misunderstanding" }
    - { name: Opal hunter, kind: travellers, text: "a gnome crawling along with a violet lamp, under which some stones shine, and so do the scorpions", size: small }
    - { name: Outcasts' bell, kind: travellers, text: "a file of people in veils ringing a sickness bell, who are perfectly well and have never been robbed" }
    - { name: Vigil, kind: travellers, text: "a girl on the third night of a fast, waiting for a spirit guide and by now ready to accept anyone" }
    - { name: Porcupine, kind: game, text: "a porcupine gnawing a dropped saddle for the salt, in no hurry at all", size: small, meat: 3d4, chase: 1 }
    - { name: Deer at a seep, kind: game, text: "1d4+1 deer pawing at a gully floor, where the sand is a little damp", meat: 7d6, chase: 2 }
    - { name: The Burning Seam, kind: landmark, text: "a band of red fire along a cliff, where a coal seam has been alight for years", size: gargantuan, during: march, place: { kind: place, height: 60, secret: "Magmins live in it, and will fire pots or mend iron for a gift of good firewood." } }
    - { name: Robbers' Pocket, kind: hidden-place, text: "a horse whinnying from inside a cliff, behind a crack screened with dead brush", during: march, place: { kind: camp, secret: "A hidden corral with a seep and six stolen horses. One boy is on guard." } }
    - { name: Dry lightning, kind: weather, text: "lightning walking from butte to butte, and a wind full of sand behind it", weather: [storm] }
    - { name: Painted hands, kind: tracks, text: "red handprints all over a rock face, most of them ancient and one running" }
    - { name: Organ pipes, kind: tracks, text: "wind sounding in the holes of a cliff, and someone stopping the holes to play a tune" }
    - { name: Undercut bank, kind: hazard, text: "a clay bank shedding pebbles, with a crack behind it that is wider than it was", size: huge }
    - { name: Red ants, kind: hazard, text: "a column of red ants whose road runs straight across the bedding", size: fine, during: halt, affliction: sting }
    - { name: Coyotes, kind: creatures, text: "1d4+1 coyotes making enough noise for twenty, while one more drags off a bag", size: small, stealth: 14, perception: 13, weight: 2 }
    - { name: Fire beetles, kind: creatures, text: "2d4 giant fire beetles trundling up a gully like a procession with lamps", size: small, stealth: 5, perception: 8, weight: 2 }
    - { name: Hanged men, kind: creatures, text: "1d4+1 zombies with ropes round their necks, looking for the one who informed", stealth: 9, perception: 8 }
    - { name: Death dog, kind: creatures, text: "a two-headed dog following the party's trail, one head to the ground and one keeping watch", stealth: 14, perception: 15 }
    - { name: Hobgoblin mapmakers, kind: creatures, text: "1d4+2 hobgoblins surveying a route for an army, under orders to leave no witnesses", stealth: 13, perception: 12 }
    - { name: Walking hoodoo, kind: creatures, text: "an earth elemental standing among the rock pillars, which it has been making for company", size: large, stealth: 17, perception: 10 }
    - { name: Ankheg nymphs, kind: creatures, text: "2d4 ankheg young, each the size of a dog, boiling out of a bank after anything wet", size: small, stealth: 11, perception: 11 }
    - { name: Medusa, kind: creatures, text: "a veiled woman with a chisel, who asks the party to hold that pose while she finds a light", stealth: 14, perception: 14 }
    - { table: Night sounds, weight: 2 }
    - { table: Omens, weight: 1 }
