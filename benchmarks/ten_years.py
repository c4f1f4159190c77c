"""Whether ten years of saved games slow the app, in Chromium: `python -m benchmarks.ten_years`."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

import pips
from benchmarks import DAYS
from pips.formats import to_json
from tests.browser.chromium import find_browser
from tests.live_server import running_server

DAYS_PLAYED = 3653
ROUNDS = 7
TIMEOUT_MS = 300_000

# Real puzzles over and over, each solved, under the names of the days up to today.
_EXPORT = """async ([puzzles, days]) => {
  const { boardOf, positionKey } = await import("./static/js/game/puzzle.js");
  const boards = Array.from({ length: 3 * days }, (_, at) => {
    const changed = Date.now() - Math.floor(at / 3) * 86_400_000;
    const date = new Date(changed).toISOString().slice(0, 10);
    const name = `${date}/${["easy", "medium", "hard"][at % 3]}`;
    const board = { ...boardOf(puzzles[at % puzzles.length]), name, stock: true };
    const [position, seconds, help] = [positionKey(board), 60 + (at % 400), {}];
    const results = [{ position, date, at: changed, seconds, help }];
    return { board, revision: 1, changed, attempts: [{ seconds, help, won: position }], results };
  });
  const settings = { theme: "auto" };
  return JSON.stringify({ format: "pips-solver-saves", version: 3, settings, boards, pictures: {} });
}"""

_NOTE_FIRST_SCREEN = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".home")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.painted = performance.now())));
}).observe(document, { childList: true, subtree: true });"""

# Undo and Redo of one domino, each timed until it has been saved to the journal, drawn and laid out.
_MOVES = """async () => {
  const times = [];
  for (const key of "zyzyzyzyzy") {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const tiles = () => document.querySelectorAll("#board .tiles .tile").length;
    const [before, began] = [tiles(), performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true, bubbles: true }));
    await null;
    if (tiles() === before) throw new Error("No move was made");
    document.body.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times;
}"""


def _import_years(page: Page, puzzles: list[pips.Puzzle], file: Path) -> None:
    solved = [to_json(puzzle.with_placed(pips.solve(puzzle) or ())) for puzzle in puzzles]
    file.write_text(page.evaluate(_EXPORT, [solved, DAYS_PLAYED]))
    page.goto(f"{page.url}#/home?saved")
    began = time.perf_counter()
    page.get_by_label("Import").set_input_files(file)
    page.get_by_text(f"Imported {3 * DAYS_PLAYED:,} boards").wait_for()
    print(f"Importing {3 * DAYS_PLAYED:,} boards: {time.perf_counter() - began:.1f} s")


def _first_screen(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    return float(page.wait_for_function("() => window.painted").json_value())


def _move(page: Page, url: str, puzzle: pips.Puzzle) -> float:
    page.goto(pips.to_link(puzzle.with_placed(list(pips.solve(puzzle) or ())[:1]), url))
    page.wait_for_selector("#board .tiles .tile")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Restart game").click()
    return float(median(page.evaluate(_MOVES)))


def main() -> None:
    puzzles = pips.load(DAYS)[:90]
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(running_server()).url + "/"
        chromium = stack.enter_context(sync_playwright()).chromium
        pages = []
        for name in ("none", "years"):
            # A profile on disk, since a temporary one keeps its databases in memory.
            profile = chromium.launch_persistent_context(scratch / name, executable_path=find_browser())
            stack.enter_context(profile).set_default_timeout(TIMEOUT_MS)
            profile.add_init_script(_NOTE_FIRST_SCREEN)
            pages.append(profile.new_page())
            _first_screen(pages[-1], url)
        _import_years(pages[1], puzzles, scratch / "years.json")
        hard = [puzzle for puzzle in puzzles if puzzle.name.endswith("hard")]
        rounds = {
            "First screen": [[_first_screen(page, url) for page in pages] for _ in range(ROUNDS)],
            "A move": [[_move(page, url, puzzle) for page in pages] for puzzle in hard[:ROUNDS]],
        }
    for what, times in rounds.items():
        none, years = map(median, zip(*times, strict=True))
        print(
            f"{what}: {none:.1f} ms with no boards, {years:.1f} ms with ten years, {years / none:.2f} times"
        )


if __name__ == "__main__":
    main()
