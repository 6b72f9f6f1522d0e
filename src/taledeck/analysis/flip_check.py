"""Checks a flip deck by the cheapest means that settles it."""

from collections.abc import Callable
from contextlib import suppress

from ..rules.flip.deck import FlipDeck
from ..rules.flip.play import opening, status
from ..rules.flip.state import State
from .findings import Checked, Verdict, counted, gathered
from .flip_lint import Reach, lint
from .proof.prover import Proof, prove
from .proof.survey import TooMuchWork, survey
from .search.exhaustive import MOST_STATES, StateGraph
from .search.games import Fault, Game, Spot, earliest, shortened
from .search.hunting import Hunter
from .search.roaming import Roamer
from .search.witness import MOST_FAULTS, faults_in
from .telling import doubt_note, fault_problem

_FEW_STATES = 1_000
# Choices played for each card of the deck: in curious games, and in the hunt.
_ROAMING, _HUNTING = 100, 400
_HUNTS = 12
_TRAP_SUSPECTS = 4


def check_flip(deck: FlipDeck, file: str) -> Checked:
    start = opening(deck, 0)
    graph = StateGraph(deck, start, _FEW_STATES)
    if graph.complete:
        return _exact(graph, file)
    proof = prove(deck)
    reach = Reach({s.placed for s in proof.survey.scenes}, proof.survey.options(), proof.survey.counters())
    roamer = Roamer(deck)

    def settled() -> bool:
        """Whether a search of every state could not tell more, or is known to be too long."""
        all_seen = len(roamer.tried) == len(reach.options) and reach.counters <= roamer.counters
        return roamer.fewest_states > MOST_STATES or (proof.trap_free and all_seen)

    unended = _roam(roamer, lambda: proof.trap_free and settled())
    if not settled() and (graph := StateGraph(deck, start)).complete:
        return _exact(graph, file)
    faults = [] if proof.trap_free else _faults(graph, proof, unended)
    notes = lint(deck, reach)
    verdict: Verdict
    if faults:
        verdict, summary = (
            "fault",
            f"{_found(faults)} The deck is too large to search whole, so there may be more.",
        )
    elif proof.doubts:
        verdict, summary = "undecided", _UNDECIDED
        notes += [doubt_note(deck, doubt) for doubt in proof.doubts]
    else:
        verdict, summary = "proved", _PROVED if proof.trap_free else _PROVED_BUT_FOR_TRAPS
    errors = [fault_problem(deck, file, fault) for fault in faults]
    return Checked(verdict, summary, gathered(file, errors, notes), proof.trap_free)


_PROVED = "Proved: no game can get stuck, whatever the choices and draws, and an ending is always in reach."
_PROVED_BUT_FOR_TRAPS = (
    "Proved: no game can get stuck, whatever the choices and draws. No trap was found, but in a deck this "
    "large one is not ruled out. It would be if options with no 'if' led from every card on to an ending."
)
_UNDECIDED = (
    "Not decided: no stuck game was found, but the deck is too large to search whole, and the proof fails at "
    "the lines marked 'undecided'."
)


def _exact(graph: StateGraph, file: str) -> Checked:
    deck, faults, states = graph.deck, faults_in(graph), len(graph.keys)
    notes = lint(deck, Reach(graph.faces(), graph.options, graph.counters()))
    problems = gathered(file, [fault_problem(deck, file, fault) for fault in faults], notes)
    summary = f"{_found(faults) if faults else _PROVED} Every game was tried ({counted(states, 'state')})."
    return Checked("fault" if faults else "proved", summary, problems, not faults, states)


def _found(faults: list[Fault]) -> str:
    can = {"dead-end": "get stuck", "trap": "go on for ever"}
    return f"A fault: a game can {', or '.join(dict.fromkeys(can[fault.code] for fault in faults))}."


def _roam(roamer: Roamer, enough: Callable[[], bool]) -> list[Game]:
    """The games that came to no ending: the shortest to each dead end, and a few that were given up."""
    deck, seed = roamer.deck, 0
    stuck: dict[Spot, Game] = {}
    given_up: list[Game] = []
    while roamer.steps < _ROAMING * max(len(deck.cards), 30) and not enough():
        game, seed = roamer.game(seed), seed + 1
        if (outcome := status(deck, game.states[-1])) == "stuck":
            stuck[game.spot()] = min(stuck.get(game.spot(), game), game, key=lambda g: len(g.choices))
        elif outcome == "playing" and len(given_up) < _TRAP_SUSPECTS:
            given_up.append(game)
    return [*stuck.values(), *given_up]


def _faults(graph: StateGraph, proof: Proof, unended: list[Game]) -> list[Fault]:
    """What can be found in a deck that is too large to search whole."""
    deck, near = graph.deck, faults_in(graph)
    stuck = {fault.game.spot(): fault.game for fault in near if fault.code == "dead-end"}
    traps = [fault for fault in near if fault.code == "trap"]

    def note(game: Game) -> None:
        if game.spot() not in stuck and len(stuck) < MOST_FAULTS:
            stuck[game.spot()] = shortened(deck, game)

    for game in unended:
        if status(deck, game.states[-1]) == "stuck":
            note(game)
        elif not traps and _is_trap(proof, game.states[-1]):
            traps.append(Fault("trap", earliest(game, lambda state: _is_trap(proof, state))))
    if proof.doubts and not stuck:
        hunter, steps = Hunter(deck), _HUNTING * max(len(deck.cards), 50) // _HUNTS
        for seed in range(_HUNTS):
            doubt = proof.doubts[seed % len(proof.doubts)]
            if not (stuck and seed >= len(proof.doubts)) and (found := hunter.hunt(doubt, seed, steps)):
                note(found)
    return [Fault("dead-end", game) for game in stuck.values()] + traps


def _is_trap(proof: Proof, state: State) -> bool:
    """Whether it can be shown that no ending follows, in outline or by a short search."""
    with suppress(TooMuchWork):
        if not survey(proof.survey.bits, state, most_work=2 * proof.survey.work).may_end():
            return True
    graph = StateGraph(proof.survey.bits.deck, state, _FEW_STATES)
    return graph.complete and not graph.can_end
