"""Analyses a flip deck. `check` tries a small search, then the proof, then longer searches."""

from collections.abc import Callable

from ..rules.flip.deck import FlipDeck
from ..rules.flip.play import opening
from ..words import Message
from .findings import Checked, Note, sorted_problems, summary
from .flip_lint import Reach, lint
from .flip_messages import dead_end_alarm_note, fault_problems, trap_alarm_note
from .kind import Simulation
from .proof.abstract_state import unknown_parts
from .proof.interpreter import Alarm
from .proof.prover import prove
from .search.exhaustive import FEW_STATES, MOST_STATES, StateGraph
from .search.face_graph import FaceGraph
from .search.heuristic import find_faults
from .search.random_play import RandomPlayer
from .search.traces import Fault
from .search.trap_alarms import trap_alarms
from .search.witness import faults_in
from .simulation.plan import Plan


def check(deck: FlipDeck, file: str, most_states: int = MOST_STATES) -> Checked:
    start = opening(deck, 0)
    if unknown_parts(deck):
        return _by_search_alone(StateGraph(deck, start, most_states), file)
    graph = StateGraph(deck, start, min(FEW_STATES, most_states))
    if graph.complete:
        return _exact(graph, file)
    proof = prove(deck)
    fixpoint = proof.fixpoint
    reach = Reach(fixpoint.faces(), fixpoint.options(), fixpoint.counters(), fixpoint.endings())
    player = RandomPlayer(deck)

    def settled() -> bool:
        """Whether an exhaustive search would add nothing, or is known to be too large."""
        all_seen = len(player.tried) == len(reach.options) and reach.counters <= player.counters
        return player.fewest_states > most_states or (proof.trap_free and all_seen)

    player.explore(lambda: proof.trap_free and settled())
    if not settled() and (graph := StateGraph(deck, start, most_states)).complete:
        return _exact(graph, file)
    notes = lint(deck, reach)
    warnings = sorted_problems(file, [], notes)
    if proof.trap_free and not (graph.stuck or player.stuck):  # a counterexample outweighs a proof
        return Checked("proved", _proved(Message("check.detail.sound")), warnings, True)
    face_graph = FaceGraph(fixpoint)
    suspects = [alarm for alarm in trap_alarms(face_graph) if alarm not in proof.alarms]
    if faults := find_faults(graph, proof, face_graph, suspects, player):
        return _inexact_fault(deck, file, faults, proof.alarms, notes)
    undecided = [dead_end_alarm_note(deck, alarm) for alarm in proof.alarms]
    undecided += [trap_alarm_note(deck, alarm) for alarm in suspects]
    if undecided:
        return _undecided(file, notes + undecided)
    return Checked("proved", _proved(Message("check.detail.never-stuck")), warnings, False)


def simulate(deck: FlipDeck, plan: Plan, jobs: int | None, progress: Callable[[int], None]) -> Simulation:
    from .simulation.run import FlipSimulation, play_games  # late, since `check` needs none of it

    return FlipSimulation(deck, plan, play_games(deck, plan, jobs, progress))


def _by_search_alone(graph: StateGraph, file: str) -> Checked:
    """For a deck with an effect or a clause that the proof does not know."""
    if graph.complete:
        return _exact(graph, file)
    if faults := faults_in(graph):
        return _inexact_fault(graph.deck, file, faults, [], [])
    what, fix = Message("check.undecided.unknown"), Message("check.fix.use-known")
    return _undecided(file, [Note(part.line, "undecided", what, fix) for part in unknown_parts(graph.deck)])


def _undecided(file: str, notes: list[Note]) -> Checked:
    said = summary(Message("check.verdict.undecided"), Message("check.detail.undecided"))
    return Checked("undecided", said, sorted_problems(file, [], notes), False)


def _inexact_fault(
    deck: FlipDeck, file: str, faults: list[Fault], alarms: list[Alarm], notes: list[Note]
) -> Checked:
    problems = sorted_problems(file, fault_problems(deck, file, faults, alarms), notes)
    detail = Message("check.detail.perhaps-more", found=_found(faults))
    return Checked("fault", summary(Message("check.verdict.fault"), detail), problems, False)


def _exact(graph: StateGraph, file: str) -> Checked:
    deck, faults, states = graph.deck, faults_in(graph), len(graph.keys)
    alarms = prove(deck).alarms if graph.emptying and not unknown_parts(deck) else []
    notes = lint(deck, Reach(graph.faces(), graph.options, graph.counters, graph.endings))
    problems = sorted_problems(file, fault_problems(deck, file, faults, alarms), notes)
    found = _found(faults) if faults else Message("check.detail.sound")
    detail = Message("check.detail.exhaustive", found=found, count=states)
    if faults:
        return Checked("fault", summary(Message("check.verdict.fault"), detail), problems, False, states)
    return Checked("proved", _proved(detail), problems, True, states)


def _proved(detail: Message) -> Message:
    return summary(Message("check.verdict.proved"), detail)


def _found(faults: list[Fault]) -> Message:
    codes = {fault.code for fault in faults}
    if len(codes) > 1:
        return Message("check.detail.dead-end-and-trap")
    return Message("check.detail.trap" if "trap" in codes else "check.detail.dead-end")
