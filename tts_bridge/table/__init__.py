"""Geometry and card identity: what every game's table needs."""
