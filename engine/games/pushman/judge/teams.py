"""Whose each team is, which cards it plays with, and when its player held each."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from typing import Any

from engine.cards import Seat
from engine.games.pushman.judge.deal import Starters
from engine.games.pushman.judge.table_row import CardIds, number_of, team_of
from engine.games.pushman.rules import HAND, TEAMS, PushMan
from engine.message import Message, say
from engine.timeline import AWAY, CardId, Frame, face
from engine.timeline.nearness import ON_TOP
from engine.timeline.seats import Hands, Holding

_BOX = Counter(PushMan.cards)
_FANNED = 0.9
"""Cards of a deck that is spread out overlap, so they lie closer than this. A spare card is laid clear."""


class Teams:
    def __init__(self, frames: Sequence[Frame], opening: Starters, memory: dict[object, Any]) -> None:
        self._frames, self._opening = frames, opening
        self.hands = Hands(frames, opening.frame)
        self.seats = self._seats()
        """By team."""
        self._follow_own_cards()
        self.decks = {seat: self._known_deck(team, memory) for team, seat in self.seats.items()}
        """Each seat's hand and deck at the deal, the top card first. Spare cards and copies are left out."""
        self.cards = {card for cards in self.decks.values() for card in cards}
        for card in self.hands.holdings.keys() - self.cards:
            del self.hands.holdings[card]
        self.drawing_to_table = {seat for seat in self.decks if self._draws_to_table(seat)}
        """The players who keep most of what they draw on the table before them."""

    @property
    def by_seat(self) -> dict[Seat, str]:
        return {seat: team for team, seat in self.seats.items()}

    def _seats(self) -> dict[str, Seat]:
        """A team is the player's who holds most of its cards. No player has two."""
        held = Counter(
            (team_of(card), each.seat)
            for card, holdings in self.hands.holdings.items()
            for each in holdings
            if each.until is None or each.until >= self._opening.frame
        )
        seats: dict[str, Seat] = {}
        playing = set(map(team_of, self._opening.cards))
        for (team, seat), count in held.most_common():
            if team not in seats and seat not in seats.values() and (team in playing or count >= HAND):
                seats[team] = seat
        return seats

    def _follow_own_cards(self) -> None:
        """A card in another team's hand is being handed on, and a deck that is spread out is no hand."""
        holdings, before_hand = self.hands.holdings, defaultdict(list)
        for card, own in holdings.items():
            own[:] = [each for each in own if each.seat == self.seats.get(team_of(card))]
            if own and not self._frames[own[0].drawn].rest[card].hand:
                before_hand[own[0].seat, own[0].drawn].append(card)
        for (seat, at), cards in before_hand.items():
            if (
                len(cards) + len(self._frames[at].hand(self.hands.chair(seat, at)))
                > HAND + 1
                < 2 * len(cards) + 1
            ):
                for card in cards:
                    self._draw_later(card, at)
        for card in [card for card, own in holdings.items() if not own]:
            del holdings[card]

    def _draw_later(self, card: CardId, spread: int) -> None:
        """A card of a spread-out deck is held from when it is taken until it is put back in its place."""
        own, place = self.hands.holdings[card], self._frames[spread].point(card)
        seat, _, until = own[0]
        held: list[Holding] = []
        for frame in self._frames[spread:until]:
            stack, is_held = frame.rest[card], bool(held) and held[-1].until == until
            if stack.hand or card in frame.shown:
                if not is_held:
                    held.append(Holding(seat, frame.number, until))
            elif is_held and stack.face_down and abs(stack.point - place) < ON_TOP:
                held[-1] = held[-1]._replace(until=frame.number)
        own[:1] = held

    def _draws_to_table(self, seat: Seat) -> bool:
        drawn = [(card, own[0].drawn) for card in self.decks[seat] if (own := self.hands.holdings.get(card))]
        in_hand = [bool(self._frames[at].rest[card].hand) for card, at in drawn if at >= self._opening.frame]
        return 2 * sum(in_hand) < len(in_hand)

    def _is_drawn(self, card: CardId) -> bool:
        """Whether it is in a hand at the deal or later. One that was picked up and laid aside is not."""
        start = self._opening.frame
        if any(each.drawn >= start for each in self.hands.holdings[card]):
            return True
        frame = self._frames[start - 1]
        return bool(self.hands.owner(card, start - 1) and (frame.rest[card].hand or card not in frame.shown))

    def _known_deck(self, team: str, memory: dict[object, Any]) -> CardIds:
        """A deck is worked out again only after a draw from it, or when the table has got more cards."""
        drawn = frozenset(
            card for card in self.hands.holdings if team_of(card) == team and self._is_drawn(card)
        )
        grounds = drawn, self._opening, len(self._frames[-1].rest), self._opening.frame < len(self._frames)
        if (known := memory.get((Teams, team))) is None or known[0] != grounds:
            known = memory[Teams, team] = grounds, self._deck(team, drawn)
        deck: CardIds = known[1]
        return deck

    def _deck(self, team: str, drawn: Set[CardId]) -> CardIds:
        """The drawn cards, the heroes that complete the team, and the push cards that lie with those."""
        deal, board = self._frames[min(self._opening.frame, len(self._frames) - 1)], self._opening.cards
        own = [card for card in self._frames[-1].rest if team_of(card) == team and card not in board]
        stacks = {card: deal.rest.get(card, AWAY) for card in own}
        in_use = {stacks[card].point for card in own if card in drawn and not stacks[card].hand}
        undrawn = [card for card in own if card not in drawn and stacks[card] is not AWAY]
        undrawn.sort(key=lambda card: (stacks[card].point not in in_use, _unlike_a_deck(card, deal)))
        if self._opening.late:  # Cards that were hidden or discarded lie about as well.
            undrawn = [
                card for card in undrawn if stacks[card] is stacks[undrawn[0]] and stacks[card].face_down
            ]
        room = _BOX - Counter(map(face, board))
        found = _fitting([card for card in own if card in drawn], room)
        found += _fitting([card for card in undrawn if number_of(card) is not None], room)
        decks = {
            stacks[card].point for card in found if number_of(card) is not None and not stacks[card].hand
        }
        pushes = [card for card in undrawn if number_of(card) is None]
        found += _fitting(
            [card for card in pushes if any(abs(stacks[card].point - at) < _FANNED for at in decks)], room
        )
        return tuple(sorted(found, key=lambda card: (-(*stacks[card].cards, card).index(card), card)))


