"""A thread deck as picture cards, Solution cards, a Debrief and a booklet that tells the story."""

from collections.abc import Iterator
from hashlib import sha256

from ..rules.actions import Json
from ..rules.chance import Chance
from ..rules.styled import joined
from ..rules.thread.deck import LETTERS, MAX_PLAYERS, TOKENS, Chapter, ThreadDeck, ends_in_number
from ..words import Message
from .kind import (
    TEMPLATES,
    Booklet,
    Components,
    Location,
    Marker,
    PrintedCard,
    RuleSheet,
    SecretCards,
    Section,
    Stack,
    deck_title,
    picture,
    rule_sections,
)
from .options import Options, Size
from .thread_solutions import fronts, location, loop_reasons, underline_reasons
from .thread_worksheets import worksheet

_CHAPTERS_PER_DEBRIEF = 8
_RULES = (
    {"set-up": ("sort", "tokens"), "begin": ("solutions", "start", "deal"), "play": ("talk", "lay", "move")},
    {"tell": ("aloud", "agree"), "reveal": ("first", "right", "wrong", "booklet", "rest"), "end": ("count",)},
)
_AID = ("deal", "talk", "play", "mend", "tell", "reveal")


def components(deck: ThreadDeck, options: Options) -> Components:
    pictures: list[PrintedCard] = []
    solutions: list[PrintedCard] = []
    story: list[Section] = []
    for number, chapter in enumerate(deck.chapters, 1):
        heading: Json = {"location": Location(Message("print.where.chapter", chapter=number), chapter.line)}
        heading |= {"number": number, "name": _chapter_name(number), "title": chapter.title}
        heading["numbered"] = ends_in_number(chapter.title, number)
        back = {"draw": "back", "title": deck_title(deck.about), "chapter": heading}
        pictures += _picture_cards(chapter, number, back)
        solutions += _solution_cards(chapter, heading, back, options.shaped(deck.shape).card)
        story.append(Section(list(_story(chapter, heading))))
    verdicts = list(_verdicts(deck))
    if verdicts:
        story.append(_closing_words(verdicts))
    has_words = any(card.text for chapter in deck.chapters for card in chapter.pictures)
    of = "-words" if has_words else ""  # of the sentences that speak of pictures
    warning = f"warning-folded{of}" if options.fold else f"warning{of}"
    return Components(
        template=TEMPLATES / "thread.typ",
        rules=_rule_sheet(deck, has_words, any(card.front["part"] for card in solutions)),
        cards=pictures,
        thumbnail=pictures[0].back,
        advice=Message(f"paper.thread.advice{of}"),
        markers=[Marker(Message("paper.tabletop.token"), "token")] * TOKENS,
        secret=SecretCards(
            Message("paper.solutions.title"),
            Message(f"paper.solutions.{warning}"),
            [*solutions, *_debriefs(deck, verdicts)],
        ),
        booklet=Booklet(Message("paper.story.title"), Message("paper.story.warning"), story),
        shape=deck.shape,
        worksheets=[
            worksheet(deck.about, chapter, number, _shuffled(chapter, first=[]))
            for number, chapter in enumerate(deck.chapters, 1)
        ],
    )


def _rule_sheet(deck: ThreadDeck, has_words: bool, has_long_solutions: bool) -> RuleSheet:
    swaps: dict[str, list[str]] = {}
    if has_words:
        cards = [card for chapter in deck.chapters for card in chapter.pictures]
        swaps = {point: [f"{point}-words"] for point in ("sort", "deal", "talk", "first", "booklet")}
        swaps["first"] += ["parts"] * has_long_solutions
        swaps["first"] += ["underlines"] * any(card.underlines for card in cards)
        swaps["first"] += ["loops"] * any(card.clues for card in cards)
    columns = (
        {name: [new for point in points for new in swaps.get(point, [point])] for name, points in c.items()}
        for c in _RULES
    )
    left, right = (rule_sections("thread", column, tokens=TOKENS) for column in columns)
    lead = Message(
        "paper.thread-rules.lead-words" if has_words else "paper.thread-rules.lead", players=MAX_PLAYERS
    )
    return RuleSheet(lead, (left, right), Message("paper.rules.credit", game="Fil Rouge"))


def printed_order(chapter: Chapter) -> list[int]:
    return _shuffled(chapter, first=[chapter.start])


def _shuffled(chapter: Chapter, first: list[int]) -> list[int]:
    """The `first` places, then the rest: the same way each time, and with no three in a true run."""
    names = "\n".join(card.image or card.text for card in chapter.pictures)
    chance = Chance(int.from_bytes(sha256(names.encode()).digest()))
    others = [place for place in range(len(chapter.pictures)) if place not in first]
    while True:
        chance.shuffle(others)
        order = [*first, *others]
        has_run = any(
            abs(a - c) == 2 and a + c == 2 * b for a, b, c in zip(order, order[1:], order[2:], strict=False)
        )
        if not has_run and sorted(others) not in (others, others[::-1]):
            return order


