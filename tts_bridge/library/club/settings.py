"""`club.json`: what the host has said about the players, and the seasons."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from engine.message import Problem, say
from tts_bridge.library.club.aliases import Alias
from tts_bridge.library.files.documents import parse
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.formats import require_version, validated
from tts_bridge.library.folder import DataFolder
from tts_bridge.text.escape import plain_name

_Name = Annotated[str, Field(max_length=100), AfterValidator(plain_name)]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class _Change(_Stored):
    made: AwareDatetime
    alias: Alias

    @property
    def aliases(self) -> tuple[Alias, ...]:
        return (self.alias,)


class Merge(_Change):
    """Whoever played as `alias` is whoever played as `into`, and goes by the latter's name."""

    type: Literal["merge"] = "merge"
    into: Alias

    @property
    def aliases(self) -> tuple[Alias, ...]:
        return self.alias, self.into


class Split(_Change):
    """Whoever played as `alias` is a player apart."""

    type: Literal["split"] = "split"


class Rename(_Change):
    type: Literal["rename"] = "rename"
    name: _Name


PlayerChange = Annotated[Merge | Split | Rename, Field(discriminator="type")]


class Season(_Stored):
    """Both days belong to it."""

    name: _Name
    since: date
    until: date


class ClubSettings(_Stored):
    format: Literal["tts-club"]
    version: Literal[1]
    changes: tuple[PlayerChange, ...] = ()
    """The oldest first. No log is touched by them, so any one can be taken out again."""
    seasons: tuple[Season, ...] = ()
    """The latest first."""

    def season(self, name: str) -> Season:
        for season in self.seasons:
            if season.name.casefold() == plain_name(name).casefold():
                return season
        known = tuple(season.name for season in self.seasons)
        raise Problem(say("club-no-such-season", name=plain_name(name), known=known, count=len(known)))

    def with_change(self, change: PlayerChange) -> "ClubSettings":
        return self.model_copy(update={"changes": (*self.changes, change)})

    def without_change(self, made: AwareDatetime) -> "ClubSettings":
        return self.model_copy(update={"changes": tuple(each for each in self.changes if each.made != made)})

    def with_season(self, season: Season) -> "ClubSettings":
        if not season.name:
            raise Problem(say("club-no-name"))
        if season.until < season.since:
            raise Problem(say("club-season-backwards"))
        if any(each.name.casefold() == season.name.casefold() for each in self.seasons):
            raise Problem(say("club-season-exists", name=season.name))
        seasons = sorted((*self.seasons, season), key=lambda each: (each.since, each.until), reverse=True)
        return self.model_copy(update={"seasons": tuple(seasons)})

    def without_season(self, name: str) -> "ClubSettings":
        return self.model_copy(update={"seasons": tuple(each for each in self.seasons if each.name != name)})


NO_SETTINGS = ClubSettings(format="tts-club", version=1)
_FILE = "club.json"


def read_settings(folder: DataFolder) -> ClubSettings:
    with about(path := folder.root / _FILE):
        if not path.is_file():
            return NO_SETTINGS
        if isinstance(document := parse(path.read_bytes()), dict):
            require_version(document)
        return validated(ClubSettings.model_validate, document)


def write_settings(folder: DataFolder, settings: ClubSettings) -> None:
    folder.write(folder.root / _FILE, settings.model_dump_json(indent=1) + "\n")
