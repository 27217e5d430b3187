"""The fifth round of further habits, all for Push Man."""

from engine.cards import colour, kind
from engine.games.pushman.rows import row_numbers
from engine.layout import Spot
from tests.simulated.habits import moves
from tests.simulated.habits.moves import FREE_CHAIR
from tests.simulated.habits.registry import habit
from tests.simulated.pushman.placer import row_and_index
from tts_bridge.sim.players.actions import CardCopy, Put, Shuffle, together
from tts_bridge.sim.players.placer import ASIDE


@habit("setup", "pushman", needs=("bare",))
def ragged_columns(table):
    """The rows run up the table as columns, from starters that are not in line."""
    placer, rng = table.placer, table.rng
    for at, row in enumerate(placer.starts):
        placer.starts[row] = Spot(5 * at - 17 + rng.uniform(-0.5, 0.5), rng.uniform(-22, -17), 270)
    placer.set_zone("discard", Spot(-25, -20))


@habit("placing", "pushman")
def tight_rows(table, put, state):
    """Only the cards' corners show, and a cover always merges with its pile."""
    table.placer.pitch = 0.9
    pile = table.placer.in_row(put.place) if kind(put.place) == "row" else []
    return put._replace(spot=pile[-1].spot) if pile else None


@habit("placing", "pushman", never_with=("stacks",))
def cover_peeps_sideways(table, put, state):
    """A cover is laid a little to the side, so that the hidden card can still be read."""
    table.placer.pitch = 2.3
    if kind(put.place) == "row" and table.placer.in_row(put.place):
        return put._replace(spot=put.spot.moved(ahead=0.7))
    return None


@habit("setup", "pushman")
def wandering_rows(table):
    """Nobody keeps a row straight."""
    placer = table.placer
    drift = {row: [0] + [table.rng.uniform(-0.6, 0.6) for _ in range(80)] for row in placer.starts}
    placer.shape = lambda row, index: (1.9 * index, drift[row][index])


@habit("between", "pushman", never_with=("late-mend",))
def hidden_thrown_face_up(table, turn):
    """Hidden cards are thrown face up among the spent push cards."""
    centre = table.placer.spot_of("discard")
    table.one_by_one(moves.put_out(table, lambda lie: table.placer.near(centre, 1.3, 1.3), face_down=False))


@habit("between", "pushman", chance=0.12, never_with=("late-mend",))
def hidden_cleared_now_and_then(table, turn):
    """Once in a while somebody clears all hidden cards into one pile at the side."""
    pile = table.placer.aside()
    table.do(moves.put_out(table, lambda lie: pile, face_down=True))


@habit("between", "pushman", chance=0.3, never_with=("late-mend",))
def piles_grouped_later(table, turn):
    """Loose piles are grouped into stacks, some turns after they were made."""
    for place in dict.fromkeys(lie.place for lie in table.placer.covered()):
        pile = table.placer.in_row(place)
        if len({lie.spot for lie in pile}) > 1:
            table.do(table.moved(pile, lambda lie, pile=pile: pile[0].spot))


@habit("between", "pushman", chance=0.2)
def looks_under_cover(table, turn):
    """Somebody puts a covering card aside, to see what it hides, and lays it back."""
    for place in [lie.place for lie in table.placer.covered()][-1:]:
        top = table.placer.in_row(place)[-1]._replace(seat=table.anyone())
        table.do([top._replace(spot=top.spot.moved(ahead=2))], seconds=3)
        table.do([top])


@habit("between", "pushman", chance=0.15)
def row_straightened(table, turn):
    """Somebody evens out a row, pile by pile."""
    placer, seat, piles = table.placer, table.anyone(), {}
    for lie in placer.row(table.rng.choice(row_numbers(turn.before))):
        piles.setdefault(row_and_index(lie), []).append(lie)
    for key, pile in piles.items():
        table.do(
            table.moved(pile, lambda lie, key=key: placer.near(placer.pile_spot(*key), 0.05, 0.05), seat)
        )


@habit("parts", "pushman", chance=0.25)
def tried_on_another_row(table, turn, parts):
    """A hero is first laid at the end of another row, and then moved to the one that it is meant for."""
    if not turn.move or turn.move.verb != "play" or turn.fault or table.owed:
        return None
    row = table.rng.choice([row for row in row_numbers(turn.before) if row != turn.move.numbers[0]])
    tried = moves.arrivals(parts.lay)[0]._replace(
        spot=table.placer.pile_spot(row, len(turn.before.at(f"row:{row}")))
    )
    return parts._replace(lay=together([tried]) + parts.lay)


