"""Our own words on paper: the rule sheets, the legend and the notes for whoever prints."""

from ..rules.actions import Json
from ..rules.flip.deck import FIRST_CARD, SCALE_MAX, SCALE_MIN
from ..rules.thread.deck import MAX_PLAYERS, TOKENS


def _section(title: str, *points: str) -> Json:
    return {"title": title, "points": points}


FLIP_RULES: Json = {
    "turn": 4,  # how many sections the first column has
    "lead": "A story for one reader. Each card has up to four faces, and remembers what you chose by the way "
    "that you leave it turned.",
    "credit": "The rules are those of the card game FateFlip, told in our own words. Taledeck is not "
    "connected with its makers.",
    "sections": [
        _section(
            "Set up",
            "Turn every card to its front: the face whose number is white on a solid colour. Sort the cards "
            "by number, without reading them.",
            "Cards with a hand beside the number are the ITEM deck. The others are the STORY deck. Leave "
            "room for a heap of discards.",
            f"Have the legend card, the booklet and a paper clip for each scale near you. Pick up card "
            f"{FIRST_CARD}: it is your whole pile.",
        ),
        _section(
            "Read and choose",
            "Look only at the upper half of your pile’s top card. If scale signs stand above the text, move "
            "the clips first, each time that face comes up.",
            "Read, and pick one option. One with a padlock is open only while you have what it needs. "
            "Using an item does not use it up.",
            "Carry out the option’s highlighted signs, then its others, in reading order. One of them says "
            "where the card goes. The legend card explains them all. Then read whatever is on top.",
        ),
        _section(
            "Flip",
            "Over the long edge: turn the card sideways, like a page of a book. Over the short edge: turn "
            "it head over heels.",
            "A card in your pile stays as you left it, so never straighten the pile. A card from a deck "
            "always comes front up.",
        ),
        _section(
            "The COUNTER",
            "A COUNTER never joins your pile. Lay it before you at once, discard the old one, and put a "
            "clip on each ringed number.",
            f"A clip stops at {SCALE_MIN} and at {SCALE_MAX}. When it arrives at either, set aside the card "
            "that is named there. It must leave and come back to bring another. A card set aside before "
            "you read waits until you have chosen.",
            "Ignore a change to a scale that your COUNTER lacks. An option that needs that scale is closed.",
        ),
        _section(
            "New cards",
            "Take: find that number in a deck or among the discards. If it is already in play, leave it.",
            "Draw: pick, without looking, one of the deck’s cards that have that icon. The legend card "
            "lists their numbers. All: take every one still in the deck, and shuffle them without turning "
            "any. Neither touches the discards, and if none is left, nothing happens.",
            "Unless the sign says where they go, set new cards aside, each on top of the last. When the "
            "option is done, put them on top of your pile. Cards that the option took by number go above "
            "them all, the first named uppermost.",
        ),
        _section(
            "Items and discards",
            "An item that you keep lies on the table until you are told to give it up, even in a new "
            "chapter. Discarded or given up, it goes back into the ITEM deck.",
            "Any other card that you discard goes on the heap. Discarding the pile spares your items, the "
            "cards set aside, and the card being read if you have not yet placed it.",
        ),
        _section(
            "Stop, or end",
            "When an option ends the story, read the ending with that number in the booklet, and no other.",
            "To pause, leave the clips on and wrap each heap in a slip of paper. If you find that you "
            "turned a card wrongly, play on. To begin again, set up afresh.",
        ),
    ],
}

# By icon. An effect with a new icon needs no entry: the legend then shows its own words.
MEANINGS = {
    "plus": f"Move that scale’s clip up, as far as {SCALE_MAX}.",
    "minus": f"Move that scale’s clip down, as far as {SCALE_MIN}.",
    "set": "Put that scale’s clip on the number.",
    "lock": "Choose this only if you have what it needs.",
    "take": "Find that card, and read it next. A COUNTER replaces yours at once.",
    "flip-long": "Turn it sideways, by the long edge, like a page.",
    "flip-short": "Turn it by the short edge, head over heels.",
    "top": "Put this card back in front of the others.",
    "back": "Put this card behind all the others in your hand.",
    "discard": "Put this card on the discards. An item goes back into the ITEM deck.",
    "keep": "Lay this item on the table. It is yours.",
    "lose": "Return that item to the ITEM deck.",
    "discard-pile": "Discard every card in your pile.",
    "end": "Read that ending in the booklet.",
}

INDEX: Json = {
    "steps": [
        "Move the clips for any signs above the text.",
        "Read the upper half only, and choose.",
        "Do the highlighted signs, then the rest, in order.",
        "Put the cards that you set aside on top.",
    ],
    "note": "“Draw” is one card with the icon, at random. “All” is every one, shuffled. Neither takes "
    "from the discards. These cards have each icon:",
}