def _chapter_name(number: int) -> Message:
    return Message("paper.thread.chapter", number=number)


def _picture_cards(chapter: Chapter, number: int, back: Json) -> Iterator[PrintedCard]:
    stack = Stack(_chapter_name(number), face_up=False)
    # A chapter's cards are all set alike, by its longest, so that no card's look says anything of it.
    longest = max(len(card.text) for card in chapter.pictures)
    for place in printed_order(chapter):
        card = chapter.pictures[place]
        front: Json = {"draw": "picture", "location": location(chapter, number, place)}
        front["picture"] = picture(card.image or None, 1)
        if card.text:
            front |= {"draw": "captioned" if card.image else "words", "text": card.text}
            front |= {"longest": longest, "number": number}
        mark, name = (
            ("yarn", Message("paper.thread.starting-card")) if place == chapter.start else (None, None)
        )
        yield PrintedCard(front, back | {"mark": mark, "name": name}, name, stack)


def _solution_cards(chapter: Chapter, heading: Json, back: Json, size: Size) -> Iterator[PrintedCard]:
    stack = Stack(Message("paper.tabletop.solutions", number=heading["number"]), face_up=False)
    for index, letter in enumerate(LETTERS[: len(chapter.solutions)]):
        sides = [*fronts(chapter, heading["number"], chapter.places(index), size)]
        for number, side in enumerate(sides, 1):
            name, part = Message("paper.thread.solution", letter=letter), number if sides[1:] else None
            if part:
                name = Message("paper.thread.solution-part", letter=letter, part=part, parts=len(sides))
            front = side | {"name": name, "chapter": heading, "part": part}
            yield PrintedCard(front, back | {"mark": letter, "name": name}, name, stack)


def _story(chapter: Chapter, heading: Json) -> Iterator[Json]:
    """The booklet's blocks for a chapter: what each of its Solution cards reveals."""
    block = {"location": heading["location"], "number": heading["number"]}
    name = None if heading["numbered"] else heading["name"]
    yield block | {"draw": "chapter", "label": name, "texts": [chapter.title]}
    for index, letter in enumerate(LETTERS[: len(chapter.solutions)]):
        yield {"draw": "part", "label": Message("paper.story.after", letter=letter)}
        for place in chapter.places(index):
            card = chapter.pictures[place]
            told = joined(filter(None, (card.solved_text, card.story)), "\n")
            reasons = (joined(whys, "\n") for whys in (loop_reasons(card), underline_reasons(card)))
            yield {
                "location": location(chapter, heading["number"], place),
                "draw": "story",
                "label": place + 1,
                "texts": [told, *reasons],
            }
    if chapter.closing:
        yield block | {"draw": "closing", "texts": [chapter.closing]}


def _closing_words(verdicts: list[Json]) -> Section:
    title, lead = Message("paper.story.closing"), Message("paper.story.closing-lead")
    rows = (
        {
            "location": verdict["location"],
            "draw": "verdict",
            "label": verdict["errors"],
            "texts": [verdict["text"]],
        }
        for verdict in verdicts
    )
    return Section([{"draw": "heading", "title": title, "lead": lead}, *rows])


def _verdicts(deck: ThreadDeck) -> Iterator[Json]:
    """Each of the Debrief's entries, with the totals of errors that it is the first to cover (T15)."""
    least, most = 0, sum(len(chapter.solutions) for chapter in deck.chapters)
    for verdict in deck.debrief:
        if least <= (up_to := min(verdict.up_to, most)):
            errors = str(least) if least == up_to else f"{least}–{up_to}"
            where = Location(Message("print.where.verdict", most=verdict.up_to))
            yield {"location": where, "errors": errors, "text": verdict.text}
            least = up_to + 1


def _debriefs(deck: ThreadDeck, verdicts: list[Json]) -> Iterator[PrintedCard]:
    """The player aid, with the Debrief on its back. A story of many chapters needs several."""
    side = {"location": Location(Message("print.where.debrief")), "title": deck_title(deck.about)}
    steps = [
        (Message(f"paper.aid.{step}", tokens=TOKENS), Message(f"paper.aid.{step}.text", tokens=TOKENS))
        for step in _AID
    ]
    aid = side | {"draw": "aid", "name": Message("paper.aid.title"), "steps": steps}
    debrief = side | {
        "draw": "debrief",
        "name": Message("paper.debrief.title"),
        "errors": Message("paper.debrief.errors"),
        "letters": list(LETTERS),
        "verdicts": verdicts,
        "see_booklet": Message("paper.debrief.see-booklet"),
    }
    rows = [
        {"number": number, "name": _chapter_name(number), "boxes": len(chapter.solutions)}
        for number, chapter in enumerate(deck.chapters, 1)
    ]
    name, stack = Message("paper.tabletop.aid"), Stack(Message("paper.tabletop.aids"), face_up=True)
    for at in range(0, len(rows), _CHAPTERS_PER_DEBRIEF):
        yield PrintedCard(aid, debrief | {"rows": rows[at : at + _CHAPTERS_PER_DEBRIEF]}, name, stack)
