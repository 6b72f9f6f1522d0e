"""What is written on a deck's box."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class About:
    title: str
    blurb: str = ""
    cover: str | None = None
    authors: tuple[str, ...] = ()
    language: str = ""
    license: str = ""
    font: str | None = None  # for print
