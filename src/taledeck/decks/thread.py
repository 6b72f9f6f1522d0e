"""Builds a thread deck from its checked keys, and checks what they mean together."""

from collections.abc import Mapping

from ..rules.about import About
from ..rules.thread.deck import (
    LETTERS,
    MAX_PICTURES,
    MIN_PICTURES,
    Chapter,
    Clue,
    Picture,
    ThreadDeck,
    Verdict,
    even_solutions,
)
from . import advice
from .limits import MAX_CARDS, TOO_MANY_CARDS
from .pictures import PictureCheck
from .problems import NameIndex, Report, find_name, quoted, suggestion
from .shapes import Entry

DEFAULT_LOOP = 0.2

Tracks = Mapping[str, tuple[str, ...]]


def build_thread(root: Entry, about: About, pictures: PictureCheck, report: Report) -> ThreadDeck:
    if root.get("chapters") == []:
        report.add(root.line_of("chapters"), "missing", "a story needs a chapter; add one")
    cards = [card for entry in root.entries("chapters") for card in entry.entries("cards")]
    if len(cards) > MAX_CARDS:
        raise report.fatal(cards[MAX_CARDS].line, "limit", TOO_MANY_CARDS)
    chapters = tuple(_chapter(entry, pictures, report) for entry in root.entries("chapters"))
    debrief = tuple(
        Verdict(entry.get("up_to", 0), entry.get("text", "")) for entry in root.entries("debrief")
    )
    return ThreadDeck(about, chapters, debrief)


def _chapter(entry: Entry, pictures: PictureCheck, report: Report) -> Chapter:
    tracks = _tracks(entry.get("tracks") or Entry(0), report)
    # Against tracks that could not be read, every `shows` would be a false problem.
    unread = entry.misread("tracks") or any(not s or None in s for s in (entry.get("tracks") or {}).values())
    known = None if unread else tracks
    cards = tuple(_picture(card, known, pictures, report) for card in entry.entries("cards"))
    _check_distinct(cards, report)
    if entry.get("cards") is not None:
        _check_sizes(entry, len(entry["cards"]), report)
    return Chapter(
        title=entry.get("title", ""),
        pictures=cards,
        start=(entry.get("start") or 1) - 1,
        solutions=tuple(entry.get("solutions") or even_solutions(len(cards))),
        tracks=tracks,
        closing=entry.get("closing", ""),
        line=entry.line,
    )


def _check_sizes(entry: Entry, count: int, report: Report) -> None:
    if not MIN_PICTURES <= count <= MAX_PICTURES:
        fix = "add some" if count < MIN_PICTURES else "split it in two"
        message = f"a chapter holds {MIN_PICTURES} to {MAX_PICTURES} pictures, and this has {count}; {fix}"
        report.add(entry.line_of("cards"), "format", message)
        return
    if (entry.get("start") or 1) > count:
        report.add(entry.line_of("start"), "format", f"there is no place {entry['start']}; use 1 to {count}")
    sizes = entry.get("solutions")
    if sizes is not None and None not in sizes and (len(sizes) != len(LETTERS) or sum(sizes) != count):
        message = f"'solutions' must be three sizes that add up to {count}; try {list(even_solutions(count))}"
        report.add(entry.line_of("solutions"), "format", message)


def _check_distinct(cards: tuple[Picture, ...], report: Report) -> None:
    lines: dict[str, int] = {}
    for card in cards:
        if card.image in lines:
            message = (
                f"{quoted(card.id)} {advice.ALREADY_ON_LINE} {lines[card.image]}; "
                "give each card its own picture"
            )
            report.add(card.line, "duplicate", message)
        elif card.image:
            lines[card.image] = card.line


def _tracks(entry: Entry, report: Report) -> Tracks:
    tracks = {name: tuple(filter(None, states or ())) for name, states in entry.items()}
    for name, states in tracks.items():
        if entry[name] == []:
            report.add(entry.line_of(name), "track", f"the track {quoted(name)} is empty; list its states")
        elif len(set(states)) < len(states):
            message = (
                f"the track {quoted(name)} repeats a state, but a track changes one way only; rename one"
            )
            report.add(entry.line_of(name), "duplicate", message)
    return tracks


def _picture(entry: Entry, tracks: Tracks | None, pictures: PictureCheck, report: Report) -> Picture:
    return Picture(
        id=entry.get("image") or "",
        image=pictures.path(entry, "image") or "",
        describe=entry.get("describe", ""),
        story=entry.get("story", ""),
        shows={} if tracks is None else _shows(entry.get("shows") or Entry(0), tracks, report),
        clues=tuple(_clue(clue, report) for clue in entry.entries("clues")),
        line=entry.line,
    )


def _shows(entry: Entry, tracks: Tracks, report: Report) -> dict[str, str]:
    shows, names = {}, NameIndex(tracks)
    for written, shown in entry.items():
        if (track := names.find(written)) is None:
            fix = suggestion(written, tracks, advice.ADD_TRACK)
            report.add(entry.line_of(written), "track", f"no track {quoted(written)}; {fix}")
        elif shown is not None and (state := find_name(shown, tracks[track])) is not None:
            shows[track] = state
        elif shown is not None:
            fix = suggestion(shown, tracks[track], "add it to the track")
            report.add(
                entry.line_of(written), "track", f"{quoted(track)} has no state {quoted(shown)}; {fix}"
            )
    return shows


def _clue(entry: Entry, report: Report) -> Clue:
    at = entry.get("at")
    if at is not None and len(at) != 2:
        report.add(entry.line_of("at"), "format", "'at' must be two fractions; write it like [0.42, 0.61]")
    across, down = at if at and len(at) == 2 else (0, 0)
    return Clue((across, down), entry.get("size", DEFAULT_LOOP), entry.get("why", ""))
