"""Answers to small questions about sets of values and of ways (see bits.py), worked out once."""

_MEMBERS = [[value for value in range(7) if values >> value & 1] for values in range(128)]
_WAYS = [(dark, light, 1 << 8 * dark + light) for dark in range(7) for light in range(7)]

# By set of values.
LEAST = [min(members, default=0) for members in _MEMBERS]
MOST = [max(members, default=0) for members in _MEMBERS]
IS_SINGLE = [int(len(members) == 1) for members in _MEMBERS]
FROM_SIX = [sum([64 >> value for value in members]) for members in _MEMBERS]  # each v as 6 - v
WITH_DARK = [sum([0x7F << 8 * value for value in members]) for members in _MEMBERS]
WITH_LIGHT = [values * 0x01010101010101 for values in range(128)]
# Seven counters of nine bits in one word, so that one addition counts a cell under all its values.
TALLY = [sum([1 << 9 * value for value in members]) for members in _MEMBERS]
TALLY_IF_SURE = [1 << 9 * members[0] if len(members) == 1 else 0 for members in _MEMBERS]

# By total: the ways whose halves add up to less than it.
TOTAL_BELOW = [sum([way for dark, light, way in _WAYS if dark + light < total]) for total in range(14)]

ANY_WAY = sum([way for dark, light, way in _WAYS])
DOUBLES = sum([way for dark, light, way in _WAYS if dark == light])
RISING = sum([way for dark, light, way in _WAYS if dark <= light])

# By way: the same domino turned end for end, and its kind, which is the rising one of the two.
TURNED = [way % 8 * 8 + way // 8 for way in range(64)]
KIND = [min(way, way % 8 * 8 + way // 8) for way in range(64)]
