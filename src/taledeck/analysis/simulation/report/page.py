"""The report's sections."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import takewhile

from ....rules.flip.deck import SCALE_MAX, SCALE_MIN
from ...findings import counted
from ...markup import escaped
from ...story_lines import Stop
from ...story_map import map_panels
from ..findings import WORDS_A_MINUTE, Findings, quantile
from ..players import PLAYERS
from ..playout import STUCK, UNFINISHED
from ..wording import card_name, outcome_name, percent, reading_time
from .charts import bar, fan, histogram
from .file import OPENING
from .tales import tale

_RAREST = 8
_FEWEST_CHARTED = 0.02  # of a COUNTER's games; after that, its chart would follow a few stragglers
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def page(findings: Findings, deck_name: str) -> str:
    """`deck_name` is what a command calls the deck."""
    plan, title = findings.plan, escaped(findings.deck.about.title)
    sections = {
        "Endings": _endings(findings),
        "Length": _length(findings),
        "Scales": _scales(findings),
        "Seldom seen": _seldom_seen(findings),
        "Story map": _map(findings),
        "Games": _games(findings, deck_name),
    }
    shown = [(name.lower().replace(" ", "-"), name, body) for name, body in sections.items() if body]
    links = "".join(f'<a href="#{anchor}">{name}</a>' for anchor, name, _ in shown)
    main = "\n".join(
        f'<section id="{anchor}"><h2>{name}</h2>{body}</section>' for anchor, name, body in shown
    )
    return f"""{OPENING}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="icon" href="data:,">
