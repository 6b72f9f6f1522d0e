# Spoilers: the cards stand in their true order.
# Written by `python -m art waxworks`: edit art/waxworks/.
format: 2
game: thread
id: AB307FB8-9543-46BB-BE67-5810E7425480
title: "Nobody Move!"
authors: [Taledeck]
language: en
license: MIT
cover: art/3fa405a8.svg
minutes: 60
age: 10
shape: portrait
blurb: >-
  One wet evening, one old building, one body in the broom cupboard. Four people saw what happened, and
  three of them have it wrong. A mystery without words, for you to put in order.
words:
  girl: [child, kid, detective, boy, little girl, little boy]
  woman: [caretaker, cleaner, maid, housekeeper, granny, old woman, old lady, cook]
  gentleman: [man, body, corpse, dummy, waxwork, mannequin, butler, magician, old man, dead body]
  loaf: [bread, baguette]
  cabbage: [lettuce, vegetable]
  daisy: [flower, buttonhole]
  hamper: [trunk, chest, basket, laundry basket, big basket, box, picnic basket]
  cupboard: [closet, wardrobe]
  moustache: [mustache, whiskers]
  wellingtons: [boots, wellies]
  flour: [chalk, powder, salt, sugar]
  stair: [stairs, steps, staircase]
  bucket: [pail]
  fingertips: [fingers, stains, dirty fingers, chocolate fingers, chocolate, nails]
  buttonhole: [lapel]
  castors: [casters, wheels]
  peg: [clothespin, clip]
  towel: [turban]
  blanket: [rug]
  duster: [brush, feathers, feather duster, broom]
  helmet: [horns, viking, viking helmet, viking hat, horned hat]
  sheet: [ghost, spook, phantom]
  lady: [dancer, ballerina, princess, queen, bride]
  platform: [dais, stage, podium]
  gauntlet: [glove]
  snout: [nose]
  plume: [feather]
  chocolates: [chocolate, sweets, candy, truffles]
  heart-shaped box: [chocolate box, box of chocolates, heart box]
  gramophone: [phonograph, record, music, trumpet, record player]
  photograph: [photo, snapshot, polaroid]
  handkerchief: [hanky, tissue]
  drop: [tear]
  outline: [chalk outline, chalk line, crime scene]
  sausages: [hot dogs, wieners, tripwire]
  headscarf: [bunny ears, rabbit ears, bow]
  raincoat: [coat, hoodie, jacket, anorak]
  wig: [turban, tall hair, big hair, beehive]
  poster: [painting, portrait, frame]
  line: [washing line, clothesline, garland]
  saw: [knife, blade]
  bear: [polar bear]
  mirrors: [windows]
