# Spoilers: the cards stand in their true order. Written by `python -m art`: edit art/tiger/.
format: 1
game: thread
title: The Third Fish
authors: [Taledeck]
language: en
license: MIT
cover: art/3fa405a8.svg
blurb: >-
  Every day a girl and her grandfather catch three fish, and every dusk he takes one away upriver. A story
  without words, for you to put in order.
chapters:
  - title: The Landing
    start: 5
    solutions: [5, 4, 4]
    closing: "What has the tiger done with Grandfather?"
    tracks:
      fish: [being caught, carried home, shared out, in the basket, served, one eaten]
      scarf: [his, changing hands, hers]
      boat: [out fishing, tied up, leaving, far off, gone, drifting in, back]
      lantern: [unlit, being lit, burning, carried, falling, broken]
      hat: [on his head, in the tiger's mouth, on the planks, in her arms, on her head]
    cards:
      - image: art/9f925cdc.svg
        describe: >-
          Under a high sun, a girl in a boat leans back on a bent rod, and a fish leaps out of the river on
          her line. Behind her a smiling old man in a straw hat and a green scarf holds up two fish on a
          cord. Golden leaves hang over the water.
        story: >-
          Every day Lin and her grandfather catch three fish, though there are only two to feed.
        shows: {boat: out fishing, scarf: his, fish: being caught}
        clues:
          - {at: [0.853, 0.643], size: 0.250, why: "The third fish is still on the hook."}
      - image: art/05c8b1e5.svg
        describe: >-
          A girl marches up a river bank with a fishing spear on her shoulder and three fish hanging from
          it. Beyond her, on a jetty beside a stilt house, an old man in a straw hat and a green scarf
          kneels to tie up a boat. The sun is a little above the hills.
        story: >-
          She carries them up from the river, proud as a general.
        shows: {boat: tied up, scarf: his, fish: carried home}
        clues:
          - {at: [0.626, 0.755], size: 0.492, why: "All three fish are caught, and none is cooked."}
      - image: art/8748a6c2.svg
        describe: >-
          The sun touches a hill behind a great golden tree. On one side a girl kneels by a fire where two
          fish roast on sticks, and looks over her shoulder. On the other an old man in a straw hat and a
          green scarf, his back to her, lowers a fish into a basket that holds a toy ball.
        story: >-
          Two go on the fire. The third, as always, goes into his basket with an old toy ball.
        shows: {fish: shared out, scarf: his}
        clues:
          - {at: [0.157, 0.734], size: 0.306, why: "Two fish are on the fire."}
          - {at: [0.851, 0.775], size: 0.291, why: "The third is only just going into the basket."}
          - {at: [0.624, 0.703], size: 0.275, why: "He is wearing the scarf."}
      - image: art/a1954b15.svg
        describe: >-
          Close up, a smiling old man in a straw hat winds a green scarf round a girl's neck; its other end
          lies over his shoulder. She looks up at him anxiously. Between them the sun is half sunk behind a
          hill. She holds a basket with a fish and a ball in it.
        story: >-
          He never says where he goes. Tonight there is frost in the air, and he gives her his scarf.
        shows: {fish: in the basket, scarf: changing hands, hat: on his head}
        clues:
          - {at: [0.442, 0.641], size: 0.554, why: "The scarf is passing from his neck to hers."}
      - image: art/b353c86e.svg
        describe: >-
          Seen from behind, a girl in a green scarf waves from a jetty, under an unlit lantern on a bamboo
          pole. A short way off an old man in a straw hat poles a boat away, with a basket aboard. The sun
          has set. High on a crag sits a tiger with a notched ear, watching him.
        story: >-
          He poles away upriver. Neither of them looks up at the crag.
        shows: {boat: leaving, scarf: hers, lantern: unlit}
        clues:
          - {at: [0.700, 0.650], size: 0.531, why: "The boat has only just left."}
          - {at: [0.236, 0.746], size: 0.281, why: "The scarf is hers now."}
          - {at: [0.218, 0.552], size: 0.210, why: "The lantern is not lit yet."}
      - image: art/72059e4a.svg
        describe: >-
          At twilight a girl in a green scarf stands on tiptoe on an upturned bucket, and lifts a burning
          taper to a dark lantern on a bamboo pole. Far off, a tiny boat with a figure in a straw hat is
          slipping in between two cliffs.
        story: >-
          She lights the lantern that he steers home by.
        shows: {boat: far off, lantern: being lit, scarf: hers}
        clues:
          - {at: [0.666, 0.781], size: 0.211, why: "The boat is a speck between the cliffs."}
          - {at: [0.584, 0.272], size: 0.366, why: "She is only now lighting the lantern."}
      - image: art/64199f67.svg
        describe: >-
          Indoors, a girl in a green scarf kneels at a low table, chin in hand, facing an empty cushion. Two
          whole fish steam on two plates. A round window shows stars, and a lit lantern hanging over an
          empty jetty. On a shelf stand three bowls, the smallest marked with a paw print.
        story: >-
          Supper is ready, one fish each. She will not start without him.
        shows: {lantern: burning, scarf: hers, fish: served}
        clues:
          - {at: [0.559, 0.261], size: 0.181, why: "The lantern is burning on its pole."}
          - {at: [0.609, 0.800], size: 0.447, why: "Both fish are whole and steaming."}
      - image: art/6b27eba5.svg
        describe: >-
          From above: a girl in a green scarf sleeps under a quilt on a jetty, beside a lit lantern. One
          plate holds fish bones, the other a whole fish. A mooring rope trails in the empty water, where
          leaves float round the moon's reflection.
        story: >-
          At last she eats hers, carries his down to the landing, and falls asleep keeping it company.
        shows: {boat: gone, lantern: burning, fish: one eaten}
        clues:
          - {at: [0.386, 0.213], size: 0.314, why: "No boat is at the end of the rope."}
          - {at: [0.434, 0.492], size: 0.278, why: "Her fish is down to the bones."}
      - image: art/c29277f5.svg
        describe: >-
          Under a high moon, a laughing girl in a green scarf runs along a jetty holding out a lit lantern.
          Some way off a boat drifts in through thick mist. A straw hat shows clearly above it; behind the
          hat, very faint, is a big striped shape with a tail.
        story: >-
          A hat in the mist! She snatches up the lantern and runs to meet him.
        shows: {boat: drifting in, hat: in the tiger's mouth, lantern: carried}
        clues:
          - {at: [0.716, 0.596], size: 0.492, why: "The boat is coming in, but has not reached the landing."}
          - {at: [0.454, 0.724], size: 0.228, why: "She has picked the lantern up, and it is whole."}
      - image: art/8aca4f36.svg
        describe: >-
          A huge tiger with a notched ear sits in a boat at the very end of a jetty, the moon behind its
          head, and stares straight out. It holds a straw hat in its mouth, by the brim. In front, seen from
          behind, a girl throws up her hands, and a lit lantern tumbles through the air.
        story: >-
          It is not Grandfather.
        shows: {hat: in the tiger's mouth, boat: back, lantern: falling}
        clues:
          - {at: [0.637, 0.398], size: 0.389, why: "The tiger still has the hat in its mouth."}
          - {at: [0.732, 0.829], size: 0.258, why: "The lantern has left her hand and not yet landed."}
      - image: art/5691093a.svg
        describe: >-
          On a jetty a shouting girl in a green scarf points a fishing spear at a tiger. The tiger lies
          flat, chin on its paws, behind a straw hat that rests on the planks. In front, a smashed lantern
          smokes. The moon hangs just above the hills.
        story: >-
          She seizes the fishing spear. The tiger only lies down, and nudges the hat toward her.
        shows: {hat: on the planks, scarf: hers, lantern: broken}
        clues:
          - {at: [0.494, 0.789], size: 0.266, why: "The hat has been set down, and not yet picked up."}
          - {at: [0.717, 0.900], size: 0.302, why: "The lantern lies smashed."}
      - image: art/63145a8f.svg
        describe: >-
          Close up, a girl in a green scarf kneels and weeps, holding a straw hat to her chest. A spear and
          a smashed lantern lie on the planks. Far behind her, where the moon sinks behind a hill, a tiger
          looks back at her over its shoulder.
        story: >-
          It walks away along the bank, and stops, and looks back. She does not see.
        shows: {hat: in her arms, scarf: hers, lantern: broken}
        clues:
          - {at: [0.414, 0.708], size: 0.476, why: "She has picked up the hat, and not yet put it on."}
      - image: art/68fcfd9b.svg
        describe: >-
          Snow falls at dawn. A girl in a green scarf and a straw hat too big for her strides away from a
          stilt house, gripping a spear. She follows a line of big paw prints that winds up a white slope
          between fir trees, toward the mountains.
        story: >-
          At dawn the first snow shows her which way it went. She puts on his hat and takes the spear.
        shows: {scarf: hers, hat: on her head}
        clues:
          - {at: [0.296, 0.614], size: 0.344, why: "She is wearing the hat."}
debrief:
  - up_to: 0
    text: >-
      Not a thread out of place. You would make a fine tracker, and Lin is going to need one.
  - up_to: 1
    text: >-
      One knot, soon undone. You kept the lantern in sight nearly all night.
  - up_to: 2
    text: >-
      The mist fooled you twice, but then it fooled Lin too. Look again at what the red loops hold.
  - up_to: 3
    text: >-
      A tangled line, yet the story is landed. Next time, ask each other about the small things.
