"""The first round of further habits."""

from engine.cards import colour, kind, owner, value
from engine.games.pushman.rules import TEAMS
from engine.layout import Spot
from tests.simulated.habits import moves
from tests.simulated.habits.moves import FREE_CHAIR
from tests.simulated.habits.registry import habit
from tests.simulated.pushman.placer import row_and_index
from tests.simulated.snapshots import Change
from tts_bridge.sim.players.actions import CardCopy, Put, Shuffle, together
from tts_bridge.sim.players.placer import ASIDE


@habit("setup", "parade")
def snake(table):
    """The parade turns round, and comes back in a second line."""
    moves.make_room(table, 6)
    moves.in_lines(table, table.rng.randint(6, 9), table.rng.choice((-3.6, 3.6)), back_and_forth=True)


@habit("setup", "parade")
def tight_parade(table):
    """The parade's cards overlap, so that only their corners show."""
    table.placer.pitch = table.rng.uniform(0.8, 1.1)


@habit("setup", "parade")
def staggered_parade(table):
    """Every other card of the parade lies higher, to save room."""
    pitch = table.placer.pitch = 1.5
    table.placer.shape = lambda along: (along, 1.6 * (round(along / pitch) % 2) - 0.8)


@habit("parts", "parade", chance=0.6, never_with=("clump",))
def count_off(table, turn, parts):
    """The cards that are not safe are slid away from the safe ones, and back when the taking is done."""
    if not turn.is_play or table.owed:
        return None
    line = turn.before.at("parade")
    exposed = line[: max(0, len(line) - value(turn.move.cards[0]))]
    staying = [lie._replace(seat=turn.seat) for lie in table.lies("parade") if lie.card in exposed]
    leaving = [lie.was._replace(seat=turn.seat) for lie in moves.taken(table, turn) if lie.card in exposed]
    apart = together(lie._replace(spot=lie.spot.moved(-2)) for lie in staying + leaving)
    return parts._replace(lay=parts.lay + apart, follow=parts.follow + together(staying))


@habit("parts", "parade", never_with=("clump", "draw-first"))
def take_as_stack(table, turn, parts):
    """Taken cards are grouped, carried home as one stack, and spread there."""
    taken = moves.taken(table, turn) if turn.is_play else []
    if len(taken) < 2:
        return None
    home = table.placer.spot_of(taken[0].place).moved(ahead=-2)
    stops = [[lie._replace(spot=spot) for lie in taken] for spot in (taken[0].was.spot, home)]
    return parts._replace(follow=[*together(stops[0]), *together(stops[1]), *table.handle(taken)])


@habit("placing", "parade")
def face_up_pile(table, put, state):
    """A collection is one face-up pile."""
    if kind(put.place) == "area" and put.source != "hand":
        return put._replace(spot=table.placer.spot_of(put.place))
    return None


@habit("between", "parade", chance=0.12)
def sort_collection(table, turn):
    """A player lays out the collection anew, card by card, with the colours in another order."""
    seat = table.anyone()
    lies = sorted(table.placer.at(f"area:{seat}"), key=lambda lie: value(lie.card))
    colours, area = sorted({colour(lie.card) for lie in lies}), table.placer.spot_of(f"area:{seat}")
    table.rng.shuffle(colours)

    def spot(lie):
        column = [each for each in lies if colour(each.card) == colour(lie.card)]
        return area.moved(2.5 * colours.index(colour(lie.card)) - 6, 1 - 0.6 * column.index(lie))

    table.one_by_one(table.moved(lies, spot, seat))


@habit("setup", "parade")
def hidden_collections(table):
    """Each collection lies in its owner's hidden zone until the keeps are shown."""
    moves.mark(table, lambda put: {"hidden": kind(put.place) == "area" and put.pose == "resting"})
    table.hooks["end"].append(lambda last: moves.every_object(table, lambda seen: seen | {"hidden": False}))


@habit("placing", "parade")
def open_keep(table, put, state):
    """The kept cards are laid face up at once."""
    return put._replace(face_down=False) if kind(put.place) == "area" else None


@habit("between", "parade", chance=0.15, times=1, players=FREE_CHAIR)
def collection_left_behind(table, turn):
    """A player takes the next colour, and brings only the hand. The collection goes on where it was."""
    if turn.number <= 2 * len(table.planner.seats):
        return False
    seat, chair = table.rng.choice(moves.next_chairs(table))
    moves.arrange_collections(table, moves.in_columns(table))
    table.do(moves.change_colour(table, seat, chair))
    return True


