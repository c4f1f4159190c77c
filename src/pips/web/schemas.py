"""The shapes in /openapi.json. Replies are made by `pips.service`; a test holds them to these."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from pips.limits import MAX_CELLS, MAX_PIPS, MAX_SIDE, MAX_TARGET
from pips.puzzle import Rule
from pips.reasoning import GRADES

Cell = Annotated[
    list[Annotated[int, Field(ge=0, lt=MAX_SIDE)]],
    Field(min_length=2, max_length=2, description="[row, column], from 0."),
]
Pair = Annotated[list[Cell], Field(min_length=2, max_length=2)]
Pips = Annotated[int, Field(ge=0, le=MAX_PIPS)]
Domino = Annotated[list[Pips], Field(min_length=2, max_length=2)]
Grade = Annotated[str, Field(json_schema_extra={"enum": list(GRADES)})]
Template = Annotated[str, Field(description='The same sentence, with "region A" written {region:INDEX}.')]
Parts = Annotated[
    list[str | dict[str, object]], Field(description="The same sentence, as words and references.")
]
Colours = Annotated[list[str], Field(description="In a reply, the game's colour of each ruled region.")]
RegionState = Literal["met", "broken", "open"]


class Placement(BaseModel):
    """One domino on two touching cells. The first cell shows the first number."""

    cells: Pair
    pips: Domino


class Region(BaseModel):
    """Cells under one rule. `sum`, `less` and `greater` need a target."""

    indices: list[Cell] = Field(min_length=1, max_length=MAX_CELLS)
    type: Rule
    target: int = Field(0, ge=-MAX_TARGET, le=MAX_TARGET)


class Puzzle(BaseModel):
    """The NYT's own shape. There are two cells for each domino. Unknown keys are ignored."""

    dominoes: list[Domino] = Field(min_length=1, max_length=MAX_CELLS // 2)
    regions: list[Region] = Field(min_length=1, max_length=MAX_CELLS)
    placed: list[Placement] = []
    name: str = ""
    colours: Colours = []


class Line(BaseModel):
    name: str = Field(description="The puzzle's `id` or `name`; empty if it has neither.")


class Solved(Line):
    status: Literal["solved", "unsolvable", "timeout"]
    solution: list[Placement] | None = Field(description="In tray order.")
    nodes: int
    seconds: float


class Counted(Line):
    status: Literal["counted", "timeout"]
    count: int | None = Field(description="Exact, so it may not fit in 64 bits.")


class Solutions(Line):
    status: Literal["solved", "unsolvable", "timeout"]
    solutions: list[list[Placement]]
    more: bool = Field(description="Whether others follow, or may, if time ran out.")


class Survey(Line):
    status: Literal["counted", "timeout"]
    count: int | None
    capped: bool = Field(description="Whether there are more solutions than `count`.")
    differing: list[Cell] = Field(description="The cells whose domino is not the same in all solutions.")


class Progress(Line):
    regions: list[RegionState]
    solved: bool
    colours: Colours


class Candidates(BaseModel):
    cell: Cell
    values: list[Pips]


class Statement(BaseModel):
    """A sentence or two, the cells and dominoes that they name, and what they conclude."""

    text: str
    template: Template
    parts: Parts
    cells: list[Cell]
    dominoes: list[Domino]
    place: list[Placement] = []
    rule_out: list[Placement] = []
    pips: list[Candidates] = []
    joins: list[Pair] = []
    walls: list[Pair] = []


class Step(Statement):
    """A conclusion, and the regions and earlier steps that it rests on."""

    technique: str
    title: str
    kind: Literal["deduction", "what-if", "search", "choice"]
    regions: list[int]
    after: list[int]
    chain: list[Statement] = Field([], description="A what-if, from its supposition to the contradiction.")
    conclusion: str = Field("", description="What a what-if says after its chain.")
    conclusion_template: Template = ""
    conclusion_parts: Parts = []
    contradiction: bool = Field(False, description="The last step of a dead end.")


class Argument(Line):
    status: Literal["solved", "on-track", "dead-end", "unsolvable", "timeout"]
    steps: list[Step]
    remove: list[Placement] = Field([], description="At a dead end, what to take back.")


class Explanation(Argument):
    message: str = ""
    message_template: Template = ""
    message_parts: Parts = []


class Hint(Argument):
    where: str = Field("", description="Where to look.")
    idea: str = Field("", description="The key insight, with no answer.")
    why: str = Field("", description="The reason, short of the move.")
    move: str = ""
    where_template: Template = ""
    idea_template: Template = ""
    why_template: Template = ""
    question_template: Template = ""
    move_template: Template = ""
    question: str = ""
    where_parts: Parts = []
    idea_parts: Parts = []
    why_parts: Parts = []
    question_parts: Parts = []
    move_parts: Parts = []
    cells: list[Cell] = Field([], description="What `where` and `idea` speak of, with the next two keys.")
    regions: list[int] = []
    dominoes: list[Domino] = []
    why_cells: list[Cell] = []
    question_cells: list[Cell] = Field([], description="What the last sentence of `why` names.")
    place: list[Placement] = []
    turn: bool = Field(False, description="Whether `remove` need only be turned round.")
    about: dict[Literal["cell", "domino"], list[int]] | None = None
    early: bool = Field(False, description="Whether what was asked about cannot be settled yet.")
    options: list[Placement] = Field([], description="What still fits it.")


class Checked(Line):
    status: Literal["solved", "on-track", "dead-end", "timeout"]
    remove: list[Placement] = Field(description="The fewest placements to take back.")
    turn: bool = Field(False, description="Whether turning each of them round where it lies would do too.")
    regions: list[RegionState] = []
    fewest: bool = Field(True, description="False if time ran out before `remove` was proved smallest.")
    solvable: bool = Field(True, description="Whether the empty board has a solution.")
    text: str = ""
    template: Template = ""
    parts: Parts = []
    reason: str = ""
    reason_template: Template = ""
    reason_parts: Parts = []


class Repair(BaseModel):
    text: str
    template: Template
    parts: Parts
    kind: str
    cells: list[Cell]
    changed: list[Cell] = Field(description="The cells to mark on the repaired board.")
    domino: int | None
    solutions: int | None
    puzzle: Puzzle


class Diagnosed(Line):
    status: Literal["solvable", "unsolvable", "timeout"]
    reason: str | None
    reason_template: Template = ""
    reason_parts: Parts = []
    cause: str | None = None
    cells: list[Cell] = []
    smallest: bool = Field(True, description="Whether no rule can be dropped from `conflict`.")
    complete: bool = Field(True, description="Whether every edit was tried.")
    solutions: int | None = None
    conflict: list[int] = Field(description="Indices of regions whose rules cannot all hold.")
    repairs: list[Repair] = Field(description="Single edits that give a solution, the likeliest first.")


class Rated(Line):
    status: Literal["rated", "unsolvable", "timeout"]
    score: float | None
    grade: Grade | None
    reason: str = ""
    techniques: dict[str, int] = {}
    steps: int = 0
    what_ifs: int = 0
    searches: int = 0
    choices: int = 0


class NamedDay(BaseModel):
    date: str
    level: Literal["easy", "medium", "hard"] | None


class Puzzles(BaseModel):
    puzzles: list[Puzzle]
    warnings: list[str]
    day: NamedDay | None = None


class Level(Puzzle):
    level: Literal["easy", "medium", "hard"]
    constructors: str


class Day(BaseModel):
    date: str
    puzzles: list[Level]
    warnings: list[str]
    faults: dict[str, str] = Field(description="Why each absent level is absent.")


class Mark(BaseModel):
    """A doubt, and where it lies."""

    text: str
    template: Template
    about: Literal["board", "tray", "position"]
    cells: list[Cell]
    region: int | None
    domino: int | None


class Scanned(Puzzle):
    marks: list[Mark]
    match: str = Field("", description="The name of the known puzzle that it shows.")
    doubts: list[str] = Field(description="Empty when the reading is sure.")


class Question(BaseModel):
    reading: dict[str, object] = Field(description="A scan's reply, or the `reading` of its error.")
    puzzles: list[dict[str, object]] = Field(description="Named puzzles.")


class Matched(BaseModel):
    reading: Scanned | None


class Tray(BaseModel):
    dominoes: list[Domino]


class Wishes(BaseModel):
    """What to generate. The same wishes and seed give the same puzzle."""

    model_config = ConfigDict(extra="forbid")

    grade: Grade | None = None
    dominoes: int | None = None
    shape: list[Cell] | str | None = Field(None, description="Cells, or one text such as ####/#..#/####.")
    seed: int | None = None
    draft: dict[str, object] | str | None = Field(None, description="A puzzle, whose tray may be missing.")


class Generated(Puzzle):
    grade: Grade
    score: float
    seed: int
    solution: list[Placement]
    techniques: dict[str, int]
    what_ifs: int
    changes: list[str] = Field(description="What was changed in a draft.")
    change_templates: list[Template]
    change_parts: list[Parts] = []
    changed_cells: list[Cell]


class Load(BaseModel):
    size: int
    running: int
    waiting: int


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    compiled: bool = Field(description="Whether the compiled kernel is in use.")
    scan: bool = Field(description="Whether pictures can be read.")
    pool: Load


class Error(BaseModel):
    error: str = Field(description="A sentence for a person.")
    reading: dict[str, object] = Field({}, description="From a scan: the part of a puzzle that was read.")
