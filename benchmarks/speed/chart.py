"""Time against board size, as a picture."""

from pathlib import Path
from statistics import median

from matplotlib.figure import Figure

from benchmarks.speed.race import Results


def draw(by_size: dict[int, Results], path: Path) -> None:
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.add_subplot(xlabel="Dominoes", ylabel="Seconds to a first solution", yscale="log")
    sizes = list(by_size)
    for name in by_size[sizes[0]]:
        times = [[run.seconds for run in by_size[size][name]] for size in sizes]
        axes.plot(sizes, [median(each) for each in times], marker="o", label=name)
        axes.fill_between(sizes, [min(each) for each in times], [max(each) for each in times], alpha=0.15)
    axes.set_xticks(sizes)
    axes.grid(alpha=0.3)
    axes.legend(title="Median, and fastest to slowest", loc="lower right")
    figure.savefig(path, dpi=120, metadata={"Software": None})
