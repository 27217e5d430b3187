"""What each physical card did, worked out from snapshots alone. Nothing here knows a rule of any game.

A `TableState` says what lies where at one moment. `follow` makes a `Frame` of it, in which every card
has the id that it had before. The frames of one deal are its timeline; `interruptions` finds where a
timeline ends or is rewound, and `nearness` which cards lie together. All lengths are in card widths.
"""

from engine.timeline.frames import AWAY, Frame, first_frame, follow
from engine.timeline.identity import CardId, face, faces
from engine.timeline.table import Person, Stack, TableState

__all__ = [
    "AWAY",
    "CardId",
    "Frame",
    "Person",
    "Stack",
    "TableState",
    "face",
    "faces",
    "first_frame",
    "follow",
]
