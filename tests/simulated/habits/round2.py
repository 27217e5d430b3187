"""The second round of further habits."""

from math import cos, sin

from engine.cards import colour, owner
from engine.games.parade.scoring import COLOURS
from engine.games.pushman.rows import row_numbers
from engine.layout import Spot
from tests.simulated.habits import moves
from tests.simulated.habits.registry import habit
from tests.simulated.placer import slid
from tests.simulated.pushman.placer import row_and_index
from tests.simulated.snapshots import Change
from tts_bridge.sim.players.actions import CardCopy, Put, together
from tts_bridge.sim.players.placer import ASIDE, offset

_WEEK = 7 * 24 * 3600


@habit("setup", "parade")
def ring_parade(table):
    """The parade curves round the deck."""
    placer, radius = table.placer, 9.5
    moves.make_room(table, 14)
    placer.head, placer.length, placer.pitch = Spot(0, -radius), 46, 3
    placer.shape = lambda along: (radius * sin(along / radius), radius * (1 - cos(along / radius)))
    placer.set_zone("deck", Spot(0, 0))


@habit("setup", "parade")
def parade_round_corner(table):
    """After some cards the parade turns a corner."""
    placer = table.placer
    moves.make_room(table, 16)
    bend = table.rng.randint(6, 8) * placer.pitch
    placer.head = placer.head.moved(6, -11)
    placer.shape = lambda along: (min(along, bend), 1.4 * max(0, along - bend))
    placer.length = bend + 17


@habit("setup", "parade", never_with=("gaps",))
def older_cards_slide_up(table):
    """Gaps are closed toward the newest card, so the parade creeps along until it is dragged back."""
    placer = table.placer

    def close_up(state, seat):
        parade = placer.parade(state)
        pitch = min(placer.pitch, placer.length / len(parade))
        start = max(0, placer.along(parade[-1]) - (len(parade) - 1) * pitch)
        start *= placer.along(parade[-1]) < placer.length - placer.pitch
        return [
            placer.record(lie._replace(seat=seat, spot=placer.on_line(start + index * pitch)))
            for index, lie in enumerate(parade)
            if abs(placer.along(lie) - start - index * pitch) > 0.3
        ]

    placer.close_up = close_up


@habit("setup", "parade")
def parade_laid_anew(table):
    """Now and then the parade is moved to another line, card by card."""
    moves.make_room(table, 7)

    def lay_anew(turn):
        if turn.number % 9 == 5:
            table.placer.head = slid(table.placer.head, 0, 6 if table.placer.head.z < 1 else -6)
            table.one_by_one(table.placer.close_up(turn.before, turn.seat, anew=True))

    table.hooks["between"].append(lay_anew)


@habit("parts", "parade", never_with=("clump",))
def played_card_stands_out(table, turn, parts):
    """The played card lies a little out of line until its cards are taken."""
    if not turn.is_play or turn.fault:
        return None
    *before, last = parts.lay
    put = last.actions[0]
    proud = last._replace(actions=(put._replace(spot=put.spot.moved(0.4, 1.9)),))
    return parts._replace(lay=[*before, proud], follow=parts.follow + together([put]))


