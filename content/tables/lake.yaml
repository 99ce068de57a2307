# Met from a boat or a bridge. Dice in a `text` are rolled. `meat` is in pounds and `chase` in hours.

- name: Lake by day
  terrains: [lake]
  when: day
  entries:
    - { name: One oar, kind: travellers, text: "a ferryman going round in circles, with one oar and a bite out of the other", weight: 2 }
    - { name: Log raft, kind: travellers, text: "an acre of logs drifting by with a hut on it, the crew shouting that they cannot steer or stop", size: gargantuan }
    - { name: Two weddings, kind: travellers, text: "two wedding boats racing for the same island chapel, both offering money for rowers", size: large }
    - { name: Sounding, kind: travellers, text: "a monk who has let down nine hundred feet of line, and has just felt two tugs" }
    - { name: Cormorant fisher, kind: travellers, text: "a woman fishing with 2d4 cormorants, one of which has brought up a ring" }
    - { name: Perch shoal, kind: game, text: "perch driving fry to the surface, and biting at anything, even a bare hook", size: tiny, meat: 3d6, chase: 1, weight: 2 }
    - { name: Swimming elk, kind: game, text: "an elk swimming across, far from either shore, with a heron riding on its antlers", size: large, meat: 10d10, chase: 2 }
    - { name: Old pike, kind: game, text: "a pike as long as an oar, hanging just under the surface with 2d4 old hooks in its lip", meat: 5d6, chase: 2 }
    - { name: The Pile Village, kind: landmark, text: "rows of black posts standing out of the water, and one with a house still on it", size: huge, during: march, place: { kind: ruin, height: 20, secret: "The last inhabitant moves the house to a new post whenever something gnaws through the old one." } }
    - { name: The Wading King, kind: landmark, text: "a statue up to its chest in the lake, with dates cut at different heights", size: huge, during: march, place: { kind: stones, height: 25, secret: "The marks record floods. The highest is dated next year." } }
    - { name: The Drowned Street, kind: hidden-place, text: "roofs and a market cross below, clear as through glass, and smoke coming from one chimney", during: march, place: { kind: ruin, secret: "A wizard refused to move when the valley flooded. She receives callers who bring fresh bread." } }
    - { name: Lake squall, kind: weather, text: "a dark line racing over the water, with white behind it", weather: [storm] }
    - { name: Empty skiff, kind: tracks, text: "a skiff drifting with its rod still out, and the line moving steadily against the wind", size: large }
    - { name: Deadhead, kind: hazard, text: "a waterlogged trunk rising end first, hanging a moment, and sinking to come up somewhere nearer", size: large }
    - { name: Green scum, kind: hazard, text: "a skin of bright green on the water, with small fish lying in it belly up", affliction: flux }
    - { name: Lake pirates, kind: creatures, text: "2d4 pirates in a reed boat, who have never seen the sea but have all the words", stealth: 8, perception: 10, weight: 2 }
    - { name: Swans, kind: creatures, text: "a pair of swans coming on with their wings up, having sunk one boat already today", size: small, stealth: 5, perception: 13, weight: 2 }
    - { name: Nixies, kind: creatures, text: "1d4+1 nixies looking over the party for someone strong, to help with a year's housework", size: small, stealth: 16, perception: 13 }
    - { name: Merrow netted, kind: creatures, text: "a merrow wound up in a stolen net, towing two furious fishermen behind it", size: large, stealth: 8, perception: 10 }
    - { name: Giant otters, kind: creatures, text: "1d4+1 giant otters who want to play, with the baggage, under water", stealth: 13, perception: 13 }
    - { name: Snapping island, kind: creatures, text: "a small mossy island opening one eye: a giant snapping turtle, with a tongue like a worm", size: huge, stealth: 17, perception: 11 }
    - { name: Lake serpent, kind: creatures, text: "three humps in a row, and a long way ahead of them, much too close, the head", size: gargantuan, stealth: 12, perception: 13 }
    - { table: Flotsam, weight: 2 }

