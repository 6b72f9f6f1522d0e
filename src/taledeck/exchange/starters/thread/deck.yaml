# yaml-language-server: $schema=./deck.schema.json
#
# A thread story, yours to change. From this folder:
#   taledeck studio .   lets you add pictures, drag them into order and place red loops
#   taledeck check .    proves that one order alone fits
format: 2
game: thread
title: The Patient Rabbit
language: en
blurb: Somebody has put a perfectly good carrot out of reach.
minutes: 3
age: 4
shape: portrait  # of every card: portrait, landscape or square

# Other names for things, which companions understand when you ask about their cards.
words:
  rabbit: [bunny, hare]
  sledge: [sled, sleigh]

chapters:
  - title: The Nose
    start: 3  # the place of the picture that lies face up at the start
    closing: Good things come to those who wait, and sometimes a bed as well.

    # Things that change one way only, with their states in story order. They are how players
    # can tell the order: any two neighbours should show different states of one track.
    tracks:
      snowman: [begun, built, sagging, melted]
      carrot: [whole, half eaten, leaves only]

    # 4 to 25 pictures, in true order: SVG, PNG, JPEG or WebP, best at 7 wide by 12 high.
    # A card may have words on it too, as `text`, under its `image` or in place of one.
    cards:
      - image: art/sniff.svg
        # All that can be seen and nothing else, for players who cannot see it.
        describe: >-
          Snow falls on one big snowball. A whole carrot and a black hat lie on a red sledge, and a
          rabbit peeps over a drift.
        story: Someone has left lunch on a sledge.  # told at the reveal
        shows: {snowman: begun, carrot: whole}
        # Red loops. `at` is [across, down] from the top left, 0 to 1; `size` is a share of the width.
        clues:
          - {at: [0.35, 0.82], size: 0.5, why: The carrot and the hat are still on the sledge.}

      - image: art/hop.svg
        describe: >-
          Under the moon, a rabbit leaps towards the carrot nose of a tall snowman in a black hat,
          and falls short.
        story: By nightfall, lunch has become a nose.
        shows: {snowman: built, carrot: whole}
        clues:
          - {at: [0.57, 0.34], size: 0.5, why: The snowman stands straight and tall.}

      - image: art/wait.svg
        describe: >-
          A snowman sags and drips in the sun, his hat slipping and his whole carrot nose drooping.
          A rabbit sits under it, looking up.
        story: The rabbit has a better idea, and does *nothing at all*.
        shows: {snowman: sagging, carrot: whole}
        clues:
          - {at: [0.5, 0.56], size: 0.45, why: He has begun to melt.}

      - image: art/crunch.svg
        describe: A rabbit on the grass eats half a carrot. A black hat floats in a wide puddle.
        story: Lunch is served.
        shows: {snowman: melted, carrot: half eaten}
        clues:
          - {at: [0.47, 0.68], size: 0.3, why: Half of the carrot is left.}

      - image: art/nap.svg
        describe: >-
          Among flowers, a rabbit sleeps in an upturned black hat. The leaves of a carrot lie by a
          tiny puddle.
        story: It turns out that the hat is just the right size.
        shows: {snowman: melted, carrot: leaves only}
        clues:
          - {at: [0.22, 0.88], size: 0.25, why: Only the leaves are left.}

# Closing words. The first entry that covers the players' errors is shown.
debrief:
  - {up_to: 0, text: Not a card out of place.}
  - {up_to: 3, text: Nearly! Most stories need a second look.}