chapters:
  - title: "The Body"
    start: 7
    closing: "If this is his head, whose is he wearing?"
    tracks:
      gentleman: [in the cupboard, toppling, on the floor, dragged, beheaded]
      loaf: [whole, bitten, half, heel]
      daisy: [in his lapel, being pegged, on the line]
      basket: [cabbage, swapping, head, empty]
      flour: [being poured, smeared, scattered]
      sausages: [being tied, snapping, round the hamper]
    cards:
      - image: art/1c3c5a32.svg
        describe: >-
          A glum girl in a pointed hood and huge wellingtons drips in a passage, with rain in the open door
          behind her. She carries a whole loaf with four slashes, and a basket with a cabbage in it. Beside
          her, a hand in a dark blue sleeve sticks out of a shut cupboard. Her green raincoat is wet, and
          she stands in a puddle under a lamp. The girl is sad and soaked.
        story: >-
          Nothing ever happens to Midge, who has only come in out of the rain.
        shows: {gentleman: in the cupboard, loaf: whole, basket: cabbage}
        clues:
          - {at: [0.837, 0.403], size: 0.240, why: "Somebody is shut in the cupboard."}
      - image: art/4c621820.svg
        describe: >-
          A smiling gentleman topples out of an open broom cupboard, stiff as a plank, his top hat lifting
          off. He has a long nose, a curled moustache, a glint on his forehead and a daisy in his lapel. A
          hooded girl throws up her hands beneath him, and a whole loaf with four slashes jumps into the
          air. She looks shocked. The gentleman is falling on her, in a blue suit.
        story: >-
          She looks for a towel, and finds a gentleman.
        shows: {gentleman: toppling, daisy: in his lapel, loaf: whole}
        clues:
          - {at: [0.550, 0.297], size: 0.469, why: "He is out of the cupboard, and has not hit the floor."}
      - image: art/32de78a4.svg
        describe: >-
          Seen from above, a smiling gentleman lies on a tiled floor with his nose squashed flat, a glint on
          his forehead and a daisy in his lapel. A hooded girl beams up at us as she pours a neat white
          outline round him from a bag of flour. The line has one gap left. His suit is blue, and her
          raincoat is green. He lies inside the outline as if he were dead, and has a curled moustache.
        story: >-
          A murder at last, and she has no chalk.
        shows: {gentleman: on the floor, daisy: in his lapel, flour: being poured}
        clues:
          - {at: [0.372, 0.221], size: 0.411, why: "He lies where he fell, with his nose flattened."}
          - {at: [0.614, 0.633], size: 0.440, why: "She has not finished the outline."}
      - image: art/4ae4c5c1.svg
        describe: >-
          A huge scowling woman in a headscarf tows a flat-nosed gentleman by one ankle out of a flour
          outline, smearing it into streaks. He wears a daisy. Behind her back a hooded girl peeps from
          under the lid of a wicker hamper, clutching a whole loaf with four slashes. The woman has an
          apron, gloves and a pink bow, and a fire bucket hangs on the wall. The girl hides in the hamper,
          and the woman drags the man along the floor.
        story: >-
          The murderer always comes back to tidy up.
        shows: {loaf: whole, flour: smeared, gentleman: dragged}
        clues:
          - {at: [0.757, 0.413], size: 0.330, why: "She has not touched the loaf."}
          - {at: [0.471, 0.900], size: 0.326, why: "His body has smeared the finished outline."}
          - {at: [0.543, 0.708], size: 0.354, why: "He is being towed away from where he lay."}
      - image: art/a8360223.svg
        describe: >-
          A huge woman whistles as she tramps down a steep stair, pulling a smiling gentleman by the ankle.
          His head bounces on a step, and there is a daisy in his lapel. A hooded girl tiptoes after them,
          chewing. Her loaf has one end bitten off, and three slashes. A light bulb hangs above, and a
          cobweb in the hole beneath. The woman drags him downstairs, in an apron and a pink headscarf, with
          music notes over her.
        story: >-
          He takes the stairs one at a time, and never stops smiling.
        shows: {gentleman: dragged, daisy: in his lapel, loaf: bitten}
        clues:
          - {at: [0.628, 0.549], size: 0.144, why: "He is wearing the daisy."}
          - {at: [0.707, 0.239], size: 0.267, why: "She has bitten the end off: three slashes are left."}
      - image: art/0065955d.svg
        describe: >-
          In a cellar, a huge woman reaches up to peg one fresh daisy on a line, among rows and rows of dead
          ones. In front, a hooded girl turns to us, appalled, counting on her fingers. Her loaf has one end
          bitten off, and three slashes. The woman smiles, in an apron, black gloves and a pink headscarf.
          The woman is hanging up the flower, and the girl is shocked.
        story: >-
          She keeps a daisy from each of them, and there are hundreds.
        shows: {daisy: being pegged, loaf: bitten}
        clues:
          - {at: [0.391, 0.451], size: 0.356, why: "She has taken his daisy, and is pegging it up."}
      - image: art/f1cc40fa.svg
        describe: >-
          On a brick wall, the shadow of a huge figure in a headscarf holds up a saw in one hand and a
          smiling, moustached head in the other. One fresh daisy hangs pegged among dead ones above. In
          front, a girl's hood stands on end. Her loaf, with three slashes, has stopped halfway to her
          mouth. The shadow is scary, and the girl is terrified.
        story: >-
          Midge had been hoping that he might pull through.
        shows: {gentleman: beheaded, daisy: on the line, loaf: bitten}
        clues:
          - {at: [0.551, 0.171], size: 0.372, why: "The daisy hangs on the line, and her hands are busy."}
          - {at: [0.787, 0.861], size: 0.345, why: "The loaf has three slashes."}
      - image: art/e67c7506.svg
        describe: >-
          A huge scowling woman climbs a stair, with a duster of three feathers raised like a club. A hooded
          girl crouches in the hole beneath, holding half a loaf with two slashes. A green leaf pokes out
          from the checked cloth over her basket. She hides by a cobweb, and a light bulb hangs above. The
          girl hides under the stairs, and the woman has an apron and a pink headscarf.
        story: >-
          The fiend goes up to wipe away the fingerprints.
        shows: {loaf: half, basket: cabbage}
        clues:
          - {at: [0.376, 0.802], size: 0.230, why: "Half the loaf is gone: two slashes are left."}
          - {at: [0.816, 0.864], size: 0.299, why: "A leaf pokes out: the cabbage is in the basket."}
      - image: art/922815c8.svg
        describe: >-
          A hooded girl leans over a workbench, wincing. With one hand she lowers a smiling, flat-nosed head
          with a glint on its forehead into her basket. With the other she sets a cabbage on a dish, beside
          the empty collar of a body in a tailcoat. One fresh daisy hangs pegged among dead ones above. The
          head sits in the basket, and the body lies headless on the table. The girl seems to wink.
        story: >-
          A detective needs evidence, and nobody will notice the difference.
        shows: {daisy: on the line, basket: swapping, gentleman: beheaded}
        clues:
          - {at: [0.769, 0.708], size: 0.440, why: "The cabbage is out, and the head is going in."}
      - image: art/5590e578.svg
        describe: >-
          A huge scowling woman climbs a stair, with a saw raised like a club and a green leaf snagged on
          it. A hooded girl crouches in the hole beneath, holding half a loaf with two slashes. The curl of
          a moustache pokes out from the checked cloth over her basket. She hides by a cobweb, and a light
          bulb hangs above. The girl hides under the stairs, and the woman has an apron and a pink
          headscarf.
        story: >-
          The fiend has noticed the difference.
        shows: {loaf: half, basket: head}
        clues:
          - {at: [0.376, 0.802], size: 0.230, why: "Half the loaf is left."}
          - {at: [0.816, 0.864], size: 0.299, why: "A moustache pokes out: the head is in the basket."}
      - image: art/16a61a9d.svg
        describe: >-
          A hooded girl crouches with a cunning look, her cheek full, tying an unbroken string of sausages
          across a swing door at ankle height. On the floor lie the heel of a loaf, with one slash, and a
          smeared flour outline. The door has a round window, and a fire bucket hangs beside it. She is
          setting a trap.
        story: >-
          There goes the rest of the shopping.
        shows: {flour: smeared, sausages: being tied, loaf: heel}
        clues:
          - {at: [0.543, 0.903], size: 0.314, why: "The outline is smeared, but it is there."}
          - {at: [0.640, 0.735], size: 0.411, why: "She is tying the string, and it is whole."}
          - {at: [0.171, 0.908], size: 0.193, why: "Only the heel of the loaf is left."}
      - image: art/9d720b47.svg
        describe: >-
          A huge woman in a helmet with two horns bursts through a swing door, screaming and waving a bent
          saw. A string of sausages snaps at her ankles, and she dives toward an open hamper in a blast of
          scattered flour. A gleeful hooded girl holds up its lid. A fire bucket hangs on the wall. The
          woman trips over the sausages and falls, and the girl laughs.
        story: >-
          Got her, though it is odd that she was screaming before she tripped.
        shows: {flour: scattered, sausages: snapping}
        clues:
          - {at: [0.814, 0.892], size: 0.326, why: "The outline has gone up in a cloud."}
          - {at: [0.814, 0.727], size: 0.337, why: "The string snaps."}
      - image: art/6048fff8.svg
        describe: >-
          A hooded girl sits on a hamper tied shut with sausages, beside her empty basket. Two eyes stare
          from a hole in the wicker. She holds up a moustached head with a glint on its forehead, and gapes:
          in the doorway stands a gentleman with the same face, half his moustache hanging, raising a top
          hat whose top flaps open. A fire bucket hangs on the wall. That makes two heads alike, and the
          woman is trapped inside the hamper.
        story: >-
          The case is closed, and the victim wishes her a good evening.
        shows: {sausages: round the hamper, basket: empty}
        clues:
          - {at: [0.543, 0.907], size: 0.314, why: "The broken string is knotted round the hamper."}
  - title: "The Ghost"
    start: 4
    closing: "What does a ghost want with a bucket of water?"
    tracks:
      duster: [five feathers, four feathers, three feathers, two feathers, one feather]
      dummy: [on the floor, head on the dish, cabbage on the dish, head found]
      moustache: [curled, being pulled, hanging]
      saw: [clean, leaf on it, in the hat, bent]
      helmet: [on the Viking, being borrowed, on her, one horn, on the girl]
    cards:
      - image: art/d3983462.svg
        describe: >-
          A big, contented woman in a headscarf has a king's head under her arm, and dusts its ear with a
          duster of five feathers. A sixth has come loose, and is falling. Behind a rope stand a polar bear,
          the king's body with a peg for a neck, and a Viking in a helmet with two horns. A top hat peeps
          from behind one end of the bear, and a pink plume from the other. The head wears a crown, the
          Viking has a beard and a shield, and the feathers are orange. The king is headless, the floor is
          chequered, and lamps hang above.
        story: >-
          Mrs Mangle has looked after the waxworks for thirty years, and would not hurt a fly.
        shows: {helmet: on the Viking, duster: five feathers}
        clues:
          - {at: [0.474, 0.801], size: 0.382, why: "The duster has all five feathers."}
      - image: art/a787fc15.svg
        describe: >-
          A big woman hums with her eyes shut as she dusts a gentleman's chin with a duster of four
          feathers. He stands on a round platform, waving, hand in hand with a lady in a purple dress. His
          moustache has two curls and his lapel is bare. Each dancer has a glint on the forehead, and the
          lady stands on little wheels. He has a top hat and she a tall wig with a pink plume, under a
          chandelier. The couple stand by a pillar, and music notes rise from the woman in her apron.
        story: >-
          The dancers are her favourites, because they are never any trouble.
        shows: {moustache: curled, duster: four feathers}
        clues:
          - {at: [0.407, 0.516], size: 0.323, why: "The duster has four feathers."}
      - image: art/ab2b5a64.svg
        describe: >-
          Seen from above, a flat-nosed gentleman with a glint on his forehead lies on a tiled floor, within
          a whole white outline. A big woman looks at us, fed up, and points at the daisy in his lapel. Her
          duster has three feathers. Two eyes peep from under the lid of a hamper behind her. She wears an
          apron, black gloves and a pink headscarf. The gentleman lies as if he were dead, and someone hides
          in the hamper.
        story: >-
          Every night he gets a daisy from nowhere, and now he has started going out.
        shows: {dummy: on the floor, duster: three feathers}
        clues:
          - {at: [0.254, 0.528], size: 0.371, why: "He is in one piece, on the floor."}
          - {at: [0.838, 0.752], size: 0.306, why: "The duster has three feathers."}
      - image: art/cb097e76.svg
        describe: >-
          A cabinet stands open on rows of spare noses and ears. A big woman thoughtfully holds a pig's
          snout up to a smiling, flat-nosed head on a dish, which has a glint on its forehead. On the bench
          lie a body with an empty collar, a clean saw and a duster of three feathers. One fresh daisy hangs
          among dead ones above. She wears an apron, black gloves and a pink headscarf. The body on the
          table is headless.
        story: >-
          He only needs a new nose, but she has nothing in his size.
        shows: {dummy: head on the dish, saw: clean, duster: three feathers}
        clues:
          - {at: [0.757, 0.647], size: 0.430, why: "His head is off, and on the dish."}
          - {at: [0.237, 0.862], size: 0.320, why: "The duster has three feathers."}
      - image: art/c6caf002.svg
        describe: >-
          A big woman hums with her eyes shut as she dusts a gentleman's chin with a duster of two feathers.
          He stands on a round platform, waving, hand in hand with a lady in a purple dress and pink shoes.
          His moustache has two curls, his lapel is bare, and there is a bead of sweat on his brow. He has a
          top hat and she a tall wig with a pink plume, under a chandelier. The couple stand by a pillar,
          and music notes rise from the woman in her apron.
        story: >-
          While the wax warms she dusts him, as usual, and something begins to nag at her.
        shows: {moustache: curled, duster: two feathers}
        clues:
          - {at: [0.449, 0.411], size: 0.354, why: "Both sides of his moustache are curled."}
          - {at: [0.407, 0.516], size: 0.261, why: "The duster is down to two feathers."}
      - image: art/2f525231.svg
        describe: >-
          Nose to nose with a smiling gentleman, a suspicious woman pulls one curl of his moustache out
          straight. His eye waters. She is thinking of the same head on a dish. Her other hand holds a
          duster of two feathers. He has a top hat, and a chandelier hangs above. A thought bubble shows the
          head, and the woman looks cross.
        story: >-
          Surely she left this downstairs?
        shows: {duster: two feathers, moustache: being pulled}
        clues:
          - {at: [0.202, 0.912], size: 0.298, why: "The duster has two feathers."}
          - {at: [0.543, 0.608], size: 0.411, why: "She is pulling one side out of curl."}
      - image: art/3872d8a7.svg
        describe: >-
          A big woman screams behind a workbench, and a duster of one feather flies from her hand. On the
          bench, a body with an empty collar lies beside a cabbage on a dish. One leaf trails from the dish
          toward a clean saw. One fresh daisy hangs among dead ones above. The body on the table is
          headless, and the woman is shocked, in her apron and pink headscarf.
        story: >-
          He has taken his head upstairs, and left a vegetable.
        shows: {saw: clean, dummy: cabbage on the dish, duster: one feather}
        clues:
          - {at: [0.382, 0.834], size: 0.568, why: "The saw is clean."}
          - {at: [0.178, 0.178], size: 0.241, why: "The duster has one feather left."}
      - image: art/2ef72da8.svg
        describe: >-
          A grim woman in a headscarf curtsies as she lifts a helmet with two horns off a bald Viking, who
          has a glint on his forehead. In her other hand is a saw, with a green leaf snagged on it. A king
          stands behind her. The Viking has a beard and a shield, and the king a crown. She takes the
          Viking’s helmet, by a rope and under lamps.
        story: >-
          Haunted or not, that head belongs to the museum.
        shows: {helmet: being borrowed, saw: leaf on it}
        clues:
          - {at: [0.728, 0.344], size: 0.395, why: "She is lifting the helmet off the Viking."}
          - {at: [0.309, 0.777], size: 0.518, why: "A cabbage leaf has snagged on the saw."}
      - image: art/439356f5.svg
        describe: >-
          A gauntlet pokes round an arch, holding a saw with a green leaf on it. A huge shadow with two
          horns falls on the wall. Below it a smiling gentleman holds a smiling lady across his arms. His
          knees tremble, and one side of his moustache hangs straight. She is in a purple dress, and he in a
          top hat. The gentleman carries the lady on a round platform, as if they were dancing, and sweats.
        story: >-
          They were not doing that before.
        shows: {helmet: on her, moustache: hanging, saw: leaf on it}
        clues:
          - {at: [0.545, 0.182], size: 0.520, why: "Her shadow has horns: she is wearing the helmet."}
          - {at: [0.260, 0.399], size: 0.518, why: "The saw has its leaf, and is not stuck in anything."}
      - image: art/e56a3e33.svg
        describe: >-
          A big woman pushes a helmet with two horns up off her eyes, and stares at a tall white sheet that
          glides out from between curtains. Her saw, with a leaf on it, is stuck in a gentleman's top hat.
          His eyes are screwed shut, and one side of his moustache hangs straight. A lady smiles in his
          arms. The woman is sawing the hat, and the sheet surprises her.
        story: >-
          She aims a little high, and then she finds that he has brought a friend.
        shows: {saw: in the hat, helmet: on her, moustache: hanging}
        clues:
          - {at: [0.524, 0.597], size: 0.518, why: "The saw is straight, and stuck in his hat."}
      - image: art/f38fe832.svg
        describe: >-
          A big woman in a helmet with two horns runs at us down a long gallery, screaming, with both feet
          off the floor. Her saw is bent into a zigzag. A white sheet on little wheels sails out of an arch
          after her, with the tip of a pink plume poking through its top. The floor is chequered. The sheet
          chases the scared woman, who is running away.
        story: >-
          Thirty years, and she has never once run in the gallery.
        shows: {saw: bent, helmet: on her}
        clues:
          - {at: [0.235, 0.338], size: 0.467, why: "The saw is out of the hat, and bent."}
          - {at: [0.404, 0.445], size: 0.385, why: "The helmet has both its horns."}
      - image: art/069d5dfc.svg
        describe: >-
          Inside a dark hamper, a weary woman wears a helmet with one horn snapped off. Through a hole in
          the wicker, a gentleman bows as he lifts a fire bucket off its hook. One side of his moustache
          hangs straight, and the top of his hat flaps open. The bucket is full of water, and the top hat is
          broken.
        story: >-
          He has followed her, and he wonders whether he might borrow the bucket.
        shows: {moustache: hanging, helmet: one horn}
        clues:
          - {at: [0.343, 0.694], size: 0.610, why: "One horn has snapped, and she has the helmet on."}
      - image: art/a8856f81.svg
        describe: >-
          A big woman in a headscarf and a girl in a helmet with one horn cling together in an open hamper,
          with a smiling, flat-nosed head between them. It has a glint on its forehead. Both stare in terror
          at a swing door. The hook on the wall is bare, and a string of sausages hangs loose. The girl’s
          raincoat is green, and the door has a round window. The woman and the girl hide in the hamper,
          scared, under a lamp.
        story: >-
          The detective asks whether there is room in there for two.
        shows: {helmet: on the girl, dummy: head found}
        clues:
          - {at: [0.722, 0.508], size: 0.465, why: "She has passed the broken helmet to the girl."}
  - title: "The Perfect Listener"
    start: 2
    closing: "Otto never touched the chocolates, so who did?"
    tracks:
      chocolates: [tied up, four, three, two, one, none]
      looks: [spruce, being pulled, one side hanging, hat being sawn, hat flapping, both sides hanging]
      candle: [three balls, two balls, one ball, being doused]
      rival: [on the dais, into the cupboard]
      bucket: [thrown, on its side, sat on]
    cards:
      - image: art/8b552e2b.svg
        describe: >-
          A wistful old gentleman stands in the rain below a poster of two dancers. His top hat is whole and
          his moustache has two curls. He holds a heart-shaped box tied with ribbon, and a photograph of
          himself with empty arms, beside a furious lady sunk in a drum. A candle's tip pokes from his
          pocket. A street lamp stands by the brick wall, at night. The man looks sad, and the box is a
          present with a bow.
        story: >-
          Otto dropped Vera only once, but it was into a drum, and he has not dared to call since.
        shows: {looks: spruce, chocolates: tied up}
        clues:
          - {at: [0.200, 0.825], size: 0.318, why: "The box has not been opened."}
      - image: art/7a2cb6a0.svg
        describe: >-
          Two gentlemen look alike. One stands on a round platform, hand in hand with a smiling lady; he has
          a glint on his forehead and a daisy in his lapel. The other, whose lapel is bare, glares at the
          daisy and taps him on the shoulder. An open heart-shaped box holds four chocolates. Both wear top
          hats, and the lady a purple dress. That makes two men, and the nearer gentleman is angry, and
          points.
        story: >-
          Even his waxwork has an admirer, so he cuts in.
        shows: {rival: on the dais, looks: spruce, chocolates: four}
        clues:
          - {at: [0.518, 0.329], size: 0.411, why: "The gentleman with the daisy is on the dais."}
          - {at: [0.766, 0.875], size: 0.333, why: "The box is open, and all four chocolates are there."}
      - image: art/11c0fcd0.svg
        describe: >-
          A satisfied gentleman holds up a candle of three balls and shoves a cupboard door with his bottom.
          His hat is whole and his moustache has two curls. In the gap stands a smiling gentleman just like
          him, with a glint on his forehead and a daisy in his lapel, and one hand sticking out. Both wear
          top hats, under a lamp. That makes two men, and the candle is lit.
        story: >-
          He has wanted to do this to himself for years.
        shows: {rival: into the cupboard, looks: spruce, candle: three balls}
        clues:
          - {at: [0.667, 0.428], size: 0.411, why: "The gentleman with the daisy is going into the cupboard."}
          - {at: [0.466, 0.227], size: 0.406, why: "The candle has all three balls."}
      - image: art/e4c542bc.svg
        describe: >-
          We look up at a smiling lady on a round platform, between a candle of two balls and a heart-shaped
          box with three chocolates. Two hands in dark blue sleeves reach up to her. One holds a photograph
          of a lady sunk in a drum, and the other a dripping handkerchief. She has a purple dress, a pearl
          necklace and a tall wig with a pink plume. The candle is lit.
        story: >-
          He makes the apology that he has been practising, and she takes it like a waxwork.
        shows: {candle: two balls, chocolates: three}
        clues:
          - {at: [0.191, 0.417], size: 0.378, why: "The candle has burned down to two balls."}
          - {at: [0.809, 0.533], size: 0.330, why: "There are three chocolates."}
      - image: art/4844d597.svg
        describe: >-
          A hopeful gentleman winds a gramophone. His moustache has two curls. Behind his back a lady smiles
          on a round platform, with one cheek rounder than the other. A heart-shaped box holds two
          chocolates. He wears a top hat and she a purple dress, under a chandelier. The box lies on a
          table, and the lady has a tall wig.
        story: >-
          Perhaps a little music would help.
        shows: {chocolates: two, looks: spruce}
        clues:
          - {at: [0.243, 0.833], size: 0.333, why: "There are two chocolates."}
          - {at: [0.564, 0.519], size: 0.411, why: "Both sides of his moustache are curled."}
      - image: art/107a240e.svg
        describe: >-
          Very close, a gentleman smiles with one eye watering, while a dark gauntlet pulls one curl of his
          moustache out straight, toward a candle of two balls. Beside him a smiling lady's eyes have slid
          his way. He wears a top hat, and she a tall wig with a pink plume. The gentleman has a tear on his
          cheek, and the candle is lit.
        story: >-
          A professional smiles through anything.
        shows: {looks: being pulled, candle: two balls}
        clues:
          - {at: [0.344, 0.558], size: 0.495, why: "One side of his moustache is being pulled out of curl."}
      - image: art/42528eef.svg
        describe: >-
          A hopeful gentleman winds a gramophone, whose last notes droop and tumble from its horn. One side
          of his moustache hangs straight. Behind his back a lady smiles on a round platform, and her cheeks
          match. A heart-shaped box holds two chocolates. He wears a top hat and she a purple dress, under a
          chandelier. Music notes come out. The box lies on a table, and the lady has a tall wig.
        story: >-
          The tune has run down. Now, where were we?
        shows: {chocolates: two, looks: one side hanging}
        clues:
          - {at: [0.243, 0.833], size: 0.333, why: "There are two chocolates."}
          - {at: [0.564, 0.519], size: 0.411, why: "One side of his moustache has lost its curl."}
      - image: art/75c9aaaf.svg
        describe: >-
          Under swirls of music from a gramophone, an astonished, happy gentleman holds a smiling lady
          across his arms, and his knees bow. His hat is whole, and one side of his moustache hangs
          straight. One of her cheeks is round. The candle has two balls, and the heart-shaped box holds one
          chocolate. He wears a top hat, and she a tall wig with a pink plume. The gentleman carries the
          lady, dancing on a round platform under music notes and a chandelier.
        story: >-
          He had no idea that wax was so heavy.
        shows: {looks: one side hanging, candle: two balls, chocolates: one}
        clues:
          - {at: [0.573, 0.344], size: 0.469, why: "His moustache hangs, but his hat is whole."}
          - {at: [0.809, 0.817], size: 0.312, why: "There is one chocolate."}
      - image: art/0cdb5722.svg
        describe: >-
          A big woman, with a horned helmet over her eyes, saws at a gentleman's top hat. He screws his eyes
          shut and holds a smiling lady tightly in his arms. He is thinking of the lady sunk in a drum. One
          side of his moustache hangs straight. The candle has two balls. A thought bubble shows the drum,
          and a green leaf hangs on the saw.
        story: >-
          He could run, but he would have to drop her.
        shows: {looks: hat being sawn, candle: two balls}
        clues:
          - {at: [0.783, 0.478], size: 0.371, why: "His hat is being sawn."}
          - {at: [0.169, 0.877], size: 0.334, why: "The candle has two balls."}
      - image: art/c8eedd61.svg
        describe: >-
          We look up at a smiling lady on a round platform, between a candle of one ball and a heart-shaped
          box with one chocolate. A big drop slides down her cheek. Two hands in dark blue sleeves are flung
          up, and a thought bubble between them shows her melted to the chin in a puddle. She has a purple
          dress, a pearl necklace and a tall wig with a pink plume. The lady seems to be crying, and the
          candle is lit.
        story: >-
          He is spared by some miracle, but he has stood her too near the candle, and she is melting!
        shows: {candle: one ball, chocolates: one}
        clues:
          - {at: [0.150, 0.441], size: 0.296, why: "The candle is lit, and down to one ball."}
      - image: art/4c638380.svg
        describe: >-
          A gentleman lunges and flings a fire bucket of water. It curls over a candle of one ball, putting
          it out, and hangs just short of a lady's smile. Her pupils are pinpoints. The top of his hat flaps
          open, and one side of his moustache hangs straight. Her dress is purple, and a chandelier hangs
          above. The gentleman is throwing the water at the lady, and looks fierce.
        story: >-
          This time he will save her.
        shows: {candle: being doused, looks: hat flapping, bucket: thrown}
        clues:
          - {at: [0.560, 0.575], size: 0.326, why: "The water is putting the candle out."}
          - {at: [0.437, 0.742], size: 0.411, why: "The water is leaving the bucket."}
      - image: art/316b1944.svg
        describe: >-
          A lady smiles under a streaming mop of wet hair. A stricken gentleman holds out a heart-shaped box
          to her, with four empty cups in it. The top of his hat flaps open, and one side of his moustache
          hangs straight. A bucket lies on its side in a puddle. Her dress is purple, and a chandelier hangs
          above. The lady is soaking wet, his top hat is broken, and the chocolate box is empty.
        story: >-
          He has ruined her twice, and he cannot even offer her a chocolate.
        shows: {looks: hat flapping, chocolates: none, bucket: on its side}
        clues:
          - {at: [0.277, 0.413], size: 0.550, why: "One side of his moustache has kept its curl."}
          - {at: [0.522, 0.905], size: 0.322, why: "The bucket lies empty where he dropped it."}
      - image: art/b9442910.svg
        describe: >-
          A sad old gentleman sits on an upturned bucket in the street, below a poster of two dancers. Rain
          falls into his hat, whose top flaps open, and both sides of his moustache hang straight. He peers
          at a heart-shaped box with four empty cups. A photograph lies by his shoe. A street lamp stands by
          the brick wall, at night. His top hat is broken, and the chocolate box is empty.
        story: >-
          It is a funny thing, but he does not remember having any.
        shows: {bucket: sat on, looks: both sides hanging, chocolates: none}
        clues:
          - {at: [0.366, 0.800], size: 0.321, why: "He has carried the bucket outside, and sits on it."}
          - {at: [0.412, 0.468], size: 0.529, why: "Both sides of his moustache hang down."}
  - title: "The Other Dummy"
    start: 12
    closing: "Everyone is going home with the right person, but what is Midge going home with?"
    tracks:
      daisy: [given to the wax, worn by the wax, taken down, given with its peg, worn by him]
      glove: [clean, one stain, two stains, three stains, four stains]
      double: [being sheeted, in the alcove, rolling, unveiled, back on the dais]
      candle: [three balls, two balls, one ball, out]
      helmet: [on the girl, changing heads, on the lady, being filled, being emptied]
    cards:
      - image: art/ec04be6b.svg
        describe: >-
          Very close: a spotless white glove, its fingers spread, tucks a daisy into the buttonhole of a
          dark blue tailcoat, below a bow tie. The stalk is bare. No face shows. The glove is on a hand, and
          the tie is purple. The glove is clean, and the suit has black buttons.
        story: >-
          Somebody has brought the wax gentleman his daisy.
        shows: {daisy: given to the wax, glove: clean}
        clues:
          - {at: [0.639, 0.419], size: 0.554, why: "The daisy is going into his buttonhole, with no peg."}
      - image: art/ef0924f7.svg
        describe: >-
          In a ballroom, a lady in a plum dress and spotless gloves winks at us as she flings a white sheet
          over an identical lady, who has castors and a glint on her forehead. A plume pokes through a hole
          in the sheet. Behind, a gentleman with a glint on his forehead waves from a dais, wearing a daisy.
          He wears a top hat, and each lady a tall wig and a pearl necklace. That makes two ladies, by a
          curtain.
        story: >-
          Vera will never speak to Otto again, but that is no reason not to cut in.
        shows: {daisy: worn by the wax, double: being sheeted, glove: clean}
        clues:
          - {at: [0.234, 0.295], size: 0.138, why: "He is wearing the daisy."}
          - {at: [0.771, 0.433], size: 0.440, why: "The sheet is coming down over her double."}
      - image: art/65d17324.svg
        describe: >-
          From behind a dais: a lady nestles against a stiff, waving gentleman, whose daisy shows past her
          shoulder. She turns to us in panic, a spotless glove spread behind her back, for an identical
          gentleman is peering round a far arch. A sheeted figure on castors stands behind a curtain. Both
          men wear top hats, and chairs line the wall under mirrors. The lady is scared, and sweats. The
          second man peeks in, and the sheet is white.
        story: >-
          She would rather be a waxwork for life than be caught doing this.
        shows: {daisy: worn by the wax, glove: clean, double: in the alcove}
        clues:
          - {at: [0.678, 0.627], size: 0.216, why: "He is wearing the daisy."}
          - {at: [0.443, 0.789], size: 0.244, why: "Her glove is spotless."}
          - {at: [0.166, 0.667], size: 0.297, why: "Her double is under the sheet, in the alcove."}
      - image: art/70b3ae12.svg
        describe: >-
          A lady beside a heart-shaped box shuts her eyes in bliss, with one cheek full and a hand on her
          heart. Her other glove is spread, and has one brown fingertip. Behind her, a gentleman's heel and
          coat-tails vanish through an arch. His trailing hand holds a candle of three balls. She smiles, in
          a purple dress, a pearl necklace and a tall wig with a pink plume. The lady is eating, and the
          candle is lit.
        story: >-
          She could escape now, but he has remembered that she likes the soft centres.
        shows: {candle: three balls, glove: one stain}
        clues:
          - {at: [0.711, 0.204], size: 0.369, why: "The candle has three balls."}
          - {at: [0.785, 0.719], size: 0.388, why: "One fingertip has been in the chocolates."}
      - image: art/8cda45ef.svg
        describe: >-
          A gentleman in a whole top hat winds a gramophone, facing away. A scowling lady on a dais thumbs
          her nose at his back, with one cheek full and her tongue out. Her glove has two brown fingertips.
          A candle of two balls burns on a stand. Music notes rise past the mirrors, and a heart-shaped box
          lies on a table. The lady is sticking her tongue out, in a purple dress and a tall wig.
        story: >-
          If he thinks that one apology makes up for a drum, he can think again.
        shows: {candle: two balls, glove: two stains}
        clues:
          - {at: [0.846, 0.246], size: 0.305, why: "The candle is down to two balls."}
          - {at: [0.413, 0.750], size: 0.292, why: "Two fingertips are stained."}
      - image: art/4ca91c84.svg
        describe: >-
          A huge woman with a horned helmet over her eyes saws at a gentleman's top hat. He has his back to
          us, and holds on to the lady in his arms. Baring her teeth, she grips his back with a glove that
          has three brown fingertips, and kicks a sheeted figure, which lurches off on its castors. The lady
          looks angry. A green leaf hangs on the saw, under a chandelier, and the sheet is white.
        story: >-
          The old fool is not going to drop her, and nobody saws him up but Vera.
        shows: {double: rolling, glove: three stains}
        clues:
          - {at: [0.449, 0.553], size: 0.241, why: "Three fingertips are stained."}
      - image: art/4b2c9caa.svg
        describe: >-
          A lady beside a heart-shaped box shuts her eyes in bliss, with one cheek full, a tear running down
          the other and a hand on her heart. Her other glove is spread, and has four brown fingertips.
          Behind her, a gentleman's heel and coat-tails vanish through an arch. A candle of one ball burns
          on a stand. She smiles, in a purple dress, a pearl necklace and a tall wig with a pink plume. The
          lady is eating, and her glove is dirty.
        story: >-
          She has melted, and she supposes that he has gone for a handkerchief.
        shows: {candle: one ball, glove: four stains}
        clues:
          - {at: [0.586, 0.322], size: 0.238, why: "One ball is left, and it is alight."}
          - {at: [0.785, 0.719], size: 0.388, why: "All four fingertips are stained."}
      - image: art/1c8e02e4.svg
        describe: >-
          A soaked lady sneezes enormously. A smug girl in a helmet with one horn has her by the wrist, and
          holds up her glove, which has four brown fingertips. A huge frightened woman tries to hide behind
          the girl. A candle has gone out, and is smoking. The girl’s raincoat is green, and a puddle lies
          near a gramophone and a chandelier. The lady seems to scream, with wet hair and a purple dress.
        story: >-
          It was not a handkerchief, and Midge solves a real crime at last.
        shows: {candle: out, glove: four stains, helmet: on the girl}
        clues:
          - {at: [0.144, 0.227], size: 0.285, why: "The candle is out."}
          - {at: [0.685, 0.602], size: 0.410, why: "The girl is wearing the helmet."}
      - image: art/6fd0f68c.svg
        describe: >-
          A soaked lady marches across a gallery with one fist clenched. Her other glove has four brown
          fingertips. A girl leaps to put a helmet with one horn on her head. Far behind, beside a polar
          bear, a huge woman has pulled a sheet off an identical dry lady, who has castors and a glint on
          her forehead. The woman gapes. The soaked lady looks angry, and the girl laughs, in a green
          raincoat. The lady has wet hair and a purple dress, and leaves puddles on the chequered floor. The
          girl is jumping.
        story: >-
          The ghost has castors, the lady has legs, and it is raining, so she had better take a hat.
        shows: {double: unveiled, glove: four stains, helmet: changing heads}
        clues:
          - {at: [0.349, 0.414], size: 0.406, why: "The helmet is on its way from the girl to the lady."}
      - image: art/88477883.svg
        describe: >-
          In a rainy street, a gentleman has fainted backward off an upturned bucket. A dripping lady in a
          helmet with one horn has caught him with one arm, in a dancer's dip. She flings up her other
          glove, which has four brown fingertips. A photograph floats away along the gutter. A poster of two
          dancers hangs on the brick wall, and his top hat flaps open. The lady is carrying the man, in her
          purple dress, and water runs past her feet.
        story: >-
          She says good evening, and shows him how catching is done.
        shows: {helmet: on the lady, glove: four stains}
        clues:
          - {at: [0.566, 0.335], size: 0.441, why: "The lady is wearing the helmet, out in the rain."}
      - image: art/0a7e1e81.svg
        describe: >-
          In a cellar, a gentleman in a blanket gazes up in wonder at hundreds of dead daisies. A huge
          smiling woman takes down the one fresh daisy, peg and all, and points at a blushing lady, who is
          trying to hide in a towel. A girl heaps dead daisies into an upturned helmet. The girl laughs, in
          a green raincoat, and the man’s top hat flaps open. The dead flowers hang on lines, and the lady
          is wrapped in the towel.
        story: >-
          He has come once, and she has come every night.
        shows: {daisy: taken down, helmet: being filled}
        clues:
          - {at: [0.434, 0.296], size: 0.310, why: "The daisy is coming off the line, peg and all."}
          - {at: [0.419, 0.884], size: 0.395, why: "The helmet is off her head, and is being filled."}
      - image: art/dd608808.svg
        describe: >-
          Very close: a white glove with four brown fingertips, its fingers spread, tucks a daisy into the
          buttonhole of a dark blue tailcoat, below a bow tie. A peg is clipped to the stalk. No face shows.
          The glove is on a hand, and the tie is purple. The glove is dirty, and the suit has black buttons.
        story: >-
          For once it goes to the right address.
        shows: {daisy: given with its peg, glove: four stains}
        clues:
          - {at: [0.639, 0.419], size: 0.554, why: "The daisy has the Workshop's peg, and is going into his buttonhole."}
      - image: art/621cf2d9.svg
        describe: >-
          A laughing gentleman, wearing a daisy with a peg on it, holds a laughing lady in a towel turban
          across his arms. A huge woman weeps happily as she pushes an open hamper beneath them. A girl
          flings dead daisies from a helmet, and a moustache pokes from her basket. Far behind on a dais, a
          lady with a glint on her forehead poses with a cabbage-headed partner. The girl laughs, in a green
          raincoat, and the man’s top hat flaps open. The gentleman carries the lady, and everyone is happy.
        story: >-
          He does not drop her, though Mrs Mangle is taking no chances.
        shows: {double: back on the dais, daisy: worn by him, helmet: being emptied}
        clues:
          - {at: [0.561, 0.431], size: 0.249, why: "He is wearing the daisy, peg and all."}
debrief:
  - up_to: 0
    text: >-
      Not a feather missed. Midge would like to know whether you need an assistant.
  - up_to: 2
    text: >-
      A curl or two out of place, and you never stopped smiling. A professional.
  - up_to: 5
    text: >-
      You wobbled at the knees, but you did not drop anybody.
  - up_to: 8
    text: >-
      You arrested the caretaker and soaked the leading lady. It all came right for them, too.
  - up_to: 12
    text: >-
      Straight into the drum. Never mind: bring a daisy, and come back tomorrow night.