@habit("parts", "pushman", never_with=("push-first",))
def end_lifted_for_push(table, turn, parts):
    """At a push the end is picked up, what it hid is shoved along, and the end is laid on top."""
    if not turn.move or turn.move.verb not in ("push", "super") or not parts.follow:
        return None
    *under, top = moves.arrivals(parts.follow)
    lifted = top._replace(spot=top.was.spot.moved(ahead=1), pose="held")
    return parts._replace(follow=[*together([lifted]), *together(under), *together([top])])


@habit("rewrite", "pushman", never_with=(*moves.WRONG_HANDS, "exchange", "slip", "take-back"))
def draws_at_next_turn(table, groups):
    """Players forget to draw, and fill their hands just before they play again."""
    rewritten, waiting = [], []
    first = next(index for index, group in enumerate(groups) if group.opens)
    for index, group in enumerate(groups):
        rewritten += together(due := [put for put in waiting if moves.uses_hand(group, put.hand)])
        waiting = [put for put in waiting if put not in due]
        put = moves.sole_put(group)
        is_late = index > first and moves.is_draw(put) and table.rng.random() < 0.5
        if is_late and any(moves.uses_hand(later, put.hand) for later in groups[index:]):
            waiting.append(put)
        elif not (put and put.source == "deck" and put.pose != "resting"):
            rewritten.append(group)
    return rewritten


@habit("deal", "pushman")
def starters_from_whole_deck(table, deal, puts):
    """Each player takes the whole deck into the hand to choose the starters, and shuffles the rest."""
    for seat, team in deal.after.teams.items():
        own = [put._replace(seat=seat) for put in puts if colour(put.card) == team]
        rest = [put.was for put in own if put.hand] + moves.deck_of(table, seat)
        whole = rest + [put.was for put in own if not put.hand]
        hand = {"seat": seat, "place": f"hand:{seat}", "face_down": False}
        table.do(lie._replace(spot=table.placer.in_hand(seat), **hand) for lie in whole)
        table.one_by_one(put for put in own if not put.hand)
        table.do([*rest, Shuffle(seat, rest[0].copy)])
    table.one_by_one(put for put in puts if put.hand)


@habit("deal", "pushman", players=FREE_CHAIR)
def decks_at_empty_chairs(table, deal, puts):
    """The teams that nobody plays lie ready at the empty chairs."""
    spare = [lie for lie in table.placer.at(ASIDE) if lie.card in table.planner.game.cards]
    teams = sorted({colour(lie.card) for lie in spare} - set(deal.after.teams.values()))
    for team, chair in zip(teams, table.free_chairs(), strict=True):
        deck = table.placer.spot_of(f"deck:{chair}")
        table.do(table.moved([lie for lie in spare if colour(lie.card) == team], lambda lie, deck=deck: deck))
    table.do(puts)


@habit("between", "pushman", chance=0.3, never_with=("foreign",))
def team_card_marks_row(table, turn):
    """A team card is moved from row to row, to mark where its team leads."""
    row = table.rng.choice(row_numbers(turn.before))
    spot = table.placer.pile_spot(row, len(turn.before.at(f"row:{row}")) - 1).moved(0.3, 1.5)
    table.do([Put(turn.seat, CardCopy("Red Team"), ASIDE, spot)])


@habit("between", "pushman", chance=0.1, times=1)
def zones_deleted(table, turn):
    """In mid-game the host deletes every zone but the hands, and hides the decks in hidden zones."""
    moves.from_now_on(
        table,
        lambda snapshot: (
            snapshot | {"zones": [zone for zone in snapshot["zones"] if kind(zone["name"]) == "hand"]}
        ),
    )
    moves.every_object(table, lambda seen: seen | {"hidden": seen["face_down"] and len(seen["cards"]) > 2})


@habit("end", "pushman")
def hands_thrown_in(table, last):
    """When the game is over, the others throw their hands face up on the rows."""
    for lie in table.lies("hand"):
        row = table.rng.choice(row_numbers(last.after))
        spot = table.placer.near(table.placer.pile_spot(row, len(last.after.at(f"row:{row}"))), 2, 2)
        table.one_by_one([lie._replace(place=ASIDE, spot=spot)])
