"""What the host chose on the set-up page, kept in the data folder."""

from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, ValidationError

from tts_bridge.library.folder import DataFolder

_FILE = "settings.json"


class HostSettings(BaseModel):
    format: Literal["tts-settings"] = "tts-settings"
    version: Literal[1] = 1
    saves: str | None = None
    """TTS's Saves folder."""
    language: str | None = None
    """The one in which our object and our tables are written."""


def read_settings(data: DataFolder) -> HostSettings:
    """A file that is missing or damaged gives the defaults, and the set-up page asks again."""
    with suppress(OSError, ValidationError):
        return HostSettings.model_validate_json((data.root / _FILE).read_bytes())
    return HostSettings()


def update_settings(data: DataFolder, **changes: str | None) -> None:
    with data.writing():
        data.write(
            data.root / _FILE, read_settings(data).model_copy(update=changes).model_dump_json(indent=1)
        )
