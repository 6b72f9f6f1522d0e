# Spoilers: the cards stand in their true order.
# Written by `python -m art muddle`: edit art/muddle/.
format: 2
game: thread
id: 1E5A0482-B610-4C65-AF5C-17E87A203342
title: "Muddle Bay"
authors: [Taledeck]
language: en
license: MIT
cover: art/5a12b177.svg
minutes: 10
age: 5
shape: square
blurb: >-
  A hen, a pelican and a crab all get the wrong idea. Three funny little tales from the seaside, in pictures
  for you to put in order.
words:
  hen: [chicken, chick, bird, rooster, mother hen]
  sailor: [man, giant, captain, pirate, giant baby, bald man, bearded man]
  pram: [buggy, pushchair, stroller, carriage]
  wool: [yarn, knitting, string]
  bonnet: [hat, beanie, woolly hat, bobble hat, cap]
  sandcastle: [castle, tower]
  beach: [sand, seaside]
  sea: [water, ocean, waves]
  pelican: [bird, seagull, duck, stork, swan, goose]
  beak: [mouth, bill, pouch]
  napkin: [bib, scarf, bandana, neckerchief]
  coins: [money, pennies, gold, medals, tokens]
  pepper: [spice, salt, shaker, bottle, jar, smoke, dust]
  cork: [lid, stopper]
  sign: [bus stop, signpost]
  towel: [cloth, hanky, flag, blanket]
  plate: [dish]
  suitcase: [bag, case, luggage]
  ice cream: [cone, cornet]
  crab: [barber, hairdresser, lobster]
  claws: [pincers, scissors]
  hair: [fur, wig, haystack, fluff, monster, hairball, mop, hay]
  cape: [cloak, apron, blanket, sheet, tablecloth, gown]
  cups: [teacups, mugs, trophies]
  poster: [picture, photo]
  poodle: [dog, puppy]
  daisy: [flower]
  broom: [brush]
  mouse: [rat]
  tears: [crying, sobbing]
  egg: [bald head]
  nest: [basket, twigs]
  worm: [caterpillar]
  bowler: [hat, black hat]
  newspaper: [book, map, magazine]
  ladder: [stool, stepladder, high chair]
  hut: [shop, barbershop, salon, stall, awning]