<title>{title}: {counted(plan.games, "simulated game")}</title>
<style>{files(__package__).joinpath("style.css").read_text(encoding="utf-8")}</style>
<header><p class="kicker">Taledeck simulation</p><h1 dir="auto">{title}</h1>
<p class="soft">{counted(plan.games, "game")} with seed {plan.seed}.
The player {PLAYERS[plan.player].manner}.</p>
{"".join(_alarms(findings))}<dl class="tiles">{"".join(_tiles(findings))}</dl><nav>{links}</nav></header>
<main>{main}</main>
</html>
"""


def _alarms(findings: Findings) -> Iterator[str]:
    cap = counted(findings.plan.max_choices, "choice")
    for outcome, what in ((STUCK, "got stuck"), (UNFINISHED, f"had not ended after {cap}")):
        if reading := findings.outcomes.get(outcome):
            link = f'<a href="#game-{list(findings.outcomes).index(outcome)}">Read one</a>'
            yield f'<p class="alarm">{counted(reading.games, "game")} {what}. {link}.</p>'


def _tiles(findings: Findings) -> Iterator[str]:
    everything, full = findings.all_games, findings.full_games

    def seen(games: Iterable[int]) -> str:
        counts = list(games)
        return f"{sum(map(bool, counts)):,}<small> of {len(counts):,}</small>"

    new = full.new_in_second_game()
    tiles = {
        "endings reached": seen(reading.games for reading in findings.endings.values()),
        "choices in a game": f"{everything.choices / everything.games:,.0f}",
        "to read a full game": escaped(reading_time(full)) if full.games else "–",
        "cards read": seen(findings.cards.values()),
        "faces read": seen(findings.faces.values()),
        "new in a second game": "–" if new is None else escaped(percent(new)),
    }
    yield from (f"<div><dt>{name}</dt><dd>{figure}</dd></div>" for name, figure in tiles.items())


def _shares(rows: list[tuple[str, int]], games: int, longest: int) -> str:
    """Each row is its label, as HTML, and its count of games. A bar is full at `longest`."""
    items = (
        f"<li{'' if count else ' class=never'}><span>{label}</span>{bar(count, longest)}"
        f'<b title="{counted(count, "game")}">{escaped(percent(count, games)) if count else "never"}</b></li>'
        for label, count in rows
    )
    return f'<ul class="shares">{"".join(items)}</ul>'


def _endings(findings: Findings) -> str:
    rows = []
    for index, (outcome, reading) in enumerate(findings.outcomes.items()):
        label = escaped(outcome_name(findings.deck, outcome))
        if reading.games:
            kind = "" if outcome.ending else ' class="fault"'
            label = (
                f'<a href="#game-{index}"{kind}>{label}</a> <small>{escaped(reading_time(reading))}</small>'
            )
        rows.append((label, reading.games))
    lead = '<p class="soft">The share of games that came to each, and how long those take to read.</p>'
    return f'{lead}<div class="box">{_shares(rows, findings.plan.games, max(n for _, n in rows))}</div>'


def _length(findings: Findings) -> str:
    lengths, games = findings.tally.lengths, findings.plan.games
    low, high = quantile(lengths, 0.05), quantile(lengths, 0.95)
    most = counted(low, "choice") if low == high else f"{low:,} to {high:,} choices"
    words = counted(round(findings.all_games.words / games), "word")
    lead = (
        f"Nine games in ten take {most}. On average a game shows {words}, read at {WORDS_A_MINUTE} a minute."
    )
    caption = "<figcaption>Games by number of choices</figcaption>"
    boxes = f'<figure class="box">{caption}{histogram(lengths)}</figure>'
    if len(findings.counters) > 1:
        rows = [(escaped(card_name(findings.deck.cards[n])), count) for n, count in findings.counters.items()]
        caption = "<figcaption>Games that reach each COUNTER</figcaption>"
        boxes += f'<figure class="box stacked">{caption}{_shares(rows, games, games)}</figure>'
    return f'<p class="soft">{lead}</p><div class="boxes">{boxes}</div>'


def _scales(findings: Findings) -> str:
    parts = []
    for number, games in findings.counters.items():
        if games:
            card = findings.deck.cards[number]
            charts = "".join(_scale(findings, number, key) for key in card.scales)
            parts.append(f'<h3>{escaped(card_name(card))}</h3><div class="boxes">{charts}</div>')
    lead = (
        '<p class="soft">Choice by choice, from when the COUNTER is taken. The line is the average; '
        "the bands hold the middle half, and nine in ten, of the games still on that COUNTER.</p>"
    )
    return lead + "".join(parts) if parts else ""


def _scale(findings: Findings, counter: int, key: str) -> str:
    name, games = findings.deck.cards[counter].scales[key].name, findings.counters[counter]
    markers = list(
        takewhile(lambda seen: seen.total() >= _FEWEST_CHARTED * games, findings.markers(counter, key))
    )
    low, high = (percent(findings.tally.ends[counter, key, end], games) for end in (SCALE_MIN, SCALE_MAX))
    ends = escaped(f"touches {SCALE_MIN} in {low} of games, and {SCALE_MAX} in {high}")
    caption = f"<figcaption>{escaped(name)} <small>{ends}</small></figcaption>"
    return f'<figure class="box">{caption}{fan(name, markers)}</figure>'


def _seldom_seen(findings: Findings) -> str:
    cards, games = findings.deck.cards, findings.plan.games

    def label(words: str, where: str, line: int) -> str:
        return f"{escaped(words)} <small>{where}line {line}</small>"

    options = []
    for ((number, up), index), count in findings.options.items():
        option = cards[number].faces[up].options[index]
        options.append((label(option.text, f"{number} {up}, ", option.line or cards[number].line), count))
    lists = {
        "Cards": [
            (label(card_name(cards[n]), "", cards[n].line), count) for n, count in findings.cards.items()
        ],
        "Faces": [
            (label(card_name(cards[n]), f"{up}, ", cards[n].faces[up].line), count)
            for (n, up), count in findings.faces.items()
        ],
        "Options": options,
    }
    boxes = []
    for name, rows in lists.items():
        rows.sort(key=lambda row: row[1])
        body = _shares(rows[:_RAREST], games, games)
        if rest := rows[_RAREST:]:
            more = f"<summary>The other {len(rest):,}</summary>"
            body += f"<details>{more}{_shares(rest, games, games)}</details>"
        boxes.append(f'<div class="box stacked"><h3>{name}</h3>{body}</div>')
    lead = (
        '<p class="soft">The share of games in which each was read or chosen, rarest first. What no game met '
        "may still be possible: <code>taledeck check</code> names what it can show to be unreachable.</p>"
    )
    return f'{lead}<div class="boxes">{"".join(boxes)}</div>'


def _map(findings: Findings) -> str:
    counts = {Stop("card", number): games for number, games in (findings.cards | findings.counters).items()}
    counts |= {Stop("ending", name): reading.games for name, reading in findings.endings.items()}
    figures = {
        stop: percent(games, findings.plan.games) if games else "never" for stop, games in counts.items()
    }
    lead = (
        '<p class="soft">Each card hangs from one that brings it, with the share of games that met it. '
        "The thick line is the story’s main way.</p>"
    )
    return f'{lead}<div class="map">{"".join(map_panels(findings.deck, figures))}</div>'


def _games(findings: Findings, deck_name: str) -> str:
    parts = ['<p class="soft">The shortest game that came to each ending.</p>']
    for index, outcome in enumerate(findings.outcomes):
        if replay := findings.tally.shortest.get(outcome):
            name = escaped(outcome_name(findings.deck, outcome))
            length = counted(len(replay.choices), "choice")
            # A link to something inside a closed <details> opens it.
            parts.append(
                f'<details class="box"><summary>{name} <small>{length}</small></summary>'
                f'<div id="game-{index}">{tale(findings.deck, deck_name, replay)}</div></details>'
            )
    return "".join(parts)
