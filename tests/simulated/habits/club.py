"""The habits of a games club."""

from engine.cards import kind
from engine.games.pushman.rows import row_numbers
from tests.simulated.habits import moves
from tests.simulated.habits.moves import FREE_CHAIR
from tests.simulated.habits.registry import habit
from tests.simulated.placer import slid
from tests.simulated.pushman.placer import row_and_index
from tests.simulated.snapshots import Change
from tts_bridge.sim.players.actions import ActionGroup, together
from tts_bridge.sim.players.handling import TurnParts


@habit("setup", "parade")
def wrap(table):
    """The parade goes on in a second line."""
    moves.make_room(table, 5)
    moves.in_lines(table, table.rng.randint(7, 10), table.rng.choice((-3.4, 3.4)))


@habit("between", "parade", chance=0.15)
def drag(table, turn):
    """The whole parade is dragged a little."""
    home = table.placer.spot_of("parade").moved(-table.placer.length / 2)
    to, head = slid(home, table.rng.uniform(-3, 3), table.rng.uniform(-2.8, 2.8)), table.placer.head
    table.do(moves.drag_parade(table, to.x - head.x, to.z - head.z))


@habit("parts", "parade", chance=0.5, never_with=("clump",))
def nudge(table, turn, parts):
    """Cards are pushed out of the line before they are taken, and sometimes one that goes back."""
    if not turn.is_play or table.owed:
        return None
    taken = moves.taken(table, turn)
    out = [lie.was._replace(seat=turn.seat, spot=slid(lie.was.spot, 0, 2.2)) for lie in taken]
    if not taken:
        lie = table.rng.choice(table.placer.parade(turn.before))._replace(seat=turn.seat)
        out = [lie._replace(spot=slid(lie.spot, 0, 2.3)), lie]
    return parts._replace(lay=parts.lay + [ActionGroup((put,)) for put in out])


