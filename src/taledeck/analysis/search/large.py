"""What faults can be found in a deck that is too large to search whole."""

from contextlib import suppress
from itertools import islice

from ...rules.flip.state import State
from ..proof.prover import Proof
from ..proof.survey import Doubt, Survey, TooMuchWork, survey
from .exhaustive import FEW_STATES, StateGraph
from .games import Fault, Game, earliest, shortened
from .hunting import Hunter
from .roaming import Roamer
from .signposts import Signposts
from .witness import MOST_FAULTS, faults_in

_ROUNDS = 30
_MOST_SUSPECTS = 4  # of the games that were given up, how many are tested for a trap at a time


def faults_of_large(
    graph: StateGraph, proof: Proof, signposts: Signposts, pitfalls: list[Doubt], roamer: Roamer
) -> list[Fault]:
    """First those in the part of the graph that was searched, whose games are the shortest."""
    near = faults_in(graph)
    traps = [fault for fault in near if fault.code == "trap"] or _trap_among(roamer.given_up, proof.survey)
    if not (near or traps or roamer.stuck):
        roamer.given_up.clear()
        _hunt(proof, signposts, pitfalls, roamer)
        traps = _trap_among(roamer.given_up, proof.survey)
    stuck = {fault.game.spot(): fault.game for fault in near if fault.code == "dead-end"}
    others = [game for spot, game in roamer.stuck.items() if spot not in stuck][: MOST_FAULTS - len(stuck)]
    games = [*stuck.values(), *(shortened(graph.deck, game, len(others)) for game in others)]
    return [Fault("dead-end", game) for game in games] + traps


def _hunt(proof: Proof, signposts: Signposts, pitfalls: list[Doubt], roamer: Roamer) -> None:
    """The roamer plays on from wherever a hunt gets to, and notes what comes of it."""
    hunter, doubts = Hunter(signposts), proof.doubts + pitfalls
    for _ in range(_ROUNDS):
        for doubt in doubts or _untried(signposts, roamer):
            if hunter.tired:
                return
            if game := hunter.hunt(doubt, until_stuck=doubt in proof.doubts):
                roamer.play_on(game)
        if roamer.stuck:
            return


def _untried(signposts: Signposts, roamer: Roamer) -> list[Doubt]:
    """A trap may lie behind an option that no game has taken yet, most likely one on the way to an ending."""
    untried = {
        (scene.placed, index): scene.doubt(index)
        for scene in signposts.survey.scenes
        for index, outcomes in scene.outcomes.items()
        if outcomes[0].ending is None and (scene.placed, index) not in roamer.tried
    }
    return sorted(untried.values(), key=lambda doubt: doubt.placed not in signposts.to_an_ending)


def _trap_among(games: list[Game], outline: Survey) -> list[Fault]:
    def is_trap(state: State) -> bool:
        """Whether it can be shown that no ending follows, in outline or by a short search."""
        with suppress(TooMuchWork):
            if not survey(outline.bits, state, most_work=2 * outline.work).may_end():
                return True
        graph = StateGraph(outline.bits.deck, state, FEW_STATES)
        return graph.complete and not graph.can_end

    trapped = next((game for game in islice(games, _MOST_SUSPECTS) if is_trap(game.states[-1])), None)
    return [] if trapped is None else [Fault("trap", earliest(trapped, is_trap))]
