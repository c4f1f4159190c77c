"""How the Worker starts our package, in two steps, so that a snapshot of memory can be taken between them.

Importing the solver takes far longer than a hint does, so it belongs in the snapshot. But a snapshot cannot
hold a compiled module, and the solver imports the kernel. So the first step imports it with a placeholder
for each of the kernel's names, and the second loads the kernel and puts the real things in their places.
"""

import gc
import json.scanner
import random
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

_KERNEL = "pips.search.kernel.engine"


@dataclass
class _Placeholder:
    name: str

    def __bool__(self) -> bool:
        raise TypeError(f"the kernel's {self.name} cannot be used while a module is being imported")


class _AbsentKernel(ModuleType):
    COMPILED = any(Path(__file__).parent.glob("pips/search/kernel/engine.*.so"))

    def __getattr__(self, name: str) -> _Placeholder:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Placeholder(name)


def before_snapshot() -> None:
    # On deeply nested JSON the C scanner overflows the browser's stack. This one raises RecursionError.
    json.scanner.make_scanner = json.scanner.py_make_scanner  # type: ignore[attr-defined, misc]
    sys.modules[_KERNEL] = _AbsentKernel(_KERNEL)
    operations = import_module("pips.browser").WORKER_OPERATIONS
    for name in ("hint", "check", "parse"):
        operations[name].settings({})
    del sys.modules[_KERNEL]
    # All this lives for good, so the garbage collector need not walk through it again.
    gc.freeze()


def after_snapshot() -> None:
    kernel = import_module(_KERNEL)
    for module in [module for name, module in sys.modules.items() if name.startswith("pips.")]:
        for name, value in vars(module).items():
            if isinstance(value, _Placeholder):
                setattr(module, name, getattr(kernel, value.name))
    # Otherwise every visit would draw the same numbers.
    random.seed()
