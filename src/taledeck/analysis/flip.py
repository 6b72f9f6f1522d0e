"""Checks a flip deck by the cheapest means that settles it."""

from collections.abc import Callable

from ..rules.flip.deck import FlipDeck
from ..rules.flip.play import opening
from ..words import Message
from .findings import Checked, Note, sorted_problems, summary
from .flip_lint import Reach, lint
from .flip_messages import doubt_note, fault_problems, pitfall_note
from .kind import Simulation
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
from .simulation.plan import Plan


def check(deck: FlipDeck, file: str, most_states: int = MOST_STATES) -> Checked:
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
        return Checked(
            "proved", _proved(Message("check.detail.sound")), sorted_problems(file, [], notes), True
        )
    signposts = Signposts(outline)
    suspects = [pitfall for pitfall in pitfalls(signposts) if pitfall not in proof.doubts]
    if faults := faults_of_large(graph, proof, signposts, suspects, roamer):
        return _inexact_fault(deck, file, faults, proof.doubts, notes)
    doubts = [doubt_note(deck, doubt) for doubt in proof.doubts]
    doubts += [pitfall_note(deck, pitfall) for pitfall in suspects]
    if doubts:
        return _undecided(file, notes + doubts)
    return Checked(
        "proved", _proved(Message("check.detail.never-stuck")), sorted_problems(file, [], notes), False
    )


def simulate(deck: FlipDeck, plan: Plan, jobs: int | None, progress: Callable[[int], None]) -> Simulation:
    from .simulation.run import FlipSimulation, play_games  # late, since `check` needs none of it

    return FlipSimulation(deck, plan, play_games(deck, plan, jobs, progress))


def _by_play_alone(graph: StateGraph, file: str) -> Checked:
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
    deck: FlipDeck, file: str, faults: list[Fault], doubts: list[Doubt], notes: list[Note]
) -> Checked:
    problems = sorted_problems(file, fault_problems(deck, file, faults, doubts), notes)
    detail = Message("check.detail.perhaps-more", found=_found(faults))
    return Checked("fault", summary(Message("check.verdict.fault"), detail), problems, False)


def _exact(graph: StateGraph, file: str) -> Checked:
    deck, faults, states = graph.deck, faults_in(graph), len(graph.keys)
    doubts = prove(deck).doubts if graph.emptying and not unknown_parts(deck) else []
    notes = lint(deck, Reach(graph.faces(), graph.options, graph.counters, graph.endings))
    problems = sorted_problems(file, fault_problems(deck, file, faults, doubts), notes)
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
