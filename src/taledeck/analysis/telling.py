"""Faults and doubts in an author's words."""

from textwrap import shorten

from ..rules.flip.deck import FRONT, Face, FlipDeck
from ..rules.flip.notation import Glossary
from ..rules.flip.state import Placed, State
from .findings import GameProblem, Note, listed
from .proof.bits import members
from .proof.survey import Doubt
from .proof.values import ABSENT, HELD, LACKED, Subject
from .search.games import Fault, Game

_LONGEST_QUOTE = 70


def card_name(deck: FlipDeck, number: int) -> str:
    title = deck.cards[number].title
    return f"card {number} ({_brief(title)})" if title else f"card {number}"


def face_name(deck: FlipDeck, placed: Placed) -> str:
    number, up = placed
    if up == FRONT and len(deck.cards[number].faces) == 1:
        return card_name(deck, number)
    return f"the '{up}' face of {card_name(deck, number)}"


def said(text: str) -> str:
    return f"“{_brief(text).strip('“”')}”"


def fault_problems(deck: FlipDeck, file: str, faults: list[Fault], doubts: list[Doubt]) -> list[GameProblem]:
    """A pile that runs out may do so on any card, long after its cause. Each cause is told once."""
    leaks = {(doubt.placed, doubt.option) for doubt in doubts}
    problems: dict[object, GameProblem] = {}
    for fault in sorted(faults, key=lambda fault: len(fault.game.choices)):
        game = fault.game
        line, message, close = (_trap if fault.code == "trap" else _dead_end)(deck, game)
        taken = [(state.pile[0], index) for state, index in zip(game.states, game.choices, strict=False)]
        cause = None if game.states[-1].pile else next((c for c in reversed(taken) if c in leaks), None)
        if cause and cause != taken[-1]:
            (number, up), index = cause
            option = deck.cards[number].faces[up].options[index]
            message += f", and see line {option.line}: after {said(option.text)} no card is sure to stay"
        story = (*(_step(deck, game, step) for step in range(len(game.choices))), close)
        problem = GameProblem(file, line, fault.code, message, "error", game.seed, game.choices, story)
        problems.setdefault(cause or problem, problem)
    return list(problems.values())


def doubt_note(deck: FlipDeck, doubt: Doubt) -> Note:
    name, face = face_name(deck, doubt.placed), _face(deck, doubt.placed)
    if face is None:
        message = f"could not show that {name} never comes up, and the card lacks it; add that face"
        return Note(deck.cards[doubt.placed[0]].line, "undecided", message)
    if doubt.option is not None:
        option = face.options[doubt.option]
        message = (
            f"could not show that the pile still has a card after {said(option.text)} on {name}; "
            "have it end the game, go 'back', or 'take' a card that stays (after any 'discard pile')"
        )
        return Note(option.line, "undecided", message)
    facts = _facts(deck, doubt)
    case = f": it has none when {listed(facts)}" if facts else ""
    message = f"could not show that {name} always has an open option{case}; give it an option with no 'if'"
    return Note(face.line, "undecided", message + (", or one for that case" if facts else ""))


def pitfall_note(deck: FlipDeck, pitfall: Doubt) -> Note:
    (number, up), _, index = pitfall
    if index is None:
        facts = _facts(deck, pitfall)
        message = (
            f"could not show that an ending is in reach from {face_name(deck, pitfall.placed)}"
            f"{f' when {listed(facts)}' if facts else ''}; give it an option with no 'if' that leads on"
        )
        return Note(deck.cards[number].faces[up].line, "undecided", message)
    option = deck.cards[number].faces[up].options[index]
    message = (
        f"could not show that an ending is in reach after {said(option.text)} on "
        f"{face_name(deck, pitfall.placed)}; have it leave a card in play that leads to an ending"
    )
    return Note(option.line, "undecided", message)


def _dead_end(deck: FlipDeck, game: Game) -> tuple[int, str, str]:
    placed, index = game.spot()
    name, face, state = face_name(deck, placed), _face(deck, placed), game.states[-1]
    if face is None:
        message = f"{name} can come up, and the card lacks it; add that face, or flip before placing the card"
        return deck.cards[placed[0]].line, message, f"Stuck: {name} is blank."
    if index is not None:
        option = face.options[index]
        message = (
            f"the pile can run out after {said(option.text)} on {name}; keep a card in the pile until "
            "an option ends the game"
        )
        return option.line, message, "Stuck: the pile is empty, and the story has not ended."
    if not face.options:
        return face.line, f"{name} has no options; give it one", f"Stuck: {name} offers nothing to choose."
    glossary = Glossary(deck, state.counter)
    reasons = [
        f"{said(o.text)} {o.condition.why_closed(glossary, state)}" for o in face.options if o.condition
    ]
    message = f"{name} can come up with every option closed; give it an option with no 'if'"
    return face.line, message, "\n".join([f"Stuck at {name}:", *reasons])


def _trap(deck: FlipDeck, game: Game) -> tuple[int, str, str]:
    placed = game.states[-1].pile[0]
    close = f"Trapped: play goes on with {face_name(deck, placed)}, but no choice or draw can end it."
    if not game.choices:
        message = "no game can reach an ending; give a card that comes up an option with 'end'"
        return deck.cards[placed[0]].faces[placed[1]].line, message, close
    number, up = before = game.states[-2].pile[0]
    option = deck.cards[number].faces[up].options[game.choices[-1]]
    message = (
        f"after {said(option.text)} on {face_name(deck, before)}, a game can be left with no way to any "
        "ending; give the cards that remain a way out"
    )
    return option.line, message, close


def _step(deck: FlipDeck, game: Game, step: int) -> str:
    before, after = game.states[step : step + 2]
    number, up = before.pile[0]
    card = deck.cards[number]
    face = card.faces[up]
    where = f"{_brief(card.title or face.text)} (card {number}{'' if up == FRONT else f', {up}'})"
    changes = ", ".join(_changes(deck, before, after))
    return f"{where}: {said(face.options[game.choices[step]].text)}{f' → {changes}' if changes else ''}"


def _changes(deck: FlipDeck, before: State, after: State) -> list[str]:
    glossary = Glossary(deck, after.counter)
    return [
        *(f"{glossary.scale(key)} {n}" for key, n in after.scales.items() if before.scales.get(key) != n),
        *(f"you keep {glossary.item(item)}" for item in after.items if item not in before.items),
        *(f"you lose {glossary.item(item)}" for item in before.items if item not in after.items),
    ]


def _facts(deck: FlipDeck, doubt: Doubt) -> list[str]:
    return [fact for subject, values in doubt.values.items() if (fact := _when(deck, subject, values))]


def _when(deck: FlipDeck, subject: Subject, values: int) -> str:
    if isinstance(subject, int):
        verb = {HELD: "hold", LACKED: "lack"}.get(values)
        return f"you {verb} {Glossary(deck).item(subject)}" if verb else ""
    cases = ["not on the COUNTER" if 1 << value == ABSENT else str(value) for value in members(values)]
    return f"{Glossary(deck).scale(subject)} is {listed(cases, 'or')}"


def _face(deck: FlipDeck, placed: Placed) -> Face | None:
    return deck.cards[placed[0]].faces.get(placed[1])


def _brief(text: str) -> str:
    short = shorten(text, _LONGEST_QUOTE, placeholder="…")
    return text[:_LONGEST_QUOTE].strip() + "…" if short == "…" else short  # some scripts have no spaces
