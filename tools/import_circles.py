"""Fail if any Python modules import one another in a circle, even from inside a function.

import-linter finds circles between neighbouring modules and packages. This also finds the kind that it passes
over, such as a module that imports its own package's `__init__`, which imports the module.
"""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

graph = grimp.build_graph("pips", "benchmarks", "fuzz", "tools", cache_dir=None)
importers = {module: graph.find_modules_that_directly_import(module) - {module} for module in graph.modules}
try:
    TopologicalSorter(importers).prepare()
except CycleError as circle:
    sys.exit(f"These imports run in a circle: {' -> '.join(circle.args[1])}")
