"""What one server process gives to its clients. docs/limits.md lists these for users."""

MAX_OVERRUN_SECONDS = 3
JOB_MEMORY_BYTES = 2**30

MAX_WAITING_JOBS = 64
MAX_WAITING_SECONDS = 3
MAX_WAITING_DATES = 8

MAX_HELD_BYTES = 256 * 2**20
MAX_UPLOAD_SECONDS = 120
