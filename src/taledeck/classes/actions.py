"""What a teacher can send. A repeated `key` changes nothing."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StrictBool, StringConstraints
from typing_extensions import TypeAliasType, TypedDict

from ..rules.thread.deck import MAX_PLAYERS
from ..tables.entries import MAX_KEY_LENGTH
from ..tables.roster import MAX_NAME

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
Number = Annotated[int, Field(strict=True, ge=0, lt=2**31)]
GroupSize = Annotated[int, Field(strict=True, ge=1, le=MAX_PLAYERS)]


class Keyed(TypedDict):
    key: NotRequired[Annotated[str, Field(max_length=MAX_KEY_LENGTH)] | Number | None]


class RunClassAction(Keyed):
    do: Literal["start", "pause", "resume", "end"]


class SwitchAction(Keyed):
    do: Literal["lock", "hide-names", "share-report", "exclusive"]
    yes: NotRequired[StrictBool | None]


class RegroupAction(Keyed):
    do: Literal["regroup"]
    group_size: NotRequired[GroupSize | None]


class MovePupilAction(Keyed):
    """With no `group`, to a new one."""

    do: Literal["move"]
    pupil: Number
    group: NotRequired[Number | None]


class RenamePupilAction(Keyed):
    do: Literal["rename"]
    pupil: Number
    name: Name


class RemovePupilAction(Keyed):
    do: Literal["remove"]
    pupil: Number


class ReleasePupilAction(Keyed):
    do: Literal["release"]
    pupil: Number
    yes: NotRequired[StrictBool | None]


class ShowSolutionAction(Keyed):
    """With no `chapter`, it puts the Solution away."""

    do: Literal["show"]
    chapter: NotRequired[Number | None]
    step: NotRequired[Number | None]


TeacherAction = TypeAliasType(
    "TeacherAction",
    Annotated[
        RunClassAction
        | SwitchAction
        | RegroupAction
        | MovePupilAction
        | RenamePupilAction
        | RemovePupilAction
        | ReleasePupilAction
        | ShowSolutionAction,
        Field(discriminator="do"),
    ],
)