@habit("between", chance=0.3)
def hand_sorting(table, turn):
    """Somebody lifts a card out of the hand, and puts it back at another end."""
    table.catch_up()
    seat = table.rng.choice(turn.before.seats)
    for lie in table.placer.at(f"hand:{seat}")[:1]:
        lifted = lie._replace(seat=seat, spot=lie.spot.moved(ahead=3), pose="held")
        table.one_by_one([lifted, *table.moved([lie], lambda lie: table.placer.in_hand(seat), seat)])


@habit("between", chance=0.25)
def lift_and_replace(table, turn):
    """Somebody picks up an open card, or the top of the deck, and puts it back."""
    lie = table.rng.choice(moves.open_cards(table) + moves.deck_of(table, turn.seat)[-1:] * 4)
    lie = lie._replace(seat=table.anyone())
    table.one_by_one([lie._replace(spot=table.placer.near(lie.spot, 3, 3), pose="held"), lie])


@habit("between", chance=0.1, times=3)
def deck_moved(table, turn):
    """The deck is dragged somewhere handier."""
    place = table.planner.game.deck(turn.seat)
    old, new = table.placer.spot_of(place), table.placer.aside()
    if owner(place):
        new = table.placer.spot_of(f"hand:{turn.seat}").moved(table.rng.uniform(-9, 9), 7)
    table.do(moves.drag_place(table, place, new.x - old.x, new.z - old.z, turn.seat))


@habit("between", chance=0.1, times=2)
def falls_off_table(table, turn):
    """An open card is knocked off the table. TTS drops it in the middle, and somebody puts it back."""
    lie = table.rng.choice(moves.open_cards(table))._replace(seat=table.anyone())
    table.do([lie._replace(spot=Spot(70, 55), pose="flying")])
    table.do([lie._replace(spot=Spot(0.3, 0.2), pose="flying")])
    table.do([lie._replace(spot=table.placer.aside(), face_down=table.rng.random() < 0.5)])
    table.do([lie])


@habit("between", chance=0.1, times=2)
def pasted_copy(table, turn):
    """Somebody pastes a copy of an open card by accident. It lies there, or is deleted."""
    card = table.rng.choice(moves.open_cards(table)).card
    copy = Put(table.anyone(), CardCopy(card, 100 + turn.number), ASIDE, table.placer.aside())
    table.do([table.placer.record(copy)])
    if table.rng.random() < 0.4:
        table.do([moves.vanish([copy])])


@habit("setup")
def odd_sizes(table):
    """Some cards were scaled up or down by accident."""
    cards = sorted(set(table.planner.game.cards))
    widths = {card: table.rng.choice((1.6, 2.8, 3.3)) for card in table.rng.sample(cards, 6)}
    moves.mark(table, lambda put: {"width": widths.get(put.card) if kind(put.place) != "deck" else None})


@habit("setup", never_with=("swap", "unearned-push"))
def nobody_moved(table):
    """The script never learns who moved a card."""
    moves.mark(table, lambda put: {"moved_by": None})


@habit("between", chance=0.08)
def reload(table, turn):
    """The host saves the game, and loads it straight away."""
    table.save("reload")
    table.go_back("reload")


@habit("between", chance=0.2)
def passers_by(table, turn):
    """Spectators come and go, in grey or in a free chair, and the host sets bookmarks."""
    seat = table.rng.choice(["Grey", *table.free_chairs()])
    table.change(lambda taker: taker.present.pop(seat, None) or taker.present.update({seat: f"Guest {seat}"}))
    table.do([moves.press("bookmark")] * (table.rng.random() < 0.3))


@habit("setup")
def renames(table):
    """Players change their names in mid-game. Their ids stay."""

    def with_ids(snapshot):
        return snapshot | {"players": [each | {"id": f"id-{each['seat']}"} for each in snapshot["players"]]}

    def rename(turn):
        if turn.number % 9 == 0:
            table.do([Change(lambda taker: taker.present.update({turn.seat: f"Player {turn.number}"}))])

    moves.from_now_on(table, with_ids)
    table.hooks["between"].append(rename)


