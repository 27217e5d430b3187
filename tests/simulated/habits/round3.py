"""The third round of further habits."""

from engine.cards import colour, kind
from engine.games.parade.scoring import COLOURS
from engine.games.pushman.rows import row_numbers
from engine.layout import Spot
from tests.simulated.habits import moves
from tests.simulated.habits.moves import FREE_CHAIR
from tests.simulated.habits.registry import habit
from tests.simulated.placer import slid
from tests.simulated.pushman.placer import row_and_index
from tests.simulated.snapshots import Change
from tts_bridge.sim.players.actions import ActionGroup, GoBack, Put, SavePoint, together
from tts_bridge.sim.players.placer import ASIDE


@habit("setup", "parade")
def parade_across(table):
    """The parade runs across the table, whatever its zone says."""
    placer = table.placer
    moves.make_room(table, 16)
    placer.head, placer.length = Spot(0, 0, table.rng.choice((55, 90, 120, 270))).moved(-16), 31


@habit("setup", "parade")
def careless_parade(table):
    """Cards are dropped at uneven steps, and the line wanders."""
    wander = [(table.rng.uniform(-0.6, 0.6), table.rng.uniform(-1.2, 1.2)) for _ in range(99)]
    pitch = table.placer.pitch = 2.7

    def shape(along):
        right, ahead = wander[round(along / pitch) % 99]
        return along + right * (along < table.placer.length - 3 * pitch), ahead

    table.placer.shape, table.placer.length = shape, 46


@habit("between", "parade", chance=0.1, times=2, never_with=("wrong-place",))
def parade_turned_round(table, turn):
    """The whole parade is picked up and turned half round, so that it grows the other way."""
    if turn.number < 4:
        return False
    placer = table.placer
    placer.head = placer.head.moved(placer.length)._replace(angle=(placer.head.angle + 180) % 360)
    held = [lie._replace(seat=turn.seat, pose="held") for lie in placer.at("parade")]
    table.do(held)
    table.do(placer.close_up(turn.before, turn.seat, anew=True))
    return True


@habit("setup", "parade", never_with=("swap", "wrong-place", "slip", "take-back", "gaps"))
def oldest_cards_stacked(table):
    """When the parade is long, its oldest cards are stacked in order to save room."""
    placer = table.placer

    def close_up(state, seat):
        parade, first = placer.parade(state), placer.on_line(0)
        stacked = max(1, len(parade) - 7)
        spots = [first] * stacked + [placer.on_line(at * placer.pitch) for at in range(1, 8)]
        return [
            placer.record(lie._replace(seat=seat, spot=spot))
            for lie, spot in zip(parade, spots, strict=False)
        ]

    placer.close_up = close_up


@habit("setup", "parade")
def collection_in_a_heap(table):
    """Taken cards are thrown anywhere before their owner."""
    moves.arrange_collections(
        table, lambda put, count: (table.rng.uniform(-6, 6), table.rng.uniform(-3.5, 3))
    )


@habit("setup", "parade")
def collection_to_one_side(table):
    """Everybody keeps the collection in a block on the right, half way to the neighbour."""

    def in_block(put, count):
        line, column = divmod(COLOURS.index(colour(put.card)), 3)
        return 6 + 2.4 * column, 3 - 4.5 * line - 0.2 * len(table.placer.same_colour(put))

    moves.arrange_collections(table, in_block)


@habit("setup", "parade", never_with=("moved-card", "late-mend", "slip"))
def collection_in_a_bag(table):
    """Each player drops taken cards into a bag, and tips it out at the end."""
    bagged = set()

    def bag(turn):
        if turn.before.last_turns is None and (
            lies := [lie for lie in table.lies("area") if lie.copy not in bagged]
        ):
            bagged.update(lie.copy for lie in lies)
            table.do([moves.vanish(lies)])
        elif turn.before.last_turns is not None and bagged:
            for seat in turn.before.seats:
                table.do(lie for lie in table.placer.at(f"area:{seat}") if lie.copy in bagged)
            bagged.clear()

    table.hooks["between"].append(bag)


@habit("parts", "parade", chance=0.7, never_with=("loose-end",))
def keep_reconsidered(table, turn, parts):
    """A player lays one card face down to keep it, takes it back, and keeps others."""
    puts = moves.arrivals(parts.lay) if turn.move and not turn.is_play else []
    kept, thrown = ([put for put in puts if kind(put.place) == place] for place in ("area", "discard"))
    if not kept or not thrown:
        return None
    first = thrown[0]._replace(place=kept[0].place, spot=kept[0].spot, face_down=True)
    return parts._replace(lay=[ActionGroup((first,), 5), ActionGroup((thrown[0].was,)), *parts.lay])


@habit("parts", "parade", never_with=("loose-end", "wrong-keep"))
def discards_deleted(table, turn, parts):
    """The two cards that are not kept are deleted from the hand."""
    if not turn.move or turn.is_play:
        return None
    puts = moves.arrivals(parts.lay)
    thrown = [put for put in puts if put.place == "discard"]
    return parts._replace(
        lay=together([moves.vanish(thrown)]) + table.handle(put for put in puts if put not in thrown)
    )


