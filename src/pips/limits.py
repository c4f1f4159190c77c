"""The sizes past which input is refused. docs/limits.md lists them for users."""

MAX_PIPS = 6
MAX_CELLS = 400
MAX_SIDE = 64
MAX_TARGET = 10**9
MAX_MEMO_BYTES = 128 * 2**20

MAX_FILE_BYTES = 64 * 2**20
MAX_PUZZLE_BYTES = 2**20
MAX_NESTING = 32
MAX_LINK_CHARACTERS = 8192

MAX_IMAGE_BYTES = 25 * 2**20
MAX_IMAGE_PIXELS = 50_000_000
