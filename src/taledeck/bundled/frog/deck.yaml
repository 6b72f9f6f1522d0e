# Spoilers: the cards stand in their true order.
# Written by `python -m art frog`: edit art/frog/.
format: 2
game: thread
id: 986AF7AD-1FF5-4A8A-8149-C769890C99E0
title: "I Wasn’t Always a Frog"
authors: [Taledeck]
language: en
license: MIT
cover: art/3fa405a8.svg
minutes: 15
age: 7
shape: portrait
blurb: >-
  A frog, a loaf, a raindrop and a fossil tell how they came to be, and complain about most of it. The faces
  are make-believe. The science is true.
words:
  frog: [froglet, toad]
  tadpole: [polliwog, pollywog, hatchling, baby frog]
  jelly: [egg, eggs, spawn, frogspawn, frog eggs, frog spawn, embryo]
  gill: [gills, feathers, fronds, frills, red things]
  fly: [insect, bug, bluebottle, bee, mosquito]
  flicks: [catches, eats, hunts]
  slime: [algae, weed, moss]
  pond: [pool, lake]
  stone: [rock, boulder, pebble]
  magnifying: [lens, magnifier, magnified]
  girl: [child, kid, Nell, little girl]
  wheat: [corn, crop, barley, sheaf, straw, hay, oats]
  grain: [seed, kernel]
  farmer: [reaper, harvester, old man]
  sickle: [scythe, blade, knife]
  flail: [stick, thresher, whip, nunchucks]
  ragged: [torn, tattered, ripped, tatty]
  sack: [bag]
  windmill: [mill]
  flour: [powder]
  baker: [cook, chef, man, chef hat]
  dough: [mixture, pastry]
  loaf: [bread]
  tin: [pan, mould, tray, baking tin, box, pot]
  oven: [stove, fireplace, furnace]
  flame: [fire]
  jug: [pitcher]
  drop: [droplet, raindrop, drip, water drop, blob]
  outline: [vapour, vapor, gas, ghost, steam, evaporation, evaporating, spirit]
  ring: [circle, chalk line, chalk outline]
  boots: [wellies, wellingtons, gumboots, galoshes]
  parcel: [present, gift, package, box]
  umbrella: [brolly, parasol]
  apple: [fruit]
  yard: [patio, garden, playground]
  Triceratops: [dinosaur, dino]
  skeleton: [bones, fossil, dinosaur, dino, dinosaur bones]
  layers: [strata, stripes, bands]
  mud: [dirt, muck, silt]
  trench: [hole, pit]
  woman: [digger, scientist, palaeontologist, paleontologist, archaeologist, archeologist, explorer]
  plaster: [cast, jacket, paint, glue]
  shears: [scissors]
  crate: [box, chest]
  spade: [shovel]
  bucket: [pail]
  stones: [millstones, grindstones, grinder]
  paper: [wrapping, wrapper]
  core: [apple core]
  puddle: [blob, pool]
  horn: [tusk, tooth, spike]
  scarecrow: [straw man]
