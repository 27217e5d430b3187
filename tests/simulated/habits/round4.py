"""The fourth round: what people follow by watching, though the cards' distances mislead."""

from math import cos, sin, sqrt

from engine.cards import kind, owner
from engine.games.pushman.rows import row_numbers
from engine.layout import Spot
from tests.simulated.habits import moves
from tests.simulated.habits.registry import habit
from tts_bridge.sim.players.actions import Put, together
from tts_bridge.sim.players.placer import ASIDE

_NEED_A_LINE = ("swap", "wrong-place", "slip", "take-back", "gaps")


def _stack_parade(table, pile_of):
    """After each turn, the parade's card of each index goes on the pile `pile_of(index)`."""
    placer = table.placer

    def close_up(state, seat):
        parade = placer.parade(state)
        spots = {pile: placer.on_line(pile * placer.pitch) for pile in map(pile_of, range(len(parade)))}
        return [
            placer.record(lie._replace(seat=seat, spot=spots[pile_of(at)])) for at, lie in enumerate(parade)
        ]

    placer.close_up = close_up


@habit("setup", "parade")
def parade_mostly_covered(table):
    """Only a strip of each card of the parade shows."""
    table.placer.pitch = 0.5


@habit("setup", "parade", never_with=_NEED_A_LINE)
def parade_as_one_stack(table):
    """The parade is kept as one stack. A play is laid beside it, and what it takes is pulled out."""
    _stack_parade(table, lambda index: 0)


