"""Checks a flip deck by the cheapest means that settles it."""

from ..rules.flip.deck import FlipDeck
from ..rules.flip.play import opening
from .findings import Checked, Note, counted, gathered
from .flip_lint import Reach, lint
from .known import unknown_parts
from .proof.prover import prove
from .proof.survey import Doubt
from .search.exhaustive import FEW_STATES, MOST_STATES, StateGraph
from .search.games import Fault
from .search.large import faults_of_large
from .search.pitfalls import pitfalls
from .search.roaming import Roamer
from .search.signposts import Signposts
from .search.witness import faults_in
from .telling import doubt_note, fault_problems, pitfall_note

_PROVED = "Proved: no game can get stuck, whatever the choices and draws, and an ending is always in reach."
_PROVED_BUT_FOR_TRAPS = (
    "Proved: no game can get stuck, whatever the choices and draws. Traps are not ruled out: none was "
    "found, but it could not be shown that an ending is always in reach."
)
_PERHAPS_MORE = "The deck is too large to search whole, so there may be more."
_NOT_TAUGHT = "the proof does not know an effect or condition here; use others, or make the deck smaller"
_UNDECIDED = (
    "Not decided: no fault was found, but the deck is too large to search whole, and the proof fails at "
    "the lines marked 'undecided'."
)


def check_flip(deck: FlipDeck, file: str, most_states: int = MOST_STATES) -> Checked:
    start = opening(deck, 0)
    if unknown_parts(deck):
        return _by_play_alone(StateGraph(deck, start, most_states), file)
    graph = StateGraph(deck, start, min(FEW_STATES, most_states))
    if graph.complete:
        return _exact(graph, file)
    proof = prove(deck)
    outline = proof.survey
    reach = Reach(outline.faces(), outline.options(), outline.counters(), outline.endings())
    roamer = Roamer(deck)

    def settled() -> bool:
        """Whether a search of every state could not tell more, or is known to be too long."""
        all_seen = len(roamer.tried) == len(reach.options) and reach.counters <= roamer.counters
        return roamer.fewest_states > most_states or (proof.trap_free and all_seen)

    roamer.roam(lambda: proof.trap_free and settled())
    if not settled() and (graph := StateGraph(deck, start, most_states)).complete:
        return _exact(graph, file)
    notes = lint(deck, reach)
    if proof.trap_free and not (graph.stuck or roamer.stuck):  # a real game would outweigh any proof
        return Checked("proved", _PROVED, gathered(file, [], notes), True)
    signposts = Signposts(outline)
    suspects = [pitfall for pitfall in pitfalls(signposts) if pitfall not in proof.doubts]
    if faults := faults_of_large(graph, proof, signposts, suspects, roamer):
        return _inexact_fault(deck, file, faults, proof.doubts, notes)
    doubts = [doubt_note(deck, doubt) for doubt in proof.doubts]
    doubts += [pitfall_note(deck, pitfall) for pitfall in suspects]
    if doubts:
        return Checked("undecided", _UNDECIDED, gathered(file, [], notes + doubts), False)
    return Checked("proved", _PROVED_BUT_FOR_TRAPS, gathered(file, [], notes), False)


def _by_play_alone(graph: StateGraph, file: str) -> Checked:
    if graph.complete:
        return _exact(graph, file)
    if faults := faults_in(graph):
        return _inexact_fault(graph.deck, file, faults, [], [])
    notes = [Note(part.line, "undecided", _NOT_TAUGHT) for part in unknown_parts(graph.deck)]
    return Checked("undecided", _UNDECIDED, gathered(file, [], notes), False)


def _inexact_fault(
    deck: FlipDeck, file: str, faults: list[Fault], doubts: list[Doubt], notes: list[Note]
) -> Checked:
    problems = gathered(file, fault_problems(deck, file, faults, doubts), notes)
    return Checked("fault", f"{_found(faults)} {_PERHAPS_MORE}", problems, False)


def _exact(graph: StateGraph, file: str) -> Checked:
    deck, faults, states = graph.deck, faults_in(graph), len(graph.keys)
    doubts = prove(deck).doubts if graph.emptying and not unknown_parts(deck) else []
    notes = lint(deck, Reach(graph.faces(), graph.options, graph.counters, graph.endings))
    problems = gathered(file, fault_problems(deck, file, faults, doubts), notes)
    summary = f"{_found(faults) if faults else _PROVED} Every game was tried ({counted(states, 'state')})."
    return Checked("fault" if faults else "proved", summary, problems, not faults, states)


def _found(faults: list[Fault]) -> str:
    can = {"dead-end": "get stuck", "trap": "go on for ever"}
    return f"A fault: a game can {', or '.join(dict.fromkeys(can[fault.code] for fault in faults))}."
