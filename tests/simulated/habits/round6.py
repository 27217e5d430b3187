"""The sixth round: TTS's own hotkeys, menus and lag, and how a club tidies its table."""

from itertools import groupby, pairwise
from math import dist

from engine.cards import colour, kind, value
from engine.games.parade.scoring import COLOURS
from engine.games.pushman.rows import is_hero, row_numbers
from engine.layout import Spot
from tests.simulated.habits import moves
from tests.simulated.habits.registry import habit
from tests.simulated.pushman.placer import row_and_index
from tests.simulated.snapshots import with_objects
from tts_bridge.sim.players.actions import ActionGroup, CardCopy, GoBack, Put, SavePoint, Shuffle, together
from tts_bridge.sim.players.handling import TurnParts
from tts_bridge.sim.players.placer import ASIDE, centre, offset


def _is_calm(table, turn):
    """Whether it is a right play, made while nobody else is moving cards."""
    return turn.is_play and not turn.fault and not table.owed


def _laid(parts):
    """The cards that go from the hand to the parade or a row."""
    puts = moves.arrivals(parts.lay)
    return [put for put in puts if put.source == "hand" and kind(put.place) in ("parade", "row")]


def _unplayed(table, turn):
    """The cards that stay in the hand through this turn, but for push cards: one put down is played."""
    hand = [lie for lie in table.placer.at(f"hand:{turn.seat}") if lie.card not in turn.drew]
    return [lie for lie in hand if table.planner.game.id == "parade" or is_hero(lie.card)]


def _in_hand(table, put, seat):
    return put._replace(place=f"hand:{seat}", spot=table.placer.in_hand(seat), face_down=False)


def _opening(parts, groups):
    """These groups in place of those that lay the cards."""
    return [groups[0]._replace(opens=parts.lay[0].opens), *groups[1:]]


@habit("between", chance=0.2, times=1)
def whole_deck_into_hand(table, turn):
    """A long click takes the whole deck into the hand. It is grouped, put back and shuffled."""
    seat = turn.previous.seat
    deck = [lie._replace(seat=seat) for lie in moves.deck_of(table, seat)]
    if len(deck) < 2:
        return False
    table.do((_in_hand(table, lie, seat) for lie in deck), seconds=6)
    table.do([*deck, Shuffle(seat, deck[0].copy)])
    return True


@habit("between", chance=0.2, times=2)
def deck_turned_face_up(table, turn):
    """Somebody presses F over the deck. It is turned back, and shuffled because a card was seen."""
    deck = [lie._replace(seat=turn.seat) for lie in moves.deck_of(table, turn.seat)]
    if len(deck) < 2:
        return False
    table.do((lie._replace(face_down=False) for lie in reversed(deck)), seconds=3)
    table.do([*deck, Shuffle(turn.seat, deck[0].copy)])
    return True


@habit("between", chance=0.25, times=2)
def dealt_to_all_by_mistake(table, turn):
    """A click on Deal instead of Shuffle gives everybody a card. They all put it back."""
    seats, deck = turn.before.seats, moves.deck_of(table, turn.seat)
    if len(deck) <= len(seats):
        return False
    dealt = [lie._replace(seat=seat) for lie, seat in zip(reversed(deck), seats, strict=False)]
    table.do((_in_hand(table, lie, lie.seat) for lie in dealt), seconds=5)
    table.one_by_one([*table.rng.sample(dealt, len(dealt)), Shuffle(turn.seat, deck[0].copy)])
    return True


@habit("route", chance=0.12)
def draw_to_wrong_hand(table, put, stops):
    """The wrong colour is picked in the Deal menu, and that player passes the card on."""
    if not moves.is_draw(put):
        return None
    other = table.rng.choice([seat for seat in table.planner.seats if seat != put.hand])
    return [_in_hand(table, put, other), *(stop._replace(seat=other) for stop in stops)]


@habit("route", chance=0.15)
def lag_snaps_back(table, put, stops):
    """With lag, a card arrives, jumps back to where it came from, and has to be moved again."""
    return [*stops, put.was._replace(seat=put.seat), stops[-1]]