@habit("setup", "parade", never_with=_NEED_A_LINE)
def parade_in_threes(table):
    """The parade is stacked in threes, to count it faster."""
    _stack_parade(table, lambda index: index // 3)


@habit("setup", "parade")
def spiral_parade(table):
    """The parade winds outward in a spiral whose turns almost touch."""
    placer = table.placer
    moves.make_room(table, 12)

    def shape(along):
        angle = sqrt(max(9, 50 + 2 * along / 0.64))
        return 0.64 * angle * cos(angle), 0.64 * angle * sin(angle)

    placer.head, placer.shape, placer.pitch, placer.length = Spot(0, 0), shape, 2.9, 99


@habit("setup", "parade")
def grid_parade(table):
    """The parade is dealt card by card in lines of four, like text, and goes on so."""
    moves.make_room(table, 16)
    moves.in_lines(table, 4, -3.3)
    table.placer.head = table.placer.head.moved(14, 9)
    table.hooks["deal"].append(lambda deal, puts: table.one_by_one(puts))


@habit("setup", "parade")
def far_second_line(table):
    """The parade goes on in a second line, well away from the first."""
    moves.make_room(table, 16)
    moves.in_lines(table, table.rng.randint(8, 10), -12)
    table.placer.head = table.placer.head.moved(0, 12)


@habit("setup", "parade", never_with=("swap", "wrong-place"))
def parade_moved_during_play(table):
    """The parade is moved to another line two cards a turn, the newest first, while play goes on."""
    placer, start = table.placer, table.rng.randint(4, 12)
    moves.make_room(table, 10)
    placer.border = 999
    placer.shape = lambda along: (along, 8 * (along > placer.border))

    def move_two(turn):
        behind = [lie for lie in placer.parade(turn.before) if placer.along(lie) <= placer.border]
        if turn.number >= start and behind:
            placer.border = placer.along(behind[-2:][0]) - 1 if len(behind) > 2 else -99
            table.one_by_one(table.moved(behind[-2:][::-1], lambda lie: placer.on_line(placer.along(lie))))

    table.hooks["between"].append(move_two)


@habit("setup", "parade")
def collections_touch_parade(table):
    """Each collection is a row right beside the parade."""
    moves.arrange_collections(table, lambda put, count: (1.2 * (count % 11) - 6, 7.5 - 3.2 * (count // 11)))


@habit("setup", "parade", players={"parade": (2,)})
def collections_in_line(table):
    """Two players keep their collections at the two ends of the parade's line."""
    placer = table.placer
    placer.set_zone("deck", Spot(9, 5))
    placer.set_zone("discard", Spot(-9, -5))

    def spot(put, state):
        side, count = state.seats.index(owner(put.place)), len(placer.at(put.place))
        return placer.head.moved(placer.length + 7 + count if side else -4.5 - count)

    placer.arrangement = spot


@habit("setup", "parade", needs=("bare",))
def shared_collection_area(table):
    """All collections lie in one corner, a row for each player, as on a score sheet."""
    placer = table.placer
    moves.make_room(table, 14)
    placer.arrangement = lambda put, state: Spot(
        len(placer.at(put.place)) * 1.1 - 15, 6 + 3.4 * state.seats.index(owner(put.place))
    )


@habit("setup", "parade")
def collection_carried_off(table):
    """Now and then a player carries the collection to any free spot, and goes on there."""
    placer = table.placer
    moves.make_room(table, 14)
    moves.arrange_collections(table, lambda put, count: (1.1 * (count % 5) - 2, 1 - 0.9 * (count // 5)))

    def carry_off(turn):
        place = f"area:{table.anyone()}"
        old, new = placer.spot_of(place), placer.aside()
        has_room = all(placer.is_free(new.moved(x, z)) for x in (-3, 3) for z in (-3, 3))
        if has_room and len(placer.at(place)) > 1 and table.rng.random() < 0.3:
            table.do(moves.drag_place(table, place, new.x - old.x, new.z - old.z, owner(place)))

    table.hooks["between"].append(carry_off)


@habit("setup", "parade", never_with=("moved-card", "late-mend"))
def collection_in_hand(table):
    """Taken cards are kept in the hand, and laid out when the last round begins."""
    laid_out = []

    def into_hand(put, stops):
        if kind(put.place) != "area" or put.source != "parade" or laid_out:
            return None
        return [put._replace(place=f"hand:{owner(put.place)}", spot=table.placer.in_hand(owner(put.place)))]

    def lay_out(turn):
        if turn.before.last_turns is not None and not laid_out:
            laid_out.append(turn)
            for seat in turn.before.seats:
                table.do(table.placer.at(f"area:{seat}"))

    table.hooks["route"].append(into_hand)
    table.hooks["between"].append(lay_out)


@habit("parts", "parade", chance=0.6)
def played_far_off(table, turn, parts):
    """The played card is dropped anywhere, and brought to the parade only after the taking."""
    if not turn.is_play or turn.fault:
        return None
    put = parts.lay[-1].actions[0]
    dropped = parts.lay[0]._replace(actions=(put._replace(place=ASIDE, spot=table.placer.aside()),))
    return None if table.owed else parts._replace(lay=[dropped, *parts.follow, *together([put])], follow=[])


@habit("parts", "parade", never_with=("loose-end",))
def all_four_shown(table, turn, parts):
    """The last four cards are laid face up before the hand. Two then join the collection."""
    if not turn.move or turn.is_play:
        return None
    hand = table.placer.spot_of(f"hand:{turn.seat}")
    puts = [put._replace(face_down=False) for put in moves.arrivals(parts.lay)]
    shown = [put._replace(place=ASIDE, spot=hand.moved(2.4 * at - 3.6, 3)) for at, put in enumerate(puts)]
    return parts._replace(lay=together(shown) + table.handle(put for put in puts if put.place != "discard"))


@habit("placing", "parade", never_with=("wrong-keep",))
def discards_by_collection(table, put, state):
    """The cards that are not kept stay face down at the edge of the collection."""
    if put.place == "discard" and put.source == "hand":
        edge = table.placer.spot_of(f"area:{put.was.hand}").moved(4, -2)
        return put._replace(spot=table.placer.near(edge, 1.5, 0.3))
    return None


@habit("between", chance=0.15, times=1, never_with=("out-of-turn",))
def colours_swapped(table, turn):
    """Two players trade colours and chairs, and take all their cards along."""
    if turn.number <= 2 * len(table.planner.seats):
        return False
    placer, (one, other) = table.placer, table.rng.sample(turn.before.seats, 2)
    table.change(lambda taker: taker.colours.update({one: other, other: one}))
    for name in (name for name in ("hand", "area", "deck") if f"{name}:{one}" in placer.zones):
        places = f"{name}:{one}", f"{name}:{other}"
        spots, puts = [placer.spot_of(place) for place in places], []
        for place, old, new in zip(places, spots, spots[::-1], strict=True):
            placer.set_zone(place, new)
            puts += table.moved(placer.at(place), moves.carried(old, new), owner(place))
        table.do(puts)
    return True


@habit("rewrite")
def draws_stay_on_table(table, groups):
    """Drawn cards lie face down before the hand, and are played straight from there."""

    def on_table(put):
        if not (isinstance(put, Put) and put.hand):
            return put
        return put._replace(place=ASIDE, spot=put.spot.moved(ahead=3), face_down=True)

    first = next(index for index, group in enumerate(groups) if group.opens)
    return groups[:first] + [
        group._replace(actions=tuple(map(on_table, group.actions))) for group in groups[first:]
    ]


@habit("setup", "pushman", needs=("bare",))
def rows_touch(table):
    """The rows lie edge to edge, and their cards well apart."""
    placer = table.placer
    placer.starts = {row: Spot(-22, 3.3 * (at - 3.5)) for at, row in enumerate(placer.starts)}
    placer.pitch = 2.6
    placer.set_zone("discard", Spot(0, 22))


@habit("setup", "pushman", needs=("bare",), players={"pushman": (2, 3)})
def rows_fold_back(table):
    """A long row turns round, and comes back beside itself."""
    placer = table.placer
    for at, row in enumerate(placer.starts):
        placer.starts[row] = Spot(0, 0, 180 * (at % 2)).moved(6, 14 * (at // 2) - 19)

    def shape(row, index):
        line, step = divmod(index, 7)
        return 1.6 * (6 - step if line % 2 else step), 3.3 * line

    placer.shape = shape


@habit("between", "pushman", chance=0.1, times=2, needs=("bare",))
def rows_trade_places(table, turn):
    """Two rows are carried to each other's places, one of them by way of a free spot."""
    placer, rows = table.placer, table.rng.sample(row_numbers(turn.before), 2)
    first, second = (placer.starts[row] for row in rows)
    for row, new in ((rows[0], Spot(-30, 30)), (rows[1], first), (rows[0], second)):
        old, placer.starts[row] = placer.starts[row], new
        table.do(table.moved(placer.row(row), moves.carried(old, new), turn.seat))


@habit("parts", "pushman")
def push_left_by_row(table, turn, parts):
    """The push card stays beside the pile that it made."""
    if not turn.move or turn.move.verb not in ("push", "super"):
        return None
    placer, row = table.placer, turn.move.numbers[0]
    pile = placer.pile_spot(row, len(turn.after.at(f"row:{row}")) - 1)
    moved = table.moved(
        placer.at("used")[-1:], lambda lie: placer.near(pile.moved(ahead=1.8), 0.2, 0.1), turn.seat
    )
    return parts._replace(follow=parts.follow + together(moved))


@habit("setup", "pushman", never_with=("slip", "take-back", "push-first", "moved-card", "unearned-push"))
def hidden_slid_under(table):
    """At a push the end stays, and the card before it is slid beneath, which leaves a gap in the row."""
    placer = table.placer
    placer.slots = {}

    def slot(row, index):
        return placer.slots.get((row, index)) or (index and slot(row, index - 1) + 1)

    def slide_under(turn, parts):
        if not turn.move or turn.move.verb not in ("push", "super"):
            return None
        row = turn.move.numbers[0]
        old, new = (len(state.at(f"row:{row}")) - 1 for state in (turn.before, turn.after))
        end = slot(row, old)
        placer.slots = {key: at for key, at in placer.slots.items() if key[0] != row or key[1] < new} | {
            (row, new): end
        }
        *under, top = placer.at(f"row:{row}:{new}")
        slid = table.moved(under, lambda lie: placer.near(top.was.spot, 0.1, 0.2), turn.seat)
        return parts._replace(follow=together(slid + table.moved([top], lambda lie: top.was.spot, turn.seat)))

    placer.shape = lambda row, index: (slot(row, index) * placer.pitch, 0)
    table.hooks["parts"].append(slide_under)
