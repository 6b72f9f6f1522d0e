# Spoilers: the cards stand in their true order.
# Written by `python -m art tiger`: edit art/tiger/.
format: 2
game: thread
id: 9C5D7A40-3B1E-4F68-A2D7-6E0B84C1F593
title: "The Third Fish"
authors: [Taledeck]
language: en
license: MIT
cover: art/3fa405a8.svg
minutes: 60
age: 8
shape: portrait
blurb: >-
  Every day a girl and her grandfather catch three fish, and every dusk he takes one away upriver. A story
  without words, for you to put in order.
words:
  girl: [child, kid, Lin, granddaughter, little girl]
  old man: [grandfather, grandpa, grandad, ferryman, fisherman, old fisherman, grandparent]
  tiger: [tigress, cat, beast, animal, big cat, panther]
  cub: [kitten, baby tiger, little tiger, tiger cub]
  fish: [trout, carp, catch]
  boat: [canoe, ferry, punt, sampan]
  jetty: [dock, pier, landing, quay, deck, boardwalk]
  lantern: [lamp, light]
  hat: [cap, sun hat, pointy hat]
  scarf: [shawl, muffler]
  spear: [trident, harpoon, fork, weapon, pitchfork]
  stump: [stick]
  basket: [hamper, bag]
  ball: [toy]
  sandal: [shoe, slipper, flip-flop]
  cake: [dumpling, bun, mochi, biscuit, food, rice cake, rice ball, cookie, charm]
  cord: [string, ribbon]
  bridge: [footbridge, walkway]
  gorge: [canyon, ravine, chasm]
  thorn: [bramble, bush, briar, dead tree]
  gash: [wound, cut, injury, blood]
  bandage: [dressing, wrap]
  splint: [cast, brace]
  cave: [cavern, den, grotto]
  fire: [campfire, bonfire, flame]
  shadow: [silhouette, puppet]
  snare: [trap, noose, rope trap]
  cradle: [cot, crib]
  sledge: [sled, sleigh, toboggan, raft, stretcher]
  quilt: [blanket, duvet]
  bowl: [dish, cup]
  plum: [fruit, berry, apricot, peach, lemon, olive]
  flower: [blossom, bloom, cherry blossom, cherry tree, sakura]
  headstone: [grave, gravestone, tomb, tombstone, memorial, shrine]
  house: [hut, home, cabin]
  river: [stream, water, lake]
  imagined: [ghost, spirit, vision, memory, transparent]
  villagers: [hunters, mob, crowd, angry people]
  spit: [skewer, barbecue, kebab]
  taper: [match, lighter]
  cairn: [pile of stones, pile of rocks]
  garlic: [onions]
  snowfield: [hill, slope, downhill]
  icicles: [stalactites, spikes]
