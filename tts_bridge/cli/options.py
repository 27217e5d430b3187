"""The parameters that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Files = Annotated[list[Path], Argument(metavar="FILE...", help="cli-option-files")]
Data = Annotated[Path | None, Option("--data", metavar="DIR", help="cli-option-data")]
Saves = Annotated[Path | None, Option("--saves", metavar="DIR", help="cli-option-saves")]
CardMaps = Annotated[list[Path] | None, Option("--cards", metavar="MAP", help="cli-option-cards")]
Port = Annotated[int, Option("--port", metavar="N", min=0, max=65535, help="cli-option-port")]
NoOpen = Annotated[bool, Option("--no-open", help="cli-option-no-open")]
Json = Annotated[bool, Option("--json", help="cli-option-json")]
