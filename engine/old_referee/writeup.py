"""Write a verdict up as a game log."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from typing import NamedTuple

from engine.cards import Seat
from engine.game import Game
from engine.log import GameLog, Override, Player, Status, Violation, chosen
from engine.old_referee.hearing import Verdict
from engine.old_referee.orders import Given
from engine.position import Position


class Scene(NamedTuple):
    """What there is to a table beside its cards."""

    table: str
    options: Mapping[str, bool]
    players: Mapping[Seat, Player]
    simulated: bool = False


def write_up(
    game: Game, verdict: Verdict, scene: Scene, orders: Sequence[Given], start: Position, status: Status
) -> GameLog:
    """`start` gives the game its time, and by its stamp its id."""

    def as_ruled(violation: Violation) -> Violation:
        is_dismissed = any(given.order.dismisses(violation) for given in orders)
        return violation.model_copy(update={"dismissed": True}) if is_dismissed else violation

    name = f"{scene.table}\n{game.id}\n{start.stamp}".encode(errors="replace")
    return GameLog(
        format="tts-game-log",
        version=1,
        id=blake2b(name, digest_size=6).hexdigest(),
        game=game.id,
        table=scene.table,
        started=datetime.fromtimestamp(int(start.time), UTC),
        status=status,
        simulated=scene.simulated,
        joined_late=verdict.joined_late,
        options=dict.fromkeys(sorted(chosen(scene.options, game.options)), True),
        players=tuple(
            scene.players.get(seat, Player(seat=seat)).model_copy(update={"team": team or None})
            for seat, team in verdict.state.teams.items()
        ),
        deal={place: cards for place, cards in verdict.deal.items() if cards},
        moves=tuple(verdict.moves),
        violations=tuple(map(as_ruled, sorted(verdict.violations, key=lambda violation: violation.turn))),
        overrides=tuple(
            Override(
                type=order.type,
                turn=sum(play.at <= frame for play in verdict.plays),
                time=round(max(0.0, time - start.time), 1),
                seat=order.seat,
            )
            for order, frame, time in orders
        ),
        score=game.score(verdict.state) if status == "finished" else None,
    )
