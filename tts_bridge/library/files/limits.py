"""How much the bridge reads. Every limit is far above real use."""

MEGABYTE = 2**20

STREAMED = 1024 * MEGABYTE
"""A capture in JSON Lines, unpacked. A game takes about 2 MB."""
WHOLE = 128 * MEGABYTE
"""Any other file, unpacked, as it has to be read at once."""
REQUEST = 32 * MEGABYTE
LINE = 4 * MEGABYTE
"""One snapshot."""
LINES = 1_000_000
CARDS = 20_000
"""In one snapshot."""
VALUES = 100_000
"""In one snapshot or card map."""
LOG_VALUES = 1_000_000
"""A move of a game with no rules takes about ten."""
BRACKETS = 4_000_000
"""The lists and objects in a file that is read whole. Each takes thirty times its size in memory."""
REQUEST_BRACKETS = 2_000_000
"""Those in a request or a line. The longest request of real snapshots has fewer than half as many."""
NESTING = 150
