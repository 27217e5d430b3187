"""Games that the host has put into the data folder's `plugins` folder. They are code, and are run.

The bridge only ever reads that folder: nothing that is imported or dropped on a page lands there.
"""

import sys
from functools import partial
from pathlib import Path
from types import ModuleType

from engine.games import REGISTRY
from engine.message import Message
from tts_bridge.library.folder import DataFolder


def load_plugins(data: DataFolder) -> list[Message]:
    """Register the `GAME` of each Python file. Returns why any game, installed or not, was left out."""
    REGISTRY.specs()
    for path in sorted((data.root / "plugins").glob("*.py")):
        if not path.name.startswith((".", "_")):
            REGISTRY.add(str(path), partial(game_in, path))
    return REGISTRY.warnings


def game_in(path: Path) -> object:
    """Run the file. The module's name is its own, so that a plugin called `random.py` hides nothing."""
    module = ModuleType(f"tts_bridge_plugin_{path.stem}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    if not hasattr(module, "GAME"):
        raise NameError("the file must set GAME = GameSpec(...)")
    return module.GAME
