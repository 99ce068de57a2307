# A table for a region is used there in place of the built-in one for the terrain.
# `table` hands the draw to another table, here a built-in one, for that share of the weight.

- name: Lentdale by day
  regions: [Lentdale]
  when: day
  entries:
    - { name: Mr Pell, kind: travellers, text: "the alderman's clerk, Mr Pell, going the same way by pure chance and keen to help carry the chest", weight: 2 }
    - { name: Well buyers, kind: travellers, text: "two men with a measuring line and a purse, talking a widow out of her well" }
    - { name: A miller leaving, kind: travellers, text: "a miller with his millstone on a cart, who says that he is only taking it to be cleaned", needs: road }
    - { name: Clay footprints, kind: tracks, text: "square footprints of dried clay, going straight through a hedge, a pond and a henhouse" }
    - { name: A retired clerk, kind: travellers, text: "a retired town clerk, out of breath, come to say that the lease had two halves and he cannot find theirs" }
    - { name: Staple men, kind: creatures, text: "1d4+1 thugs who smell of sheep, counting somebody's coins and looking unhappily at the mule", stealth: 11, perception: 10 }
    - { table: Plains by day, weight: 10 }

- name: The Pannage by day
  regions: [The Pannage]
  when: day
  entries:
    - { name: Lost swineherd, kind: travellers, text: "a swineherd from Mast calling her brother's name, and a large boar following her at a shy distance" }
    - { name: Old paving, kind: tracks, text: "six cobbles in a row between the roots, with a wheel rut worn in them that points east" }
    - { name: Helpful strangers, kind: travellers, text: "two men in Lentmouth boots, very sure of a short cut, who have plainly been lost since yesterday", weight: 2 }
    - { name: The dryad asks, kind: creatures, text: "a dryad in a wedding wreath thirty-one years dry, asking everyone whether they have seen Amos", stealth: 17, perception: 14 }
    - { name: Pannage pigs, kind: game, text: "2d4 fat pigs gone wild on the acorns, their owners' ear notches nearly grown out", meat: 6d6, chase: 2 }
    - { name: Closing trees, kind: hazard, text: "saplings coming up as fast as a kettle boils, wherever anyone has trodden twice" }
    - { table: Forest by day, weight: 10 }

- name: The Parch by day
  regions: [The Parch]
  when: day
  entries:
    - { name: Teo's riders, kind: travellers, text: "1d4+2 salter riders, offering a full skin of water for the sealed jar, then two skins, then three", weight: 2 }
    - { name: Clay usher, kind: travellers, text: "a knee-high clay usher handing out numbered tokens for the Water Court; this one says 2", size: tiny }
    - { name: Old shoreline, kind: tracks, text: "a line of mussel shells and bottle corks in the sand, marking what was once the bank" }
    - { name: Yeva's niece, kind: travellers, text: "a salter girl with a message from her great-aunt: ask for half, and do not say who told you" }
    - { table: Desert by day, weight: 8 }