def held_teams(frame: Frame) -> dict[Seat, str]:
    hands = {chair: Counter(map(team_of, frame.hand(chair))) for chair in frame.table.chairs}
    return {chair: teams.most_common(1)[0][0] for chair, teams in hands.items() if teams}


def team_fault(frame: Frame) -> Message | None:
    """Why no game can be played from these hands."""
    if sum(len(set(map(team_of, frame.hand(chair)))) > 1 for chair in frame.table.chairs) > 1:
        return say("pushman-mixed-hands")
    teams = list(held_teams(frame).values())
    shared = [team for team in teams if teams.count(team) > 1]
    return say("pushman-shared-team", colour=shared[0]) if shared else None


def seated(frame: Frame, playing: Set[str]) -> Mapping[Seat, str]:
    """For a table that is seen once. A team with no hand left takes the one empty chair, or its colour."""
    teams = held_teams(frame)
    for team in sorted(playing - set(teams.values())):
        free = [seat for seat in frame.table.chairs if seat not in teams]
        teams[free[0] if len(free) == 1 or (free and team.title() in teams) else team.title()] = team
    return {seat: teams[seat] for seat in dict.fromkeys((*frame.table.chairs, *teams)) if seat in teams}


def _fitting(cards: Sequence[CardId], room: Counter[str]) -> list[CardId]:
    """As many of each face as there is room for, which they use up."""
    found = []
    for card in cards:
        if room[face(card)] > 0:
            room[face(card)] -= 1
            found.append(card)
    return found


def _unlike_a_deck(card: CardId, deal: Frame) -> tuple[bool, bool, int]:
    """A deck is a big stack of one team, but smaller than a team that is still whole."""
    cards = deal.rest[card].cards
    return team_of(cards[0]) != team_of(cards[-1]), len(cards) * len(TEAMS) >= _BOX.total(), -len(cards)
