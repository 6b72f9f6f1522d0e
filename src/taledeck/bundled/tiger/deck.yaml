# Spoilers: the cards stand in their true order. Written by `python -m art`; edit art/tiger/ instead.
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
      fish: [being caught, carried home, shared out, served, one eaten]
      scarf: [his, changing hands, hers]
      boat: [out fishing, tied up, leaving, far off, gone, drifting in, back]
      lantern: [unlit, being lit, burning, carried, falling, broken]
      hat: [on his head, in the tiger's mouth, on the planks, in her arms, on her head]
    cards:
      - image: art/9f925cdc.svg
        describe: >-
          Under a high sun, a girl in a boat leans back on a bent rod, and a fish leaps from the river on
          her line. Behind her a laughing old man in a straw hat and a green scarf holds up two fish on a
          cord. Golden leaves hang over the water.
        story: >-
          Every day Lin and her grandfather, the ferryman, catch three fish. There are only two of them.
        shows: {boat: out fishing, scarf: his, fish: being caught}
        clues:
          - {at: [0.866, 0.595], size: 0.261, why: "The third fish is still on the hook."}
      - image: art/05c8b1e5.svg
        describe: >-
          A girl marches up a river bank with a fishing spear on her shoulder and three fish hanging from
          it. Beyond her, on a jetty beside a stilt house, an old man in a straw hat and a green scarf
          kneels to tie up a boat. The sun is well above the hills.
        story: >-
          She carries them up from the river, proud as a general.
        shows: {boat: tied up, scarf: his, fish: carried home}
        clues:
          - {at: [0.812, 0.512], size: 0.471, why: "The fishing is over: he ties up the boat."}
          - {at: [0.579, 0.755], size: 0.523, why: "All three fish are caught, and none is cooked."}
      - image: art/8748a6c2.svg
        describe: >-
          The sun touches the hills behind a great golden tree. On one side a girl kneels by a fire where
          two fish roast on sticks, and looks over her shoulder. On the other an old man in a straw hat and
          a green scarf, his back to her, lowers a fish into a basket that holds a toy ball.
        story: >-
          Two go on the fire. The third, as always, goes into his basket with an old toy ball.
        shows: {fish: shared out, scarf: his}
        clues:
          - {at: [0.144, 0.747], size: 0.301, why: "Two fish are on the fire."}
          - {at: [0.857, 0.770], size: 0.396, why: "The third is only just going into the basket."}
          - {at: [0.629, 0.706], size: 0.259, why: "He is wearing the scarf."}
      - image: art/a1954b15.svg
        describe: >-
          Close up, an old man in a straw hat kneels and winds a green scarf round a girl's neck; its other
          end lies over his shoulder. She looks up at him anxiously. Between them the sun is half sunk
          behind a hill. In front of him is a basket holding a fish and a ball.
        story: >-
          He never says where he goes. Tonight there is frost in the air, and he gives her his scarf.
        shows: {scarf: changing hands, hat: on his head}
        clues:
          - {at: [0.443, 0.632], size: 0.526, why: "The scarf is passing from his neck to hers."}
      - image: art/b353c86e.svg
        describe: >-
          Seen from behind, a girl in a green scarf waves from a jetty, beside an unlit lantern on a post. A
          short way off an old man in a straw hat poles a boat away, with a basket aboard. The sun has set.
          High on a crag sits a tiger with a notched ear, watching him.
        story: >-
          He poles away upriver. Neither of them looks up at the crag.
        shows: {boat: leaving, scarf: hers, lantern: unlit}
        clues:
          - {at: [0.686, 0.658], size: 0.516, why: "The boat has only just left."}
          - {at: [0.227, 0.743], size: 0.274, why: "The scarf is hers now."}
          - {at: [0.187, 0.598], size: 0.199, why: "The lantern is not lit yet."}
      - image: art/72059e4a.svg
        describe: >-
          At twilight a girl in a green scarf stands on tiptoe on an upturned bucket and lifts a burning
          taper to a dark lantern on a post. Far off, a tiny boat with a figure in a straw hat is slipping
          in between two cliffs.
        story: >-
          She lights the lantern that he steers home by.
        shows: {boat: far off, lantern: being lit, scarf: hers}
        clues:
          - {at: [0.714, 0.771], size: 0.206, why: "The boat is a speck between the cliffs."}
          - {at: [0.599, 0.317], size: 0.347, why: "She is lighting the lantern."}
      - image: art/64199f67.svg
        describe: >-
          Indoors, a girl in a green scarf kneels at a low table, chin in hand, facing an empty cushion. Two
          whole fish steam on two plates. A round window shows stars, and a lit lantern on a post at the end
          of an empty jetty. On a shelf stand three bowls, the smallest marked with a paw print.
        story: >-
          Supper is ready, one fish each. She will not start without him.
        shows: {lantern: burning, scarf: hers, fish: served}
        clues:
          - {at: [0.635, 0.285], size: 0.169, why: "The lantern is burning on its post."}
          - {at: [0.571, 0.810], size: 0.449, why: "Both fish are whole and steaming."}
      - image: art/6b27eba5.svg
        describe: >-
          From above: a girl in a green scarf sleeps curled up on a jetty beside a lit lantern. One plate
          holds fish bones, the other a whole fish. A mooring rope trails in the empty water, where leaves
          float round the moon's reflection.
        story: >-
          At last she eats hers, carries his down to the landing, and falls asleep keeping it company.
        shows: {boat: gone, lantern: burning, scarf: hers, fish: one eaten}
        clues:
          - {at: [0.471, 0.237], size: 0.326, why: "No boat is at the end of the rope."}
          - {at: [0.443, 0.442], size: 0.278, why: "Her fish is down to the bones."}
      - image: art/c29277f5.svg
        describe: >-
          Under a high moon, a laughing girl in a green scarf runs along a jetty holding out a lit lantern.
          A boat drifts in through thick mist. In it is a tall, dim shape on which only a straw hat shows
          clearly; a striped tail curls over the stern.
        story: >-
          A hat in the mist! She snatches up the lantern and runs to meet him.
        shows: {boat: drifting in, hat: in the tiger's mouth, lantern: carried}
        clues:
          - {at: [0.738, 0.637], size: 0.516, why: "The boat is coming in, but has not reached the landing."}
          - {at: [0.443, 0.721], size: 0.217, why: "She has picked the lantern up, and it is whole."}
      - image: art/8aca4f36.svg
        describe: >-
          A huge tiger with a notched ear sits in a boat at the very end of a jetty, the moon behind its
          head, and stares straight out. A straw hat hangs by its cord from its mouth. In front, seen from
          behind, a girl throws up her hands, and a lit lantern tumbles through the air.
        story: >-
          It is not Grandfather.
        shows: {boat: back, hat: in the tiger's mouth, lantern: falling}
        clues:
          - {at: [0.555, 0.423], size: 0.327, why: "The tiger still has the hat in its mouth."}
          - {at: [0.705, 0.824], size: 0.245, why: "The lantern has left her hand and not yet landed."}
      - image: art/5691093a.svg
        describe: >-
          On a jetty a shouting girl in a green scarf points a fishing spear at a tiger. The tiger lies
          flat, chin on its paws, behind a straw hat that rests on the planks. A smashed lantern smokes by
          her feet. The moon hangs just above the hills.
        story: >-
          She seizes the fishing spear. The tiger only lies down, and nudges the hat toward her.
        shows: {hat: on the planks, scarf: hers, lantern: broken}
        clues:
          - {at: [0.569, 0.808], size: 0.248, why: "The hat has been set down, and not yet picked up."}
          - {at: [0.413, 0.810], size: 0.216, why: "The lantern lies smashed."}
      - image: art/63145a8f.svg
        describe: >-
          Close up, a girl in a green scarf kneels and weeps, hugging a straw hat to her chest. A spear and
          a smashed lantern lie on the planks. Far behind her, where the moon sinks behind a hill, a tiger
          on a rock looks back at her.
        story: >-
          It walks away along the bank, and stops, and looks back. She does not see.
        shows: {scarf: hers, hat: in her arms, lantern: broken}
        clues:
          - {at: [0.346, 0.708], size: 0.403, why: "She has picked up the hat, and not yet put it on."}
      - image: art/68fcfd9b.svg
        describe: >-
          Snow falls at dawn. A girl in a green scarf and a straw hat too big for her strides away from a
          stilt house, gripping a spear. She follows a line of big paw prints that winds up a white slope
          toward the mountains.
        story: >-
          At dawn the first snow shows her which way it went. She puts on his hat and takes the spear.
        shows: {scarf: hers, hat: on her head}
        clues:
          - {at: [0.310, 0.613], size: 0.350, why: "She is wearing the hat."}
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
