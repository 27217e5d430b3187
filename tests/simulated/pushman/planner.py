"""The mistakes that can be made in Push Man."""

from itertools import islice, pairwise, permutations, product

from engine.cards import colour, kind, owner, value
from engine.games.pushman.rows import is_hero, piles, pushed, row_numbers, with_piles
from engine.games.pushman.rules import starters
from engine.state import Move
from tests.simulated.planner import LATE_MEND, MistakePlanner

MOST_ROWS = 8


class PushManPlanner(MistakePlanner):
    def __init__(self, game, seats, options, rng):
        super().__init__(game, seats, options, rng)
        count = starters(len(seats)) * len(seats)
        self.rows = rng.sample(range(1, 1 + rng.choice((count, MOST_ROWS))), count)

    def faults(self):
        illegal = (self.wrong_number, self.own_card, self.run_of_two, self.two_rows, self.wrong_level)
        usual = super().faults()
        return usual | {
            "illegal-play": illegal,
            "must-play": (self.needless_discard,),
            "moved-card": (self.moved_card,),
            "unearned-push": (self.unearned_push,),
            LATE_MEND: (*usual[LATE_MEND], self.level_mended),
        }

    def slips(self):
        return [*super().slips(), *self.faults()["illegal-play"], self.needless_discard, self.moved_card]

    def deal(self):
        """The starters go to any rows."""
        dealt = super().deal()
        places = {
            f"row:{self.rows[int(owner(place)) - 1]}" if kind(place) == "row" else place: cards
            for place, cards in dealt.places.items()
        }
        return dealt._replace(places=places)

    def wrong_number(self, turn):
        if cards := _laid(turn):
            yield from self._illegal(turn, [(row, cards) for row in self.rows if _step(turn, row, cards) > 1])

    def own_card(self, turn):
        plays = product(self.rows, self._heroes(turn, 1))
        yield from self._illegal(turn, [(row, cards) for row, cards in plays if _step(turn, row, cards) == 0])

    def run_of_two(self, turn):
        runs = [cards for cards in self._heroes(turn, 2) if abs(value(cards[0]) - value(cards[1])) == 1]
        plays = product(self.rows, runs)
        yield from self._illegal(turn, [(row, cards) for row, cards in plays if _step(turn, row, cards) == 1])

    def two_rows(self, turn):
        """After its play the seat lays one more card, which would be a neighbour in another row."""
        spare = [(card,) for card in turn.acted.hand(turn.seat) if is_hero(card)]
        others = [row for row in self.rows if row != _row(turn)]
        plays = [
            Move("play", (row,), cards)
            for row, cards in product(others, spare)
            if _step(turn, row, cards) == 1
        ]
        if _laid(turn) and plays:
            yield self.instead(
                turn, "illegal-play", self.game.act(turn.acted, turn.seat, self.rng.choice(plays))
            )

    def wrong_level(self, turn):
        """A neighbour covers the end, or an equal is laid beside it."""
        if cards := _laid(turn):
            row = _row(turn)
            *rest, end = piles(turn.before, row)
            start = [end, cards[:1]] if _step(turn, row, cards) == 0 else [end + cards[:1]]
            laid = [*rest, *start, *((card,) for card in cards[1:])]
            yield self.instead(turn, "illegal-play", with_piles(turn.acted, row, laid))

    def level_mended(self, turn):
        """The cards are laid rightly after some plays that touch neither their row nor a push card."""
        for wrong in self.wrong_level(turn):
            later, row = list(islice(self.play_on(wrong), self.rng.randint(2, 3))), _row(turn)
            if later and later[-1].after.due and all(_laid(each) and _row(each) != row for each in later):
                mended = with_piles(later[-1].after, row, piles(turn.after, row))
                yield from (wrong, *later, self.meddle(later[-1], turn.seat, mended))

    def needless_discard(self, turn):
        if self.game.forced(turn.before, turn.seat) and (heroes := self._heroes(turn, 1)):
            yield self.instead(turn, "must-play", move=Move("discard", (), self.rng.choice(heroes)))

    def moved_card(self, turn):
        """A lone card that no open play has touched leaves its row for the centre, and the row closes up."""
        if not turn.previous or turn.number < 3:
            return
        state, recent = turn.before, {_row(each) for each in turn.previous.history()[-2:]}
        row = self.rng.choice([row for row in row_numbers(state) if row not in recent])
        laid = piles(state, row)
        index = self.rng.randrange(len(laid))
        is_plain = all(set(pile).isdisjoint(after) for pile, after in pairwise(laid[index:]))
        if len(laid) > 1 and len(laid[index]) == 1 and is_plain:
            moved = with_piles(state, row, laid[:index] + laid[index + 1 :])
            seat = next(seat for seat, team in state.teams.items() if team == colour(laid[index][0]))
            yield self.meddle(
                turn.previous, seat, moved.put({"discard": state.at("discard") + laid[index]}), "moved-card"
            )

    def unearned_push(self, turn):
        """A row's end slides with no push card. The two plays before and after lay heroes in other rows."""
        state, recent = turn.before, turn.previous.history()[-2:]
        rows = [row for row in row_numbers(state) if len(state.at(f"row:{row}")) > 1]
        if rows and state.due:
            row = self.rng.choice(rows)
            slid = state._replace(places=pushed(state.places, row, 1))
            wrong = self.meddle(turn.previous, turn.seat, slid, "moved-card")
            later = list(islice(self.play_on(wrong), 2))
            if later[-1].after.due and all(_laid(each) and _row(each) != row for each in recent + later):
                yield from (wrong, *later)

    def _heroes(self, turn, count):
        return list(permutations(filter(is_hero, turn.before.hand(turn.seat)), count))

    def _illegal(self, turn, plays):
        moves = [Move("play", (row,), cards) for row, cards in plays]
        if wrong := [move for move in moves if self.game.fault(turn.before, turn.seat, move)]:
            yield self.instead(turn, "illegal-play", move=self.rng.choice(wrong))


def _row(turn):
    """The row of the turn's move, or 0."""
    return turn.move.numbers[0] if turn.move and turn.move.numbers else 0


def _laid(turn):
    return turn.move.cards if turn.move and turn.move.verb == "play" else ()


def _step(turn, row, cards):
    """How far the first card's number is from that of the row's end."""
    step = (value(cards[0]) - value(turn.before.at(f"row:{row}")[-1])) % 10
    return min(step, 10 - step)