@habit("setup", "parade", players={"parade": (2, 3, 4)})
def dealt_to_empty_chairs(table):
    """Cards are dealt to every chair. Those of the empty ones go back into the deck after the first plays."""
    chairs, unowned = table.free_chairs(), {}

    def deal_all(deal, puts):
        deck = table.placer.at("deck")
        for at, chair in enumerate(chairs):
            unowned[chair] = deck[5 * at : 5 * at + 5]
            hand = {"place": f"hand:{chair}", "face_down": False}
            puts += [lie._replace(spot=table.placer.in_hand(chair), **hand) for lie in unowned[chair]]
        table.do(puts)

    def give_back(turn):
        for chair in chairs if turn.number == 3 else ():
            table.do(unowned[chair])

    table.planner.openings.append(lambda deal: table.planner.play_for(deal, 3))
    table.hooks["deal"].append(deal_all)
    table.hooks["between"].append(give_back)


@habit("between", chance=0.15, times=1, players=FREE_CHAIR)
def wrong_colour_and_back(table, turn):
    """A player clicks on another colour by mistake, leaves the cards alone, and changes back."""
    seat, chair = table.anyone(), table.rng.choice(table.free_chairs())
    table.do([Change(lambda taker: taker.colours.update({seat: chair}))], seconds=15)
    table.change(lambda taker: taker.colours.pop(seat))


@habit("setup")
def same_names(table):
    """Everybody has the same Steam name, and the script sends no ids."""
    moves.from_now_on(
        table,
        lambda snapshot: snapshot | {"players": [each | {"name": "Player"} for each in snapshot["players"]]},
    )


@habit("between", chance=0.1, times=2)
def shows_a_card(table, turn):
    """Somebody who is not due lays a card face up to ask about it, and takes it back."""
    seat = table.rng.choice(turn.before.after(turn.seat)[:-1])
    for lie in table.placer.at(f"hand:{seat}")[:1]:
        table.do([lie._replace(seat=seat, place=ASIDE, spot=table.placer.aside())], seconds=12)
        table.do([lie])


@habit("rewrite", never_with=moves.WRONG_HANDS)
def hand_put_down(table, groups):
    """A player lays the whole hand face down before the hand zone during the others' turns."""
    rewritten, lies, saved, down = [], {}, {}, {}
    first_play = next(index for index, group in enumerate(groups) if group.opens)
    for index, group in enumerate(groups):
        for seat in [seat for seat in down if moves.uses_hand(group, seat)]:
            rewritten += together(down.pop(seat))
        rewritten.append(group)
        for action in group.actions:
            match action:
                case Put():
                    lies[action.copy] = action
                case SavePoint():
                    saved = dict(lies)
                case GoBack():
                    lies = saved
        seat = put.hand if moves.is_draw(put := moves.sole_put(group)) and index > first_play else None
        has_more = seat and any(moves.uses_hand(later, seat) for later in groups[index + 1 :])
        if has_more and seat not in down and table.rng.random() < 0.15:
            down[seat] = [lie for lie in lies.values() if lie.hand == seat]
            before = (lie._replace(spot=lie.spot.moved(ahead=3.2)) for lie in down[seat])
            rewritten += together(lie._replace(place=ASIDE, face_down=True) for lie in before)
    return rewritten


@habit("setup")
def hand_cards_face_down(table):
    """Drawn cards stay face down in the hand, as TTS leaves them when they are dragged there."""
    moves.mark(table, lambda put: {"face_down": True} if put.hand else {})


@habit("between", "parade", chance=0.7, never_with=("shuffle",))
def deck_passed_round(table, turn):
    """The deck is pushed to whoever is next."""
    old, new = table.placer.spot_of("deck"), table.placer.spot_of(f"hand:{turn.seat}").moved(8, 4.5)
    table.do(moves.drag_place(table, "deck", new.x - old.x, new.z - old.z, turn.previous.seat))


@habit("between", chance=0.12, times=2)
def cut_and_pasted(table, turn):
    """An open card is cut by accident, and pasted back as a new object."""
    lie = table.rng.choice(moves.open_cards(table))._replace(seat=table.anyone())
    table.do([moves.vanish([lie]), Change(lambda taker: taker.guids.pop(lie.copy, None))], seconds=5)
    table.do([lie])


@habit("between", chance=0.1, times=1)
def flip_rebuilt_by_hand(table, turn):
    """The table is flipped. Nobody rewinds: they put every card back from memory."""
    table.catch_up()
    moves.flip_table(table)
    stacks = {}
    for lie in table.placer.lies.values():
        if not lie.hand:
            stacks.setdefault(lie.spot, []).append(lie._replace(seat=table.anyone()))
    for stack in stacks.values():
        table.do(stack)


