"""Habits beyond the basic ones, each a small function. `registry.habit` says how to write one.

Each round was written without sight of the referee, to measure how it follows habits that are new to it.
"""

from tests.simulated.habits import club, round1, round2, round3, round4, round5, round6
from tests.simulated.habits.registry import HABITS

__all__ = ["HABITS", "club", "round1", "round2", "round3", "round4", "round5", "round6"]