chapters:
  - title: "The Landing"
    start: 5
    closing: "What has the tiger done with Grandfather?"
    tracks:
      fish: [being caught, carried home, shared out, in the basket, served, one eaten]
      scarf: [his, changing hands, hers]
      boat: [out fishing, tied up, leaving, far off, gone, drifting in, back]
      lantern: [unlit, being lit, burning, carried, falling, broken]
      hat: [on his head, in the mist, in the tiger's mouth, on the planks, in her arms, on her head]
    cards:
      - image: art/9f925cdc.svg
        describe: >-
          Under a high sun, a girl in a boat leans back on a bent rod, and a fish leaps out of the river on
          her line. Behind her a smiling old man in a straw hat and a green scarf holds up two fish on a
          cord. Golden leaves hang over the water. Mountains rise into a blue sky with one cloud. They are
          fishing together, among reeds.
        story: >-
          Every day Lin and her grandfather catch three fish, though there are only two to feed.
        shows: {boat: out fishing, scarf: his, fish: being caught}
        clues:
          - {at: [0.853, 0.643], size: 0.250, why: "The third fish is still on the hook."}
      - image: art/05c8b1e5.svg
        describe: >-
          A girl marches up a river bank with a fishing spear on her shoulder and three fish hanging from
          it. Beyond her, on a jetty beside a stilt house, an old man in a straw hat and a green scarf
          kneels to tie up a boat. An unlit lantern hangs on a pole there. The sun is high. Birds fly over
          the mountains. She carries the fish, and smiles.
        story: >-
          She carries them up from the river, proud as a general.
        shows: {boat: tied up, scarf: his, fish: carried home}
        clues:
          - {at: [0.572, 0.751], size: 0.479, why: "All three fish are caught, and none is cooked."}
      - image: art/8748a6c2.svg
        describe: >-
          The sun touches a hill behind a great golden tree. Two fish brown on sticks over a fire. A girl
          has turned from it, and kneels to peep round the trunk. On the other side an old man in a straw
          hat and a green scarf, his back to her, lowers a fish into a basket that holds a toy ball. The
          sunset is orange. Yellow leaves fall, and the girl hides behind the tree.
        story: >-
          Two go on the fire. The third, as always, goes into his basket with an old toy ball.
        shows: {fish: shared out, scarf: his}
        clues:
          - {at: [0.157, 0.734], size: 0.306, why: "Two fish are on the fire."}
          - {at: [0.851, 0.775], size: 0.291, why: "The third is only just going into the basket."}
          - {at: [0.624, 0.703], size: 0.275, why: "He is wearing the scarf."}
      - image: art/a1954b15.svg
        describe: >-
          On a river bank a smiling old man in a straw hat, his own neck bare, kneels and winds a green
          scarf round a girl's neck. She looks at him anxiously. Between them the sun touches a hill. By his
          knee stands a basket with a fish and a ball in it. Golden leaves hang against a pink sunset.
        story: >-
          He never says where he goes. Tonight there is frost in the air, and he gives her his scarf.
        shows: {scarf: changing hands, fish: in the basket, hat: on his head}
        clues:
          - {at: [0.356, 0.657], size: 0.411, why: "The scarf is passing from his neck to hers."}
          - {at: [0.800, 0.909], size: 0.288, why: "The third fish is packed."}
      - image: art/b353c86e.svg
        describe: >-
          Seen from behind, a girl in a green scarf waves from a jetty, under an unlit lantern on a bamboo
          pole. A short way off an old man in a straw hat poles a boat away, with a basket aboard. The sun
          has set. High on a crag sits a tiger with a notched ear, watching him. The sky and the river are
          purple and pink. The old man rows off into the sunset.
        story: >-
          He poles away upriver. Neither of them looks up at the crag.
        shows: {boat: leaving, scarf: hers, lantern: unlit}
        clues:
          - {at: [0.700, 0.650], size: 0.531, why: "The boat has only just left."}
          - {at: [0.232, 0.750], size: 0.292, why: "The scarf is hers now."}
          - {at: [0.218, 0.552], size: 0.210, why: "The lantern is not lit yet."}
      - image: art/72059e4a.svg
        describe: >-
          At twilight a girl in a green scarf stands on tiptoe on an upturned bucket, and puts a burning
          taper to the wick of a dark lantern on a bamboo pole. Far off, a tiny boat with a figure in a
          straw hat is slipping in between two cliffs. Stars show in a purple sky, by a golden bough. She is
          lighting the lantern, on a jetty by the river.
        story: >-
          She lights the lantern that he steers home by.
        shows: {boat: far off, lantern: being lit, scarf: hers}
        clues:
          - {at: [0.666, 0.781], size: 0.211, why: "The boat is a speck between the cliffs."}
          - {at: [0.584, 0.259], size: 0.310, why: "She is only now lighting the lantern."}
      - image: art/64199f67.svg
        describe: >-
          Indoors, a girl in a green scarf kneels at a low table, chin in hand, facing an empty cushion. Two
          whole, browned fish steam on two plates. A round window shows stars, and a lit lantern hanging
          over an empty jetty. Garlic hangs from the beams. On a shelf stand three bowls, the smallest
          marked with a paw print. She is alone in the house, at night.
        story: >-
          Supper is ready, one fish each. She will not start without him.
        shows: {lantern: burning, scarf: hers, fish: served}
        clues:
          - {at: [0.559, 0.261], size: 0.181, why: "The lantern is burning on its pole."}
          - {at: [0.609, 0.800], size: 0.447, why: "Both fish are whole and steaming."}
      - image: art/6b27eba5.svg
        describe: >-
          From above: a girl in a green scarf sleeps under a quilt on a jetty, beside a lit lantern. One
          plate holds fish bones, the other a whole, browned fish. A mooring rope trails in the empty water,
          among lily pads, fallen leaves and the moon's reflection. It is night, and her head is on a
          pillow.
        story: >-
          At last she eats hers, carries his down to the landing, and falls asleep keeping it company.
        shows: {boat: gone, lantern: burning, fish: one eaten}
        clues:
          - {at: [0.386, 0.213], size: 0.314, why: "No boat is at the end of the rope."}
          - {at: [0.434, 0.492], size: 0.278, why: "Her fish is down to the bones."}
      - image: art/c29277f5.svg
        describe: >-
          Under a high moon, a laughing girl in a green scarf runs along a jetty holding out a lit lantern.
          Some way off a boat drifts in through thick mist. A straw hat shows above it, but the mist hides
          whoever is aboard, all but the tip of something striped. It is night, with stars.
        story: >-
          A hat in the mist! She snatches up the lantern and runs to meet him.
        shows: {hat: in the mist, boat: drifting in, lantern: carried}
        clues:
          - {at: [0.716, 0.596], size: 0.492, why: "The boat is coming in, but has not reached the landing."}
          - {at: [0.454, 0.719], size: 0.228, why: "She has picked the lantern up, and it is whole."}
      - image: art/8aca4f36.svg
        describe: >-
          A huge tiger with a notched ear sits in a boat at the very end of a jetty, the moon behind its
          head, and stares straight out. It holds a straw hat in its mouth, by the crown. In front, seen
          from behind, a girl in a green scarf reels back with one hand up, and a lit lantern drops from her
          other hand. It is night, with stars.
        story: >-
          It is not Grandfather.
        shows: {hat: in the tiger's mouth, boat: back, lantern: falling}
        clues:
          - {at: [0.529, 0.442], size: 0.508, why: "The tiger still has the hat in its mouth."}
          - {at: [0.704, 0.876], size: 0.245, why: "The lantern has left her hand and not yet landed."}
      - image: art/5691093a.svg
        describe: >-
          On a jetty a shouting girl in a green scarf levels a fishing spear over a tiger. The tiger lies
          flat, chin on its paws, behind a straw hat that rests on the planks. In front, a crushed lantern
          smokes. The moon hangs just above the hills. It is night, and the girl looks angry. She points the
          spear at the tiger.
        story: >-
          She seizes the fishing spear. The tiger only lies down, and nudges the hat toward her.
        shows: {hat: on the planks, scarf: hers, lantern: broken}
        clues:
          - {at: [0.494, 0.789], size: 0.266, why: "The hat has been set down, and not yet picked up."}
          - {at: [0.696, 0.899], size: 0.333, why: "The lantern lies crushed."}
      - image: art/63145a8f.svg
        describe: >-
          Close up, a girl in a green scarf kneels and weeps, holding a straw hat to her chest. A spear and
          a crushed lantern lie on the planks. Far behind her, where the moon sinks behind a hill, a tiger
          has stopped and turned to look at her. It is night, with stars. The tiger stands on a rock, in
          front of the full moon.
        story: >-
          It walks away along the bank, and stops, and looks back. She does not see.
        shows: {hat: in her arms, scarf: hers, lantern: broken}
        clues:
          - {at: [0.374, 0.742], size: 0.440, why: "She has picked up the hat, and not yet put it on."}
      - image: art/68fcfd9b.svg
        describe: >-
          Snow falls at dawn. A girl in a green scarf and a straw hat too big for her strides away from a
          stilt house, gripping a spear. She follows a line of big paw prints that winds up a white slope
          between fir trees, toward the mountains.
        story: >-
          At dawn the first snow shows her which way it went. She puts on his hat and takes the spear.
        shows: {scarf: hers, hat: on her head}
        clues:
          - {at: [0.420, 0.590], size: 0.387, why: "She is wearing the hat."}
  - title: "The White Pass"
    start: 9
    closing: "Why would a tiger save her hunter?"
    tracks:
      cakes: [three, two, one, none]
      sandal: [in the tiger's mouth, lying in the snow, with the girl]
      ball: [between the tiger's paws, left at the bridge, in her hand]
      bridge: [whole, breaking, hanging down]
      spear: [whole, snapping, a stump]
      hat: [hers, blowing away, caught in thorns, in the tiger's mouth, brought back]
    cards:
      - image: art/84983c60.svg
        describe: >-
          At green dusk a girl in a straw hat kneels under a snowy pine, and holds out her hand to the pale,
          imagined figure of an old man. Her whole spear is planted upright, and three rice cakes hang from
          it on a blue cord. On a ledge beyond, a tiger carries a sandal in its mouth. A mountain rises
          behind.
        story: >-
          The first night out. She has brought three cakes, and cannot eat without him. Something goes by in
          the dusk.
        shows: {sandal: in the tiger's mouth, spear: whole, cakes: three}
        clues:
          - {at: [0.618, 0.732], size: 0.269, why: "No cake has been eaten."}
      - image: art/94a35fdc.svg
        describe: >-
          Snow bends tall bamboo into a tunnel. Seen from behind, a girl in a straw hat and green scarf
          follows paw prints into it. Two rice cakes hang on a blue cord from her whole, three-pronged
          spear. In the bright far opening a tiger walks with a sandal dangling from its mouth.
        story: >-
          One cake for breakfast. She watches the prints so hard that she never once looks up.
        shows: {sandal: in the tiger's mouth, cakes: two, hat: hers}
        clues:
          - {at: [0.772, 0.511], size: 0.151, why: "The tiger has not yet dropped the sandal."}
          - {at: [0.627, 0.827], size: 0.269, why: "One cake has been eaten."}
      - image: art/5c4d3352.svg
        describe: >-
          In golden bamboo a girl in a straw hat kneels and reaches for a big sandal that lies in the snow
          by paw prints. Over it stands the pale, imagined figure of a smiling old man. Her whole spear lies
          beside her, with two rice cakes on a blue cord. On a ledge above, a tiger with a notched ear lies
          watching.
        story: >-
          His sandal, in the very middle of the path. She never thinks to ask who put it there.
        shows: {sandal: lying in the snow, spear: whole, cakes: two}
        clues:
          - {at: [0.671, 0.859], size: 0.241, why: "The sandal has been dropped, and she has not yet touched it."}
      - image: art/ecc745a0.svg
        describe: >-
          At a clear sunrise, under a rock hung with icicles, a tiger with snow on its back lies round a
          girl, its tail curled about her. Its eyes are open, and a striped ball rests against its unhurt
          forelegs. She sleeps, hugging a sandal, with a straw hat laid over her like a blanket. A whole
          spear lies on the snow, with two rice cakes on a blue cord. Snowy mountains stand against a pink
          sky. They cuddle in the mouth of a cave.
        story: >-
          The second night is cold enough to kill. She sleeps well, and will wake alone and wonder why.
        shows: {ball: between the tiger's paws, sandal: with the girl, cakes: two}
        clues:
          - {at: [0.851, 0.790], size: 0.137, why: "The tiger has not yet parted with the ball."}
          - {at: [0.466, 0.732], size: 0.169, why: "She has picked up the sandal."}
          - {at: [0.566, 0.933], size: 0.217, why: "Two cakes are left, and the spear is whole: the storm is yet to come."}
      - image: art/0fb53208.svg
        describe: >-
          In pink light, a striped ball lies in the snow at the foot of a rope bridge, which has every plank
          in place and crosses a misty gorge. An unhurt tiger walks away from the ball, and its paw prints
          lead back to it. The sun shines on mountains and firs. The tiger is alone, on a cliff.
        story: >-
          Where the path meets the gorge, the tiger puts down the best thing that she owns.
        shows: {bridge: whole, ball: left at the bridge}
        clues:
          - {at: [0.743, 0.828], size: 0.177, why: "The tiger has given up the ball, and nobody has picked it up."}
      - image: art/aeead4b8.svg
        describe: >-
          At green dusk a girl in a straw hat sits under a snowy pine and weeps over a striped ball, a
          sandal at her belt. Her whole spear is planted upright, and one rice cake hangs from it on a blue
          cord. On a ledge beyond, a tiger lifts an unhurt foreleg and looks up at a basket, heaped with
          snow, that is tangled high in a thorn tree. A mountain rises behind.
        story: >-
          The ball from his basket. Now she is sure that he is dead. The tiger has one more thing to fetch.
        shows: {ball: in her hand, spear: whole, cakes: one}
        clues:
          - {at: [0.493, 0.753], size: 0.137, why: "She has picked up the ball."}
          - {at: [0.783, 0.774], size: 0.269, why: "One cake is left, and the spear is whole."}
      - image: art/f44a052a.svg
        describe: >-
          Very close, on a snowy cliff top, a girl in a straw hat and green scarf glares straight out
          through tears. One hand holds up a striped ball and the other clenches a whole spear, from which a
          bare blue cord hangs. She has a sandal at her belt. Behind her a rope bridge, with every plank in
          place, leads over a gorge to a tiger that waits on the far cliff. Snowy mountains stand against a
          blue sky.
        story: >-
          The last cake is gone. In the morning she has stopped being afraid, and started being angry.
        shows: {bridge: whole, cakes: none, ball: in her hand}
        clues:
          - {at: [0.500, 0.317], size: 0.297, why: "Every plank of the bridge is in place."}
          - {at: [0.804, 0.743], size: 0.240, why: "She has eaten the last cake."}
      - image: art/d916ba52.svg
        describe: >-
          Over a deep gorge a rope bridge snaps in the middle, and its planks tumble toward a river far
          below. A girl in a straw hat leaps for the cliff, a striped ball in one hand and a sandal flying
          at her belt. Her other fist holds a whole spear, from which a bare blue cord flies. Snowy
          mountains stand against a blue sky.
        story: >-
          The bridge bore a tiger, and has had enough.
        shows: {bridge: breaking, spear: whole, cakes: none}
        clues:
          - {at: [0.409, 0.608], size: 0.440, why: "The bridge is breaking: its planks are in the air."}
      - image: art/7b045658.svg
        describe: >-
          Against a huge low sun, a shouting girl in a straw hat has just thrown her spear. She has a sandal
          at her belt and a striped ball in her other hand. The spear has gashed the foreleg of a tiger,
          which flinches and cries out, and it is snapping in two on a rock. Behind them the remains of a
          rope bridge hang straight down the far cliff. She looks angry, and birds cross an orange sunset.
          The tiger roars, on the snow.
        story: >-
          The tiger has come back to see that she is safe. Lin throws.
        shows: {bridge: hanging down, sandal: with the girl, spear: snapping}
        clues:
          - {at: [0.214, 0.275], size: 0.411, why: "What is left of the bridge hangs down the cliff."}
          - {at: [0.812, 0.799], size: 0.314, why: "The spear is snapping on the rock."}
      - image: art/c3282caf.svg
        describe: >-
          A gale bends the firs on a high pass. A girl with a green scarf and a sandal at her belt clutches
          the splintered stump of a spear and a striped ball. She cries out and snatches at her straw hat,
          which is whirling up into the air just beyond her fingers. A snowstorm swirls in the dark sky. Her
          hat flies away in the wind.
        story: >-
          No spear, and it does not feel like winning. Then the wind takes his hat.
        shows: {spear: a stump, hat: blowing away}
        clues:
          - {at: [0.249, 0.671], size: 0.211, why: "Only the spear's stump is left."}
          - {at: [0.700, 0.390], size: 0.442, why: "The hat has only just left her head."}
      - image: art/77042d3f.svg
        describe: >-
          Under a moon half lost in cloud a tiger limps up a snowy ridge, a gashed foreleg held off the
          ground and an empty basket hanging from its jaws. Far below, among dark firs, a small, bareheaded
          girl follows its prints, leaning on the stump of a spear, a sandal at her belt. Behind her a straw
          hat is caught in thorns on the cliff. The night is purple. The tiger carries the basket in its
          mouth, and the moon is full.
        story: >-
          A lull. On three legs, the tiger carries his basket up the pass, and sees where the hat has come
          down.
        shows: {spear: a stump, hat: caught in thorns}
        clues:
          - {at: [0.814, 0.728], size: 0.220, why: "The hat has come down in the thorns, and she is bareheaded."}
      - image: art/50221eac.svg
        describe: >-
          At night a tiger digs into a drift with its gashed foreleg, and snow flies out behind. In its
          mouth is a straw hat with a thorny twig stuck in it. It has uncovered a bareheaded girl to the
          waist. Her eyes are shut and her arm is limp. A striped ball and the stump of a spear lie near a
          half-buried basket. A snowstorm swirls in the dark sky. The girl lies buried in the snow, by a
          fir.
        story: >-
          The storm comes back, and Lin lies down in it. The tiger brings the hat, as she did before, and
          digs.
        shows: {hat: in the tiger's mouth, spear: a stump}
        clues:
          - {at: [0.228, 0.701], size: 0.316, why: "The tiger has fetched the hat out of the thorns."}
      - image: art/f7ec5c78.svg
        describe: >-
          At a clear sunrise, under a rock hung with icicles, a tiger with snow on its back and a gashed
          foreleg lies asleep round a girl, its tail curled about her. Her eyes are open, and she smiles and
          lifts a hand to its cheek. A straw hat with a thorny twig stuck in it is laid over her like a
          blanket. A basket holds a striped ball and the stump of a spear. Snowy mountains stand against a
          pink sky. They cuddle in the mouth of a cave.
        story: >-
          She wakes, and she is warm. This time the tiger was too tired to slip away.
        shows: {hat: brought back, spear: a stump}
        clues:
          - {at: [0.563, 0.809], size: 0.357, why: "The hat is back from the thorns, with a twig in it."}
  - title: "The Den"
    start: 2
    closing: "How can a child and a lame tiger bring him down the mountain?"
    tracks:
      girl: [outside the cave, in the doorway]
      hat: [on her head, flying off, on the floor, on his head]
      leg: [broken, being splinted, splinted]
      fire: [unlit, being lit, blazing, low, embers, ash]
      fish: [in the tiger's mouth, on the spit, eaten]
      scarf: [whole, being torn, half each]
    cards:
      - image: art/6e52d16e.svg
        describe: >-
          Outdoors, under the moon, a huge frozen waterfall with a cave mouth at its foot. A tiger with a
          notched ear and a gashed foreleg walks toward the cave. A girl in a straw hat and a long green
          scarf follows, carrying a ball and a splintered stick in a basket. A long bamboo pole lies snapped
          in two by fallen rocks. It is night, and paw prints cross the snow.
        story: >-
          This time she lets herself be led. Under the frozen fall lies his ferry pole, snapped in two.
        shows: {girl: outside the cave, scarf: whole, hat: on her head}
        clues:
          - {at: [0.849, 0.633], size: 0.291, why: "She has not reached the cave."}
      - image: art/a9014b56.svg
        describe: >-
          Inside a blue ice cave, a girl in a straw hat and a long green scarf stops in the bright doorway
          with a basket, mouth open. Below sits a bareheaded old man with a swollen, bruised shin and no
          splint. A tiger with a gashed foreleg is bringing him a raw fish. A stack of sticks stands unlit.
          Icicles hang over blue crystals, and the man waves.
        story: >-
          He is alive. His leg is broken, and all this while the tiger has been bringing him fish.
        shows: {girl: in the doorway, hat: on her head, fish: in the tiger's mouth}
        clues:
          - {at: [0.509, 0.492], size: 0.469, why: "She has only just come in."}
          - {at: [0.491, 0.361], size: 0.304, why: "The hat is still on her head."}
      - image: art/fa39abe3.svg
        describe: >-
          Close up, against a burst of shining ice, a girl in a long green scarf throws herself into the
          arms of a bareheaded old man and buries her face in his beard. Both are in tears. A straw hat, a
          basket, the splintered butt of a spear and a ball tumble through the air behind her. His shin is
          swollen and has no splint, and a stack of sticks stands unlit. The old man hugs her.
        story: >-
          She had wept for him all the way up the mountain. She drops everything.
        shows: {leg: broken, hat: flying off, fire: unlit}
        clues:
          - {at: [0.400, 0.272], size: 0.403, why: "The hat has left her head and not yet landed."}
          - {at: [0.131, 0.938], size: 0.206, why: "Nobody has lit the sticks."}
      - image: art/46feda8a.svg
        describe: >-
          In a dim cave a kneeling girl in a long green scarf strikes two stones together, and the sparks
          start one small flame on a splintered stick in a stack of firewood. A raw fish stands ready on a
          spit. A tiger with a gashed foreleg watches, chin on its paws. Behind them sits a bareheaded old
          man whose swollen shin has no splint. A straw hat lies on the floor. Blue crystals grow by the
          purple wall. The girl is lighting the fire, and the old man’s leg is hurt.
        story: >-
          The stump of the spear is good for one thing. Someone watches with great interest.
        shows: {leg: broken, fire: being lit, hat: on the floor}
        clues:
          - {at: [0.586, 0.867], size: 0.326, why: "The first small flame has only just caught."}
          - {at: [0.857, 0.904], size: 0.267, why: "The hat has landed on the floor."}
      - image: art/ace08833.svg
        describe: >-
          On the wall, under a row of waxing and waning moons, a shadow man in a conical hat holds out a
          fish to the shadow of a real tiger, who sits below with a gashed foreleg. A bareheaded old man,
          his shin swollen and without a splint, points up at it, and a girl in a long green scarf peers
          from behind him. A whole fish roasts on a spit by a tall fire. The shadow man stands in a boat.
          The shadow man feeds the tiger, under the moon’s phases.
        story: >-
          She will not come out from behind him. “Watch the wall,” he says. “This is where the third fish
          goes.”
        shows: {fire: blazing, fish: on the spit, leg: broken}
        clues:
          - {at: [0.623, 0.852], size: 0.279, why: "The fire has caught, and burns tall."}
          - {at: [0.437, 0.940], size: 0.171, why: "His leg has no splint yet."}
      - image: art/2b11bf82.svg
        describe: >-
          Under sleeping bats and a window of ice, a girl in a long green scarf ties a bamboo slat to an old
          man's swollen shin; a second slat lies ready. She stares, open-mouthed: a tiger with a notched ear
          and a gashed foreleg is licking his bare head, and he is beaming. A whole fish roasts on a spit by
          a tall fire. A straw hat lies on the floor. The cave glows orange.
        story: >-
          She splints his leg with his own pole. Then the terrible beast washes his face, and he laughs.
        shows: {leg: being splinted, hat: on the floor, fire: blazing}
        clues:
          - {at: [0.429, 0.850], size: 0.330, why: "The splint is only half on."}
      - image: art/c63d9e31.svg
        describe: >-
          Shadows on a tall wall of blue ice: villagers shake torches and a pitchfork on a jetty, while a
          man in a conical hat poles away a boat with a half-grown, notch-eared tiger in it. Far below sit
          an old man with a finished splint and a straw hat, and a girl in a long green scarf. Between them
          a whole fish roasts on a spit by a tall fire. Icicles hang from the cave roof.
        story: >-
          “But why so far from home?” “She grew, and the village came with torches. I took her upriver in
          the dark.”
        shows: {leg: splinted, fire: blazing, fish: on the spit}
        clues:
          - {at: [0.315, 0.939], size: 0.177, why: "The splint is finished."}
          - {at: [0.498, 0.870], size: 0.214, why: "Nobody has eaten the fish yet."}
      - image: art/dedd93bf.svg
        describe: >-
          On a rosy wall, shadows of a home with a round window: a man in a conical hat bends over a
          notch-eared cub as it noses at a bowl marked with a paw print. A baby reaches from a cradle toward
          a ball. Below, a laughing girl in a green scarf holds up the very same ball. The fire is tall, and
          the spit holds a fish's bones.
        story: >-
          After supper: “And before the torches?” “She slept by your cradle. That ball was yours first.”
        shows: {fire: blazing, fish: eaten}
        clues:
          - {at: [0.200, 0.875], size: 0.371, why: "The fire still burns tall."}
          - {at: [0.376, 0.885], size: 0.236, why: "The fish has been eaten."}
      - image: art/a4444d71.svg
        describe: >-
          An old man in a straw hat, his leg in a finished splint, lifts his hands to make a shadow, and a
          girl in a long green scarf weeps. In the circle of light on the wall, a shadow cub with a torn ear
          cries, one hind leg hauled into the air by a rope snare on a bent bamboo. The fire has a few small
          flames, and the spit holds a fish's bones. Icicles hang from the cave roof.
        story: >-
          “And her ear?” That is where it all began: a snare, and something crying in the bamboo. Lin thinks
          of her spear.
        shows: {fish: eaten, fire: low, scarf: whole}
        clues:
          - {at: [0.637, 0.860], size: 0.237, why: "The fire has burnt low."}
          - {at: [0.862, 0.866], size: 0.270, why: "Her scarf is in one piece."}
      - image: art/394dd5bc.svg
        describe: >-
          In a cave a girl kneels facing us, in tears, and pulls her green scarf between both fists. It rips
          in two, held by a last few threads. A tiger lies looking up at her, a bare gash on its foreleg.
          The fire has a few small flames. The girl is tearing her scarf.
        story: >-
          She does not wait for the end. The scarf is the best thing she owns.
        shows: {scarf: being torn, fire: low}
        clues:
          - {at: [0.445, 0.532], size: 0.297, why: "She is tearing the scarf in two."}
      - image: art/986ac07f.svg
        describe: >-
          Shadows fill a golden wall. In a bamboo grove a shadow man with a conical hat and a short beard
          kneels and holds out both hands to a tiny, notch-eared cub. A cut rope dangles above it, and the
          other end trails from its hind leg. Below, an old man in a straw hat lifts his hands, the fire has
          a few small flames, and a tiger lies with a green bandage on its foreleg. Icicles hang from the
          cave roof.
        story: >-
          The knot is tied, and he finishes. “I cut her loose, and held out my hand. That was all it took.”
        shows: {fire: low, scarf: half each, hat: on his head}
        clues:
          - {at: [0.563, 0.933], size: 0.217, why: "The fire has flames."}
          - {at: [0.799, 0.949], size: 0.156, why: "Half of the scarf is round the tiger's leg."}
      - image: art/61258f08.svg
        describe: >-
          Close up, under a gap in the cave roof that shows the moon, a girl and a notch-eared tiger rest
          their faces together with their eyes shut. Her hand is under its chin. She wears a short, torn
          half of a green scarf; the other half is bound round the tiger's foreleg. A ball lies between
          them. The fire is glowing coals, with no flame. She smiles as she hugs the tiger. Their noses
          touch, and the tiger’s leg is bandaged.
        story: >-
          Half each. The tiger, who has known her since the cradle, has nothing to forgive.
        shows: {scarf: half each, fire: embers}
        clues:
          - {at: [0.471, 0.938], size: 0.206, why: "Only embers are left, but they glow."}
      - image: art/50f58b98.svg
        describe: >-
          At sunrise, on a ledge outside a cave, an old man in a straw hat and a splint, a tiger with a
          green bandage and a girl in a torn half scarf look out over an immense snowy drop. Far below, a
          river winds to a tiny house. Behind them the fire is a heap of grey ash with a thread of smoke.
          The sun is low in a pink sky. The girl points from the cliff, which is hung with icicles.
        story: >-
          Morning. One broken leg, one lame paw, one small girl, and home is all the way down there.
        shows: {scarf: half each, leg: splinted, fire: ash}
        clues:
          - {at: [0.134, 0.618], size: 0.221, why: "The fire is cold ash."}
  - title: "The Thaw"
    start: 12
    closing: "Who is the third fish for now?"
    tracks:
      sledge: [being built, whole, losing its prow, used as a bed]
      plum tree: [in flower, shedding, bare, unripe, ripe, picked]
      lantern: [holed, being patched, patched and lit, gone out, afloat]
      hat: [on his head, changing heads, hers]
      scarf: [in two halves, coming off the leg, knotted into one]
    cards:
      - image: art/a9e7f438.svg
        describe: >-
          Under dripping icicles, a girl in a short, torn green scarf kneels by a half-built bamboo sledge
          with a curled prow, and pulls a lashing tight. An old man in a straw hat sits against a rock, his
          leg in splints, and points at the knot. Loose poles lie in the snow. Behind them a tiger with a
          green bandage on its foreleg brings more, hanging by a cord from its jaws. The sun is low in a
          pink sky.
        story: >-
          The icicles begin to drip. He knows the knots, Lin has the hands, and the tiger fetches.
        shows: {hat: on his head, sledge: being built, scarf: in two halves}
        clues:
          - {at: [0.529, 0.867], size: 0.440, why: "The sledge is only half built."}
      - image: art/88319952.svg
        describe: >-
          A tiger with a green bandage on its foreleg swims through broken ice, its head above the water. By
          a rope round its neck it tows a bamboo sledge with a curled prow, which floats like a raft. An old
          man in a straw hat sits on it with a splinted leg, and a girl in a short green scarf poles from
          the back. A pine bough hangs overhead. The river is green, under misty mountains.
        story: >-
          The ice on the mountain lake gives way. Bamboo floats, and tigers swim.
        shows: {sledge: whole, hat: on his head}
        clues:
          - {at: [0.655, 0.516], size: 0.229, why: "The sledge is finished, and still has its curled prow."}
      - image: art/7886b8e8.svg
        describe: >-
          A tiger with a green bandage on its foreleg strains down a steep snowfield, towing a bamboo sledge
          on taut ropes. An old man with a splinted leg rides on it, in a straw hat, one arm flung out. A
          laughing girl in a short green scarf stands on the runners behind him. The runner ends in
          splinters by a rock, and a curl of bamboo flies through the air. Birds fly over the mountains, in
          a sunny blue sky.
        story: >-
          Below the lake it is all downhill. A rock takes the prow clean off, and he laughs the whole way
          home.
        shows: {sledge: losing its prow, hat: on his head}
        clues:
          - {at: [0.614, 0.583], size: 0.354, why: "The curled prow has snapped off."}
      - image: art/19bda4aa.svg
        describe: >-
          Under a full moon and a plum tree in full flower, an old man in a straw hat lies back on a bamboo
          sledge under a quilt. His eyes are open, and he strokes a sleeping tiger whose chin is on his
          quilt. A bareheaded girl sleeps on a mat beside them. On a bough hangs a dark lantern with a hole
          in it. The tiger's foreleg has a green bandage. The blossom is pink, against a purple night.
        story: >-
          Home. The first night he will not go indoors. He lies awake in the dark, to watch his two children
          sleep.
        shows: {lantern: holed, sledge: used as a bed, hat: on his head}
        clues:
          - {at: [0.771, 0.330], size: 0.263, why: "Nobody has patched the hole in the lantern."}
          - {at: [0.256, 0.712], size: 0.326, why: "The journey is over: the sledge is his bed."}
      - image: art/d263c508.svg
        describe: >-
          Indoors, an old man in a straw hat sits under a quilt on a bamboo sledge with a splintered runner,
          and holds up a dark lantern with a hole in it. A girl in a short green scarf brings a paper patch
          to the hole. In front, a huge tiger with a bandaged foreleg laps from a tiny bowl marked with a
          paw print. A round window shows a plum bough in full flower, and two bowls stand on a shelf. The
          blossom is pink, and garlic hangs inside the house. They are mending the lantern while the tiger
          drinks.
        story: >-
          Next day they patch the lantern, so that he can see them better. Someone has outgrown her bowl.
        shows: {plum tree: in flower, sledge: used as a bed, lantern: being patched}
        clues:
          - {at: [0.438, 0.561], size: 0.275, why: "The hole is about to get its patch."}
      - image: art/7aa9a08c.svg
        describe: >-
          Close up, under a full moon, a plum tree in full flower and a lit, patched lantern, a bareheaded
          old man leans from a bamboo bed. He smiles, and lowers his straw hat onto a kneeling girl's head.
          She weeps, and hugs a basket with a toy ball in it. Her green scarf is short and torn. The blossom
          is pink, against a purple night. The old man is giving her his hat.
        story: >-
          One night he wakes her, and gives her the basket and the hat. She knows why, and does not want
          them.
        shows: {plum tree: in flower, lantern: patched and lit, hat: changing heads}
        clues:
          - {at: [0.186, 0.303], size: 0.252, why: "The lantern is patched, and burning."}
          - {at: [0.700, 0.503], size: 0.462, why: "The hat is passing from his head to hers."}
      - image: art/fc95cad4.svg
        describe: >-
          Under a full moon and a plum tree that is dropping its petals, a bareheaded old man lies back on a
          bamboo sledge under a quilt. His eyes are shut, his head has sunk back and his arm hangs over the
          side. A tiger lifts its nose to his face. A girl sleeps on a mat beside them, with her arm round a
          straw hat. On a bough a dark, patched lantern smokes, and the smoke drifts across the moon in the
          shape of a ferryman in his boat. The tiger's foreleg has a green bandage. The blossom is pink,
          against a purple night.
        story: >-
          Before morning the petals fall, and the lantern goes out. The tiger lets Lin sleep a little
          longer.
        shows: {plum tree: shedding, lantern: gone out, hat: hers}
        clues:
          - {at: [0.429, 0.125], size: 0.354, why: "The petals are falling, but some are left."}
          - {at: [0.771, 0.330], size: 0.263, why: "The lantern has just gone out on its bough."}
          - {at: [0.646, 0.874], size: 0.312, why: "She sleeps with her arm round the hat: he has given it to her."}
      - image: art/9f5dfd89.svg
        describe: >-
          At night a lit, patched lantern floats toward us on a little raft. Behind it a girl in a straw hat
          and a short, torn green scarf kneels on a jetty with her hand stretched after it. On the far bank
          a tiger walks away, a green bandage on its foreleg. The plum bough overhead is bare. Stars shine
          over the river.
        story: >-
          She lights the lantern once more, for him to steer by. The tiger keeps pace with it along the
          bank.
        shows: {scarf: in two halves, lantern: afloat, plum tree: bare}
        clues:
          - {at: [0.842, 0.412], size: 0.143, why: "Half of the scarf is on the tiger's leg."}
          - {at: [0.629, 0.833], size: 0.326, why: "The lantern has left its bough for good."}
          - {at: [0.243, 0.133], size: 0.383, why: "The last petal has fallen."}
      - image: art/858c3576.svg
        describe: >-
          On a sunlit hillside, a weeping girl rests her brow against a tiger's. Both have their eyes shut.
          She has a short green scarf, and a straw hat slung on her back. From her hand a long strip of
          green scarf runs to two turns round the tiger's foreleg, where a thin, healed scar shows. On a
          knoll behind her a headstone stands on a cairn. Birds fly over the green grass. The girl hugs the
          tiger, and unwinds its bandage.
        story: >-
          The leg has healed, and a tiger cannot live in a house. Lin unties the last thing that holds her.
        shows: {hat: hers, scarf: coming off the leg}
        clues:
          - {at: [0.400, 0.808], size: 0.411, why: "She is unwinding the bandage from a leg that has healed."}
      - image: art/319b44c5.svg
        describe: >-
          In heavy rain, under a bare plum tree, a weeping girl holds her straw hat over a headstone, and
          gets wet herself. Her long green scarf has a big knot in it. The stone stands on a cairn and bears
          a picture of an old ferryman. A tiger sits with its head bowed and its eyes shut; a thin scar
          shows on its bare foreleg. Puddles lie under a grey sky.
        story: >-
          The tiger is free to go, and comes to him first. It rains. Lin holds the hat over him, so that he
          will not get wet.
        shows: {plum tree: bare, scarf: knotted into one}
        clues:
          - {at: [0.543, 0.183], size: 0.383, why: "No leaf has come yet."}
          - {at: [0.141, 0.671], size: 0.217, why: "The two halves of the scarf are tied together."}
      - image: art/7d00c55c.svg
        describe: >-
          At dusk a girl in a straw hat and a knotted green scarf poles a boat away from an empty jetty,
          where nothing hangs from the lantern pole. Her basket holds one fish and a toy ball. She looks up
          at a crag, where a tiger with a notched ear waits. Beside it, two small ears and a pair of eyes
          peep over a rock. A leafy bough overhead bears tiny green plums. The sky and the river are purple
          and pink. The ears are a cub’s.
        story: >-
          Every dusk she takes a fish upriver, as he did. She does not see who else is hungry.
        shows: {plum tree: unripe, scarf: knotted into one}
        clues:
          - {at: [0.243, 0.133], size: 0.383, why: "The plums have set, but are tiny."}
      - image: art/f30409c5.svg
        describe: >-
          A girl in a straw hat and a knotted green scarf stands alone in a boat, a fish on her line, and
          looks down. Two more fish hang from a pole at the stern. In the water's reflection there is no
          pole: a smiling old man stands behind her with a hand on her shoulder, holding up the two fish.
          Overhead hangs a bough of big, ripe plums. The plums are yellow, and lily pads float under a blue
          sky. She is fishing with a rod, and the fruit on the tree looks like oranges.
        story: >-
          One day she catches three, out of habit. One is hers and one the tiger's. For a moment the river
          remembers too.
        shows: {scarf: knotted into one, plum tree: ripe}
        clues:
          - {at: [0.771, 0.125], size: 0.354, why: "The plums are ripe, and still on the tree."}
      - image: art/f85ba2b6.svg
        describe: >-
          A laughing girl in a straw hat and a knotted green scarf kneels by a basket of ripe plums, and
          holds out a fish. A tiger cub rears up to reach it, one paw on a toy ball. On a crag above them a
          tiger with a notched ear lies watching, with another fish in its jaws. The marks on a huge moon
          make the shape of a ferryman. Fireflies rise. The plums are yellow, and the sky is orange. The
          girl feeds the cub, and both tigers have a fish.
        story: >-
          She cannot throw his fish back, so she brings it. Somebody small comes after the ball. Three is
          exactly right.
        shows: {scarf: knotted into one, hat: hers, plum tree: picked}
        clues:
          - {at: [0.434, 0.927], size: 0.223, why: "The plums have been picked."}
debrief:
  - up_to: 0
    text: >-
      Not a thread out of place. You saw what Lin took a winter to see. Sit down: the third fish is yours.
  - up_to: 2
    text: >-
      A knot or two, like the one in her scarf, and all the warmer for it. He would have lent you the hat.
  - up_to: 4
    text: >-
      The snow covered a few prints, but you kept to the trail. The tiger hardly had to look back for you.
  - up_to: 7
    text: >-
      You took a friend for a foe more than once. So did Lin. A patched lantern still lights the boat home.
  - up_to: 10
    text: >-
      You lost the hat, the path and the rice cakes. Luckily, somebody large and patient came back for you.
  - up_to: 12
    text: >-
      The cub has had the thread, and is very pleased with itself. Wind it up, and read from the beginning.