ENDINGS: Json = {
    "name": "The endings",
    "warning": "The pages after this one tell how the story can end. Keep them behind this page, unread, "
    "until a card gives you an ending’s number. Then read that one alone.",
}

THREAD_RULES: Json = {
    "turn": 3,
    "lead": f"A story without words, for 1 to {MAX_PLAYERS} players. Each of you holds some of its pictures. "
    "Talk, and lay them in the order in which they happened. You win or lose together.",
    "credit": "The rules are those of the card game Fil Rouge, told in our own words. Taledeck is not "
    "connected with its makers.",
    "sections": [
        _section(
            "Set up",
            "Sort the cards into chapters by their backs, without looking at a picture. Play them in order.",
            f"Find {TOKENS} small things to be your tokens, and a pencil. Keep the player aid near, with "
            "its Debrief side down.",
        ),
        _section(
            "Begin a chapter",
            "Put its Solution cards, which have letters on their backs, to one side, unseen.",
            "Turn up the Starting card, which has the ball of yarn. It begins your row, but it may belong "
            "anywhere in the story.",
            "Shuffle the other pictures and deal them all out. Some hands may be one card larger. Look at "
            "your own, and show them to nobody.",
        ),
        _section(
            "Talk and play",
            "There are no turns. Say whatever you like about your cards, and ask about the others’. Small "
            "things that change are what give the order away.",
            "Whenever you think it right, lay a card face up at either end of the row. It may never go "
            "between two cards.",
            "To move a card that is already down, to any place in the row, give up a token. No card goes "
            "back into a hand.",
        ),
        _section(
            "Tell it",
            "When every card is down, one of you tells the story aloud. If it sounds wrong, you may still "
            "spend tokens.",
            f"Once you agree, put away the tokens that are left. Each chapter starts with {TOKENS}.",
        ),
        _section(
            "Follow the thread",
            "Turn up Solution card A. Its red thread joins the first pictures, each numbered with its place "
            "in the row. Red loops ring the details that could have told you.",
            "If exactly those cards stand in those places, it is right. Leave the row as it is.",
            "If not, tick one box on the Debrief, however many cards were astray. Move those cards to their "
            "places, keeping the others in their order. Until you turn up the next Solution card, you may "
            "rearrange the unrevealed ones for free.",
            "The booklet has each picture’s line of the story and the reason for each loop. Read that "
            "letter’s part aloud, and keep the rest covered.",
            "Do the same with B, then C. You may look back at them for the rest of the story.",
        ),
        _section(
            "The end",
            "After the last chapter, count your ticks, and read the Debrief’s closing words for that total.",
        ),
    ],
}

AID = [
    _section("Deal", "Turn up the card with the yarn. Deal the rest, and keep your hand hidden."),
    _section("Talk", "No turns. Say anything about your cards, but never show them."),
    _section("Play", "Lay a card at either end of the row, never inside it."),
    _section("Mend", f"Moving a placed card costs one of your {TOKENS} tokens."),
    _section("Tell", "With all cards down, tell the story aloud. Then put the tokens away."),
    _section(
        "Reveal",
        "Turn up A, B, then C. For each that is wrong, tick a box overleaf, put its cards right, and move "
        "the later ones for free.",
    ),
]

TELLING: Json = {
    "name": "The story, told",
    "warning": "The pages after this one give away every chapter. Keep them behind this page. After you "
    "turn up a Solution card, read its part, and cover what is below with a sheet of paper.",
}


def secret_cards_warning(fold: bool) -> Json:
    how = (
        "Ask someone who will not play to fold and cut them, or keep their pictures covered while you do."
        if fold
        else "Do not look at their pictures. Cut them out from the side with the large letters, and leave "
        "them that side up."
    )
    return {"name": "Stop: Solution cards", "warning": f"The next sheets give the answers away. {how}"}


def making(fold: bool, has_secrets: bool) -> list[str]:
    """How to turn the sheets into cards."""
    actual_size = "at actual size (100%, not “fit to page”)"
    if fold:
        steps = [
            f"Print on one side of the paper, {actual_size}.",
            "Cut along the solid marks, so that each card’s two sides stay joined.",
            "Fold each pair on the dashed line, print outwards, and glue it shut.",
        ]
    else:
        steps = [
            f"Print on both sides, flipping on the long edge, {actual_size}. Use thick paper.",
            "Try the first sheet of cards alone. If its backs miss its fronts, print Taledeck’s test page, "
            "and print again with the offset that it shows.",
            "Cut along the marks" + (", from the side with the backs." if has_secrets else "."),
        ]
    if has_secrets:
        return [*steps, "The pictures are shuffled. The answers come last, behind a page that warns you."]
    return [*steps, "Look at the numbers, not the words. The last pages are the booklet: do not cut them."]
