"""What the user asks for, checked before any work is done."""

import reprlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from pips.errors import InvalidRequest
from pips.generator.draft import Draft, checked_draft
from pips.generator.shapes import MAX_DOMINOES, MIN_DOMINOES, checked_shape
from pips.puzzle import Cell
from pips.reasoning import GRADES

# The sizes that a grade gets when none is asked for, each as often as it is listed.
USUAL_DOMINOES: dict[str | None, Sequence[int]] = {
    None: range(5, 13),
    "easy": range(4, 7),
    "medium": range(7, 10),
    "hard": (10, 11, 12, 12, 13, 14, 15, 15, 16),
    "expert": range(13, 17),
}
# The sizes at which a grade can be had. A small board has too few steps to be hard, and a large one too many.
POSSIBLE_DOMINOES: dict[str, range] = {
    "easy": range(MIN_DOMINOES, 11),
    "medium": range(MIN_DOMINOES, 15),
    "hard": range(4, MAX_DOMINOES + 1),
    "expert": range(6, MAX_DOMINOES + 1),
}


@dataclass(frozen=True, slots=True)
class Request:
    """None leaves the choice to the generator."""

    grade: str | None
    dominoes: int | None
    cells: tuple[Cell, ...] | None
    draft: Draft | None

    @property
    def extra_dominoes(self) -> int:
        """How many dominoes larger than is usual for the grade, or negative for smaller."""
        usual = USUAL_DOMINOES[self.grade]
        return self.dominoes - max(usual[0], min(self.dominoes, usual[-1])) if self.dominoes else 0

    def size(self, rng: Random) -> int:
        return self.dominoes or rng.choice(USUAL_DOMINOES[self.grade])


def checked_request(
    grade: str | None, dominoes: int | None, shape: str | Iterable[Cell] | None, source: object
) -> Request:
    """The request, or InvalidRequest with the reason that no puzzle can fill it."""
    known = _checked_grade(grade)
    if dominoes is not None and (type(dominoes) is not int or not MIN_DOMINOES <= dominoes <= MAX_DOMINOES):
        raise InvalidRequest(
            f"a new puzzle has {MIN_DOMINOES} to {MAX_DOMINOES} dominoes, all different, "
            f"not {reprlib.repr(dominoes)}"
        )
    if shape is not None and source is not None:
        raise InvalidRequest("a draft has its own shape; give one or the other")
    draft = None if source is None else checked_draft(source)
    given = draft.cells if draft else shape
    # The limits on size come from dealing a tray, so a draft that has one is free of them.
    cells = (
        None if given is None else tuple(draft.cells if draft and draft.has_tray else checked_shape(given))
    )
    if cells is not None:
        if dominoes not in (None, len(cells) // 2):
            raise InvalidRequest(
                f"the shape's {len(cells)} cells take {len(cells) // 2} dominoes, not {dominoes}"
            )
        dominoes = len(cells) // 2
    if known and dominoes and dominoes not in (sizes := POSSIBLE_DOMINOES[known]):
        trouble = "too few" if dominoes < sizes[0] else "too many"
        suited = " or ".join(other for other in GRADES if dominoes in POSSIBLE_DOMINOES[other])
        raise InvalidRequest(
            f"{dominoes} dominoes are {trouble} for the grade {known}, "
            f"which takes {sizes[0]} to {sizes[-1]}; at this size, ask for {suited or 'no grade'}"
        )
    return Request(known, dominoes, cells, draft)


def _checked_grade(grade: object) -> str | None:
    if grade is None:
        return None
    if isinstance(grade, str) and grade.strip().lower() in GRADES:
        return grade.strip().lower()
    raise InvalidRequest(f"unknown grade {reprlib.repr(grade)}; use one of {', '.join(GRADES)}")