@habit("route", chance=0.2)
def play_lands_on_deck(table, put, stops):
    """A played card is let go too early, and lies face up on the deck before it is carried on."""
    is_played = put.source == "hand" and kind(put.place) in ("parade", "row")
    if not is_played or not (deck := moves.deck_of(table, put.was.hand)):
        return None
    return [put._replace(place=ASIDE, spot=table.placer.near(deck[0].spot, 0.6, 0.6)), *stops]


@habit("rewrite")
def next_card_held_ready(table, groups):
    """An impatient player holds the next card over the table all through the turn before."""
    ready = {}
    for start, end in pairwise(index for index, group in enumerate(groups) if group.opens):
        put, actions = moves.sole_put(groups[end]), [a for group in groups[start:end] for a in group.actions]
        if not (put and put.was.hand) or table.rng.random() < 0.5:
            continue
        is_waiting = not any(moves.uses_hand(group, put.was.hand) for group in groups[start:end])
        if is_waiting and all(isinstance(a, Put) and a.copy != put.copy for a in actions):
            spot = put.was.spot.moved(ahead=12)
            ready[start] = together([put._replace(seat=put.was.hand, spot=spot, pose="held", face_down=True)])
    return [each for index, group in enumerate(groups) for each in (*ready.get(index, ()), group)]


@habit("parts", chance=0.2, never_with=("draw-between",))
def second_card_comes_along(table, turn, parts):
    """Another hand card is still selected, and lands beyond the play. It is taken back at once."""
    laid, others = _laid(parts), _unplayed(table, turn)
    if not (_is_calm(table, turn) and laid and others):
        return None
    other = table.rng.choice(others)._replace(seat=turn.seat)
    stray = other._replace(place=ASIDE, spot=laid[-1].spot.moved(2.3))
    return parts._replace(lay=_opening(parts, together([*laid, stray]) + together([other])))


@habit("parts", chance=0.15, times=2)
def break_in_mid_turn(table, turn, parts):
    """A player lays a card, is called away for a quarter of an hour, and then finishes the turn."""
    if not (_is_calm(table, turn) and parts.lay and (parts.follow or parts.draw)):
        return False
    return TurnParts([*parts.lay, ActionGroup((), 900), *parts.follow, *parts.draw], [], [])


@habit("parts", chance=0.15, times=2)
def undo_in_mid_turn(table, turn, parts):
    """The host presses Ctrl+Z, which lands in the middle of the last turn. Its rest is done again."""
    rest = parts.follow + parts.draw
    if not (_is_calm(table, turn) and parts.lay and rest) or turn.after.over:
        return False
    undone = [*together([SavePoint("undo")]), *rest, ActionGroup((GoBack("undo"),), vital=True)]
    return TurnParts(parts.lay + undone + rest, [], [])


@habit("between", chance=0.85, never_with=("foreign", "out-of-turn"))
def turn_card_passed(table, turn):
    """A marker card is handed to whoever is next, unless people forget."""
    spot = table.placer.spot_of(f"hand:{turn.seat}").moved(-8.8, 3.5)
    table.do([Put(turn.previous.seat, CardCopy("First player"), ASIDE, spot)])


@habit("deal")
def rules_card_in_hand(table, deal, puts):
    """Most players keep a summary of the rules among their hand cards."""
    table.do(puts)
    table.one_by_one(
        Put(seat, CardCopy("Rules summary", number), f"hand:{seat}", table.placer.in_hand(seat))
        for number, seat in enumerate(deal.after.seats[1:], 1)
    )


@habit("between", chance=0.15, times=1)
def table_made_larger(table, turn):
    """The host enlarges the table. The hands move outward, and all else stays where it lies."""

    def enlarged(snapshot):
        hands = {zone["name"]: zone for zone in snapshot["zones"] if kind(zone["name"]) == "hand"}

        def outward(thing, name):
            if name not in hands:
                return thing
            spot = centre(hands[name])._replace(x=thing["x"], z=thing["z"]).moved(ahead=-9)
            return thing | {"x": round(spot.x, 2), "z": round(spot.z, 2)}

        zones = [outward(zone, zone["name"]) for zone in snapshot["zones"]]
        return with_objects(snapshot | {"zones": zones}, lambda it: outward(it, f"hand:{it.get('hand')}"))

    moves.from_now_on(table, enlarged)


