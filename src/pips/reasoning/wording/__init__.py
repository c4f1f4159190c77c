"""The English for the techniques. Each module words those in the module of its name under `techniques`."""

# Importing a module registers its wordings.
from pips.reasoning.wording import (  # noqa: F401
    broken,
    cases,
    choices,
    counting,
    doubles,
    equal,
    fitting,
    geometry,
    joint,
    places,
    room,
    sums,
    total,
    what_if,
)