@habit("deal")
def redeal(table, deal, puts):
    """The hands are dealt, thrown in before anybody plays, and dealt again."""
    hands = [put for put in puts if put.hand]
    decks = {put.was.place: table.placer.at(put.was.place) for put in hands}
    wrong = [(put, decks[put.was.place].pop()) for put in hands]
    table.do(put for put in puts if not put.hand)
    table.do(put._replace(copy=lie.copy) for put, lie in wrong)
    table.one_by_one(lie._replace(seat=put.hand) for put, lie in wrong)
    table.do({lie.place: Shuffle(deal.seat, lie.copy) for _, lie in wrong}.values())
    table.do(hands)


@habit("deal")
def dealt_on_table(table, deal, puts):
    """Each hand is dealt as a face-down pile before its player, who then picks it up."""
    hands = [put for put in puts if put.hand]
    piles = {put.hand: table.placer.spot_of(put.place).moved(-3, 5) for put in hands}
    table.one_by_one(put._replace(place=ASIDE, spot=piles[put.hand], face_down=True) for put in hands)
    table.one_by_one(put for put in puts if not put.hand)
    for seat in piles:
        table.do(put._replace(seat=seat) for put in hands if put.hand == seat)


@habit("end")
def count_by_moving(table, last):
    """To add up the score, people drag the open cards into new heaps."""
    heaps = [table.placer.aside() for _ in range(4)]
    for lie in table.rng.sample(cards := moves.open_cards(table), min(15, len(cards))):
        table.one_by_one(table.moved([lie], lambda lie: table.placer.near(table.rng.choice(heaps), 1, 1)))


@habit("setup", "pushman", needs=("bare",))
def parallel_rows(table):
    """All rows lie one above another, and grow the same way."""
    placer = table.placer
    placer.starts = {row: Spot(-8, 4.2 * (at - 3.5)) for at, row in enumerate(placer.starts)}
    placer.set_zone("discard", Spot(-16, 0))


@habit("setup", "pushman")
def wide_rows(table):
    """A row's cards lie apart, with a gap between them."""
    table.placer.pitch = table.rng.uniform(2.5, 2.9)
    moves.make_room(table, 14)


@habit("placing", "pushman", never_with=("stacks",))
def offset_by_team(table, put, state):
    """Each team's cards stick out to one side of the row, so that they are easy to add up."""
    if kind(put.place) != "row":
        return None
    table.placer.pitch = 2.0
    spot = table.placer.pile_spot(*row_and_index(put))
    side = -0.45 if TEAMS.index(colour(put.card)) % 2 else 0.45
    return put._replace(spot=table.placer.near(spot.moved(ahead=side), 0.1, 0.05))


@habit("between", "pushman", never_with=("stacks", "late-mend"))
def hidden_turned_over(table, turn):
    """A hidden card is turned face down, and stays beneath."""
    for place in dict.fromkeys(lie.place for lie in table.placer.covered() if not lie.face_down):
        *under, top = table.placer.at(place)
        table.do([*table.moved(under, lambda lie: lie.spot, face_down=True), top])


@habit("placing", "pushman")
def pushes_kept_at_home(table, put, state):
    """Spent push cards and discards lie face up beside their owner's deck."""
    if put.place in ("used", "discard") and put.source == "hand":
        home = table.placer.spot_of(f"deck:{put.was.hand}").moved(4, 2)
        return put._replace(spot=table.placer.near(home, 0.8, 0.8), face_down=False)
    return None


@habit("parts", "pushman", never_with=("draw-between",))
def laid_at_once(table, turn, parts):
    """A pair or a run is picked up together and dropped together, and the draws are typed as one number."""
    if not turn.move or len(turn.move.cards) < 2:
        return None
    lay, draw = (together(moves.arrivals(groups)) for groups in (parts.lay, parts.draw))
    return parts._replace(lay=[lay[0]._replace(opens="play")], draw=draw)


@habit("route", "pushman", chance=0.7)
def cover_in_two_steps(table, put, stops):
    """A cover is laid beside the end, and then slid over it."""
    if put.source == "hand" and kind(put.place) == "row" and len(table.placer.at(put.place)) > 1:
        row, index = row_and_index(put)
        return [put._replace(spot=table.placer.pile_spot(row, index + 1)), put]
    return None