@habit("setup", "parade", never_with=("wrong-place", "slip"))
def deck_heads_parade(table):
    """The deck lies in line with the parade, right before its oldest card."""
    table.placer.set_zone("deck", table.placer.head.moved(-2.6))


@habit("setup", "parade", never_with=("gaps",))
def parade_kept_centred(table):
    """After each turn the parade is spaced evenly about the table's middle, so both its ends move."""
    placer = table.placer

    def close_up(state, seat):
        parade = placer.parade(state)
        pitch = min(3, placer.length / len(parade))
        start = (placer.length - pitch * (len(parade) - 1)) / 2
        return [
            placer.record(lie._replace(seat=seat, spot=placer.on_line(start + at * pitch)))
            for at, lie in enumerate(parade)
        ]

    placer.close_up = close_up


@habit("between", "parade", chance=0.25, needs=("gaps",))
def parade_grouped_and_spread(table, turn):
    """To close its gaps, the parade is grouped with G, and laid out again with Spread."""
    parade, seat = table.placer.parade(turn.before), table.anyone()
    table.do(lie._replace(seat=seat, spot=parade[len(parade) // 2].spot) for lie in parade)
    table.do(table.placer.close_up(turn.before, seat, anew=True))


@habit("deal", "parade")
def parade_dealt_from_hand(table, deal, puts):
    """The dealer draws six more cards than the others, and lays the parade from the hand."""
    dealer, parade = table.anyone(), [put for put in puts if not put.hand]
    table.do(put for put in puts if put.hand)
    table.do(_in_hand(table, put, dealer) for put in parade)
    table.one_by_one(put._replace(seat=dealer) for put in parade)


@habit("parts", "parade", chance=0.5, never_with=("clump",))
def takes_before_laying(table, turn, parts):
    """A player names the card, takes what is due, and only then lays it."""
    if not (_is_calm(table, turn) and moves.taken(table, turn)):
        return None
    return parts._replace(lay=_opening(parts, parts.follow + parts.lay), follow=[])


@habit("parts", "parade", chance=0.6, never_with=("clump",))
def counts_with_played_card(table, turn, parts):
    """The played card is walked back along the safe cards, rests by the last, and then goes to the end."""
    line = turn.before.at("parade")
    if not _is_calm(table, turn) or not 0 < (safe := value(turn.spent[0])) < len(line):
        return None
    lies = table.placer.at("parade") + [lie.was for lie in moves.taken(table, turn)]
    spots, put = {lie.card: lie.spot.moved(ahead=3.3) for lie in lies}, _laid(parts)[0]
    stops = [put._replace(spot=spots[line[-1]], pose="held"), put._replace(spot=spots[line[-safe]]), put]
    return parts._replace(lay=_opening(parts, [ActionGroup((stop,), 2) for stop in stops]))


@habit("parts", "parade", chance=0.5, never_with=("clump",))
def safe_cards_turned_down(table, turn, parts):
    """The safe cards are selected and turned face down, until the others have been taken."""
    if not (_is_calm(table, turn) and moves.taken(table, turn)):
        return None
    older = table.placer.parade(turn.after)[:-1]
    safe = [lie._replace(seat=turn.seat) for lie in older[len(older) - value(turn.spent[0]) :]]
    down = together(lie._replace(face_down=True) for lie in safe)
    return parts._replace(lay=parts.lay + down + parts.follow + together(safe), follow=[])


@habit("between", "parade", never_with=("stacks",))
def columns_in_number_order(table, turn):
    """A new card is sorted into its colour's column by number, and the higher ones move down."""
    for seat in turn.before.seats:
        area = table.placer.spot_of(f"area:{seat}")
        lies = sorted(table.placer.at(f"area:{seat}"), key=lambda lie: (colour(lie.card), value(lie.card)))
        for _, cards in groupby(lies, lambda lie: colour(lie.card)):
            column = list(cards)
            spots = sorted((lie.spot for lie in column), key=lambda spot, at=area: -offset(at, spot)[1])
            if spots != [lie.spot for lie in column]:
                puts = (lie._replace(seat=seat, spot=spot) for lie, spot in zip(column, spots, strict=True))
                table.do(map(table.placer.restate, puts))


@habit("setup", "parade", never_with=("stacks",))
def taken_cards_sorted_later(table):
    """Taken cards wait in a short row between parade and collection, until their owner's next turn."""
    placer = table.placer
    moves.make_room(table, 6)

    def waiting(place):
        return [lie for lie in placer.at(place) if offset(placer.spot_of(place), lie.spot)[1] > 7]

    def pull_out(put, state):
        if put.source != "parade" or kind(put.place) != "area":
            return None
        spot = placer.spot_of(put.place).moved(1.4 * len(waiting(put.place)) - 3, 9)
        return put._replace(spot=placer.near(spot, 0.2, 0.4))

    def in_column(lie):
        column = [other for other in placer.same_colour(lie) if other not in waiting(lie.place)]
        right = 2.6 * (COLOURS.index(colour(lie.card)) - 2.5)
        return placer.near(placer.spot_of(lie.place).moved(right, 3.4 - 0.65 * len(column)), 0.15, 0.05)

    def sort(seats):
        for seat in seats:
            table.one_by_one(table.moved(waiting(f"area:{seat}"), in_column, seat))

    placer.adjustments.append(pull_out)
    table.hooks["between"].append(lambda turn: sort([turn.seat]))
    table.hooks["end"].append(lambda last: sort(last.after.seats))


@habit("setup", "parade", never_with=("loose-end", "wrong-keep", "wrong-end"))
def keeps_shown_in_middle(table):
    """The kept cards are pushed forward as in a showdown, turned there, and only then taken home."""
    placer = table.placer

    def kept(place):
        return [lie for lie in placer.at(place) if lie.source == "hand"]

    def push_forward(put, state):
        if put.source != "hand" or kind(put.place) != "area":
            return None
        return put._replace(spot=placer.spot_of(put.place).moved(2.4 * len(kept(put.place)) - 1.2, 7))

    def take_home(last):
        for seat in last.after.seats:
            for lie in kept(f"area:{seat}"):
                home = placer.near(placer.arrangement(lie, last.after), 0.15, 0.05)
                table.do([placer.restate(lie._replace(seat=seat, spot=home))])

    placer.adjustments.append(push_forward)
    table.hooks["end"].append(take_home)


@habit("deal", "pushman")
def starter_exchanged(table, deal, puts):
    """Having seen the others' starters, a player puts one back into the deck and lays another."""
    seats = {team: seat for seat, team in deal.after.teams.items()}
    starters = [put._replace(seat=seats[colour(put.card)]) for put in puts if not put.hand]
    final = starters.pop(table.rng.randrange(len(starters)))
    first = table.rng.choice([lie for lie in moves.deck_of(table, final.seat) if is_hero(lie.card)])
    table.do([*starters, final._replace(copy=first.copy)], seconds=10)
    table.one_by_one([first._replace(seat=final.seat), final, Shuffle(final.seat, first.copy)])
    table.do(put for put in puts if put.hand)


@habit("parts", "pushman", chance=0.8, never_with=("draw-between",))
def play_laid_out_first(table, turn, parts):
    """A pair or a run is put in order face up before its player, and carried to the row as one."""
    if len(laid := _laid(parts)) < 2 or turn.fault:
        return None
    hand = table.placer.spot_of(f"hand:{turn.seat}")
    shown = [put._replace(place=ASIDE, spot=hand.moved(1.4 * at - 4, 6)) for at, put in enumerate(laid)]
    return parts._replace(lay=_opening(parts, [ActionGroup((put,), 2) for put in shown] + together(laid)))


@habit("parts", "pushman", chance=0.5, never_with=("push-first",))
def grouped_wrong_way_up(table, turn, parts):
    """A push is made with G, which leaves the wrong card on top. The end is pulled out and laid on it."""
    if not (_is_calm(table, turn) and turn.move.verb in ("push", "super") and parts.follow):
        return None
    place = moves.arrivals(parts.follow)[-1].place
    spot = table.placer.in_row(place)[0].spot
    *under, end = table.moved(table.placer.in_row(place), lambda lie: spot, turn.seat)
    lifted = end._replace(spot=spot.moved(2), pose="held")
    return parts._replace(follow=[ActionGroup((end, *under), 3), *together([lifted]), *together([end])])


@habit("between", "pushman", chance=0.1, times=2)
def row_grouped_by_accident(table, turn):
    """G makes one stack of a selected row. It is laid out again from the top, so from the end inward."""
    row = max((table.placer.row(number) for number in row_numbers(turn.before)), key=len)
    lies = [lie._replace(seat=turn.seat) for lie in row]
    piles = [list(pile) for _, pile in groupby(lies, row_and_index)]
    if len(piles) < 3:
        return False
    table.do((lie._replace(spot=lies[0].spot) for lie in lies), seconds=5)
    for pile in reversed(piles):
        table.do(pile)
    return True


@habit("setup", "pushman")
def best_card_sticks_out(table):
    """In each longer row the highest card is pushed a little to the side, until another beats it."""
    placer, side = table.placer, 0.9
    placer.best = {}
    placer.shape = lambda row, index: (index * placer.pitch, side * (placer.best.get(row) == index))

    def shift(row, index, ahead):
        return table.moved(placer.in_row(f"row:{row}:{index}"), lambda lie: lie.spot.moved(ahead=ahead))

    def mark_best(turn):
        for row in row_numbers(turn.before):
            values = [value(card) for card in turn.before.at(f"row:{row}")]
            old, new = placer.best.get(row), values.index(max(values))
            if len(values) > 2 and new != old:
                placer.best[row] = new
                table.do(shift(row, old, -side) + shift(row, new, side))

    table.hooks["between"].append(mark_best)


@habit("setup", "pushman", needs=("bare",))
def rows_swung_round(table):
    """Now and then a row of the star is selected, and turned one notch about its starter."""
    placer = table.placer
    star = {row: Spot(0, 0, 360 * at / len(placer.starts)).moved(7) for at, row in enumerate(placer.starts)}
    placer.starts = dict(star)

    def swing(turn):
        row = table.rng.choice(row_numbers(turn.before))
        old = placer.starts[row]
        new = old._replace(angle=star[row].angle + table.rng.choice((-15, 15)) * (old == star[row]))
        clear = (dist(lie.spot[:2], new.moved(at)[:2]) > 3.6 for lie in placer.at(ASIDE) for at in range(30))
        if table.rng.random() < 0.25 and all(clear):
            placer.starts[row] = new
            table.do(table.moved(placer.row(row), moves.carried(old, new)))

    table.hooks["between"].append(swing)


@habit("setup", "pushman", never_with=("late-mend",))
def hidden_piled_behind_starter(table):
    """Each row's hidden cards are kept face down in a pile, in line with it and just before its starter."""
    placer = table.placer
    placer.starts = {row: start.moved(3) for row, start in placer.starts.items()}

    def pile(lie):
        return placer.starts[row_and_index(lie)[0]].moved(-2.6)

    table.hooks["between"].append(lambda turn: table.one_by_one(moves.put_out(table, pile, face_down=True)))


@habit("setup", "pushman")
def pushes_in_a_line(table):
    """Spent push cards are laid in an overlapping line, like one more row, so that they can be counted."""
    placer, middle = table.placer, Spot(-28, 32)
    placer.zones["discard"] = middle.zone("discard", 32, 5)

    def in_line(put, state):
        if put.place == "used":
            return put._replace(spot=placer.near(middle.moved(1.2 * len(placer.at("used")) - 10), 0.1, 0.2))
        return put._replace(spot=placer.near(middle.moved(-14), 0.4, 0.4)) if put.place == "discard" else None

    placer.adjustments.append(in_line)


@habit("between", "pushman", chance=0.3)
def spent_pushes_boxed(table, turn):
    """A tidy player drops the spent push cards face down on the cards that were left out at the deal."""
    placer = table.placer
    box = next((lie.spot for lie in placer.at(ASIDE) if lie.card in table.planner.game.cards), None)
    box = box or next((lie.spot for lie in placer.at("used") if lie.face_down), None) or placer.aside()
    spent = [lie for lie in placer.at("used") if lie.spot != box]
    table.do(table.moved(spent, lambda lie: box, face_down=True))