@habit("between", chance=0.3, times=1, never_with=("shuffle",))
def deck_cut(table, turn):
    """The deck is cut, and stays in two piles."""
    deck, beside = table.placer.at(table.planner.game.deck(turn.seat)), table.placer.aside()
    table.do(table.moved(deck[len(deck) // 2 :], lambda lie: beside, turn.seat))


@habit("placing", "parade", never_with=("wrong-keep", "loose-end"))
def face_down_pile(table, put, state):
    """A collection is one face-down pile near the hand."""
    if kind(put.place) == "area" and put.source != "hand":
        return put._replace(spot=table.placer.spot_of(put.place).moved(ahead=-3), face_down=True)
    return None


@habit("placing", "parade")
def open_discard(table, put, state):
    """The cards that are not kept are thrown face up."""
    if put.place == "discard" and put.source == "hand":
        return put._replace(spot=table.placer.near(table.placer.spot_of("discard"), 2, 3), face_down=False)
    return None


@habit("rewrite")
def short_drop(table, groups):
    """A drawn card falls short of the hand, and lies there face down until its owner's next move."""
    return moves.delay_draws(table, groups, 0.25, lambda put: put.spot.moved(ahead=2.9))


@habit("between", chance=0.1, times=1)
def table_flip(table, turn):
    """Somebody flips the table, and the host rewinds."""
    table.save("flip")
    moves.flip_table(table)
    table.go_back("flip")


@habit("end")
def flip_after_score(table, last):
    """The loser flips the table, and the host may rewind to the final position."""
    table.save("flip")
    moves.flip_table(table)
    if table.rng.random() < 0.5:
        table.go_back("flip")


@habit("setup", players={"parade": (3, 4, 5, 6), "pushman": (3, 4)})
def anticlockwise(table):
    """The group plays the other way round."""
    planner = table.planner
    planner.seats = planner.seats[::-1]
    planner.openings.append(lambda deal: planner.play_for(deal, len(planner.seats) + 1))


@habit("setup", "parade", players=FREE_CHAIR)
def watcher(table):
    """Somebody is dealt in, and never plays."""
    table.guests.append(seat := table.rng.choice(table.free_chairs()))
    table.planner.openings.append(lambda deal: moves.with_deal(deal, moves.dealt_to(deal.after, seat)))


@habit("setup", "parade", players=FREE_CHAIR)
def late_joiner(table):
    """Somebody connects after a few plays, and is dealt in."""
    planner, seat = table.planner, table.rng.choice(table.free_chairs())
    ring = table.placer.chairs(table.habits)

    def join(deal):
        last = planner.play_for(deal, planner.rng.randint(2, 6))
        state = moves.dealt_to(last.after, seat)
        state = state._replace(seats=tuple(sorted((*state.seats, seat), key=ring.index)))
        joined = planner.meddle(last, seat, state._replace(due=state.after(last.seat)[0]))
        return planner.play_for(joined, len(state.seats))

    def connect(turn, parts):
        if len(turn.after.seats) > len(turn.before.seats):
            arrival = together([Change(lambda taker: taker.present.update({seat: "Latecomer"}))])
            return TurnParts([], arrival + table.handle(parts.follow[0].actions), [])
        return None

    planner.openings.append(join)
    table.hooks["parts"].append(connect)


@habit("setup", "parade", players={"parade": (3, 4, 5, 6)}, never_with=("drop-out", "helping"))
def leaver(table):
    """Somebody goes home. The host takes the seat out, and its cards are cleared away."""
    planner, seat = table.planner, table.rng.choice(table.planner.seats[1:])

    def leave(deal):
        last = planner.play_for(deal, len(planner.seats) + planner.rng.randint(0, 5))
        state = planner.game.leave(last.after, seat)
        cleared = state.at("discard") + state.hand(seat) + state.at(f"area:{seat}")
        state = state.put({"discard": cleared, f"hand:{seat}": (), f"area:{seat}": ()})
        return planner.play_for(planner.meddle(last, planner.seats[0], state), 2)

    def disconnect(turn, parts):
        if len(turn.after.seats) < len(turn.before.seats):
            gone = together([Change(lambda taker: taker.present.pop(seat))])
            taken_out = ActionGroup((moves.press("leave", seat=seat),), vital=True)
            return TurnParts([], [*gone, taken_out, *table.handle(parts.follow[0].actions)], [])
        return None

    planner.openings.append(leave)
    table.hooks["parts"].append(disconnect)


@habit("between", chance=0.15, times=1, players=FREE_CHAIR)
def seat_change(table, turn):
    """A player moves to the next chair, and brings the cards along."""
    if turn.number <= len(table.planner.seats):
        return False
    seat, chair = table.rng.choice(moves.next_chairs(table))
    table.one_by_one(moves.change_colour(table, seat, chair))
    for name in (name for name in ("area", "deck") if f"{name}:{seat}" in table.placer.zones):
        old, new = table.placer.spot_of(f"{name}:{seat}"), table.placer.spot_of(f"{name}:{chair}")
        table.placer.set_zone(f"{name}:{seat}", new)
        table.do(table.moved(table.placer.at(f"{name}:{seat}"), moves.carried(old, new), seat))
    return True


@habit("between", chance=0.1, times=1, never_with=("drop-out",))
def substitute(table, turn):
    """A player leaves, and somebody else takes over the seat."""
    seat = table.rng.choice(table.planner.seats[1:])
    table.change(lambda taker: taker.present.pop(seat))
    table.change(lambda taker: taker.present.update({seat: "Substitute"}))


@habit("setup")
def hotseat(table):
    """Everybody plays at one computer, so all seats have one id."""
    moves.from_now_on(
        table,
        lambda snapshot: snapshot | {"players": [each | {"id": "6c6adb"} for each in snapshot["players"]]},
    )


@habit("setup", "parade", never_with=("loose-end", "wrong-keep", "wrong-end", *moves.WRONG_HANDS))
def keep_stays_in_hand(table):
    """Everybody discards two and holds on to the others, and the host ends the game."""

    def discard_only(turn, parts):
        if turn.move and not turn.is_play:
            return TurnParts(
                table.handle(lie for lie in table.lies("discard") if lie.card in turn.spent), [], []
            )
        return None

    table.hooks["parts"].append(discard_only)
    table.finish = lambda last: table.do([moves.press("end")])


@habit("between", "pushman")
def clear_covered(table, turn):
    """Hidden cards are taken out, and thrown face down in the centre."""
    centre = table.placer.spot_of("discard")
    table.one_by_one(moves.put_out(table, lambda lie: table.placer.near(centre, 1.5, 1.5), face_down=True))


@habit("setup", "pushman")
def cover_offset(table):
    """The cards lie side by side, and a cover lets the card beneath peep out."""
    placer = table.placer
    placer.pitch = table.rng.uniform(2.3, 2.5)

    def peep(put, state):
        if kind(put.place) == "row" and placer.in_row(put.place):
            return put._replace(spot=placer.near(placer.pile_spot(*row_and_index(put)).moved(0.7), 0.15, 0.2))
        return None

    placer.adjustments.append(peep)


@habit("parts", "pushman", never_with=("push-first", "park"))
def push_on_row(table, turn, parts):
    """The push card is first laid at the end of its row, to show which is meant."""
    if not turn.move or turn.move.verb not in ("push", "super"):
        return None
    row, put = turn.move.numbers[0], table.placer.at("used")[-1]
    shown = put._replace(spot=table.placer.pile_spot(row, len(turn.before.at(f"row:{row}"))))
    return parts._replace(lay=together([shown]) + parts.lay)


@habit("between", "pushman", chance=0.15)
def row_drag(table, turn):
    """A whole row is dragged a little."""
    row = table.rng.choice(row_numbers(turn.before))
    home, start = table.placer.spot_of(f"row:{row}").moved(-11), table.placer.starts[row]
    to = home.moved(table.rng.uniform(-0.7, 2), table.rng.uniform(-0.4, 0.4))
    table.do(moves.drag_row(table, row, to.x - start.x, to.z - start.z))
