"""Which words go with which technique, and how long a proof is to read."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from pips.reasoning.core.arguments import Inference
from pips.reasoning.wording.writer import Writer

Words = Callable[[Writer, Any], str]
"""Makes markup from a finding's facts. `pips.sentence` gives it its capitals later."""
_Words = TypeVar("_Words", bound=Words)


class Wording(NamedTuple):
    """The English for one technique's steps. Its idea, for a hint, is in `ideas`."""

    step: Words
    """The reason and the conclusion."""
    question: Words
    """For a technique that places a domino: the reason, ending on a question in place of the answer."""


WORDINGS: dict[str, Wording] = {}


def wording(technique: str, *, question: Words | None = None) -> Callable[[_Words], _Words]:
    """Register a function as the one that words this technique's steps."""

    def register(step: _Words) -> _Words:
        WORDINGS[technique] = Wording(step, question or step)
        return step

    return register


def written(inference: Inference) -> Writer:
    """The words of a step, with all that they name. The writer is shared, so leave it as it is."""
    say: Writer = inference.writer or _write(inference, WORDINGS[inference.technique.name].step)
    inference.writer = say
    return say


def asked(inference: Inference) -> Writer:
    """The same words, stopping short of the placement."""
    return _write(inference, WORDINGS[inference.technique.name].question)


def words_in(proof: Iterable[Inference]) -> int:
    """How long a proof is to read. A region counts as three words, as in "teal region A"."""
    texts = [written(inference).markup for inference in proof]
    return sum(text.count(" ") + 1 + 2 * text.count("{region:") for text in texts)


def _write(inference: Inference, words: Words) -> Writer:
    say = Writer(inference.before, inference.finding)
    say.markup = words(say, inference.finding.facts)
    return say