chapters:
  - title: "The Big Egg"
    start: 2
    closing: "Will he be too polite to say no to the worm?"
    tracks:
      wool: [a ball, half a bonnet, a whole bonnet]
      nest: [in the pram, on the egg]
      sandcastle: [standing, squashed]
      pram: [no baby, full of sailor]
    cards:
      - image: art/015288db.svg
        describe: >-
          On a beach, a hen with hearts in her eyes throws up her wings. Her pram holds a nest and a ball of
          orange wool. A huge speckled egg pokes out of the sand. It has ears. A golden sandcastle stands in
          front of it. The sun shines on the sea, a lighthouse, a starfish and the castle’s flag. The hen
          has a handbag.
        story: >-
          Hen had a pram, and no baby. But look: an egg!
        shows: {wool: a ball, nest: in the pram, sandcastle: standing}
        clues:
          - {at: [0.367, 0.688], size: 0.160, why: "The wool is only a ball. Hen has not started knitting."}
          - {at: [0.355, 0.835], size: 0.255, why: "The nest is in the pram."}
      - image: art/32fca027.svg
        describe: >-
          A hen sits in a nest on top of a huge speckled egg, her eyes shut with bliss. Half an orange
          bonnet hangs from her knitting needles. The egg has ears, eyebrows, two sleeping eyes and a nose
          that blows a bubble. Far along the sand, two bare feet stick up. The sun shines on the sea and a
          lighthouse.
        story: >-
          She sat on it and knitted, and the egg snored.
        shows: {wool: half a bonnet, nest: on the egg}
        clues:
          - {at: [0.708, 0.438], size: 0.360, why: "Hen has knitted half of the bonnet."}
          - {at: [0.338, 0.517], size: 0.385, why: "Hen has put the nest on the egg."}
      - image: art/65bcd975.svg
        describe: >-
          A hen howls two fountains of tears beside an empty hole in the sand. She holds a whole orange
          bonnet, and her pram is empty. Behind her are two huge hairy legs. One foot hangs in the air, just
          over a golden sandcastle. The sun shines on the sea, a lighthouse, a starfish and the castle’s
          flag.
        story: >-
          But when she fetched the pram, her egg was gone!
        shows: {wool: a whole bonnet, sandcastle: standing, pram: no baby}
        clues:
          - {at: [0.412, 0.672], size: 0.280, why: "The bonnet is finished."}
          - {at: [0.775, 0.812], size: 0.370, why: "The sandcastle is standing. Mind that foot!"}
      - image: art/7c0f1bb4.svg
        describe: >-
          A huge sailor with a beard yawns and stretches. A nest sits on his bald, speckled head, and one of
          his feet has squashed a golden sandcastle flat. A hen jumps for joy and throws a whole orange
          bonnet in the air. Her pram is empty. He stands on a sunny beach, in shorts and a blue striped
          shirt.
        story: >-
          It had hatched! And it had a beautiful beard.
        shows: {sandcastle: squashed, pram: no baby, nest: on the egg}
        clues:
          - {at: [0.532, 0.863], size: 0.270, why: "The foot has come down. Squash!"}
          - {at: [0.207, 0.833], size: 0.315, why: "There is nobody in the pram."}
      - image: art/ef341d31.svg
        describe: >-
          A proud hen pushes a pram along the sea front and holds out a worm. A huge sailor is wedged in the
          pram with his legs hanging out, and its wheels bend. He wears a whole orange bonnet, tied under
          his beard, and stares at us in alarm. On the sand behind lies a squashed sandcastle. The sun
          shines, and the hen has a handbag.
        story: >-
          He was much too polite to say anything.
        shows: {pram: full of sailor, sandcastle: squashed, wool: a whole bonnet}
        clues:
          - {at: [0.600, 0.750], size: 0.460, why: "The pram is full at last. Very full."}
  - title: "Lunch"
    start: 3
    closing: "Room for one more?"
    tracks:
      fish: [waiting, getting in, inside, flying out]
      pepper: [corked, pouring, all gone]
      coins: [with the fish, in the air, on the plate, buying ice cream]
      sign: [under the towel, showing]
    cards:
      - image: art/50c3f0ad.svg
        describe: >-
          A sad pelican in a napkin droops over an empty plate. A striped towel hangs over the top of the
          post beside him. Three bored fish in bowler hats queue on the harbour steps, and each holds up a
          huge gold coin. The sun shines on the sea and a lighthouse.
        story: >-
          Pelican was hungry, and three fish were waiting for something.
        shows: {fish: waiting, coins: with the fish, sign: under the towel}
        clues:
          - {at: [0.738, 0.725], size: 0.510, why: "The fish are waiting on the steps."}
      - image: art/2ffbfc2e.svg
        describe: >-
          A pelican's beak hangs wide open, and his eyes slide towards us in amazement. Two fish in bowler
          hats sit inside it. A third hops in with a suitcase. Behind them, a striped towel hangs over the
          top of a post. The fish are green, pink and blue. The sun shines, among clouds.
        story: >-
          He opened his beak, and lunch got in by itself.
        shows: {fish: getting in, sign: under the towel}
        clues:
          - {at: [0.762, 0.500], size: 0.460, why: "Two fish are in, and one is getting in."}
      - image: art/8032c481.svg
        describe: >-
          A smug pelican flies high over the sea. Three smug fish ride in his beak, and one reads a
          newspaper. His feet carry a plate and a big, full pepper pot with a cork in it. The fish are
          green, pink and blue. The sun shines, among clouds.
        story: >-
          Off he flew, to eat them somewhere nice.
        shows: {fish: inside, pepper: corked}
        clues:
          - {at: [0.762, 0.375], size: 0.450, why: "All three fish are in the beak."}
          - {at: [0.463, 0.787], size: 0.375, why: "The cork is in the pepper pot."}
      - image: art/a26fa9f7.svg
        describe: >-
          On a rock, a pelican shakes an open pepper pot upside down, and a great cloud of pepper pours over
          his beak. The three fish inside have put up umbrellas. His face crumples for a sneeze. The sun
          shines on the sea.
        story: >-
          All they needed was a little pep... a little pep...
        shows: {pepper: pouring, fish: inside}
        clues:
          - {at: [0.400, 0.212], size: 0.410, why: "The cork is out, and the pepper is pouring."}
      - image: art/31aa068a.svg
        describe: >-
          A giant sneeze knocks a pelican onto his back. Three laughing fish fly out of his beak towards the
          sea, lifting their hats. Three huge gold coins tumble through the air. An empty pepper pot rolls
          off the rock. The fish are green, pink and blue. The fish jump out of his mouth.
        story: >-
          ATCHOO! went Pelican. “Thank you, driver!” said lunch.
        shows: {pepper: all gone, coins: in the air, fish: flying out}
        clues:
          - {at: [0.500, 0.885], size: 0.225, why: "The pepper pot is empty."}
          - {at: [0.695, 0.688], size: 0.525, why: "The fish toss their coins to Pelican."}
      - image: art/0f4c2471.svg
        describe: >-
          A tearful pelican wipes his beak on a striped towel, and his eyes go very round. He is looking up
          at the post beside him, which has a big sign with an orange bus on it. Three huge gold coins lie
          on his plate. The sun shines on the sea.
        story: >-
          Oh! He had been standing at the bus stop.
        shows: {coins: on the plate, sign: showing}
        clues:
          - {at: [0.312, 0.825], size: 0.345, why: "The three coins have landed on his plate."}
          - {at: [0.250, 0.207], size: 0.410, why: "The towel is off, so we can see the bus sign."}
      - image: art/41c5e796.svg
        describe: >-
          Under a sign with an orange bus on it, a happy pelican in a driver's cap hugs an ice cream taller
          than himself. Three huge gold coins are stacked on the ice-cream cart. Behind him an enormous
          whale in a bowler hat waits in the sea, beaming at us. A tiny suitcase stands on the quay. The
          whale is blue, and spouts water. The sun shines, among clouds.
        story: >-
          Being a bus was the best job in the world. So far.
        shows: {coins: buying ice cream, sign: showing}
        clues:
          - {at: [0.175, 0.645], size: 0.345, why: "He spends the three coins on an ice cream."}
  - title: "Just a Trim"
    start: 6
    closing: "Does anyone know a good barber?"
    tracks:
      cape: [on the hook, on the customer, flat, thrown off]
      cups: [three, two, one]
      poster: [whole, cut in half]
      hair: [on the customer, flying, all over the floor, in a pile, on the crab]
    cards:
      - image: art/4f1a6d27.svg
        describe: >-
          A huge heap of orange hair with two eyes pushes at a little doorway in a stone wall, and does not
          fit. It has tiny feet, and a tail that holds a key. A crab with stars in his eyes and scissors for
          claws tugs one lock. On his hut, a spotted cape hangs from a hook beside three gold cups. They are
          outside in the sun, by the sea and a pink door.
        story: >-
          Crab had waited all his life for hair like this.
        shows: {cape: on the hook, cups: three, hair: on the customer}
        clues:
          - {at: [0.552, 0.380], size: 0.325, why: "The cape is on its hook."}
      - image: art/9266c874.svg
        describe: >-
          A tall heap of orange hair with two eyes sits in a barber's chair, in a spotted cape. A crab
          swaggers and points to a poster of a poodle, whose hair is so flat that a cup stands on it. Three
          gold cups stand on the shelf. Inside the shop, the poodle is pink and the crab is purple, with a
          black moustache.
        story: >-
          “Just a trim,” he said. “Flat enough for a teacup!”
        shows: {cape: on the customer, cups: three, poster: whole}
        clues:
          - {at: [0.713, 0.738], size: 0.485, why: "The customer is wearing the cape."}
          - {at: [0.200, 0.490], size: 0.390, why: "There are three whole cups."}
      - image: art/ce386b6d.svg
        describe: >-
          The top of a heap of hair in a spotted cape is cut like a slide. One cup has shot off it and
          smashes on the floor. Two gold cups stand on the shelf, under a whole poster of a poodle. A crab
          on a ladder grins at us and sweats.
        story: >-
          Oops. A little more off the other side.
        shows: {cups: two, poster: whole, cape: on the customer}
        clues:
          - {at: [0.150, 0.490], size: 0.295, why: "Two cups are left. One is broken."}
      - image: art/4bd8a976.svg
        describe: >-
          A short heap of hair in a spotted cape is cut like a slide. A cup smashes on the floor, and the
          pieces of another lie near by. One gold cup stands on the shelf, under a whole poster of a poodle.
          A crab on a ladder is so cross that his eye stalks are tied in a knot.
        story: >-
          OOPS. A little more off the OTHER other side.
        shows: {cups: one, poster: whole, cape: on the customer}
        clues:
          - {at: [0.095, 0.490], size: 0.185, why: "One cup is left. Two are broken."}
          - {at: [0.195, 0.245], size: 0.385, why: "The poster is in one piece."}
      - image: art/021e2dbf.svg
        describe: >-
          A crab laughs wildly, snipping so fast that he seems to have six claws. Orange hair flies
          everywhere. A little stump of hair with shut eyes pokes out of a spotted cape. The poster of the
          poodle is cut in half. The poster is torn apart, and the crab is cutting hair with scissors for
          claws.
        story: >-
          Snip, snip, snippety-snippety-SNIP!
        shows: {poster: cut in half, hair: flying, cape: on the customer}
        clues:
          - {at: [0.200, 0.233], size: 0.395, why: "Snip! The poster is cut in half."}
          - {at: [0.195, 0.713], size: 0.385, why: "The hair is flying through the air."}
      - image: art/99f5be0a.svg
        describe: >-
          Orange hair lies all over the floor. On the barber's chair there is only a flat spotted cape and a
          key. A crab stares at us in horror, with his mouth wide open and his moustache hanging straight
          down. The chair is pink, and the cape is green. The crab is screaming.
        story: >-
          He had run out of customer.
        shows: {hair: all over the floor, cape: flat}
        clues:
          - {at: [0.200, 0.812], size: 0.360, why: "The hair is all over the floor."}
      - image: art/b4b4ccaf.svg
        describe: >-
          The floor is clean, and the orange hair is swept into one big pile beside a broom. A crab cries
          two fountains of tears. A daisy lies on the flat spotted cape on the chair. There is one small
          bump under the cape. The chair is pink, and the cape is green.
        story: >-
          He was very, very sorry.
        shows: {hair: in a pile, cape: flat}
        clues:
          - {at: [0.725, 0.400], size: 0.460, why: "The hair has been swept into a pile."}
          - {at: [0.237, 0.375], size: 0.460, why: "The cape lies on the chair. But what is that bump?"}
      - image: art/5aa1f6ea.svg
        describe: >-
          A tiny mouse with perfectly flat orange hair jumps up from the chair, and the spotted cape flies
          off. She holds a daisy, and her tail holds a key. She kisses an astonished crab. Behind him is a
          big pile of hair. Pink hearts float above them.
        story: >-
          “My feet!” squeaked somebody. “I can see my feet!”
        shows: {cape: thrown off, hair: in a pile}
        clues:
          - {at: [0.237, 0.207], size: 0.410, why: "Mouse has thrown off the cape."}
          - {at: [0.800, 0.412], size: 0.385, why: "The hair is in a pile on the floor."}
      - image: art/10f4a770.svg
        describe: >-
          A happy mouse stands in a little doorway in a stone wall, with a key in the door and one gold cup
          balanced on her flat hair. A crab wears a huge heap of orange hair as a wig. He is stuck in the
          doorway of his hut, and looks worried. They are outside in the sun, by the sea and a pink door.
        story: >-
          At last Mouse fitted through her door. Crab kept the leftovers.
        shows: {hair: on the crab, cups: one}
        clues:
          - {at: [0.806, 0.512], size: 0.385, why: "Crab is wearing the whole pile."}
debrief:
  - up_to: 0
    text: >-
      Not one muddle! Hen is so proud that she is knitting you a bonnet.
  - up_to: 2
    text: >-
      Hooray! You sorted out Muddle Bay, with just a tiny wobble. Hop in: Pelican is taking you for an ice
      cream.
  - up_to: 5
    text: >-
      Some pictures played tricks on you, and you kept going. Well done! Crab needed lots of snips too, and
      he got a kiss.
  - up_to: 9
    text: >-
      What a lovely muddle! You made up some brand-new stories, and found the real ones too. Everybody here
      gets mixed up, so you fit right in. Come back soon!
