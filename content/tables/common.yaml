# These have no terrain or region, so they are only drawn when another table calls them: { table: Omens, weight: 2 }.
# Your own tables can call them too.

- name: Wayfarers
  entries:
    - { name: Map seller, kind: travellers, text: "a pedlar selling maps of this very country, who asks in passing what people call this spot", secret: "He is lost." }
    - { name: Bell carriers, kind: travellers, text: "six villagers carrying a church bell on poles, its clapper tied, at something near a run", secret: "It is the next village's bell." }
    - { name: Tooth drawer, kind: travellers, text: "a travelling tooth drawer with a swollen jaw, looking for someone with steady hands" }
    - { name: Proxy pilgrim, kind: travellers, text: "a woman walking a pilgrimage on behalf of eleven rich sinners, with room on her list for one more" }
    - { name: Prisoner and escort, kind: travellers, text: "a constable and a thief chained at the wrist, each claiming to be the constable" }
    - { name: Courier, kind: travellers, text: "a courier with a split boot, offering five gold pieces to anyone who will take one letter on" }
    - { name: Late soldiers, kind: travellers, text: "1d4+1 soldiers going home from a war that ended two years ago, asking who won" }
    - { name: Tinker, kind: travellers, text: "a gnome tinker, offering to mend anything for a meal", secret: "He cannot be stopped from improving it.", size: small }
    - { name: Runaway apprentice, kind: travellers, text: "a youth in a robe with singed cuffs, asking how far a person would have to go, in general", secret: "A wizard's apprentice. The wizard gets home tomorrow." }
    - { name: Players, kind: travellers, text: "a company of kings and queens on foot, in tin crowns and moulting ermine", secret: "Actors, robbed of all their ordinary clothes." }
    - { name: Midwife, kind: travellers, text: "a midwife on her way back from a birth, holding her purse well away from her side", secret: "The gold in it is still warm, and she will not say who paid." }
    - { name: Chainmen, kind: travellers, text: "two surveyors dragging a chain back the way they came, and not speaking", secret: "They have measured the same mile three times and got three answers." }

- name: Omens
  entries:
    - { name: Birds leaving, kind: tracks, text: "birds of a dozen kinds passing over together, hawks among finches, all going the same way", size: tiny }
    - { name: Own boot, kind: tracks, text: "a boot on the ground, the twin of one worn in the party, but years older", size: tiny }
    - { name: Sour water, kind: tracks, text: "a taste of iron in every waterskin at once, gone again by the third mouthful" }
    - { name: Counting crow, kind: tracks, text: "a crow that calls once for each of the party, stops, and then calls once more", size: tiny }
    - { name: Warm patch, kind: tracks, text: "a patch of ground the size and shape of a door, as warm as a hand" }
    - { name: Laid table, kind: tracks, text: "a cloth spread on the ground with a bowl for each of the party, one of them turned over" }
    - { name: Sweating iron, kind: tracks, text: "every buckle and blade breaking out in beads of water, though the leather beside them stays dry" }
    - { name: One stroke, kind: tracks, text: "a single stroke of a great bell, felt in the feet, from straight down" }
    - { name: Undone knots, kind: tracks, text: "every knot in the party's gear found loose at the same moment, bootlaces included" }
    - { name: Straw company, kind: tracks, text: "a row of straw dolls on sticks, dressed in scraps of the same colours that the party wears", size: tiny }

