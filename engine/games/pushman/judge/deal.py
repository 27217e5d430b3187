"""The starters, as they lie at the first play, and the cards that each team plays with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from engine.cards import Seat
from engine.games.pushman.judge.still import lying_heroes, numbered, read_piles
from engine.games.pushman.judge.table_row import CardIds, Rows, number_of, team_of
from engine.games.pushman.rules import HAND, PushMan, fits, starters
from engine.timeline import AWAY, CardId, Frame, face
from engine.timeline.nearness import BESIDE, distance
from engine.timeline.seats import Hands

_FEWEST = starters(PushMan.players[-1])
_TOUCHING = 1.3
"""Starters are laid further apart than this, to leave room for their rows."""
_RECOVERABLE = 8
"""A deal that no snapshot shows is worked out from the table, if no more cards than this were laid since."""
_COPIES = 2


class Opening(NamedTuple):
    rows: Rows
    frame: int
    """The first frame that can show a play."""
    late: bool = False
    """The rows are those of a game in progress."""

    @property
    def cards(self) -> set[CardId]:
        return {card for row in self.rows for pile in row.piles() for card in pile}


def find_opening(frames: Sequence[Frame]) -> Opening | None:
    """None until two teams have laid their starters."""
    held = _HeldCards()
    for frame in frames[1:]:
        held.follow(frame)
        changed = [card for card in (*frame.moved, *frame.turned) if frame.rest[card].is_open]
        if changed and (laid := _laid_on_starters(frames, frame, changed, held)):
            return _opening_before(frames, frame, laid, held)
    lying = _starters(frames[-1], lying_heroes(frames[-1], held.teams), held)
    return _opening(frames[-1], lying) if _is_whole(lying) else None


class _HeldCards:
    """The cards that have come from a hand, or are still in one, and the teams that are dealt."""

    def __init__(self) -> None:
        self.cards: set[CardId] = set()
        self.teams: set[str] = set()

    def follow(self, frame: Frame) -> None:
        for card in frame.moved:
            if frame.rest[card].hand:
                self.cards.add(card)
                self.teams.add(team_of(card))


def _laid_on_starters(
    frames: Sequence[Frame], frame: Frame, changed: Sequence[CardId], held: _HeldCards
) -> list[CardId]:
    """Those of the changed cards that were played at a row, and not taken back."""
    is_unseen = frame.table.gap or frame.number == 1
    if len(held.teams) < 2 or not (is_unseen or held.cards.intersection(changed)):
        return []
    lying = lying_heroes(frame, held.teams)
    counts = Counter(map(team_of, lying))
    if not _is_whole(lying) or (len(set(counts.values())) == 1 and not is_unseen):
        return []

    def is_played(card: CardId) -> bool:
        if counts[team_of(card)] > starters(len(counts)):
            return distance(frame, card, lying) <= BESIDE
        fitting = [other for other in lying if fits(face(card), face(other), frozenset())]
        return counts[team_of(card)] > _FEWEST and distance(frame, card, fitting) <= _TOUCHING

    laid = [card for card in changed if card in lying and (is_unseen or card in held.cards)]
    return [card for card in laid if is_played(card) and not _is_taken_back(card, frames[frame.number :])]


def _is_taken_back(card: CardId, frames: Sequence[Frame]) -> bool:
    """Whether it goes back into a hand before a card of another team is shown."""
    for frame in frames[1:]:
        if any(frame.rest[other].is_open and team_of(other) != team_of(card) for other in frame.moved):
            return False
        if frame.rest[card].hand:
            return True
    return False


def _opening_before(frames: Sequence[Frame], frame: Frame, laid: list[CardId], held: _HeldCards) -> Opening:
    before, lying = frames[frame.number - 1], lying_heroes(frame, held.teams)
    earlier = [card for card in lying_heroes(before, held.teams) if frame.rest[card].is_open]
    is_unseen = frame.table.gap or frame.number == 1
    known = _starters(before, [card for card in earlier if card not in laid], held)
    counts = Counter(map(team_of, known))
    is_even = len({counts[team] for team in map(team_of, lying)}) == 1
    if not is_unseen or (_is_whole(known) and is_even):
        turned = [card for card in frame.turned if card in lying and card not in laid]
        return _with_latecomers(_opening(frame if turned else before, known + turned), frames)
    rows = read_piles(frame, lying).rows
    if frame.table.gap and len(lying) - len(rows) <= _RECOVERABLE:
        return _opening(frame, [piles[0][0] for piles in rows])._replace(frame=frame.number)
    return Opening(numbered(frame, rows), frame.number + 1, late=True)


def _starters(frame: Frame, lying: Sequence[CardId], held: _HeldCards) -> list[CardId]:
    """A card from a hand is none if its team has enough, and more than the others. It is on its way."""
    counts = Counter(map(team_of, lying))
    room = {team: max(starters(len(counts)), min(counts.values())) for team in counts}
    found = []
    for card in sorted(lying, key=lambda card: (card in held.cards, frame.since[card])):
        room[team_of(card)] -= 1
        if room[team_of(card)] >= 0 or card not in held.cards:
            found.append(card)
    return found


def _is_whole(lying: Iterable[CardId]) -> bool:
    return sum(count >= _FEWEST for count in Counter(map(team_of, lying)).values()) >= PushMan.players[0]


def _opening(frame: Frame, cards: Sequence[CardId]) -> Opening:
    ready = max(frame.shown.get(card, frame.number) for card in cards)
    return Opening(numbered(frame, [[(card,)] for card in cards]), ready + 1)


def _with_latecomers(opening: Opening, frames: Sequence[Frame]) -> Opening:
    """A team that is short of starters opens rows with the next heroes that it lays apart from all others."""
    shown, rows = frames[-1].shown, opening.rows
    counts = Counter(team_of(row.cards[0]) for row in rows)
    for card in [
        card for card, at in shown.items() if at >= opening.frame and counts[team_of(card)] < _FEWEST
    ]:
        frame = frames[shown[card]]
        is_apart = distance(frame, card, lying_heroes(frame)) > _TOUCHING and number_of(card) is not None
        is_dealt = any(
            stack.hand and team_of(other) == team_of(card) for other, stack in frames[-1].rest.items()
        )
        if is_apart and is_dealt and counts[team_of(card)] < _FEWEST and len(frame.rest[card].cards) == 1:
            rows += numbered(frame, [[(card,)]], taken={row.number for row in rows})
            counts[team_of(card)] += 1
    return opening._replace(rows=tuple(sorted(rows)))


def seats_of_teams(hands: Hands, opening: Opening) -> dict[str, Seat]:
    """A team is the player's who holds most of its cards. No player has two."""
    held = Counter(
        (team_of(card), each.seat)
        for card, holdings in hands.holdings.items()
        for each in holdings
        if each.until is None or each.until >= opening.frame
    )
    seats: dict[str, Seat] = {}
    playing = set(map(team_of, opening.cards))
    for (team, seat), count in held.most_common():
        if team not in seats and seat not in seats.values() and (team in playing or count >= HAND):
            seats[team] = seat
    return seats


