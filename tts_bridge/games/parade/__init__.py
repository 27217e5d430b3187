"""Parade on the table."""
