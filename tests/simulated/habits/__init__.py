"""Habits beyond the basic ones, each a small function. `registry.habit` says how to write one."""

from tests.simulated.habits import club
from tests.simulated.habits.registry import HABITS

GROUPS = tuple(module.__name__.rpartition(".")[2] for module in (club,))

__all__ = ["GROUPS", "HABITS"]
