"""What the bridge may ask of the script: a few steps on cards, and questions to the players."""

from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, ConfigDict

MOST_STEPS = 40
"""Of one command. A longer chore takes several."""


Action: TypeAlias = Literal["move", "stack", "deal", "shuffle"]


class Destination(NamedTuple):
    x: float
    y: float
    z: float
    angle: float
    """The card's own rotation about y."""
    face_down: bool


class Onto(NamedTuple):
    """The card or stack to put something on."""

    guid: str
    face_down: bool


class CardStep(NamedTuple):
    """It is sent as an array, which the script decodes in half the time of an object."""

    action: Action
    guid: str
    """Within one command, it goes on naming a stack that has grown, or has shrunk to one card."""
    size: int
    """How many cards that object must hold by now. If it does not, the command ends here."""
    depth: int
    """Which of its cards to take, counted from 1 at the top. 0 is the whole object."""
    target: Destination | Onto | str = ""
    """Where to `move` it, what to `stack` it on, or the seat to `deal` it to."""


class TableCommand(BaseModel):
    """The script carries it out only while the table is still as that snapshot showed it."""

    model_config = ConfigDict(frozen=True)

    id: str
    run: str
    seq: int
    steps: tuple[CardStep, ...]


class Question(BaseModel):
    """Sent with every reply until it is answered. The script shows each id once."""

    model_config = ConfigDict(frozen=True)

    id: str
    text: str
    to: str | None = None
    """The seat that is asked. Without one, the host is."""
    options: tuple[str, ...] = ()
    count: int = 0
    """In place of options: how many cards to choose in the hand."""
