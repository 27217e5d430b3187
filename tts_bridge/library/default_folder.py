"""Where the data folder is when the user names none."""

import sys
from pathlib import Path

import platformdirs

_STORE_PACKAGES = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def default_folder() -> Path:
    """The system's usual place, unless the games are elsewhere because of the Microsoft Store's Python.

    What that Python writes to %LOCALAPPDATA% goes to a folder of its own, which other programs don't look
    in and which is deleted with it. So it begins in the home folder, where any later Python looks too.
    """
    usual = platformdirs.user_data_path("tts-bridge", appauthor=False)
    in_home = Path.home() / "tts-bridge-data"
    redirected = sorted(usual.parent.glob(f"{_STORE_PACKAGES}/{usual.name}"))
    from_store = "WindowsApps" in Path(sys.base_prefix).parts
    for folder in (in_home, usual, *redirected):
        if folder.is_dir():
            return folder.resolve() if from_store else folder
    return in_home if from_store else usual
