"""Print the lowest version of each library that pyproject.toml allows, as requirements for pip.

Its argument is `build`, for those that build the package, or `run`, for those that it needs with its extras.
"""

import sys
import tomllib
from pathlib import Path

settings = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
project = settings["project"]
extras = project["optional-dependencies"]
requirements = {
    "build": settings["build-system"]["requires"],
    "run": project["dependencies"] + extras["scan"] + extras["png"] + extras["mcp"],
}
for requirement in requirements[sys.argv[1]]:
    if ">=" not in requirement.partition(";")[0]:
        sys.exit(f"{requirement} names no lowest version.")
    print(requirement.replace(">=", "==", 1))
