"""Heuristic search for faults in a deck that is too large to search exhaustively."""

from contextlib import suppress
from itertools import islice

from ...rules.flip.state import State
from ..proof.interpreter import Alarm, Fixpoint, OverBudget, interpret
from ..proof.prover import Proof
from .beam import BeamSearch
from .exhaustive import FEW_STATES, StateGraph
from .face_graph import FaceGraph
from .random_play import RandomPlayer
from .traces import Fault, Trace, shortest_prefix, shrink
from .witness import MOST_FAULTS, faults_in

_ROUNDS = 30
_MOST_SUSPECTS = 4  # how many abandoned games are tested for a trap at a time


def find_faults(
    graph: StateGraph, proof: Proof, face_graph: FaceGraph, trap_alarms: list[Alarm], player: RandomPlayer
) -> list[Fault]:
    """Faults in the part of the graph that was searched come first, since their games are the shortest."""
    near = faults_in(graph)
    traps = [fault for fault in near if fault.code == "trap"] or _trap_among(player.abandoned, proof.fixpoint)
    if not (near or traps or player.stuck):
        player.abandoned.clear()
        _search_alarms(proof, face_graph, trap_alarms, player)
        traps = _trap_among(player.abandoned, proof.fixpoint)
    stuck = {fault.trace.location(): fault.trace for fault in near if fault.code == "dead-end"}
    others = [trace for at, trace in player.stuck.items() if at not in stuck][: MOST_FAULTS - len(stuck)]
    traces = [*stuck.values(), *(shrink(graph.deck, trace, len(others)) for trace in others)]
    return [Fault("dead-end", trace) for trace in traces] + traps


def _search_alarms(
    proof: Proof, face_graph: FaceGraph, trap_alarms: list[Alarm], player: RandomPlayer
) -> None:
    """Runs a beam search for each alarm. Random play goes on from where it stops, and records any fault."""
    beam, alarms = BeamSearch(face_graph), proof.alarms + trap_alarms
    for _ in range(_ROUNDS):
        for alarm in alarms or _untried(face_graph, player):
            if beam.exhausted:
                return
            if trace := beam.search(alarm, until_stuck=alarm in proof.alarms):
                player.play_on(trace)
        if player.stuck:
            return


def _untried(face_graph: FaceGraph, player: RandomPlayer) -> list[Alarm]:
    """A trap may lie behind an option that no game has taken yet, most likely one on the way to an ending."""
    untried = {
        (node.placed, index): node.alarm(index)
        for node in face_graph.fixpoint.nodes
        for index, outcomes in node.outcomes.items()
        if outcomes[0].ending is None and (node.placed, index) not in player.tried
    }
    return sorted(untried.values(), key=lambda alarm: alarm.placed not in face_graph.to_an_ending)


def _trap_among(traces: list[Trace], fixpoint: Fixpoint) -> list[Fault]:
    def is_trap(state: State) -> bool:
        """Whether it can be shown that no ending follows, by abstract interpretation or a short search."""
        with suppress(OverBudget):
            if not interpret(fixpoint.bits, state, budget=2 * fixpoint.work).may_end():
                return True
        graph = StateGraph(fixpoint.bits.deck, state, FEW_STATES)
        return graph.complete and not graph.can_end

    trapped = next((trace for trace in islice(traces, _MOST_SUSPECTS) if is_trap(trace.states[-1])), None)
    return [] if trapped is None else [Fault("trap", shortest_prefix(trapped, is_trap))]
