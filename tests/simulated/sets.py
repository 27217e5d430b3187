"""Named sets of simulated evenings. Each gives an evening for any seed."""

from random import Random
from typing import NamedTuple

from tests.plugins import HEARTS
from tests.simulated.evening import GAME_PARTS, LOSSY, Evening, basic_habits, faults_of, play_evening
from tests.simulated.habits import HABITS
from tts_bridge.sim.kit import sloppy_game

MESSY = (
    *("setup", "carry", "park", "draw-first", "late-draw", "overlap", "take-back", "slip", "stacks", "gaps"),
    *("resend", "rewind", "shuffle", "rotated", "foreign", "names", "guids", "loose-end", "push-first"),
)
WILD = (
    *MESSY,
    *("rematch", "via-hand", "backwards", "spill", "draw-early", "face-down-play", "clump", "early-keep"),
    *("deck-discard", "hand-start", "spare-rows", "draw-between", "astray"),
)
UNRULY = (
    *WILD,
    *("drop-out", "hover", "helping", "abandon", "another-ending", "in-flight", "scaled", "ready-table"),
)
_AT_THE_END = ("wrong-keep", "wrong-end")


class Recipe(NamedTuple):
    some: tuple[str, ...] = ()
    """Each of these habits is had in every other evening."""
    faults: tuple[int, ...] = (0,)
    """How many are planted."""
    always: tuple[str, ...] = ()
    in_turn: tuple[str, ...] = ()
    """Each evening has one of these: alone, amid `some`, and both again with no zones but the hands."""


def in_turn(names, faults=(0,), always=()):
    return Recipe(MESSY, faults, always, tuple(names))


def further_habits(game):
    return [name for name, habit in HABITS.items() if game in habit.games]


def recipes(game):
    groups = {}
    for name in further_habits(game):
        groups.setdefault(HABITS[name].group, []).append(name)
    found = {
        "tidy": Recipe(),
        "faults": Recipe(faults=(1,)),
        "habits": Recipe(in_turn=basic_habits(game)),
        "messy": Recipe((*MESSY, "rematch", "coarse")),
        "messy-faults": Recipe((*MESSY, "rematch"), (1,)),
        "wild": Recipe(WILD, (0, 0, 1, 1, 2)),
        "unruly": Recipe(UNRULY, (0, 0, 1)),
        "bare": Recipe(MESSY, (0, 0, 1), ("bare",)),
        "lossy": Recipe(MESSY, (0, 1), (LOSSY,)),
    }
    if "workshop" in basic_habits(game):
        found["workshop"] = Recipe(MESSY, (0,), ("workshop", "nameless"))
    for group, names in groups.items():
        found |= {group: in_turn(names), f"{group}-faults": in_turn(names, (1,))}
    return found | {"club-lossy": in_turn(groups["club"], (0, 1), (LOSSY,))}


SETS = {f"{game}-{name}": (game, recipe) for game in GAME_PARTS for name, recipe in recipes(game).items()}
SETS |= {
    "hearts-sloppy": ("hearts", Recipe(in_turn=("", "illegal-move", "", "out-of-turn"))),
    "hearts-revokes": ("hearts", Recipe(in_turn=("revoke",))),
}
"""Hearts has only what the simulator makes of any game. Its `in_turn` are faults."""


def evening_of(game, recipe, seed):
    if game == HEARTS.id:
        return Evening(**vars(sloppy_game(HEARTS, seed, recipe.in_turn[seed % len(recipe.in_turn)])))
    rng, known = Random(f"recipe {seed}"), basic_habits(game)
    habits = [*recipe.always, *(habit for habit in recipe.some if habit in known and rng.random() < 0.5)]
    barred = ()
    if recipe.in_turn:
        lap, index = divmod(seed, len(recipe.in_turn))
        name, manner = recipe.in_turn[index], (lap + index) % 4
        habits = [name, *(habits if manner % 2 else recipe.always)]
        if habit := HABITS.get(name):
            habits += [*habit.needs, *["bare"] * (manner > 1)]
            barred = habit.never_with
    habits = [habit for habit in habits if habit not in barred]
    if game == "parade" and not {"bare", "workshop"}.isdisjoint(habits):
        barred += ("wrong-keep",)  # Without areas, a card too few looks like a discard.
    faults = rng.sample([name for name in faults_of(game) if name not in barred], rng.choice(recipe.faults))
    faults.sort(key=_AT_THE_END.__contains__)
    return play_evening(game, seed, habits, faults[:1] if faults[:1] and faults[0] in _AT_THE_END else faults)
