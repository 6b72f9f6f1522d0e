"""A simulated game told as a story, with what it takes to play it again."""

import shlex

from ....rules.flip.deck import FlipDeck
from ....rules.flip.notation import Glossary
from ....rules.flip.play import choose, face_up, open_options, opening
from ....rules.flip.state import State
from ...findings import counted
from ...markup import escaped
from ..playout import Replay
from ..wording import card_name

_MOST_TOLD = 300  # choices; of a longer game, the middle is left out


def tale(deck: FlipDeck, deck_name: str, replay: Replay) -> str:
    state, scenes = opening(deck, replay.seed), []
    for index in replay.choices:
        before, (state, _) = state, choose(deck, state, index)
        scenes.append(_scene(deck, before, state, index))
    if (skipped := len(scenes) - _MOST_TOLD) > 0:
        half = _MOST_TOLD // 2
        scenes[half:-half] = [f'<p class="soft">… and {counted(skipped, "choice")} later …</p>']
    return f'<div class="tale">{"".join(scenes)}{_close(deck, state)}{_again(deck_name, replay)}</div>'


def _prose(deck: FlipDeck, text: str) -> str:
    language = f' lang="{escaped(deck.about.language)}"' if deck.about.language else ""
    return "".join(
        f'<p dir="auto"{language}>{escaped(line)}</p>' for line in text.split("\n") if line.strip()
    )


def _face(deck: FlipDeck, state: State) -> str:
    face = face_up(deck, state)
    return (
        f"<h4>{escaped(card_name(deck.cards[state.pile[0][0]]))}</h4>{_prose(deck, face.text)}"
        if face
        else ""
    )


def _scene(deck: FlipDeck, before: State, after: State, index: int) -> str:
    face = face_up(deck, before)
    assert face is not None
    changes, chapter = [], ""
    if after.counter is not None:
        counter = deck.cards[after.counter]
        is_new = after.counter != before.counter
        for key, value in after.scales.items():
            if is_new or value != before.scales[key]:
                changes.append(
                    f"{counter.scales[key].name} {'' if is_new else f'{before.scales[key]} → '}{value}"
                )
        if is_new and counter.chapter:
            chapter = f'<p class="chapter">{escaped(counter.chapter)}</p>'
    for verb, items, others in (("Kept", after.items, before.items), ("Lost", before.items, after.items)):
        changes += [f"{verb}: {deck.cards[n].title or f'item {n}'}" for n in items if n not in others]
    chips = "".join(f" <small>{escaped(change)}</small>" for change in changes)
    choice = f'<p class="choice" dir="auto">{escaped(face.options[index].text)}{chips}</p>'
    return _face(deck, before) + choice + chapter


def _close(deck: FlipDeck, state: State) -> str:
    if state.ending is not None:
        ending = deck.endings[state.ending]
        return f'<p class="chapter">{escaped(ending.title)}</p>{_prose(deck, ending.text)}'
    face = face_up(deck, state)
    if open_options(deck, state):
        why = "The game was still going when the simulation left it."
    elif face and face.options:
        glossary = Glossary(deck, state.counter)
        reasons = (
            f"“{o.text}” {o.condition.why_closed(glossary, state)}" for o in face.options if o.condition
        )
        why = f"Stuck: no option is open. {' '.join(reasons)}"
    else:
        why = "Stuck: this face has no options." if state.pile else "Stuck: the pile is empty."
    return f'{_face(deck, state)}<p class="alarm">{escaped(why)}</p>'


def _again(deck_name: str, replay: Replay) -> str:
    command = f"taledeck play {shlex.quote(deck_name)} --seed {replay.seed}"
    keys = " ".join(str(index + 1) for index in replay.choices)
    return (
        f'<div class="again"><p>To play this game yourself, run</p><pre>{escaped(command)}</pre>'
        + (f"<p>and choose</p><pre>{keys}</pre>" if keys else "")
        + "</div>"
    )