- name: Night sounds
  entries:
    - { name: Chopping, kind: tracks, text: "someone chopping wood, slow and regular, who stops whenever anyone speaks" }
    - { name: A name, kind: tracks, text: "a voice calling one of the party by a name not used since childhood" }
    - { name: Vixen, kind: tracks, text: "a scream like a woman's, three times over, the third not quite the same", secret: "The first two were a vixen." }
    - { name: Far fiddle, kind: tracks, text: "a fiddle a long way off, going wrong at the same bar and starting again" }
    - { name: Wings, kind: tracks, text: "one slow beat of very large wings overhead, and a long wait for the next" }
    - { name: Cough, kind: tracks, text: "a small, polite cough from a place where there is nothing to hide behind" }
    - { name: Harness, kind: tracks, text: "the jingle and creak of many riders going by, with no sound of hooves" }
    - { name: Counting, kind: tracks, text: "a child's voice counting down from a hundred, and now in the thirties" }
    - { name: Digging, kind: tracks, text: "a spade going into the ground, and two people arguing in whispers about how deep is enough" }
    - { name: Horn and answer, kind: tracks, text: "a horn blown twice on the left, answered once on the right, and then once behind" }
    - { name: Snoring, kind: tracks, text: "deep, contented snoring that seems to come up through the ground" }
    - { name: Hush, kind: tracks, text: "every small noise stopping at once, then starting again from one side, as if something had gone past" }

- name: Lost things
  entries:
    - { name: Saddled horse, kind: tracks, text: "a saddled horse with its reins neatly knotted and one boot still in the stirrup", size: large }
    - { name: Dropped letter, kind: tracks, text: "a sealed letter under a stone, marked \"by hand, before the wedding\" and dated this week", size: diminutive }
    - { name: Trail of meal, kind: tracks, text: "a thin line of oatmeal on the ground, which the birds have not yet found", secret: "Somebody ahead has a torn sack, and does not know yet." }
    - { name: Dog with a key, kind: tracks, text: "a thin dog with a door key tied to its collar, very anxious to be followed", size: small }
    - { name: Shed armour, kind: tracks, text: "a helmet, then a shield, then a mail shirt, dropped at intervals by someone running" }
    - { name: Empty coffin, kind: tracks, text: "a new coffin with carrying poles, put down carefully and left", secret: "It is full of onions." }
    - { name: Spent pigeon, kind: tracks, text: "an exhausted pigeon with a message tied to its leg", secret: "It reads: \"not the north gate, they know\".", size: tiny }
    - { name: Walking stick, kind: tracks, text: "a stick notched with 3d20 days, standing upright in the ground, the last notch fresh" }
    - { name: Wooden leg, kind: tracks, text: "a fine wooden leg with a reward for its return carved down the shin, and something rattling inside", size: small }
    - { name: Cold camp, kind: tracks, text: "a pitched tent with four bedrolls laid out, a pot of stew gone solid, and three spoons" }

- name: Flotsam
  entries:
    - { name: Bottle, kind: tracks, text: "a corked bottle with a note in it", secret: "It reads: \"about our last bottle: do not come, and do not bring the key\".", size: diminutive }
    - { name: Cat on a door, kind: tracks, text: "a door floating by with a cat on it, dry and in no mood to be grateful", size: tiny }
    - { name: Cradle, kind: tracks, text: "a cradle sealed with pitch, riding high", secret: "A goose egg is tucked up inside.", size: small }
    - { name: Marked keg, kind: tracks, text: "a feather stuck in a cork, holding its place as the water goes by", secret: "It marks a keg, anchored just under the surface.", size: small }
    - { name: Figurehead, kind: tracks, text: "a figurehead floating face up, whose eyes move as it turns", secret: "They stay on the nearest land." }
    - { name: Wreaths, kind: tracks, text: "2d4 fresh wreaths on the water, and one more sinking as if pulled", size: small }
    - { name: Hats, kind: tracks, text: "a dozen hats floating along in two neat rows, with a grander one in front", size: tiny }
    - { name: Toy fleet, kind: tracks, text: "a toy boat under full sail, with tiny scorch marks and a real arrow the size of a pin", size: tiny }
    - { name: Loose pages, kind: tracks, text: "the pages of a spellbook spread over the water, small fish gathering under one and rising into the air", size: tiny }
    - { name: Notched oar, kind: tracks, text: "an oar with nineteen days notched on it, and five names, four of them crossed out" }
