"""Where the Lua script and the schemas are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """The `lua` or `schemas` folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    inside = package / "shipped" / folder
    return inside if inside.is_dir() else package.parent / folder
