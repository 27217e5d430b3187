"""Push Man on the table."""
