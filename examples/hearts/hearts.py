"""Hearts for tts-bridge: four players, one deal.

Install this folder with pip, or put this file into the `plugins` folder of the data folder.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from engine import (
    CardDesign,
    Game,
    GameSpec,
    IllegalMove,
    Message,
    Move,
    PlaceSpec,
    Rank,
    ScoreLine,
    State,
    Suit,
)

SUITS = ("clubs", "diamonds", "hearts", "spades")
SUIT = {f"{suit}-{number}": suit for suit in SUITS for number in range(2, 15)}
NUMBER = {card: int(card.partition("-")[2]) for card in SUIT}
FIRST_LEAD, QUEEN = "clubs-2", "spades-12"
COSTLY = frozenset(card for card, suit in SUIT.items() if suit == "hearts" or card == QUEEN)
HAND, PASSED = 13, 3


class Progress(NamedTuple):
    """What the cards alone do not tell. It is kept in `State.extra`."""

    has_passed: bool = False
    players: tuple[str, ...] = ()
    """Who played the cards of the trick."""
    is_first_trick: bool = True
    is_broken: bool = False
    """A heart or the queen of spades has been played."""


class Hearts(Game):
    id = "hearts"
    players = range(4, 5)
    options = ("pass_right", "pass_across", "no_pass")
    cards = tuple(SUIT)
    lowest_wins = True

    def shuffle(
        self, seats: Sequence[str], options: frozenset[str], rng: Random
    ) -> dict[str, tuple[str, ...]]:
        deck = rng.sample(self.cards, len(self.cards))
        return {f"hand:{seat}": tuple(deck[index :: len(seats)]) for index, seat in enumerate(seats)}

    def resume(self, state: State) -> State:
        if state.extra:
            return state
        taken = [card for seat in state.seats for card in state.at(f"taken:{seat}")]
        played = [*taken, *state.at("trick")]
        has_passed = bool(played) or "no_pass" in state.options
        waiting = max(state.seats, key=lambda seat: len(state.hand(seat)))
        players = tuple(
            seat for seat in state.after(waiting) if len(state.hand(seat)) < len(state.hand(waiting))
        )
        progress = Progress(has_passed, players if played else (), not taken, not COSTLY.isdisjoint(played))
        return state.with_extra(progress).turn_to(first_leader(state) if has_passed else None)

    def may_move(self, state: State, seat: str) -> bool:
        return super().may_move(state, seat) and (state.extra.has_passed or not state.at(f"passed:{seat}"))

    def is_play(self, state: State, seat: str, move: Move) -> bool:
        return move.verb == "play"

    def choices(self, state: State, seat: str) -> list[Move]:
        if not state.extra.has_passed:
            return [Move("pass", cards=cards) for cards in combinations(sorted(state.hand(seat)), PASSED)]
        return [Move("play", cards=(card,)) for card in playable(state, seat)[0]]

    def why_illegal(self, state: State, seat: str, move: Move) -> Message:
        if move.verb == "pass" or not state.extra.has_passed:
            return Message("hearts-wrong-pass", {"seat": seat})
        led = SUIT[state.at("trick")[0]] if state.at("trick") else ""
        return Message(
            f"hearts-{playable(state, seat)[1]}", {"seat": seat, "card": move.cards[0], "suit": led}
        )

    def act(self, state: State, seat: str, move: Move) -> State:
        if move.verb == "pass" and move.cards and not state.extra.has_passed:
            return state.transfer(move.cards, f"hand:{seat}", f"passed:{seat}")
        if move.verb != "play" or len(move.cards) != 1 or move.cards[0] not in SUIT:
            raise IllegalMove(Message("hearts-no-such-move", {"text": str(move)}))
        old = state.extra
        progress = Progress(
            True, (*old.players, seat), old.is_first_trick, old.is_broken or move.cards[0] in COSTLY
        )
        return state.transfer(move.cards, f"hand:{seat}", "trick").with_extra(progress)

    def end_turn(self, state: State, seat: str) -> State:
        if not state.extra.has_passed:
            return exchange(state) if all(state.at(f"passed:{each}") for each in state.seats) else state
        if len(state.at("trick")) >= len(state.seats):
            return take_trick(state)
        return state.turn_to(
            next((each for each in state.after(seat) if each not in state.extra.players), None)
        )

    def score_lines(self, state: State) -> Iterator[ScoreLine]:
        for seat in state.seats:
            costly = COSTLY.intersection(state.at(f"taken:{seat}"))
            if costly == COSTLY:
                why = Message("hearts-score-moon", {"seat": seat})
                yield from (ScoreLine(other, "moon", 26, why) for other in state.seats if other != seat)
                continue
            if count := len(costly - {QUEEN}):
                yield ScoreLine(seat, "hearts", count, Message("hearts-score-hearts", {"count": count}))
            if QUEEN in costly:
                yield ScoreLine(seat, "queen", 13, Message("hearts-score-queen"))


def playable(state: State, seat: str) -> tuple[Iterable[str], str]:
    """The cards that the seat may play, and the rule that forbids the others."""
    hand, trick = state.hand(seat), state.at("trick")
    if not trick and state.extra.is_first_trick:
        return [card for card in hand if card == FIRST_LEAD] or hand, "first-lead"
    if not trick:
        unbroken = () if state.extra.is_broken else [card for card in hand if SUIT.get(card) != "hearts"]
        return unbroken or hand, "unbroken"
    if following := [card for card in hand if SUIT.get(card) == SUIT[trick[0]]]:
        return following, "revoke"
    harmless = [card for card in hand if card not in COSTLY] if state.extra.is_first_trick else ()
    return harmless or hand, "first-trick"


def first_leader(state: State) -> str | None:
    """None where the hands are hidden."""
    return next((seat for seat in state.seats if FIRST_LEAD in state.hand(seat)), None)


def exchange(state: State) -> State:
    steps = -1 if "pass_right" in state.options else 2 if "pass_across" in state.options else 1
    for seat in state.seats:
        passed = f"passed:{seat}"
        state = state.transfer(state.at(passed), passed, f"hand:{state.next_seat(seat, steps)}")
    return state.with_extra(Progress(has_passed=True)).turn_to(first_leader(state))


def take_trick(state: State) -> State:
    trick = state.at("trick")
    best = max((card for card in trick if SUIT[card] == SUIT[trick[0]]), key=NUMBER.__getitem__)
    winner = state.extra.players[trick.index(best)]
    state = state.transfer(trick, "trick", f"taken:{winner}", on_top=True)
    state = state.with_extra(Progress(True, (), False, state.extra.is_broken))
    leader = next((seat for seat in (winner, *state.after(winner)) if state.hand(seat)), None)
    return state.turn_to(leader) if leader else state.ended()


ENGLISH = """
hearts-name = Hearts
hearts-option-pass_right = Pass to the right
hearts-option-pass_across = Pass across
hearts-option-no_pass = No passing
hearts-card = { $rank } of { $suit }
hearts-rank-11 = jack
hearts-rank-12 = queen
hearts-rank-13 = king
hearts-rank-14 = ace
hearts-place-trick = the trick
hearts-place-passed = the cards that { $seat } passes
hearts-place-taken = { $seat }'s tricks
hearts-item-queen = queen of spades
hearts-item-moon = shot the moon
hearts-no-such-move = "{ $text }" is no move of Hearts at this point.
hearts-wrong-pass = { $seat } must pass exactly three cards before the first trick.
hearts-first-lead = { $seat } led the { $card }, but the 2 of clubs leads the first trick.
hearts-revoke = { $seat } played the { $card }, but could follow { $suit } and must.
hearts-first-trick = { $seat } played the { $card }, but no points may go on the first trick.
hearts-unbroken = { $seat } led the { $card } before a heart or the queen of spades had been played.
hearts-score-hearts = { $count } × 1 point
hearts-score-queen = 13 points
hearts-score-moon = { $seat } took all 26 points
"""
KOREAN = """
hearts-name = 하트
hearts-option-pass_right = 오른쪽으로 넘기기
hearts-option-pass_across = 맞은편으로 넘기기
hearts-option-no_pass = 넘기지 않기
hearts-card = { $suit } { $rank }
hearts-suit-clubs = 클로버
hearts-suit-diamonds = 다이아몬드
hearts-suit-hearts = 하트
hearts-suit-spades = 스페이드
hearts-rank-11 = 잭
hearts-rank-12 = 퀸
hearts-rank-13 = 킹
hearts-rank-14 = 에이스
hearts-place-trick = 트릭
hearts-place-passed = { $seat } 플레이어가 넘기는 카드
hearts-place-taken = { $seat } 플레이어가 딴 트릭
hearts-item-queen = 스페이드 퀸
hearts-item-moon = 슛 더 문
hearts-no-such-move = 지금은 둘 수 없는 수입니다: "{ $text }".
hearts-wrong-pass = { $seat } 플레이어는 첫 트릭 전에 카드를 정확히 세 장 넘겨야 합니다.
hearts-first-lead = { $seat } 플레이어가 { JOSA($card, "을") } 냈지만, 첫 트릭은 클로버 2로 시작합니다.
hearts-revoke = { $seat } 플레이어가 { JOSA($card, "을") } 냈지만, { $suit } 카드가 있으면 따라 내야 합니다.
hearts-first-trick = { $seat } 플레이어가 { JOSA($card, "을") } 냈지만, 첫 트릭에는 벌점 카드를 못 냅니다.
hearts-unbroken = 하트나 스페이드 퀸이 나오기 전에 { $seat } 플레이어가 { JOSA($card, "으로") } 시작했습니다.
hearts-score-hearts = { $count }장 × 1점
hearts-score-queen = 13점
hearts-score-moon = { $seat } 플레이어가 26점을 모두 가져감
"""

GAME = GameSpec(
    rules=Hearts(),
    cards=CardDesign(
        suits={
            "clubs": Suit("#247c4b", "clover", ("club", "♣", "클럽")),
            "diamonds": Suit("#1f6cbf", "diamond", ("diamond", "♦", "다이아")),
            "hearts": Suit("#c9362f", "heart", ("heart", "♥")),
            "spades": Suit("#30343d", "spade", ("spade", "♠")),
        },
        ranks={"11": Rank("J"), "12": Rank("Q"), "13": Rank("K"), "14": Rank("A")},
    ),
    places=(
        PlaceSpec("trick", "line", visible_to="all"),
        PlaceSpec("passed", "pile", per_seat=True, visible_to="owner"),
        PlaceSpec("taken", "pile", per_seat=True, visible_to="all"),
    ),
    messages={"en": ENGLISH, "ko": KOREAN},
)
