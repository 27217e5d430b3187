"""Logs with something to show, and what the tests need to look at a page."""

from engine.games import GAMES
from engine.log import Override, Violation
from engine.message import say
from engine.replay import steps
from engine.review.report import Candidate, Decision, Review, Summary
from engine.state import Move
from tests.games import random_log

HOSTILE = "</script><img src=x onerror=alert(1)> \"'\\ ]] [b] $& {x}"


def with_move(log, index, **change):
    moves = list(log.moves)
    moves[index] = moves[index].model_copy(update=change)
    return log.model_copy(update={"moves": tuple(moves)})


def renamed(log, name):
    first = log.players[0].model_copy(update={"name": name})
    return log.model_copy(update={"players": (first, *log.players[1:])})


def cut(log, count, status="unfinished", **change):
    return log.model_copy(update={"moves": log.moves[:count], "status": status, "score": None, **change})


def missed_card(dismissed=False):
    """A Parade game that stops at a play which left a due card in the parade, and that card."""
    log = random_log("parade", 3, seed=1)
    turn, step = next(
        (turn, step)
        for turn, step in enumerate(steps(GAMES["parade"], log), 1)
        if turn > 3 and len(step.after.at("parade")) <= len(step.before.at("parade"))
    )
    seat, area = step.move.seat, f"area:{step.move.seat}"
    *collected, left = step.after.at(area)
    table = {area: tuple(collected), "parade": (left, *step.after.at("parade"))}
    message = say("rules-not-in-hand", seat=seat, card=left)
    violation = Violation(
        seat=seat, rule="missed-card", turn=turn, message=message, cards=(left,), dismissed=dismissed
    )
    bookmark = Override(type="bookmark", turn=2)
    return cut(
        with_move(log, turn - 1, table=table), turn, violations=(violation,), overrides=(bookmark,)
    ), left


def made_up_review(log, blunders=()):
    """Every move is the best but for those at these indexes. It needs no compiler."""
    game, decisions = GAMES[log.game], []
    for index, step in enumerate(steps(game, log)):
        seat, played = step.move.seat, Move.parse(step.move.move)
        others = [move for move in game.legal_moves(step.before, seat) if move != played]
        moves = [*others, played] if index in blunders else [played, *others]
        candidates = [
            Candidate(
                move=str(move),
                win=0.6 / place,
                score=10 + place,
                loss=0.6 - 0.6 / place,
                error=0.01,
                grade="best" if place == 1 else "blunder",
                fact=say("word-move", move=str(move)),
            )
            for place, move in enumerate(moves, 1)
        ]
        told = {"turn": step.move.turn, "seat": seat, "move": step.move.move, "candidates": candidates}
        grade = candidates[moves.index(played)].grade
        decisions.append(Decision(index=index, explanation=candidates[0].fact, grade=grade, **told))
    grades = dict.fromkeys(("great", "best", "good", "inaccuracy", "mistake"), 0)
    counts = {seat: sum(decisions[index].seat == seat for index in blunders) for seat in log.seats}
    return Review(
        id=log.id,
        game=log.game,
        playouts=1,
        seed=0,
        moves=decisions,
        chances=[dict.fromkeys(log.seats, 1 / len(log.seats))] * (len(log.moves) + 1),
        players=[
            Summary(seat=seat, accuracy=90, average_loss=0, grades=grades | {"blunder": count}, ungraded=0)
            for seat, count in counts.items()
        ],
    )


OPEN_CARDS = """[...document.querySelectorAll(".board [data-card]")].map((card) => ({ ...card.dataset }))"""


def open_cards(page):
    """The cards that lie face up on the board, by place."""
    return by_place(page.evaluate(OPEN_CARDS))


def by_place(cards):
    places = {each["place"] for each in cards}
    return {place: sorted(each["card"] for each in cards if each["place"] == place) for place in places}


def face_up(state):
    return {place: sorted(cards) for place, cards in state.places.items() if cards and "deck" not in place}
