"""Thread in a class: each group orders the same chapters, and is marked on them as it closed them."""

from collections import Counter
from collections.abc import Sequence

from ..rules.actions import Json, Refusal
from ..rules.styled import with_styles
from ..rules.thread.deck import ThreadDeck
from ..rules.thread.view import card_view, told_card
from ..tables.house_rules import HouseRules
from ..tables.kinds import first_state
from ..tables.store import Header
from ..tables.thread.state import ThreadState
from ..words import Message
from .kind import Kind, Row, Standing
from .marking import misplaced, pairs_right
from .shapes import ChapterOutline, ChapterReport, ClassReport, ShownSolution, ThreadProgress, ThreadReport

Order = tuple[int, ...]


class ThreadKind(Kind[ThreadDeck, ThreadState]):
    opening = ("start",)

    def for_class(self, deck: ThreadDeck, header: Header, house_rules: HouseRules) -> ThreadDeck:
        """Under IDs of its own, so that a card on the projector names none in a hand."""
        state: ThreadState = first_state(deck, header, house_rules)
        return state.deck

    def largest_group(self, deck: ThreadDeck) -> int:
        return deck.most_players

    def outline(self, deck: ThreadDeck) -> list[ChapterOutline]:
        return [
            with_styles(
                ChapterOutline(
                    title=chapter.title,
                    cards=len(chapter.pictures),
                    largest_group=deck.excerpt([number]).most_players,
                )
            )
            for number, chapter in enumerate(deck.chapters)
        ]

    def standing(self, deck: ThreadDeck, state: ThreadState, *, public: bool) -> Standing:
        if state.game is None:
            return Standing("lobby", None)
        board, orders = state.game.table_view(), _closed(state)
        progress = ThreadProgress(
            kind="thread",
            chapter=board["chapter"],
            placed=len(board["timeline"]),
            cards=len(deck.chapters[board["chapter"]].pictures),
            revealed=board["revealed"],
            pairs_right=sum(map(pairs_right, orders)),
            pairs=_pairs(orders),
        )
        is_finished = board["phase"] in ("solved", "debrief") and len(orders) == len(deck.chapters)
        return Standing(board["phase"], progress, is_finished, board["errors"])

    def report(
        self, deck: ThreadDeck, states: Sequence[ThreadState], *, together: bool, public: bool
    ) -> ThreadReport:
        closed = [_closed(state) for state in states]
        chapters = [
            _chapter_report(deck, number, [orders[number] for orders in closed if number < len(orders)])
            for number in range(max(map(len, closed), default=0))
        ]
        return {"kind": "thread", "shape": deck.shape, "chapters": chapters}

    def solution(self, deck: ThreadDeck, chapter: int, step: int) -> ShownSolution:
        if chapter >= len(deck.chapters):
            raise Refusal("no-chapter", Message("class.no-chapter"))
        pictures = deck.chapters[chapter].pictures
        shown = ShownSolution(
            chapter=chapter,
            title=deck.chapters[chapter].title,
            shape=deck.shape,
            step=min(step, len(pictures)),
            steps=len(pictures),
            cards=[told_card(picture) for picture in pictures[:step]],
        )
        return with_styles(shown)

    def image(self, deck: ThreadDeck, view: Json, card: str) -> str | None:
        cards = [*view["showing"]["cards"]] if view["showing"] else []
        for chapter in view["report"]["chapters"] if view.get("report") else ():
            cards += chapter["misplaced"]
        if card not in [seen["id"] for seen in cards]:
            return None
        return next(p.image or None for chapter in deck.chapters for p in chapter.pictures if p.id == card)

    def headings(self, deck: ThreadDeck, house_rules: HouseRules, *, together: bool) -> Row:
        headings = [
            Message("class.results.group"),
            Message("class.results.chapters"),
            Message("class.results.errors"),
            Message("class.results.pairs-right"),
            Message("class.results.pairs"),
            Message("class.results.share"),
        ]
        for chapter in range(len(deck.chapters)):
            number = _number(chapter, house_rules)
            headings.append(Message("class.results.chapter-errors", number=number))
            headings.append(Message("class.results.chapter-share", number=number))
        return headings

    def result(self, deck: ThreadDeck, state: ThreadState, group: int, member: int, *, together: bool) -> Row:
        if not (orders := _closed(state)):
            return [group, 0]
        errors = Counter(solution["chapter"] for solution in state.solutions if not solution["right"])
        row = [
            group,
            len(orders),
            errors.total(),
            sum(map(pairs_right, orders)),
            _pairs(orders),
            _share(orders),
        ]
        for number, order in enumerate(orders):
            row += [errors[number], _share([order])]
        return row

    def report_rows(self, report: ClassReport, house_rules: HouseRules) -> list[Row]:
        assert report["kind"] == "thread"
        headings = [
            Message("class.results.chapter"),
            Message("class.results.place"),
            Message("class.results.card"),
            Message("class.results.misplaced"),
            Message("class.results.groups"),
        ]
        rows: list[Row] = [headings]
        for chapter in report["chapters"]:
            number = _number(chapter["chapter"], house_rules)
            for card in chapter["misplaced"]:
                words = card["text"] or card["describe"]
                rows.append([number, card["place"] + 1, words, card["groups"], chapter["groups"]])
        return rows


def _closed(state: ThreadState) -> list[Order]:
    """Each closed chapter's timeline, as it lay before any Solution card was turned."""
    laid = [solution["laid"] for solution in state.solutions if solution["first"] == 0]
    if state.game and state.game.phase == "revealing" and not (board := state.game.table_view())["revealed"]:
        laid.append([card["id"] for card in board["timeline"]])
    orders = []
    for chapter, cards in zip(state.deck.chapters, laid, strict=False):
        places = {picture.id: place for place, picture in enumerate(chapter.pictures)}
        orders.append(tuple(places[card] for card in cards))
    return orders


def _pairs(orders: Sequence[Order]) -> int:
    return sum(len(order) - 1 for order in orders)


def _share(orders: Sequence[Order]) -> int:
    """A whole percentage, which a sheet reads alike in every language. A half goes up, as on the board."""
    return int(100 * sum(map(pairs_right, orders)) / _pairs(orders) + 0.5)


def _number(chapter: int, house_rules: HouseRules) -> int:
    """In the whole story, from 1."""
    return 1 + (house_rules.chapters[chapter] if house_rules.chapters else chapter)


def _chapter_report(deck: ThreadDeck, number: int, orders: Sequence[Order]) -> ChapterReport:
    chapter = deck.chapters[number]
    counts = Counter(place for order in orders for place in misplaced(order))
    report = ChapterReport(
        chapter=number,
        title=chapter.title,
        groups=len(orders),
        pairs_right=sum(map(pairs_right, orders)),
        pairs=_pairs(orders),
        misplaced=[
            {**card_view(chapter.pictures[place]), "place": place, "groups": counts[place]}
            for place in sorted(counts, key=lambda place: (-counts[place], place))
        ],
    )
    return with_styles(report)
