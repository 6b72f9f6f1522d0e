# yaml-language-server: $schema=./deck.schema.json
format: 2
game: flip
title: …

endings:
  ending-1:
    title: …

cards:
  - number: 1
    front:
      text: …
      options:
        - text: …
          do: end ending-1
