"""The formats that cross between the table and the bridge."""

HOST = "127.0.0.1"
PORT = 39980
"""Where the script looks for the bridge, unless both are told otherwise."""