- name: Lake by night
  terrains: [lake]
  when: night
  entries:
    - { name: Torch fishers, kind: travellers, text: "1d4+1 boats with torches in the bows, drawing a net round the party by mistake", size: large, weight: 2 }
    - { name: Loaf and candle, kind: travellers, text: "a family floating a loaf with a candle in it, to find where someone drowned; it is coming this way" }
    - { name: Swimmer, kind: travellers, text: "a young man swimming to his sweetheart's lamp, which has just gone out" }
    - { name: Muffled oars, kind: travellers, text: "a boat with rags round its oars and a hooded passenger, who drops a glove on purpose", size: large }
    - { name: Sword returner, kind: travellers, text: "an old knight who has thrown a sword in the lake three times, and keeps having it thrown back" }
    - { name: Burbot, kind: game, text: "burbot knotted together in a slow ball, just within reach of a gaff", size: tiny, meat: 4d6, chase: 1, weight: 2 }
    - { name: Raft of ducks, kind: game, text: "a raft of sleeping ducks drifting nearer, heads under their wings", size: tiny, meat: 3d4, chase: 1 }
    - { name: The Bell Post, kind: landmark, text: "a bell on a post in open water, rung by the waves, with a dry towel hung under it", size: large, during: march, place: { kind: shrine, height: 15, secret: "The drowned may climb out here for one hour a year, and like to be decent." } }
    - { name: The Floating Inn, kind: hidden-place, text: "laughter from a reed bed, where a barge lies hidden with its shutters closed", size: huge, during: march, place: { kind: inn, secret: "It lies in nobody's parish, so anything may be bet, sold or married here." } }
    - { name: Lake smoke, kind: weather, text: "mist standing up off the water in columns, and the columns joining", weather: [fog] }
    - { name: Wrong reflection, kind: tracks, text: "the lit windows of a castle reflected in the water, with no castle above them", size: colossal }
    - { name: Long wake, kind: tracks, text: "a single wave crossing the lake from side to side, with no boat to have made it" }
    - { name: Sloshing lake, kind: hazard, text: "the whole lake drawing off to one end, slowly, like water in a carried basin", size: colossal }
    - { name: Midge hatch, kind: hazard, text: "a hatch of lake flies so thick that it puts out lamps and has to be chewed", size: fine, affliction: sting }
    - { name: Kelpie, kind: creatures, text: "a grey horse standing on the water, saddled, with weed in its mane and room for everyone", size: large, stealth: 13, perception: 13 }
    - { name: Rusalka, kind: creatures, text: "a rusalka combing her wet hair, asking each man whether he is the one who said he would wait", stealth: 15, perception: 12 }
    - { name: Drowned crew, kind: creatures, text: "2d4 drowned oarsmen rowing a sunken boat, only their heads showing, and one bench empty", stealth: 12, perception: 8, weight: 2 }
    - { name: Vodyanoy, kind: creatures, text: "a vodyanoy on a floating log, wanting tobacco, and showing off the teacups that he keeps souls in", stealth: 14, perception: 13 }
    - { name: Lampreys, kind: creatures, text: "1d4+1 giant lampreys inching up out of the water by their mouths", stealth: 14, perception: 8, weight: 2 }
    - { name: Wreckers' lamp, kind: creatures, text: "1d4+2 wreckers in a punt, showing a landing light over the worst rocks in the lake", stealth: 13, perception: 11 }
    - { name: Afanc, kind: creatures, text: "an afanc, like a beaver the size of a barn, starting on the nearest timber", size: huge, stealth: 11, perception: 12 }
    - { name: Aboleth, kind: creatures, text: "a friendly thought arriving in every head at once: that the water is warm, and breathing is a habit", size: large, stealth: 18, perception: 20 }
    - { table: Flotsam, weight: 1 }
