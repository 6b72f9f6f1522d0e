"""A class's views, as JSON. Each is built from what its reader may see."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from ..rules.styled import HasStyles, Run
from ..rules.thread.shapes import Card, Shape, ToldCard
from ..tables.flip import FlipShared
from ..tables.shapes import HouseRulesView, Person
from ..tables.views import GameName
from ..words import MessageJson

ClassPhase = Literal["lobby", "running", "ended"]


class ChapterOutline(HasStyles):
    """`cards` is also the number of steps in its Solution."""

    title: str
    cards: int
    largest_group: int


class ShownSolution(HasStyles):
    """The first `step` of a chapter's `steps` cards, in their true order."""

    chapter: int
    title: str
    shape: Shape
    step: int
    steps: int
    cards: list[ToldCard]


class ThreadProgress(TypedDict):
    """`placed` of this chapter's `cards` are on the timeline. The pairs are those of all closed chapters."""

    kind: Literal["thread"]
    chapter: int
    placed: int
    cards: int
    revealed: int
    pairs_right: int
    pairs: int


class FlipProgress(TypedDict):
    """`ending` is its title. A projector's is always null."""

    kind: Literal["flip"]
    choices: int
    ending: str | None


class MisplacedCard(Card):
    """`place` is its true one, from 0, and `groups` is how many had it wrong."""

    place: int
    groups: int


class ChapterReport(HasStyles):
    """Of the `groups` that have closed it. The card most often `misplaced` comes first."""

    chapter: int
    title: str
    groups: int
    pairs_right: int
    pairs: int
    misplaced: list[MisplacedCard]


class ThreadReport(TypedDict):
    kind: Literal["thread"]
    shape: Shape
    chapters: list[ChapterReport]


class SplitOption(HasStyles):
    index: int
    text: str
    label: MessageJson | None
    pupils: int


class Split(HasStyles):
    """How the class chose at one face, or voted. `chosen` is what was then taken, if it reads together."""

    card: int
    face: str
    title: str
    text: str
    options: list[SplitOption]
    chosen: int | None


class EndingCount(HasStyles):
    title: str
    games: int


class FlipReport(TypedDict):
    kind: Literal["flip"]
    splits: list[Split]
    endings: list[EndingCount]


GroupProgress = TypeAliasType("GroupProgress", ThreadProgress | FlipProgress)
ClassReport = TypeAliasType("ClassReport", ThreadReport | FlipReport)


class ClassLabel(TypedDict):
    """`version` rises with each join and each action of the teacher's, and not with the groups' moves."""

    id: str
    version: int
    deck: str
    kind: GameName
    title: str
    title_runs: NotRequired[list[Run]]
    language: str
    languages: NotRequired[Sequence[str]]
    has_cover: bool
    phase: ClassPhase
    together: bool
    locked: bool


class ClassDoor(ClassLabel):
    """For anyone with the code. `released` are the places that may be taken from a new device."""

    released: list[Person]


class ClassView(ClassLabel):
    house_rules: HouseRulesView
    paused: bool
    showing: ShownSolution | None


class PupilView(ClassView):
    """`game` is their table, where the same token works. It and `group` are null until the start."""

    role: Literal["pupil"]
    you: int
    name: str
    group: int | None
    game: str | None


class ProjectedGroup(TypedDict):
    """`phase` is a thread table's `phase` or a flip table's `status`, or `lost` if it cannot be read."""

    number: int
    names: list[str]
    size: int
    phase: str
    finished: bool
    progress: GroupProgress | None


class BoardGroup(ProjectedGroup):
    """`pupils` go with `names`. `idle_minutes` have passed since its cards last changed."""

    game: str
    pupils: list[int]
    errors: int
    stuck: bool
    idle_minutes: int


class BoardPupil(Person):
    """Before the start, `group` is the one planned. Those who share a device have the same `device`."""

    group: int
    device: int
    away: bool
    released: bool


class BoardView(ClassView):
    """`reading` is the game of a class that reads together."""

    chapters: list[ChapterOutline]
    names_hidden: bool
    reading: FlipShared | None


class ProjectorView(BoardView):
    """`report` is null unless the teacher shares it. With `names_hidden`, each `names` is empty."""

    role: Literal["projector"]
    size: int
    names: list[str]
    groups: list[ProjectedGroup]
    report: ClassReport | None


class TeacherView(BoardView):
    """`projector` is that view's token. `game` is where the teacher reads, if the class is together.

    `other_classes` are playing the same story within reach of these pupils.
    """

    role: Literal["teacher"]
    projector: str
    game: str | None
    group_size: int
    largest_group: int
    exclusive: bool
    other_classes: int
    report_shared: bool
    pupils: list[BoardPupil]
    groups: list[BoardGroup]
    report: ClassReport


AnyClassView = TypeAliasType("AnyClassView", TeacherView | ProjectorView | PupilView)
