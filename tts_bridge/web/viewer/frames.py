"""A log as the frames that a page draws: the deal, then one for each move. See `types.js`."""

from engine.cards import UNKNOWN, Seat, colour, owner, rank
from engine.drawn_by_move import before_move
from engine.game import Game
from engine.games import spec_of
from engine.log import GameLog, LoggedMove, chosen
from engine.message import Message, say
from engine.review.report import Decision, Review
from engine.secrecy import log_for, showable
from engine.state import Move
from engine.typed_scores import true_score
from tts_bridge.text import LANGUAGES
from tts_bridge.text.corrections import amendments_told
from tts_bridge.text.page_texts import Text, worded
from tts_bridge.text.wording import override_told, ranking
from tts_bridge.web.viewer import violations
from tts_bridge.web.viewer.frames_without_rules import replay_without_rules
from tts_bridge.web.viewer.name_placeholders import with_placeholders
from tts_bridge.web.viewer.positions import Json, Position, with_typed_totals
from tts_bridge.web.viewer.replayed_game import ReplayedGame, replay_log


def replay_of(log: GameLog, review: Review | None = None, damage: Message | None = None) -> Json:
    """All that the viewer shows of a game. `damage` is what was wrong with the log's file, if anything."""
    log = showable(log)
    return {
        "id": log.id,
        "game": log.game,
        "title": title_of(log),
        "started": log.started.isoformat(),
        "status": log.status,
        "simulated": log.simulated,
        "joinedLate": log.joined_late,
        "hasRules": log.has_rules,
        "hasTable": bool(log.table) and not log.by_hand,
        "players": [
            {"seat": seat, "name": each.name, "team": each.team, "label": worded(say("word-seat", seat=seat))}
            for seat, each in zip(log.seats, log.players, strict=True)
        ],
        "doubt": _doubt(log) if log.doubtful else None,
        "amendments": [{"type": each.type, "text": worded(told)} for each, told in amendments_told(log)],
        "damage": damage and worded(damage),
        **(_replay_with_rules(log, review, damage) if log.has_rules else replay_without_rules(log)),
    }


def title_of(log: GameLog) -> Text:
    return dict.fromkeys(LANGUAGES, log.title) if log.title else worded(say("word-game", game=log.game))


def _replay_with_rules(log: GameLog, review: Review | None, damage: Message | None) -> Json:
    replayed = replay_log(log)
    game, damage, last = replayed.game, damage or replayed.fault, replayed.state(len(replayed.steps))
    score, review = game.score(last), None if damage or log.status == "running" else review
    finished = log.status == "finished" and not damage
    frames = _frames(log, replayed, review)
    items = (
        *spec_of(game.id).board.score_items(last),
        *(item for frame in frames for item in frame["lines"]),
    )
    if finished:
        score = true_score(game, last, log)
        frames[-1] = with_typed_totals(frames[-1], score)
    return {
        "hasHands": any(card != UNKNOWN for seat in log.seats for card in replayed.deal.hand(seat)),
        "lowestWins": game.lowest_wins,
        "options": [
            worded(say(f"{game.id}-option-{name}")) for name in sorted(chosen(log.options, game.options))
        ],
        "items": {item: _word(game, "item", item) for item in items},
        "places": _places(game, log.seats),
        "art": _art(game),
        "ranking": ranking(game, score),
        "result": {"winners": score.winners, "why": with_placeholders(score.why, log.seats)}
        if finished
        else None,
        "damage": damage and worded(damage),
        "review": review
        and {"playouts": review.playouts, "players": [p.model_dump() for p in review.players]},
        "frames": frames,
    }


def _doubt(log: GameLog) -> Text:
    doubt = say("viewer-doubt-because", why=log.doubt) if log.doubt else say("viewer-doubt")
    return with_placeholders(doubt, log.seats)


def _frames(log: GameLog, replayed: ReplayedGame, review: Review | None) -> list[Json]:
    good = log.model_copy(update={"moves": log.moves[: len(replayed.steps)]})
    position, change = Position.empty(replayed.game, log.seats).to(replayed.deal)
    frames: list[Json] = [change | {"move": None}]
    for index, (step, public) in enumerate(zip(replayed.steps, log_for(None, good).moves, strict=True)):
        decision = review and _decision(review.moves[index], position)
        position = position._replace(state=before_move(replayed.game, step.before, step.move))
        position, change = position.play(step.move.seat, Move.parse(step.move.move), step.after)
        frames.append(change | {"move": _move(replayed.game, step.move, public), "decision": decision})

    for index, (frame, turn) in enumerate(zip(frames, replayed.turns, strict=True)):
        since = index - replayed.turns.index(turn)
        frame["anchor"] = f"{turn}.{since}" if since else str(turn)
        frame |= {"chances": review.chances[index] if review else {}, "violations": [], "overrides": []}
    for violation in log.violations:
        if (at := replayed.index_of(violation)) is not None:
            frames[at]["violations"].append(violations.shown(violation, replayed, at))
    for override in log.overrides:
        if (at := replayed.index_of(override)) is not None:
            frames[at]["overrides"].append(
                {"type": override.type, "text": with_placeholders(override_told(override, log), log.seats)}
            )
    return frames


def _move(game: Game, logged: LoggedMove, public: LoggedMove) -> Json:
    return {
        "seat": logged.seat,
        "turn": logged.turn,
        "time": logged.time,
        "uncertain": logged.uncertain,
        "text": _word(game, "move", logged.move),
        "publicText": _word(game, "move", public.move),
    }


def _decision(decision: Decision, before: Position) -> Json:
    candidates = [
        {
            "text": _word(before.game, "move", each.move),
            "fact": worded(each.fact),
            "grade": each.grade,
            "chosen": each.move == decision.move,
            "outcome": before.play(decision.seat, Move.parse(each.move))[1],
            **{name: round(getattr(each, name), 4) for name in ("win", "score", "loss", "error")},
        }
        for each in decision.candidates
    ]
    return {"grade": decision.grade, "explanation": worded(decision.explanation), "candidates": candidates}


def _places(game: Game, seats: tuple[Seat, ...]) -> list[Json]:
    return [
        {
            "place": place,
            "name": _word(game, "place", place),
            "shape": declared.shape,
            "visibleTo": declared.visible_to,
            "seat": owner(place) if declared.per_seat else None,
            "withHand": declared.visible_to == "owner" and declared.shape == "set",
        }
        for declared in spec_of(game.id).places
        for place in declared.names(seats)
        if declared.kind != "hand"
    ]


def _art(game: Game) -> Json:
    return {
        **spec_of(game.id).cards.as_svg(),
        "cards": {
            card: {"suit": colour(card), "rank": rank(card), "name": _word(game, "card", card)}
            for card in (*game.cards, UNKNOWN)
        },
    }


def _word(game: Game, what: str, name: str) -> Text:
    return worded(say(f"word-{what}", game=game.id, **{what: name}))
