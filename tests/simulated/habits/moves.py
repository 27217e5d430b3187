"""What several habits are made of."""

from dataclasses import replace

from engine.cards import colour, kind, owner
from engine.games.parade.scoring import COLOURS
from engine.layout import Spot
from tests.simulated.placer import slid
from tests.simulated.snapshots import Change, with_objects
from tts_bridge.sim.players.actions import GoBack, Put, SavePoint, together
from tts_bridge.sim.players.placer import ASIDE, offset
from tts_bridge.sim.players.planner import shifted

FREE_CHAIR = {"parade": (2, 3, 4, 5), "pushman": (2, 3)}
"""The numbers of players that leave one."""
WRONG_HANDS = ("missed-draw", "extra-draw", "late-mend")


def make_room(table, more=12):
    """The chairs, with what lies before them, are further out."""
    for name in [name for name in table.placer.zones if owner(name) and kind(name) != "row"]:
        table.placer.set_zone(name, table.placer.spot_of(name).moved(ahead=-more))


def in_lines(table, count, gap, back_and_forth=False):
    """The parade goes on in a new line after so many cards."""
    pitch = table.placer.pitch
    table.placer.length = 99

    def shape(along):
        line = max(0, int((along + pitch / 4) // (count * pitch)))
        right = along - line * count * pitch
        return (count - 1) * pitch - right if back_and_forth and line % 2 else right, line * gap

    table.placer.shape = shape


def drag_parade(table, x, z):
    placer = table.placer
    placer.head = slid(placer.head, x, z)
    placer.alongs |= {slid(lie.spot, x, z)[:2]: placer.along(lie) for lie in placer.at("parade")}
    return table.moved(placer.at("parade"), lambda lie: slid(lie.spot, x, z))


def drag_row(table, row, x, z):
    table.placer.starts[row] = slid(table.placer.starts[row], x, z)
    return table.moved(table.placer.row(row), lambda lie: slid(lie.spot, x, z))


def drag_place(table, place, x, z, seat=None):
    """A deck or a collection, which then stays there."""
    table.placer.set_zone(place, slid(table.placer.spot_of(place), x, z))
    return table.moved(table.placer.at(place), lambda lie: slid(lie.spot, x, z), seat)


def put_out(table, to, face_down):
    """Take Push Man's hidden cards out from under the others."""
    covered = table.placer.covered()
    table.placer.out |= {lie.copy for lie in covered}
    return table.moved(covered, to, face_down=face_down)


def flip_table(table):
    """Every stack outside the hands flies, and lands anywhere."""
    lies, rng = [lie for lie in table.placer.lies.values() if not lie.hand], table.rng
    for pose in ("flying", "resting")[rng.randrange(2) :]:
        lands = {
            spot: {"spot": Spot(rng.uniform(-30, 30), rng.uniform(-17, 17)), "face_down": rng.random() < 0.5}
            for spot in dict.fromkeys(lie.spot for lie in lies)
        }
        table.do(lie._replace(pose=pose, **lands[lie.spot]) for lie in lies)


def change_colour(table, seat, chair):
    """The player sits down in another chair. Give the puts that bring the hand along."""
    table.change(lambda taker: taker.colours.update({seat: chair}))
    table.placer.set_zone(f"hand:{seat}", table.placer.spot_of(f"hand:{chair}"))
    return table.moved(table.placer.at(f"hand:{seat}"), lambda lie: table.placer.in_hand(seat), seat)


def next_chairs(table):
    """Each seat with a free chair beside it, so that a move there keeps the order of play."""
    ring = [name.partition(":")[2] for name in table.placer.zones if kind(name) == "hand"]
    pairs = [
        (seat, ring[(ring.index(seat) + step) % len(ring)])
        for seat in table.planner.seats
        for step in (1, -1)
    ]
    return [(seat, chair) for seat, chair in pairs if chair in table.free_chairs()]


def dealt_to(state, seat):
    """Parade's state after five cards have gone to this seat."""
    for card in state.at("deck")[:5]:
        state = shifted(state, card, "deck", f"hand:{seat}")
    return state


def with_deal(deal, state):
    return replace(deal, before=state, acted=state, drawn=state, after=state)


def press(event, **fields):
    """The host presses a button of the panel."""
    return Change(lambda taker: taker.events.append({"type": event, **fields}))


def from_now_on(table, function):
    """Every snapshot passes through the function."""
    table.change(lambda taker: taker.filters.append(function))


def every_object(table, function):
    from_now_on(table, lambda snapshot: with_objects(snapshot, function))


def mark(table, fields):
    """Every card that is put from now on gets `fields(put)` in its snapshots."""
    table.change(lambda taker: taker.marks.append(fields))


def taken(table, turn):
    """The cards that this play has taken from the parade."""
    return [lie for lie in table.lies("area") if lie.card in turn.before.at("parade")]


def deck_of(table, seat):
    return table.placer.at(table.planner.game.deck(seat))


def open_cards(table):
    """Those of the game that lie face up on top of their stacks."""
    tops = {lie.spot: lie for lie in table.lies("parade", "area")}
    tops |= {lie.place: lie for lie in table.lies("row")}
    return [lie for lie in tops.values() if not lie.face_down]


def arrange_collections(table, offset_of):
    """`offset_of(put, count)` gives a collection's next spot: right and ahead of its area's centre."""
    placer = table.placer
    placer.arrangement = lambda put, state: placer.spot_of(put.place).moved(
        *offset_of(put, len(placer.at(put.place)))
    )


def in_columns(table):
    """For `arrange_collections`: a column for each colour."""
    return lambda put, count: (
        2.6 * (COLOURS.index(colour(put.card)) - 2.5),
        3.4 - 0.65 * len(table.placer.same_colour(put)),
    )


def arrivals(groups):
    """The last put of each card in these groups."""
    return list({put.copy: put for group in groups for put in group.actions}.values())


def vanish(lies):
    """The cards go into a bag, or are deleted."""
    return Change(lambda taker: [taker.lift(lie.copy) for lie in lies])


def carried(old, new):
    """For `moved`: cards keep their arrangement as they go from around one spot to around another."""
    return lambda lie: new.moved(*offset(old, lie.spot))


def sole_put(group):
    return group.actions[0] if len(group.actions) == 1 and isinstance(group.actions[0], Put) else None


def is_draw(put):
    return bool(put and put.hand and put.source == "deck")


def delay_draws(table, groups, chance, where):
    """Some drawn cards lie face down at `where(put)`, and join the hand just before it is next used."""
    rewritten, waiting = [], []
    for index, group in enumerate(groups):
        due = [put for put in waiting if uses_hand(group, put.hand)]
        waiting = [put for put in waiting if put not in due]
        rewritten += together(due)
        put = sole_put(group)
        has_begun = any(earlier.opens for earlier in groups[:index]) if is_draw(put) else False
        if (
            has_begun
            and table.rng.random() < chance
            and any(uses_hand(later, put.hand) for later in groups[index:])
        ):
            waiting.append(put)
            group = group._replace(actions=(put._replace(place=ASIDE, spot=where(put), face_down=True),))
        rewritten.append(group)
    return rewritten


def uses_hand(group, seat):
    return any(
        isinstance(action, SavePoint | GoBack)
        or (isinstance(action, Put) and action.was and action.was.hand == seat)
        for action in group.actions
    )
