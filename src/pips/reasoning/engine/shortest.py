"""The search for the shortest proof of a placement, or of a contradiction.

It is a breadth-first search. The first *layer* is all that the techniques find in the position, the second
is all that they find once those things are known, and so on. The inferences made so far are the *trail*. An
inference that meets the goal is an *ending*. For each ending, the trail is trimmed to what that ending needs,
and the proof with the fewest words wins.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from math import inf
from typing import NamedTuple

from pips.reasoning.core.arguments import Argument, Inference, Proof, Technique, findings, replayed
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.engine.trimming import said_once, trimmed
from pips.reasoning.techniques import ONLY_FIT, TIERS
from pips.reasoning.wording.registry import words_in
from pips.search.deadline import Deadline

Goal = Callable[[Finding], bool]

# Few steps take fewer words than this, so it tells when a deeper proof can no longer be the shortest.
_WORDS_A_STEP = 16


class Scope(NamedTuple):
    """How hard to look."""

    techniques: Sequence[Technique]
    """Those to use besides the first tier, which is always used."""
    depth: float
    """The most layers."""
    endings: int
    """How many of the endings in each layer to make a proof for."""
    thorough: bool = False
    """Whether to go one layer past the first ending, and to try each layer in reverse order too.

    Where two findings overlap, the first one to be applied is kept. In reverse that is the harder
    technique's, which may do in one step what takes the easier ones several.
    """


EVERY_TECHNIQUE = [technique for tier in TIERS[1:] for technique in tier]
_REVISING = Scope([*TIERS[0], *EVERY_TECHNIQUE], depth=2, endings=3)
_REVISIONS = 4


def is_placement(finding: Finding) -> bool:
    return finding.place is not None


def is_contradiction(finding: Finding) -> bool:
    return finding.contradiction


class ProofSearch:
    """A search from one position. It keeps the `best` proof found, which takes so many `words`."""

    def __init__(self, known: Knowledge, goal: Goal, deadline: Deadline) -> None:
        self._start, self._goal, self._deadline = known, goal, deadline
        self.best: Proof = []
        self.words = inf
        self.choices: Callable[[Knowledge], Iterable[Inference]] | None = None
        """Finds free choices, if one may end the proof."""
        self._first_findings: dict[Technique, list[Inference]] = {}
        self.restart()

    def restart(self) -> None:
        """Forget the layers, but not the best proof."""
        self.known = self._start
        """All that has been found so far."""
        self._layers: list[list[Argument]] = []
        self._trail: list[Inference] = []
        self._tried: set[Argument] = set()
        """The endings that have been considered."""
        self._refuted = False

    @property
    def has_ended(self) -> bool:
        """Whether an ending has been found since the last restart."""
        return self._refuted or bool(self._tried)

    def pursue(self, scope: Scope) -> None:
        """Add layers until nothing more follows, or a deeper proof is unlikely to be shorter."""
        extra_layers = int(scope.thorough)
        while not self._refuted:
            layer = self._scan(TIERS[0], scope)
            self._scan_choices(scope)
            depth = len(self._layers)
            if depth >= scope.depth or self.words <= _WORDS_A_STEP * (depth + 2):
                return
            if self._tried and (extra_layers := extra_layers - 1) < 0:
                return
            if not self.add(layer + self._scan(scope.techniques, scope)):
                return

    def revise(self) -> None:
        """Try to do without each of the best proof's longest steps, building on the others."""
        tried: set[Argument] = set()
        for _ in range(_REVISIONS):
            if not (untried := [each for each in self.best if each.argument not in tried]):
                return
            dropped = max(untried, key=lambda each: words_in([each])).argument
            tried.add(dropped)
            self._do_without(dropped, [each.argument for each in self.best[:-1] if each.argument != dropped])

    def add(self, layer: list[Argument]) -> bool:
        """Build on these arguments too. False if they add nothing."""
        inferences = replayed(self.known, layer)
        if not inferences:
            return False
        self._layers.append(layer)
        if inferences[-1].finding.contradiction:
            self._refuted = True
            self.consider(self._trail + inferences)
        else:
            self._trail += inferences
            self.known = inferences[-1].after()
        return True

    def consider(self, trail: list[Inference]) -> None:
        """Keep the proof of this trail's ending, if it is the shortest so far."""
        proof = trimmed(trail, self.words, self._deadline)
        if proof and self._goal(proof[-1].finding):
            proof = said_once(proof)
            if (words := words_in(proof)) < self.words:
                self.best, self.words = proof, words

    def _do_without(self, dropped: Argument, kept: list[Argument]) -> None:
        self.restart()
        self._tried.add(dropped)
        for _ in range(int(_REVISING.depth)):
            self.add(kept)
            if self._refuted:
                return
            self._scan_choices(_REVISING)
            layer = [each for each in self._scan(_REVISING.techniques, _REVISING) if each != dropped]
            if self._tried != {dropped} or not self.add(layer) or self._refuted:
                return

    def _scan(self, techniques: Iterable[Technique], scope: Scope) -> list[Argument]:
        """Consider the endings that these techniques find, and return their other findings as a layer."""
        layer, endings = [], []
        for technique in techniques:
            self._deadline.left()
            for inference in self._findings(technique):
                if self._goal(inference.finding):
                    if inference.argument not in self._tried:
                        endings.append(inference)
                # A proof places only one domino, though a refutation may place any number on its way.
                elif not inference.finding.place or self._goal is is_contradiction:
                    layer.append(inference.argument)
        self._end_with(sorted(endings, key=_likely_length)[: scope.endings], scope)
        return layer

    def _scan_choices(self, scope: Scope) -> None:
        if self.choices:
            untried = (each for each in self.choices(self.known) if each.argument not in self._tried)
            self._end_with(list(islice(untried, scope.endings)), scope)

    def _end_with(self, endings: list[Inference], scope: Scope) -> None:
        for ending in endings:
            self._tried.add(ending.argument)
            self.consider([*self._trail, ending])
        if endings and scope.thorough and self._trail:
            trail = replayed(self._start, [argument for each in self._layers for argument in each[::-1]])
            for ending in endings if not trail[-1].finding.contradiction else ():
                again = replayed(trail[-1].after(), [ending.argument])
                if again and self._goal(again[0].finding):
                    self.consider(trail + again)

    def _findings(self, technique: Technique) -> Iterable[Inference]:
        """The first layer is the same after every restart, so it is worked out once."""
        if self._layers:
            return findings(technique, self.known)
        if technique not in self._first_findings:
            self._first_findings[technique] = list(findings(technique, self._start))
        return self._first_findings[technique]


def _likely_length(ending: Inference) -> int:
    """A rank, before it is worded: a cell with fewer neighbours to go through is sooner dealt with."""
    technique, cell, _ = ending.argument
    return len(ending.before.partners[cell]) if technique is ONLY_FIT else 2
