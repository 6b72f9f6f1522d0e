"""Edits of every kind for a thread deck. Most fit it, and some name what is not there."""

TEXTS = [
    *(
        "Plain words",
        "No",
        "1.10",
        "null",
        "~",
        "7",
        "a: b",
        "# 1",
        "- x",
        "[a, b]",
        "{c}",
        "? q",
        "it's",
        "@é",
    ),
    *(
        '"quoted"',
        "back\\slash",
        "*very* **bold** \\* star",
        "***both*** and *a**b**c*",
        "2 * 3",
        "Straße",
        "ΟΔΟΣ",
    ),
    *(
        "two\nlines",
        "a\n\n*b\n\nc*",
        "  spaced  ",
        "tab\there",
        "🐇 虎",
        "a\u2028b",
        "a\x85b",
        "</script>",
        "{{story}}",
    ),
]
NAMES = ["apple", "Apple", "2", "1", "sky: blue", "no", "été", "a, b", "__proto__", "constructor"]


def random_edit(random, deck, kind):
    """`deck` is its preview."""

    def index(items):
        return len(items) if not items or random.random() < 0.04 else random.randrange(len(items))

    def text():
        return " ".join(random.sample(TEXTS, random.randint(1, 2)))

    def share():
        return random.choice([0, 1, random.random()])

    number = index(deck["chapters"])
    chapter = [*deck["chapters"], {"cards": [], "tracks": []}][number]
    cards = chapter["cards"]
    card = [*cards, {"id": "#99", "image": "", "text": "", "clues": [], "underlines": []}][index(cards)]
    track = [*chapter["tracks"], {"name": "unknown", "states": ["odd"]}][index(chapter["tracks"])]
    in_chapter, on_card = {"chapter": number}, {"chapter": number, "card": card["id"]}
    loop, underline = {"loop": index(card["clues"])}, {"underline": index(card["underlines"])}
    upload = f"art/{random.getrandbits(48):012x}.svg"
    states = [{"name": n, "was": random.choice([*track["states"], None])} for n in random.sample(NAMES, 3)]
    about = {
        "title": text(),
        "blurb": random.choice([text(), "", None]),
        "authors": random.sample(TEXTS, random.randint(0, 2)),
        "language": random.choice(["fr", "en", ""]),
        "license": text(),
        "minutes": random.choice([5, 0, None]),
        "age": random.choice([0, 100, None]),
    }
    written = [
        {"key": random.choice(["title", "blurb"])},
        in_chapter | {"key": random.choice(["title", "closing"])},
        *(on_card | {"key": key} for key in ("text", "text", "describe", "story")),
        on_card | random.choice([loop, underline]) | {"key": "why"},
    ]
    at_card = ["chapters", number, "cards", cards.index(card) if card in cards else 99]
    places = [
        (["title"], deck["title"]),
        (["language"], deck["language"]),
        ([*at_card, "text"], card["text"]),
        ([*at_card, "story"], card.get("story", "")),
        *(([*at_card, "clues", n], clue["why"]) for n, clue in enumerate(card["clues"])),
        *(([*at_card, "clues", n, "why"], clue["why"]) for n, clue in enumerate(card["clues"])),
        *(([*at_card, "underlines", n, "words"], clue["words"]) for n, clue in enumerate(card["underlines"])),
    ]
    rewritten = [
        {"place": place, "seen": random.choice([seen] * 9 + ["Other."]), "text": text()}
        for place, seen in random.sample(places, random.randint(1, 2))
    ]
    corners = [[random.uniform(-0.5, 1.5) for _ in "xy"] for _ in range(3)]
    edits = {
        "crop": {
            "pictures": [
                {"was": card["image"] or "art/absent.svg", "image": upload, "corners": corners, "scale": 1.7}
            ],
            "shape": random.choice([None, None, "landscape"]),
        },
        "rewrite-texts": {"texts": rewritten},
        "set-about": dict(random.sample(sorted(about.items()), 2)),
        "set-cover": random.choice([{"image": card["image"] or None}, {"image": upload, "uploaded": True}]),
        "write": random.choice(written) | {"text": random.choice([text(), text(), text(), ""])},
        "add-pictures": in_chapter
        | {"images": [f"art/{n}{upload[4:]}" for n in range(random.choice([1, 4, 24]))]},
        "add-words": in_chapter | {"texts": [text() for _ in range(random.randint(1, 4))]},
        "remove-card": on_card,
        "move-card": on_card | {"to_chapter": index(deck["chapters"]), "to": random.randrange(7)},
        "pick-start": on_card,
        "place-loop": on_card | random.choice([loop, {}]) | {"centre": [share(), share()], "size": 1},
        "remove-loop": on_card | loop,
        "add-underline": on_card | {"words": card["text"][random.randrange(4) :][:9].strip() or "absent"},
        "remove-underline": on_card | underline,
        "show": on_card | {"track": track["name"], "state": random.choice([*track["states"], None])},
        "set-track": in_chapter
        | {"was": random.choice([track["name"], None]), "name": random.choice(NAMES), "states": states},
        "remove-track": in_chapter | {"track": track["name"]},
        "set-shape": {"shape": random.choice(["portrait", "square"])},
        "set-solutions": in_chapter
        | {"sizes": random.choice([None, [1, 1, 1], [1, 2, max(1, len(cards) - 3)]])},
        "set-debrief": {
            "debrief": [{"up_to": random.randrange(9), "text": text()} for _ in range(index(NAMES) % 3)]
        },
        "set-other-names": {
            "other_names": [
                {"thing": thing, "names": random.sample(TEXTS, random.randint(1, 2))}
                for thing in random.sample(NAMES, random.randint(0, 3))
            ]
        },
        "add-chapter": {"title": text()},
        "move-chapter": in_chapter | {"to": random.randrange(3)},
        "remove-chapter": in_chapter,
    }
    return {"do": kind} | edits[kind]
