"""In which frame people began to clear up a game that they gave up."""

from engine.referee.verdict import Verdict

_THROWN = ("out-of-turn", "wrong-end", "wrong-place", "illegal-play")
"""The rules that a hand seems to break when it is thrown on the table."""


def hands_swept_at(verdict: Verdict) -> int | None:
    """The frame in which people began to gather the hands, if that is what seems to finish the game.

    It looks like last plays that are all amiss, of several cards that nobody has seen.
    """
    if not (finish := verdict.reading.finish):
        return None
    amiss = {each.turn for each in verdict.violations}
    amiss.update(move.turn for move in verdict.moves if move.turn and move.uncertain and verdict.doubt)
    swept = []
    for turn, play in reversed(list(enumerate(verdict.plays, 1))):
        if turn not in amiss or any(card in verdict.judge.frames[finish].shown for card in play.cards):
            break
        swept += [play.began] * len(play.cards)
    return min(swept) if len(swept) > 1 else None


def gathered_at(verdict: Verdict) -> int | None:
    """The first frame after the last draw in which another card goes into a deck for good."""
    frames, is_in_deck = verdict.judge.frames, verdict.reading.hands.is_in_deck
    last_draw = frames[_last_draw(verdict)]
    for frame in frames[last_draw.number + 1 :]:
        at = frame.number
        for card in set(frame.moved).difference(last_draw.moved):
            if is_in_deck(card, at) and not is_in_deck(card, at - 1) and is_in_deck(card, len(frames) - 1):
                return at
    return None


def thrown_at(verdict: Verdict) -> int | None:
    """Hands that are thrown on the table after the last draw are no plays."""
    last_draw, plays = _last_draw(verdict), verdict.plays
    amiss = [each.turn for each in verdict.violations if each.rule in _THROWN]
    amiss += [hint.turn for hint in verdict.hints if hint.rule in _THROWN]
    amiss += [move.turn for move in verdict.moves if move.turn and move.uncertain and verdict.doubt]
    if not (late := [turn for turn in amiss if plays[turn - 1].at > last_draw]):
        return None
    count = min(late) - 1
    while count and plays[count - 1].seat == plays[count].seat and plays[count - 1].at > last_draw:
        count -= 1
    return max(last_draw, plays[count - 1].at if count else 0, plays[count].began - 1) + 1


def _last_draw(verdict: Verdict) -> int:
    shown, holdings = verdict.judge.last.shown, verdict.reading.hands.holdings.items()
    return max(
        each.drawn for card, own in holdings for each in own if shown.get(card, each.drawn + 1) > each.drawn
    )
