"""What is wrong: with a player's position (`check`), or with a puzzle as it was entered (`diagnose`)."""

from pips.diagnosis.position import Check, check
from pips.diagnosis.repairs import Repair
from pips.diagnosis.states import RegionState, region_states
from pips.diagnosis.verdict import Diagnosis, diagnose

__all__ = ["Check", "Diagnosis", "RegionState", "Repair", "check", "diagnose", "region_states"]