@habit("setup", "parade")
def collection_in_a_row(table):
    """A collection is one overlapping row in the order of taking, much like a second parade."""
    moves.arrange_collections(table, lambda put, count: (1.1 * (count % 13) - 7, 2.5 - 3.3 * (count // 13)))


@habit("setup", "parade")
def collection_behind_hand(table):
    """The collections lie at the table's edge, behind the hands."""
    columns = moves.in_columns(table)
    moves.arrange_collections(table, lambda put, count: (columns(put, count)[0], columns(put, count)[1] - 19))


@habit("between", "parade", chance=0.15)
def majority_turned_early(table, turn):
    """A player turns the longest colour of the collection face down, or up again."""
    seat = table.anyone()
    lies = table.placer.at(f"area:{seat}")
    most = max(([lie for lie in lies if colour(lie.card) == shade] for shade in COLOURS), key=len)
    if len(most) < 2 or turn.before.last_turns is not None:
        return False
    table.do(table.moved(most, lambda lie: lie.spot, seat, face_down=not most[0].face_down))
    return True


@habit("between", "parade", chance=0.12)
def collection_through_hand(table, turn):
    """A player takes the collection into the hand to sort it, and lays it out again."""
    seat = table.anyone()
    lies = [lie._replace(seat=seat) for lie in table.placer.at(f"area:{seat}") if lie.source != "hand"]
    table.do(lie._replace(place=f"hand:{seat}", spot=table.placer.in_hand(seat)) for lie in lies)
    table.one_by_one(lies)


@habit("parts", "parade", never_with=("loose-end",))
def four_down_two_up(table, turn, parts):
    """All four last cards are laid face down by the collection. Two are thrown away from there."""
    if not turn.move or turn.is_play:
        return None
    puts, area = moves.arrivals(parts.lay), table.placer.spot_of(f"area:{turn.seat}")
    down = [
        put._replace(spot=area.moved(2.5 * at - 4, -3.5), face_down=True) if put.place == "discard" else put
        for at, put in enumerate(puts)
    ]
    return parts._replace(lay=together(down) + table.handle(put for put in puts if put.place == "discard"))


@habit("between", "parade", chance=0.15, times=1, players={"parade": (3, 4)}, never_with=("out-of-turn",))
def far_chair(table, turn):
    """A player moves to any free chair with all the cards, and keeps the old place in the order of play."""
    if turn.number <= 2 * len(table.planner.seats):
        return False
    seat, chair = table.anyone(), table.rng.choice(table.free_chairs())
    old, new = (table.placer.spot_of(f"area:{each}") for each in (seat, chair))
    table.do(moves.change_colour(table, seat, chair))
    table.placer.set_zone(f"area:{seat}", new)
    table.do(table.moved(table.placer.at(f"area:{seat}"), moves.carried(old, new), seat))
    return True


@habit("setup", never_with=("moved-card", "swap", "exchange", "unearned-push", "late-mend"))
def game_master(table):
    """Somebody in the black seat does all that is not playing a card."""
    table.guests.append("Black")
    table.hooks["route"].append(
        lambda put, stops: None if put.source == "hand" else [stop._replace(seat="Black") for stop in stops]
    )


@habit("between", chance=0.1, times=1)
def turns_grey(table, turn):
    """A player's connection drops. They come back as a spectator, and then sit down again."""
    seat = table.anyone()
    table.change(lambda taker: taker.present.update({"Grey": taker.present.pop(seat)}))
    table.do([moves.press("bookmark")], seconds=90)
    table.change(lambda taker: taker.present.update({seat: taker.present.pop("Grey")}))


@habit("between", chance=0.15)
def dropped_hand_card(table, turn):
    """A card slips out of a hand, lies face down on the table, and is picked up again."""
    seat = table.rng.choice(turn.before.seats)
    for lie in table.placer.at(f"hand:{seat}")[:1]:
        fallen = lie._replace(seat=seat, place=ASIDE, spot=lie.spot.moved(ahead=4.5), face_down=True)
        table.do([fallen], seconds=4)
        table.do([lie])


@habit("route", chance=0.5)
def draw_via_table(table, put, stops):
    """A card is pulled off the deck and dropped beside it, before it is taken into the hand."""
    if moves.is_draw(put):
        return [put._replace(place=ASIDE, spot=put.was.spot.moved(-2.6, 0.3), face_down=True), *stops]
    return None


@habit("between", chance=0.15, times=1, never_with=("shuffle",))
def deck_fanned_out(table, turn):
    """The deck is spread face down, so that everybody sees how much is left."""
    deck = moves.deck_of(table, turn.seat)
    if not 3 < len(deck) <= 30:
        return False
    origin = table.placer.spot_of(table.planner.game.deck(turn.seat))
    right, ahead = (-0.45, 0) if owner(deck[0].place) else (-0.1, 0.45)
    spots = {lie.copy: origin.moved(right * at, ahead * at) for at, lie in enumerate(deck)}
    table.do(table.moved(deck, lambda lie: spots[lie.copy], turn.seat))
    return True


@habit("between", chance=0.1, times=1)
def spare_deck(table, turn):
    """Somebody takes a second box of the game out of a bag. It lies unused."""
    spot, seat, cards = table.placer.aside(), table.anyone(), table.planner.game.cards
    puts = (Put(seat, CardCopy(card, 200 + at), ASIDE, spot, face_down=True) for at, card in enumerate(cards))
    table.do(map(table.placer.record, puts))


@habit("between", chance=0.5)
def bumped_cards(table, turn):
    """Cards near a busy hand are bumped a little, and settle again."""
    lies = table.rng.sample(cards := moves.open_cards(table), min(4, len(cards)))
    alone = [lie for lie in lies if sum(each.spot == lie.spot for each in table.placer.lies.values()) == 1]
    table.do(lie._replace(spot=table.placer.near(lie.spot, 0.2, 0.3), pose="flying") for lie in alone)
    table.do(lie._replace(spot=table.placer.near(lie.spot, 0.12, 0.2)) for lie in alone)


@habit("between", chance=0.08, times=1)
def resumed_next_week(table, turn):
    """The game is saved, played on for a turn, and loaded a week later. People come back one by one."""
    table.save("week")
    if not (other := table.planner.next(turn.previous, turn.seat)).after.over:
        table.perform(other)
    away = {}

    def a_week_later(taker):
        taker.time += _WEEK
        away.update({seat: taker.present.pop(seat) for seat in table.planner.seats[1:]})

    table.go_back("week")
    table.groups[-1] = table.groups[-1]._replace(actions=(*table.groups[-1].actions, Change(a_week_later)))
    for seat in table.planner.seats[1:]:
        table.change(lambda taker, seat=seat: taker.present.update({seat: away[seat]}))


@habit("deal")
def one_too_many_dealt(table, deal, puts):
    """Everybody is dealt a card too many, and gives it back before the first play."""
    table.do(puts)
    decks = {seat: table.planner.game.deck(seat) for seat in deal.after.seats}
    extra = {seat: table.placer.at(deck)[-1 - at] for at, (seat, deck) in enumerate(decks.items())}
    table.do(
        lie._replace(place=f"hand:{seat}", spot=table.placer.in_hand(seat), face_down=False)
        for seat, lie in extra.items()
    )
    table.one_by_one(lie._replace(seat=seat) for seat, lie in extra.items())


@habit("deal")
def opening_rearranged(table, deal, puts):
    """The open cards of the deal are moved into another order before anybody plays."""
    opening = [put for put in puts if not put.hand]
    spots = table.rng.sample([put.spot for put in opening], len(opening))
    table.do(put._replace(spot=spot) for put, spot in zip(opening, spots, strict=True))
    table.do(put for put in puts if put.hand)
    table.do(opening)


@habit("end")
def packed_away(table, last):
    """As soon as the game is over, the host ends it, and all cards are grouped and shuffled."""
    table.do([moves.press("end")] * (table.rng.random() < 0.5))
    table.sweep(last.history()[0])


@habit("setup", "pushman")
def curving_rows(table):
    """The rows all bend to one side as they grow."""
    placer = table.placer
    placer.starts = {
        row: Spot(0, 0, 360 * at / len(placer.starts)).moved(6) for at, row in enumerate(placer.starts)
    }
    for row, start in placer.starts.items():
        placer.set_zone(f"row:{row}", start.moved(11))
    placer.shape = lambda row, at: (20 * sin(at * placer.pitch / 20), 20 * (1 - cos(at * placer.pitch / 20)))


@habit("setup", "pushman")
def uneven_steps(table):
    """Some people overlap their cards, and some lay them apart."""
    steps = {row: [table.rng.uniform(1.3, 2.5) for _ in range(80)] for row in table.placer.starts}
    table.placer.shape = lambda row, index: (sum(steps[row][:index]), 0)
    moves.make_room(table, 8)


@habit("between", "pushman", never_with=("late-mend",))
def hidden_deleted(table, turn):
    """Hidden cards are deleted, or dropped into a bag."""
    if covered := moves.put_out(table, lambda lie: lie.spot, face_down=False):
        table.do([moves.vanish(covered)])


@habit("between", "pushman", never_with=("late-mend",))
def hidden_beside_row(table, turn):
    """Hidden cards are pulled out, and lie face down beside their row."""
    table.one_by_one(
        moves.put_out(table, lambda lie: table.placer.near(lie.spot.moved(ahead=1.9), 0.1, 0.1), True)
    )


@habit("placing", "pushman")
def push_turned_down(table, put, state):
    """Spent push cards go face down on one pile with the discards."""
    if put.place in ("used", "discard"):
        return put._replace(spot=table.placer.spot_of("discard"), face_down=True)
    return None


@habit("parts", "pushman", never_with=("draw-between",))
def laid_as_stack(table, turn, parts):
    """A pair or a run is dropped as one stack beyond the end, and then spread."""
    if not turn.move or len(turn.move.cards) < 2 or turn.fault:
        return None
    puts = moves.arrivals(parts.lay)
    row, index = max(map(row_and_index, puts))
    stack = together(put._replace(spot=table.placer.pile_spot(row, index + 1)) for put in puts)
    return parts._replace(lay=[stack[0]._replace(opens="play"), *table.handle(puts)])


@habit("between", "pushman", chance=0.1, times=2)
def row_moved_out(table, turn):
    """A row is dragged well outward, to make room in the middle."""
    row = table.rng.choice(row_numbers(turn.before))
    start = table.placer.starts[row]
    if offset(Spot(0, 0, start.angle), start)[0] > 8 or len(turn.before.at(f"row:{row}")) > 6:
        return False
    to = start.moved(table.rng.uniform(4, 7))
    table.do(moves.drag_row(table, row, to.x - start.x, to.z - start.z))
    return True
