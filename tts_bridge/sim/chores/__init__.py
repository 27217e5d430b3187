"""Simulated people at a table that does the chores. They only choose and lay their cards."""
