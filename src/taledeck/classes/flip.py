"""Flip in a class: each pupil reads their own game of one shuffle, or all read one and vote."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..rules.flip.deck import FlipDeck, text_of
from ..rules.flip.state import Placed
from ..rules.styled import with_styles
from ..tables.flip import FlipState
from ..tables.house_rules import HouseRules
from ..words import Message
from .kind import Kind, Row, Standing
from .shapes import ClassReport, EndingCount, FlipProgress, FlipReport, Split, SplitOption

Count = tuple[Placed, Counter[int], int | None]  # a face, the pupils for each option, and the one then taken


class FlipKind(Kind[FlipDeck, FlipState]):
    shares_seed = True  # so that those who choose alike meet the same cards
    reads_together = True

    def largest_group(self, deck: FlipDeck) -> int:
        return 1

    def standing(self, deck: FlipDeck, state: FlipState, *, public: bool) -> Standing:
        view = state.game.view()
        ending = None if public or view["ending"] is None else deck.endings[view["ending"]].title
        progress = FlipProgress(kind="flip", choices=view["choices"], ending=ending)
        return Standing(view["status"], progress, state.game.over, is_stuck=view["status"] == "stuck")

    def report(
        self, deck: FlipDeck, states: Sequence[FlipState], *, together: bool, public: bool
    ) -> FlipReport:
        counts = _votes(states) if together else _choices(states)
        splits = (_split(deck, *count, hides=public and not together) for count in counts)
        endings = Counter(state.game.view()["ending"] for state in states if state.game.over)
        return {
            "kind": "flip",
            "splits": [split for split in splits if len(split["options"]) > 1],
            "endings": [
                with_styles(EndingCount(title=deck.endings[name].title, games=games))
                for name, games in endings.most_common()
                if name is not None
            ],
        }

    def headings(self, deck: FlipDeck, house_rules: HouseRules, *, together: bool) -> Row:
        if together:
            return [Message("class.results.votes"), Message("class.results.votes-followed")]
        return [Message("class.results.choices"), Message("class.results.ending")]

    def result(self, deck: FlipDeck, state: FlipState, group: int, member: int, *, together: bool) -> Row:
        if together:
            path = state.game.path()
            followed = [votes[member] == path[n][1] for n, votes in state.ballots.items() if member in votes]
            return [len(followed), sum(followed)]
        ending = state.game.view()["ending"]
        return [state.game.choices, "" if ending is None else deck.endings[ending].title]

    def report_rows(self, report: ClassReport, house_rules: HouseRules) -> list[Row]:
        assert report["kind"] == "flip"
        rows: list[Row] = [
            [Message("class.results.card"), Message("class.results.option"), Message("class.results.pupils")]
        ]
        for split in report["splits"]:
            for option in split["options"]:
                words = Message.from_json(option["label"]) if option["label"] else option["text"]
                rows.append([split["title"] or split["card"], words, option["pupils"]])
        return rows


def _votes(states: Sequence[FlipState]) -> Iterator[Count]:
    for state in states:
        for number, (placed, option) in enumerate(state.game.path()):
            if votes := state.ballots.get(number):
                yield placed, Counter(votes.values()), option


def _choices(states: Sequence[FlipState]) -> Iterator[Count]:
    """A face may come round again, and a pupil's first choice there counts. The earliest face comes first."""
    counts: dict[Placed, Counter[int]] = {}
    earliest: dict[Placed, int] = {}
    for state in states:
        seen = set()
        for number, (placed, option) in enumerate(state.game.path()):
            if placed not in seen:
                seen.add(placed)
                if placed not in counts:
                    counts[placed] = Counter()
                counts[placed][option] += 1
                earliest[placed] = min(number, earliest.get(placed, number))
    return ((placed, counts[placed], None) for placed in sorted(counts, key=earliest.__getitem__))


def _split(deck: FlipDeck, placed: Placed, pupils: Counter[int], chosen: int | None, *, hides: bool) -> Split:
    """An option that can be hidden is listed only once it is taken, and never if the report `hides` them."""
    card = deck.cards[placed[0]]
    face = card.faces[placed[1]]
    always = [paragraph for paragraph in face.paragraphs if paragraph.condition is None]
    options = [
        SplitOption(
            index=index,
            text=option.text,
            label=option.label.as_json() if option.label else None,
            pupils=pupils[index],
        )
        for index, option in enumerate(face.options)
        if not option.hides_when_closed or (not hides and (pupils[index] or index == chosen))
    ]
    split = Split(
        card=card.number,
        face=placed[1],
        title=card.title,
        text=text_of(always) if face.paragraphs else face.text,
        options=[*map(with_styles, options)],
        chosen=chosen,
    )
    return with_styles(split)
