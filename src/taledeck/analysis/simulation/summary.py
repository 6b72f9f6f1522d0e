"""A simulation's findings for the terminal."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ..findings import counted
from ..markup import printable
from .findings import Findings, quantile
from .players import PLAYERS
from .playout import STUCK, UNFINISHED
from .wording import card_name, outcome_name, percent, reading_time

_BAR = 24
_MOST_NAMED = 8


def summary(findings: Findings) -> RenderableType:
    deck, plan = findings.deck, findings.plan
    games = f"{counted(plan.games, 'game')}, seed {plan.seed}. The player {PLAYERS[plan.player].manner}."
    outcomes = {outcome: reading.games for outcome, reading in findings.outcomes.items()}
    parts: list[RenderableType] = [_words(deck.about.title, "bold"), _words(games, "dim")]
    parts += ["", _bars("Endings", [(outcome_name(deck, o), n) for o, n in outcomes.items()], plan.games)]
    if len(findings.counters) > 1:
        reached = [(card_name(deck.cards[number]), n) for number, n in findings.counters.items()]
        parts += ["", _bars("COUNTERs reached", reached, plan.games)]
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="bold", no_wrap=True)
    facts.add_column(overflow="fold")
    for label, fact in _facts(findings):
        facts.add_row(label, _words(fact))
    return Group(*parts, "", facts)


def _words(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _bars(heading: str, counts: list[tuple[str, int]], games: int) -> Group:
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(overflow="fold", max_width=32)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(style="cyan", no_wrap=True, overflow="crop")
    most = max(1, *(count for _, count in counts))
    for name, count in counts:
        bar = "■" * -(-_BAR * count // most)
        table.add_row(_words(name), f"{count:,}", percent(count, games), bar, style=None if count else "dim")
    return Group(Text(heading, "bold"), table)


def _facts(findings: Findings) -> Iterator[tuple[str, str]]:
    lengths, everything, full = findings.tally.lengths, findings.all_games, findings.full_games
    spread = f"from {min(lengths):,} to {max(lengths):,}, median {quantile(lengths, 0.5):,}"
    mean = everything.choices / everything.games
    yield "Length", f"{mean:,.1f} choices ({spread}), {reading_time(everything)} to read"
    if 0 < full.games < everything.games:
        length = f"{full.choices / full.games:,.1f} choices, {reading_time(full)} to read"
        yield "Full games", f"{percent(full.games, everything.games)} of all: {length}"
    if (new := full.new_in_second_game()) is not None:
        yield "Second game", f"{percent(new)} of the faces in a second full game are new"
    yield "Cards", _seen({str(number): games for number, games in findings.cards.items()}, "read")
    yield "Faces", _seen({f"{n} {up}": games for (n, up), games in findings.faces.items()}, "read")
    options = {f"{n} {up} #{index + 1}": games for ((n, up), index), games in findings.options.items()}
    yield "Options", _seen(options, "chosen")
    if stuck := findings.tally.shortest.get(STUCK):
        yield "Stuck", f"for example with seed {stuck.seed}, after {counted(len(stuck.choices), 'choice')}"
        yield "", "`taledeck check` says why, and --report tells that game"
    if UNFINISHED in findings.tally.shortest:
        yield (
            "Unfinished",
            f"still going after {counted(findings.plan.max_choices, 'choice')} (--max-choices)",
        )


def _seen(games: Mapping[str, int], verb: str) -> str:
    unseen = [name for name, count in games.items() if not count]
    if not unseen:
        return f"all {len(games):,} {verb}"
    more = f" and {len(unseen) - _MOST_NAMED:,} more" if len(unseen) > _MOST_NAMED else ""
    return (
        f"{len(games) - len(unseen):,} of {len(games):,} {verb}; not {', '.join(unseen[:_MOST_NAMED])}{more}"
    )
