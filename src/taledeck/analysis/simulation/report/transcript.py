"""The transcript of a simulated game, and the command that plays it again."""

from collections.abc import Iterator

from ....decks.shell import shell_word
from ....rules.flip.deck import FlipDeck, told
from ....rules.flip.notation import Glossary
from ....rules.flip.play import choose, face_up, open_options, opening
from ....rules.flip.shapes import FlipEvent
from ....rules.flip.state import State
from ....words import Message
from ...markup import escaped, styled_lines
from ...search import traces
from ..playout import Replay
from ..results import card_name
from . import html

_MOST_STEPS = 300  # of a longer game, the middle is left out


def transcript(deck: FlipDeck, deck_name: str, replay: Replay) -> str:
    state, steps = opening(deck, replay.seed), []
    for index in replay.choices:
        before, (state, events) = state, choose(deck, state, index)
        steps.append(_step(deck, before, state, index, events))
    if (skipped := len(steps) - _MOST_STEPS) > 0:
        half = _MOST_STEPS // 2
        steps[half:-half] = [f'<p class="soft">{html(Message("simulate.game.skipped", count=skipped))}</p>']
    return (
        f'<div class="transcript">{"".join(steps)}{_end(deck, state)}{_replay(deck, deck_name, replay)}</div>'
    )


def deck_language(deck: FlipDeck) -> str:
    """The attribute for an element that holds the deck's own words."""
    return f' lang="{escaped(deck.about.language)}"' if deck.about.language else ""


def _prose(deck: FlipDeck, text: str) -> str:
    return "".join(f'<p dir="auto"{deck_language(deck)}>{line}</p>' for line in styled_lines(text))


def _face(deck: FlipDeck, state: State) -> str:
    if not (face := face_up(deck, state)):
        return ""
    return f"<h4>{html(card_name(deck.cards[state.pile[0][0]]))}</h4>{_prose(deck, told(face, state))}"


def _step(deck: FlipDeck, before: State, after: State, index: int, events: list[FlipEvent]) -> str:
    face = face_up(deck, before)
    assert face is not None
    option = f"<span{deck_language(deck)}>{' '.join(styled_lines(face.options[index].text))}</span>"
    throws = [Message("simulate.game.die", value=e["die"]) for e in events if e["event"] == "roll"]
    chips = "".join(f" <small>{html(change)}</small>" for change in (*throws, *_changes(deck, before, after)))
    step = f'{_face(deck, before)}<p class="choice" dir="auto">{option}{chips}</p>'
    if after.counter is not None and after.counter != before.counter:
        return step + _heading(deck, deck.cards[after.counter].chapter)
    return step


def _heading(deck: FlipDeck, text: str) -> str:
    return f'<p class="chapter"{deck_language(deck)}>{" ".join(styled_lines(text))}</p>' if text else ""


def _changes(deck: FlipDeck, before: State, after: State) -> Iterator[Message]:
    for key, value in after.scales.items():
        scale = Glossary(deck, after.counter).scale(key)
        if after.counter != before.counter:
            yield Message("simulate.game.scale", scale=scale, value=value)
        elif value != before.scales[key]:
            yield Message("simulate.game.scale-moved", scale=scale, before=before.scales[key], after=value)
    for change, items, others in (("kept", after.items, before.items), ("lost", before.items, after.items)):
        for number in items:
            if number not in others:
                item = deck.cards[number].title or Message("simulate.name.item", number=number)
                yield Message(f"simulate.item.{change}", item=item)
    yield from (Message("simulate.game.remembered", fact=fact) for fact in sorted(after.facts - before.facts))
    yield from (Message("simulate.game.forgotten", fact=fact) for fact in sorted(before.facts - after.facts))


def _end(deck: FlipDeck, state: State) -> str:
    if state.ending is not None:
        ending = deck.endings[state.ending]
        return _heading(deck, ending.title) + _prose(deck, told(ending, state))
    face = face_up(deck, state)
    if open_options(deck, state):
        why = [Message("simulate.game.unfinished")]
    elif face and face.options:
        glossary = Glossary(deck, state.counter)
        why = [Message("simulate.game.closed")]
        why += (
            Message("simulate.game.closed-option", option=o.text, why=o.condition.why_closed(glossary, state))
            for o in face.options
            if o.condition
        )
    else:
        why = [Message("simulate.game.no-options" if state.pile else "simulate.game.empty-pile")]
    return f'{_face(deck, state)}<p class="alarm">{" ".join(map(html, why))}</p>'


def _replay(deck: FlipDeck, deck_name: str, replay: Replay) -> str:
    command = f"taledeck play {shell_word(deck_name)} --seed {replay.seed}"
    parts = f"<p>{html(Message('simulate.game.run'))}</p><pre>{escaped(command)}</pre>"
    if keys := " ".join(map(str, traces.replay(deck, *replay).typed(deck))):
        parts += f"<p>{html(Message('simulate.game.choose'))}</p><pre>{keys}</pre>"
    return f'<div class="again">{parts}</div>'