chapters:
  - title: "The Frog"
    start: 3
    closing: "What will he want next?"
    tracks:
      jelly: [holding a dot, holding a comma, burst]
      gills: [feathery, covered]
      legs: [none, two, four]
      tail: [long, a stump, gone]
    cards:
      - image: art/33f21b7d.svg
        text: >-
          I am a dot. I want that fly.
        describe: >-
          A clump of frogspawn floats in a pond. Under a magnifying glass, one whole ball of jelly holds a
          round black dot with no tail. It gazes up at a fly. Reeds stand above the water, and weeds and
          pebbles lie below. The egg has a surprised face, and trees stand on the bank.
        story: >-
          A frog begins as an egg in a ball of jelly.
        shows: {jelly: holding a dot}
        clues:
          - {at: [0.543, 0.633], size: 0.383, why: "In the jelly he is a round dot, with no tail."}
      - image: art/82fb1ffe.svg
        text: >-
          A tail! Tremble, fly.
        describe: >-
          A clump of frogspawn floats in a pond. Under a magnifying glass, one whole ball of jelly holds a
          black comma with a short, curled tail. It strains, eyes screwed shut. A fly laughs. Reeds stand
          above the water, and weeds and pebbles lie below. The egg holds a tiny tadpole, and trees stand on
          the bank.
        story: >-
          Inside the jelly, the dot grows a head and a tail.
        shows: {jelly: holding a comma}
        clues:
          - {at: [0.536, 0.639], size: 0.426, why: "He has a tail, but the jelly is not broken."}
      - image: art/84626416.svg
        text: >-
          Out! Do you like my feathery gills?
        describe: >-
          Under water, a smug black tadpole swims out of a burst, empty ball of jelly. He has a long tail,
          no legs, and a feathery gill on each side of his head. The gills are red, and bubbles rise among
          green weeds. He has just hatched.
        story: >-
          The tadpole hatches. He breathes under water with his gills.
        shows: {jelly: burst, gills: feathery, legs: none}
        clues:
          - {at: [0.357, 0.800], size: 0.469, why: "The jelly has burst, and he is out."}
          - {at: [0.650, 0.347], size: 0.554, why: "His gills stick out like feathers."}
      - image: art/469cb704.svg
        text: >-
          Gills tucked away. Slime for dinner.
        describe: >-
          A girl on a jetty leans over a pond. A magnifying glass shows a tiny tadpole: plump and brown,
          with smooth cheeks, a long tail and no legs. He sticks out his tongue beside a stone covered in
          green slime. A fly passes the reeds. Weeds and bubbles are under the water, and trees stand on the
          bank.
        story: >-
          Skin grows over his gills. He scrapes up algae to eat.
        shows: {gills: covered, legs: none, tail: long}
        clues:
          - {at: [0.757, 0.662], size: 0.291, why: "Skin has covered the feathery gills."}
          - {at: [0.609, 0.636], size: 0.189, why: "He has no legs at all."}
      - image: art/7d49b6c1.svg
        text: >-
          Who ordered these? They spoil my tail.
        describe: >-
          Seen from above, among lily pads, a furious brown tadpole glares back at himself. He has smooth
          cheeks, a long tail, two back legs with webbed toes, and no front legs. A fly sits on a pad.
          Ripples spread on the pond, over pebbles.
        story: >-
          His back legs grow before his front legs show.
        shows: {legs: two, tail: long, gills: covered}
        clues:
          - {at: [0.450, 0.517], size: 0.611, why: "He has back legs, but no front legs."}
          - {at: [0.307, 0.733], size: 0.354, why: "He has his long tail."}
      - image: art/55d08808.svg
        text: >-
          My beautiful tail! How will I catch anything?
        describe: >-
          A froglet with four legs sits on a stone at the water’s edge, and wails in floods of tears. His
          tail is a short stump. A fly passes over his head. He is green, with reeds beside him and a cloud
          above. The frog is crying, among weeds in the pond.
        story: >-
          His front legs are out, and his body soaks up his tail.
        shows: {legs: four, tail: a stump}
        clues:
          - {at: [0.629, 0.644], size: 0.397, why: "He has all four legs."}
          - {at: [0.240, 0.613], size: 0.229, why: "A stump of tail is left."}
      - image: art/a8d06782.svg
        text: >-
          Oh! THAT is what legs are for.
        describe: >-
          A gleeful frog with four legs and no tail leaps high over the grass, and flicks his tongue at a
          frightened fly. Far away, a girl cheers. The sun shines on the green frog, a tree and two daisies.
          His tongue is long and pink.
        story: >-
          The young frog leaves the pond, and hunts insects on land.
        shows: {tail: gone, legs: four}
        clues:
          - {at: [0.383, 0.502], size: 0.246, why: "His tail has gone."}
  - title: "The Loaf"
    start: 6
    closing: "Who is going to tell him?"
    tracks:
      scarecrow: [new, ragged]
      wheat: [a seed, standing, cut]
      sack: [full of grain, full of flour, empty]
      dough: [mixed, puffed up, punched, baked]
      oven: [unlit, just lit, blazing, ash]
      tin: [hanging, taken down]
    cards:
      - image: art/d02d3401.svg
        text: >-
          I am going to be BIG.
        describe: >-
          A girl drops seeds into a bare field, by a smart scarecrow with a whole coat, a tall hat and two
          straight arms. A magnifying glass shows one eager grain in the soil. A windmill stands far off.
          Her dress is purple, and a worm wriggles underground. She is planting, and smiles.
        story: >-
          A grain of wheat is a seed. It is sown in the soil.
        shows: {wheat: a seed, scarecrow: new}
        clues:
          - {at: [0.614, 0.789], size: 0.337, why: "The field is bare, and the seed is just going in."}
          - {at: [0.779, 0.272], size: 0.411, why: "The scarecrow is brand new."}
      - image: art/32d8a920.svg
        text: >-
          Tall, golden, unstoppable. What’s that swishing?
        describe: >-
          A smug ear of wheat towers over a golden field. Behind it a farmer raises a sickle. The scarecrow
          has a ragged coat, a split hat and a snapped arm. The sun shines. The farmer has a hat and a grey
          beard.
        story: >-
          The plant grows an ear, which fills with new grains and ripens.
        shows: {wheat: standing, scarecrow: ragged}
        clues:
          - {at: [0.493, 0.444], size: 0.497, why: "The wheat has grown tall, and is not cut."}
          - {at: [0.821, 0.556], size: 0.354, why: "Months of wind and rain have torn the scarecrow."}
      - image: art/eac6ab91.svg
        text: >-
          Chopped! Whacked! Put in a BAG!
        describe: >-
          In a field of stubble, a farmer beats cut wheat with a flail. A dizzy grain sits on a patched sack
          full of grains. The scarecrow is ragged, with a snapped arm. The farmer wears a hat, and looks
          cross. He has a grey beard, and hits the wheat with the long stick.
        story: >-
          The wheat is cut, and beaten with a flail to knock out the grains.
        shows: {wheat: cut, sack: full of grain, scarecrow: ragged}
        clues:
          - {at: [0.286, 0.778], size: 0.411, why: "The wheat has been cut down."}
          - {at: [0.729, 0.667], size: 0.426, why: "The patched sack holds whole grains."}
      - image: art/ec9afbdf.svg
        text: >-
          Powder. This is the opposite of big.
        describe: >-
          Inside a windmill, grain drops into the hole in the upper of two round stones. Flour runs down a
          chute into a patched sack, where it makes a glum white heap. Clouds pass behind the sails.
        story: >-
          The wind turns one millstone on another, and they grind the grains into flour.
        shows: {sack: full of flour}
        clues:
          - {at: [0.443, 0.800], size: 0.454, why: "The patched sack is filling with flour."}
      - image: art/0ef21951.svg
        text: >-
          Water, yeast and a tickle.
        describe: >-
          A baker kneads a small, giggling lump of dough, between a jug and an empty patched sack. A loaf
          tin hangs on its hook. The logs in the oven are unlit. He has a moustache, a tall white hat and an
          apron, and jars stand on the kitchen shelf. The baker smiles, and flour lies on the table, by the
          brick oven.
        story: >-
          The baker mixes flour, water and yeast, and kneads them into dough.
        shows: {sack: empty, dough: mixed, oven: unlit}
        clues:
          - {at: [0.800, 0.849], size: 0.340, why: "The flour has just been tipped out of the patched sack."}
          - {at: [0.443, 0.738], size: 0.369, why: "The dough is new, small and smooth."}
          - {at: [0.800, 0.383], size: 0.283, why: "The oven has not been lit."}
      - image: art/8a284585.svg
        text: >-
          The yeast is burping gas. I’m ENORMOUS!
        describe: >-
          A huge, joyful dough bulges over its bowl. A magnifying glass shows that it is full of bubbles. A
          loaf tin hangs on its hook. One small flame burns in the oven. The bowl is blue, and jars stand on
          the kitchen shelf. The dough is rising, and laughs, on the table by the brick oven.
        story: >-
          Yeast gives off a gas. The stretchy dough traps it, and rises.
        shows: {dough: puffed up, oven: just lit, tin: hanging}
        clues:
          - {at: [0.371, 0.600], size: 0.611, why: "The dough is full of gas."}
          - {at: [0.800, 0.383], size: 0.283, why: "The fire has only just been lit."}
          - {at: [0.154, 0.256], size: 0.269, why: "The tin is on its hook."}
      - image: art/54aa1aff.svg
        text: >-
          Pffff. There go my bubbles.
        describe: >-
          A baker drives his fist down into a sulky dough, and makes a deep dent. Gas puffs out. The loaf
          tin is on the table, and its hook is bare. The oven blazes. He has a moustache, a tall white hat
          and an apron, and jars stand on the kitchen shelf. The baker grins as he punches the grumpy dough.
        story: >-
          The baker punches the gas out, and shapes the dough for its tin.
        shows: {dough: punched, oven: blazing, tin: taken down}
        clues:
          - {at: [0.337, 0.744], size: 0.426, why: "A fist knocks the gas out, and makes a dent."}
          - {at: [0.800, 0.372], size: 0.297, why: "The fire has grown to a blaze."}
          - {at: [0.777, 0.841], size: 0.360, why: "The tin is off its hook, ready for the dough."}
      - image: art/d41ef152.svg
        text: >-
          Another rise, a hot oven: big for ever! Why the butter?
        describe: >-
          A proud, steaming loaf stands between its empty tin and a dish of butter. An eager girl leans over
          the table with a butter knife. The oven holds only ash. Her dress is purple, and jars stand on the
          kitchen shelf. The bread is baked, and the girl is happy.
        story: >-
          The dough rises a second time in its tin, and is baked into bread.
        shows: {dough: baked, oven: ash, tin: taken down}
        clues:
          - {at: [0.594, 0.722], size: 0.469, why: "It has a brown crust: it is bread."}
          - {at: [0.800, 0.383], size: 0.283, why: "The fire has burnt to ash."}
  - title: "The Raindrop"
    start: 5
    closing: "Where will this puddle go?"
    tracks:
      ring: [full, half empty, dry]
      boots: [wrapped, unwrapped, worn and clean, muddy]
      apple: [whole, bitten, a core]
      drop: [vapour, tiny, fat, falling]
      umbrella: [rolled, opening, up]
    cards:
      - image: art/71269327.svg
        text: >-
          Jump in me! What do you mean, no boots?
        describe: >-
          In a sunny yard, a hopeful puddle fills a chalk ring. A girl in striped socks holds a parcel tied
          with string. A whole apple sits on the wall. The apple is green, and a flower grows in a pot. The
          big puddle smiles, but the girl looks worried, in her purple dress. A stick of chalk lies by the
          brick wall.
        story: >-
          A puddle lies in the sun. Nell has drawn round its edge with chalk.
        shows: {ring: full, boots: wrapped, apple: whole}
        clues:
          - {at: [0.800, 0.778], size: 0.297, why: "The water reaches the chalk line."}
          - {at: [0.243, 0.393], size: 0.283, why: "The parcel is tied up."}
      - image: art/b9ee9e20.svg
        text: >-
          Hurry! The sun is shrinking me.
        describe: >-
          In a sunny yard, a small, panicking puddle lies in the middle of a big chalk ring. A girl in
          striped socks holds up two clean boots, beside torn paper. A whole apple sits on the wall. The
          boots are yellow, the apple is green, and a flower grows in a pot. The girl is happy, in her
          purple dress. A stick of chalk lies by the brick wall.
        story: >-
          The sun warms the puddle, and its water evaporates.
        shows: {ring: half empty, boots: unwrapped, apple: whole}
        clues:
          - {at: [0.771, 0.778], size: 0.326, why: "The puddle has shrunk away from the chalk line."}
          - {at: [0.526, 0.318], size: 0.217, why: "The boots are out of the parcel, but not on her feet."}
      - image: art/145ca1ec.svg
        text: >-
          Up here! I’m a gas. You can’t see me.
        describe: >-
          A puzzled girl in clean boots stands in a dry chalk ring, by torn paper. She holds a whole apple.
          Above her a dotted outline with a face floats up, waving. The sun shines on her purple dress, her
          yellow boots and a flower in a pot. The puddle has dried up, by the brick wall.
        story: >-
          The water has become vapour, a gas. The dotted line is make-believe: vapour is invisible.
        shows: {ring: dry, drop: vapour, apple: whole}
        clues:
          - {at: [0.686, 0.833], size: 0.326, why: "The chalk ring is dry."}
          - {at: [0.493, 0.167], size: 0.397, why: "The water is a gas, on its way up."}
          - {at: [0.211, 0.482], size: 0.189, why: "Her apple has no bite in it."}
      - image: art/cdc22d53.svg
        text: >-
          Brrr! Hold me, speck. I’m turning wet.
        describe: >-
          A magnifying glass shows a tiny, shivering droplet hugging a fluffy grey speck of dust, in a small
          white cloud. Below, a girl in clean boots walks in a park with a rolled umbrella and a bitten
          apple. Her boots are yellow, and trees stand on the grass. The droplet looks scared and cold. The
          girl smiles, and eats her apple.
        story: >-
          High up, the air is cold. Vapour condenses on specks of dust, and the droplets make a cloud.
        shows: {drop: tiny, apple: bitten, umbrella: rolled}
        clues:
          - {at: [0.693, 0.256], size: 0.326, why: "The gas has turned into one tiny droplet."}
          - {at: [0.600, 0.636], size: 0.183, why: "She has taken a bite of the apple."}
          - {at: [0.137, 0.827], size: 0.263, why: "Her umbrella is rolled up."}
      - image: art/116d824c.svg
        text: >-
          Bump! Sorry. Bump! We’re getting heavy.
        describe: >-
          A magnifying glass shows small drops running into a fat, giddy one with a speck of dust inside, in
          a big grey cloud. Below, a girl in clean boots holds a half-open umbrella and an apple core. Her
          boots are yellow, and trees stand on the grass. The clouds are dark, and the girl looks surprised.
        story: >-
          Droplets bump into each other, and join into bigger drops.
        shows: {drop: fat, apple: a core, umbrella: opening}
        clues:
          - {at: [0.693, 0.258], size: 0.377, why: "Droplets are joining into one fat drop."}
          - {at: [0.617, 0.607], size: 0.183, why: "Only the core is left."}
          - {at: [0.146, 0.538], size: 0.286, why: "Her umbrella is half open."}
      - image: art/7e249375.svg
        text: >-
          Tear-shaped? Me? I’m a falling bun!
        describe: >-
          Rain falls from grey clouds. A magnifying glass shows one thrilled drop, round on top and flat
          underneath, with a speck of dust inside. Below, a girl in clean boots skips under an open
          umbrella, on a path with no puddles. She smiles, and trees stand on the grass. The clouds are
          dark, and her boots are yellow.
        story: >-
          The heavy drop falls. Air pushes on it from below, and flattens it like a bun.
        shows: {drop: falling, umbrella: up, boots: worn and clean}
        clues:
          - {at: [0.357, 0.339], size: 0.497, why: "The drop has left the cloud."}
          - {at: [0.694, 0.584], size: 0.426, why: "Her umbrella is right up."}
          - {at: [0.560, 0.913], size: 0.217, why: "Her boots are clean."}
      - image: art/d856c5d5.svg
        text: >-
          New puddle, same me. SPLASH!
        describe: >-
          In a rainy park, a laughing girl with an open umbrella stamps in a laughing puddle. Her yellow
          boots are spattered with mud. There is no chalk ring. Water splashes up at her purple dress. The
          happy girl is jumping in the big puddle, by some trees.
        story: >-
          The rain makes a new puddle, and the water can go round again.
        shows: {boots: muddy, umbrella: up}
        clues:
          - {at: [0.386, 0.700], size: 0.397, why: "Her boots are muddy at last."}
  - title: "The Fossil"
    start: 7
    closing: "Who is asleep under your feet?"
    tracks:
      body: [alive, smooth bones, speckled stone]
      burial: [bare, one layer, four layers]
      ground: [flat, tilted, worn through, dug open]
      plaster: [going on, cut off]
    cards:
      - image: art/108210f7.svg
        text: >-
          All I want is peace and quiet.
        describe: >-
          A living Triceratops with one snapped horn scowls on a flat riverbank, among ferns. The horn’s tip
          lies at her feet. Across the river, two more bellow. She is green, and they are orange and blue,
          by pine trees. That makes three Triceratops, with mountains behind.
        story: >-
          Triceratops lived between 68 and 66 million years ago.
        shows: {body: alive, ground: flat}
        clues:
          - {at: [0.743, 0.667], size: 0.483, why: "She is alive, with her skin on."}
      - image: art/70e29837.svg
        text: >-
          I seem to have died. Lovely and quiet.
        describe: >-
          A Triceratops skeleton of smooth white bones lies peacefully in the open air, on a flat riverbank
          among ferns. Nothing covers it. The sun shines on the river and some pine trees. Blue mountains
          stand behind, and pebbles lie on the sand.
        story: >-
          Her soft parts rotted away, and left her bones.
        shows: {body: smooth bones, burial: bare, ground: flat}
        clues:
          - {at: [0.757, 0.689], size: 0.397, why: "Only her smooth, white bones are left."}
          - {at: [0.414, 0.667], size: 0.369, why: "Nothing covers her."}
      - image: art/23d612a7.svg
        text: >-
          A mud blanket. How thoughtful.
        describe: >-
          The ground, sliced open. A contented skeleton of smooth white bones lies in one flat layer of mud,
          under flood water. Trees stand in the flood, and rain falls. The clouds are grey. The skeleton is
          underground.
        story: >-
          The river flooded, and buried her bones in mud.
        shows: {burial: one layer, body: smooth bones, ground: flat}
        clues:
          - {at: [0.286, 0.567], size: 0.240, why: "One flat layer of mud covers her."}
          - {at: [0.757, 0.678], size: 0.397, why: "Her bones are smooth and white."}
      - image: art/412dd555.svg
        text: >-
          More blankets. I’m turning to stone.
        describe: >-
          The ground, sliced open, at night. A skeleton of dark, speckled bones sleeps at the bottom of four
          flat layers. Water trickles down to it. The moon and stars shine over pine trees. The skeleton is
          brown, and buried underground.
        story: >-
          Layers piled up and hardened. Water left minerals in her bones, and made them stone.
        shows: {burial: four layers, body: speckled stone, ground: flat}
        clues:
          - {at: [0.500, 0.444], size: 0.526, why: "Three more layers lie on top of the mud."}
          - {at: [0.757, 0.727], size: 0.397, why: "Her bones have turned to dark, speckled stone."}
          - {at: [0.157, 0.467], size: 0.240, why: "The layers lie flat."}
      - image: art/35eca8f9.svg
        text: >-
          Who tipped the bed? Who took my blankets?
        describe: >-
          A hill, sliced open, in rain. Its layers are tilted, and the upper ones are worn away. A cross
          skeleton of dark, speckled bones lies wholly buried, under one layer. The bones are brown, and
          grey clouds hang over purple mountains. The skeleton is underground.
        story: >-
          The rocks were pushed up. Wind and rain slowly wore the top layers away.
        shows: {ground: tilted, body: speckled stone}
        clues:
          - {at: [0.800, 0.489], size: 0.326, why: "The layers are tilted and worn, but her horn is under the ground."}
      - image: art/654cade9.svg
        text: >-
          My horn is showing. Nobody look.
        describe: >-
          A sunny, grassy slope of tilted layers, sliced open. Only one horn pokes up through the grass, and
          an amazed girl bends to touch it. The rest of the dark, speckled skeleton lies in shadow under the
          ground. The bones are brown, and purple mountains stand behind. The girl has found the horn, under
          the sun.
        story: >-
          So much rock wore away that the fossil showed, and somebody noticed.
        shows: {ground: worn through, body: speckled stone}
        clues:
          - {at: [0.651, 0.527], size: 0.251, why: "Her horn pokes out, but nobody has dug."}
      - image: art/61b41e09.svg
        text: >-
          Bandages? It’s a bit late for that.
        describe: >-
          In a trench dug through tilted layers, a woman in a sun hat lays white bandages across the frill
          of a dark, speckled skull, which eyes her. A bucket of plaster and a spade stand by. The bones are
          brown, and purple mountains stand behind. She has a plait, and is digging up the fossil.
        story: >-
          Diggers wrap a fossil in paper, then in cloth and plaster, to protect it on its journey.
        shows: {ground: dug open, plaster: going on, body: speckled stone}
        clues:
          - {at: [0.866, 0.322], size: 0.263, why: "A trench has been dug, and the earth piled up."}
          - {at: [0.480, 0.604], size: 0.326, why: "The plaster is going on."}
      - image: art/aa99a987.svg
        text: >-
          Such noise! All for me? Do go on.
        describe: >-
          In a museum, a dark, speckled Triceratops skeleton stands on a platform and smiles. Two children
          cheer. Between them, cut bandages hang out of an open crate, by a pair of shears. They are a girl
          and a boy, under three windows.
        story: >-
          At the museum the plaster came off, and her bones were put together.
        shows: {plaster: cut off, body: speckled stone}
        clues:
          - {at: [0.494, 0.860], size: 0.354, why: "The plaster bandages have been cut off."}
debrief:
  - up_to: 0
    text: >-
      Every stage in its place! The frog is so impressed that he has raised his other eyebrow.
  - up_to: 2
    text: >-
      A bubble or two knocked out, and you rose anyway. The loaf says that is how it is done.
  - up_to: 4
    text: >-
      A few drops went astray. The puddle says not to worry: they always come back.
  - up_to: 7
    text: >-
      Some of that came out tail first. Look closely at the red loops, as a scientist would.
  - up_to: 26
    text: >-
      Your layers got tipped and tumbled. Dig in again: the Triceratops is good at waiting.