@habit("between", chance=0.1, times=1)
def rewound_twice(table, turn):
    """The host rewinds too little, and then again, past a whole round."""
    first = table.planner.next(turn.previous, turn.seat)
    turns = table.planner.play_for(first, len(turn.before.seats) + 2).history()[len(turn.history()) - 1 :]
    if not all(each.is_play and not each.after.over for each in turns):
        return False
    for name, stretch in (("far", turns[:-2]), ("near", turns[-2:])):
        table.save(name)
        for each in stretch:
            table.perform(each)
    table.go_back("near")
    table.go_back("far")
    return True


@habit("between", chance=0.1, times=1)
def clock_set_back(table, turn):
    """The host's computer sets its clock back by some minutes."""
    table.change(lambda taker: setattr(taker, "time", taker.time - 400))


@habit("deal")
def cards_looked_through(table, deal, puts):
    """Before the deal the cards are spread face up, to see that none is missing."""
    boxed = [put.was for put in puts] + table.lies("deck")
    table.do(
        lie._replace(place=ASIDE, spot=Spot(2.4 * (at % 14) - 16, 3.3 * (at // 14) - 9), face_down=False)
        for at, lie in enumerate(sorted(boxed, key=lambda lie: lie.copy))
    )
    table.do(boxed)
    table.one_by_one(puts)


@habit("between", chance=0.1, times=1, needs=("bare",))
def everything_dragged(table, turn):
    """Somebody selects all that lies in the middle of the table, and drags it a little."""
    x, z = table.rng.uniform(-4, 4), table.rng.uniform(-2, 2)
    puts = moves.drag_place(table, "discard", x, z)
    if turn.before.at("parade"):
        puts += moves.drag_parade(table, x, z) + moves.drag_place(table, "deck", x, z)
        puts += [put for seat in turn.before.seats for put in moves.drag_place(table, f"area:{seat}", x, z)]
    else:
        puts += [put for row in table.placer.starts for put in moves.drag_row(table, row, x, z)]
        puts += table.moved(table.placer.at("used"), lambda lie: slid(lie.spot, x, z))
    table.do(put._replace(seat=turn.seat) for put in puts)


@habit("setup", "pushman", needs=("bare",))
def rows_from_the_players(table):
    """The starters lie in two banks near the table's edges, and the rows grow toward the middle."""
    placer, half = table.placer, len(table.placer.starts) // 2
    for at, row in enumerate(placer.starts):
        side, lane = divmod(at, half)
        placer.starts[row] = Spot(0, 0, 180 * side).moved(-26, 9 * lane + 2.25 - 4.5 * (half - 1))
    placer.set_zone("discard", Spot(0, 23))


@habit("setup", "pushman")
def rows_squeezed(table):
    """The cards lie side by side, until a long row is pushed together to save room."""
    placer, tight = table.placer, set()
    placer.shape = lambda row, index: (index * (1.3 if row in tight else 2.3), 0)

    def squeeze(turn):
        for row in row_numbers(turn.before):
            if row not in tight and len(turn.before.at(f"row:{row}")) > 5:
                tight.add(row)
                table.do(
                    table.moved(
                        placer.row(row),
                        lambda lie: placer.near(placer.pile_spot(*row_and_index(lie)), 0.1, 0.2),
                    )
                )

    table.hooks["between"].append(squeeze)


@habit("between", "pushman", never_with=("late-mend",))
def hidden_sent_home(table, turn):
    """Hidden cards go back to their owners, who keep them face up in a pile."""
    seats = {team: seat for seat, team in turn.before.teams.items()}
    table.one_by_one(
        moves.put_out(
            table, lambda lie: table.placer.spot_of(f"deck:{seats[colour(lie.card)]}").moved(-9, 2), False
        )
    )


@habit("parts", "pushman", never_with=("push-first", "late-mend", "slip", "take-back"))
def push_by_removal(table, turn, parts):
    """The card to be hidden is first taken to the centre, and then the end closes the gap."""
    if not turn.move or turn.move.verb not in ("push", "super"):
        return None
    place = f"row:{turn.move.numbers[0]}:{len(turn.after.at(f'row:{turn.move.numbers[0]}')) - 1}"
    *under, top = table.placer.in_row(place)
    table.placer.out |= {lie.copy for lie in under}
    centre = table.placer.spot_of("discard")
    gone = table.moved(under, lambda lie: table.placer.near(centre, 1.5, 1.5), turn.seat, face_down=True)
    return parts._replace(follow=together(gone) + together([top]))


@habit("parts", "pushman", never_with=("slip", "take-back"))
def push_card_deleted(table, turn, parts):
    """A push card is shown in the centre, and deleted once the row has slid."""
    if not turn.move or turn.move.verb not in ("push", "super"):
        return None
    return parts._replace(follow=parts.follow + together([moves.vanish(table.placer.at("used")[-1:])]))


@habit("parts", "pushman", chance=0.7, never_with=("draw-between",))
def far_card_first(table, turn, parts):
    """A run is laid from its far end inward."""
    if not turn.move or len(turn.move.cards) < 3 or turn.fault:
        return None
    first, *rest = table.handle(moves.arrivals(parts.lay)[::-1])
    return parts._replace(lay=[first._replace(opens="play"), *rest])
