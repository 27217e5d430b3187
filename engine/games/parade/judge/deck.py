"""Which cards are in the game. Copies, a spare deck, cards put aside and a watcher's hand are not."""

from collections.abc import Collection, Iterable, Sequence

from engine.cards import Card, Seat
from engine.referee.judge import Play
from engine.timeline import AWAY, CardId, Frame, face
from engine.timeline.seats import Hands

_FANNED = 3
"""So many single cards that nobody has drawn are a deck that was spread out. Fewer have strayed from it."""


def deck_at_deal(
    frames: Sequence[Frame],
    hands: Hands,
    deal: int,
    board: Iterable[CardId],
    moves: Sequence[Play],
    seats: Collection[Seat],
) -> list[CardId]:
    """Every card that the players were dealt or could draw, the top one first."""
    drawn = {
        card: holding.drawn
        for card, holdings in hands.holdings.items()
        for holding in holdings
        if holding.seat in seats and (holding.until is None or holding.until > deal)
    }
    by_face: dict[Card, CardId] = {face(card): card for card in board}
    on_board = set(by_face.values())
    for card in (*(card for move in moves for card in move.cards), *drawn):
        by_face.setdefault(face(card), card)
    plays = [move.at for move in moves if move.move.verb == "play"]
    for card in _undrawn(frames, hands, drawn, by_face, plays or [deal]):
        by_face.setdefault(face(card), card)
    stacks = frames[deal].rest

    def height(card: CardId) -> int:
        cards = stacks.get(card, AWAY).cards
        return cards.index(card) if card in cards else -1

    return sorted(set(by_face.values()) - on_board, key=lambda card: (-height(card), card))


def _undrawn(
    frames: Sequence[Frame],
    hands: Hands,
    drawn: dict[CardId, int],
    in_game: dict[Card, CardId],
    plays: list[int],
) -> list[CardId]:
    """The rest of the stack that was last drawn from, and other cards until people pass them over."""
    end = frames[plays[-1]]
    draws = {card: at for card, at in drawn.items() if at <= end.number and end.shown.get(card, at + 1) > at}
    latest = max(draws, key=draws.__getitem__, default="")
    source = frames[draws[latest] - 1].rest.get(latest, AWAY).cards if latest else ()
    left = [
        card
        for card in end.rest
        if end.is_on_table(card) and in_game.get(face(card)) != card and not hands.owner(card, end.number)
    ]
    spare = {card for card in left if face(card) in in_game}
    others = [card for card in left if spare.isdisjoint(end.rest[card].cards) and not end.rest[card].is_open]
    if sum(at > draws.get(latest, 0) for at in plays) > 1:
        others = []
    elif sum(len(end.rest[card].cards) == 1 for card in others) < _FANNED:
        others = [card for card in others if len(end.rest[card].cards) > 1]
    return [card for card in left if card in source] + others
