"""A short text for a person, from the JSON line of a result."""

from collections.abc import Iterable, Iterator
from typing import Any

from pips.formats import from_json, to_text
from pips.puzzle import Placement, counted
from pips.service.pictures import STRENGTH

OUT_OF_TIME = "Out of time, which says nothing about whether there is a solution. Try a longer `timeout`."
_MOST_REPAIRS = 5


def summary(tool: str, line: dict[str, Any], settings: dict[str, Any]) -> str:
    return OUT_OF_TIME if line.get("status") == "timeout" else "\n".join(_lines(tool, line, settings))


def _lines(tool: str, line: dict[str, Any], settings: dict[str, Any]) -> Iterator[str]:
    match tool:
        case "solve" if line["solution"]:
            yield "Solved. Each domino's first number lies on the first cell named."
            yield from (str(Placement(**each)) for each in line["solution"])
        case "solve":
            yield "There is no solution. `check` finds a wrong domino, and `diagnose` a slip in the puzzle."
        case "count":
            yield counted(line["count"], "grid" if settings["grids"] else "solution") + "."
        case "hint":
            yield from dict.fromkeys(line[strength] for strength in STRENGTH.choices if strength in line)
        case "explain":
            yield from _numbered(step["text"] for step in line["steps"])
            yield line["message"]
        case "check":
            yield from filter(None, (line["text"], line.get("why")))
        case "review":
            yield from _numbered(map(_verdict, line["moves"]))
            if crux := line["crux"]:
                yield f"The game turned on move {crux['move'] + 1}. {crux['idea']}"
            else:
                yield "No move was a mistake." if line["status"] == "reviewed" else "There is no solution."
        case "diagnose":
            yield line["reason"]
            if repairs := line["repairs"][:_MOST_REPAIRS]:
                yield "Any one of these makes it solvable. The likeliest is first:"
                yield from _numbered(repair["text"] for repair in repairs)
        case "rate":
            yield f"{line['grade'].capitalize()}: score {line['score']}." if line["grade"] else "No score."
            yield line["reason"]
        case "generate" | "scan":
            # Typed text is the form that a model can best correct and send again. It lists any doubts.
            yield to_text(from_json(line))


def _verdict(move: dict[str, Any]) -> str:
    action = "place" if "place" in move else "lift"
    return (
        f"{action.capitalize()} {Placement(**move[action])}: {move['verdict']}. {move.get('why', '')}".strip()
    )


def _numbered(texts: Iterable[str]) -> Iterator[str]:
    return (f"{number}. {text}" for number, text in enumerate(texts, 1))