def team_cards(frames: Sequence[Frame], hands: Hands, opening: Opening) -> Mapping[str, CardIds]:
    """Each team's hand and deck at the deal, the top card first. Spare cards and copies are left out."""
    deal, board = frames[min(opening.frame, len(frames) - 1)], opening.cards
    drawn = {
        card
        for card, holdings in hands.holdings.items()
        if any(each.drawn >= opening.frame for each in holdings) or _is_in_hand(card, frames, hands, opening)
    }
    by_team: dict[str, list[CardId]] = defaultdict(list)
    for card in frames[-1].rest:
        if card not in board:
            by_team[team_of(card)].append(card)
    return {team: _deck(cards, drawn, deal, board, opening.late) for team, cards in by_team.items()}


def _is_in_hand(card: CardId, frames: Sequence[Frame], hands: Hands, opening: Opening) -> bool:
    """Whether it is in a hand at the deal. One that has been through a hand and laid aside is not."""
    frame = frames[opening.frame - 1]
    return bool(hands.owner(card, frame.number)) and (bool(frame.rest[card].hand) or card not in frame.shown)


def _deck(
    cards: Sequence[CardId], drawn: Set[CardId], deal: Frame, board: Set[CardId], late: bool
) -> CardIds:
    """The drawn cards, the heroes that complete the team, and the push cards stacked with those."""
    stacks = {card: deal.rest.get(card, AWAY) for card in cards}
    in_use = {stacks[card].point for card in cards if card in drawn and not stacks[card].hand}
    undrawn = [card for card in cards if card not in drawn and stacks[card] is not AWAY]
    undrawn.sort(key=lambda card: (stacks[card].point not in in_use, _unlike_a_deck(card, deal)))
    if late:  # Cards that were hidden or discarded lie about as well.
        undrawn = [card for card in undrawn if stacks[card] is stacks[undrawn[0]] and stacks[card].face_down]
    found = [card for card in cards if card in drawn]
    copies = Counter(map(face, (*board, *found)))
    for card in undrawn:
        if number_of(card) is not None and copies[face(card)] < _COPIES:
            found.append(card)
            copies[face(card)] += 1
    decks = {stacks[card].point for card in found if number_of(card) is not None and not stacks[card].hand}
    found += [card for card in undrawn if number_of(card) is None and stacks[card].point in decks]
    return tuple(sorted(found, key=lambda card: -stacks[card].cards.index(card) if stacks[card].cards else 0))


def _unlike_a_deck(card: CardId, deal: Frame) -> tuple[bool, bool, int]:
    """A deck is a big stack of one team, but smaller than a team that is still whole."""
    cards = deal.rest[card].cards
    is_whole = len(cards) * len(PushMan.players) >= len(PushMan.cards) * 3 // 4
    return team_of(cards[0]) != team_of(cards[-1]), is_whole, -len(cards)
