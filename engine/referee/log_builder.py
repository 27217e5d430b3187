"""Makes a game log of a verdict."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import blake2b

from engine.cards import Seat
from engine.log import GameLog, Override, Player, Status, Violation
from engine.referee.host import HostEvent
from engine.referee.verdict import Verdict
from engine.timeline import Person


def build_log(
    verdict: Verdict, table: str, events: Sequence[HostEvent], status: Status, stamp: str, simulated: bool
) -> GameLog:
    """The game's id is made of the `stamp`, or without one of the moment of its first play."""
    judge, start = verdict.judge, verdict.judge.frames[verdict.plays[0].at].table

    def as_ruled(violation: Violation) -> Violation:
        is_dismissed = any(event.dismisses(violation) for event in events)
        return violation.model_copy(update={"dismissed": True}) if is_dismissed else violation

    name = f"{table}\n{judge.game.id}\n{stamp or start.stamp}".encode(errors="replace")
    return GameLog(
        format="tts-game-log",
        version=1,
        id=blake2b(name, digest_size=6).hexdigest(),
        game=judge.game.id,
        table=table,
        started=datetime.fromtimestamp(int(start.time), UTC),
        status=status,
        simulated=simulated,
        joined_late=verdict.reading.deal.late,
        doubtful=verdict.doubt is not None,
        doubt=verdict.doubt,
        options=dict.fromkeys(sorted(judge.options), True),
        players=tuple(_player(verdict, seat) for seat in verdict.reading.seating.seats),
        deal={place: cards for place, cards in verdict.deal.items() if cards},
        moves=tuple(verdict.moves),
        violations=tuple(map(as_ruled, sorted(verdict.violations, key=lambda violation: violation.turn))),
        overrides=tuple(
            Override(
                type=event.type,
                turn=sum(play.at <= event.frame for play in verdict.plays),
                time=round(event.time - start.time, 1),
                seat=event.seat,
            )
            for event in _with_leavers(verdict, events)
        ),
        score=judge.game.score(verdict.state) if status == "finished" else None,
    )


def _with_leavers(verdict: Verdict, events: Sequence[HostEvent]) -> list[HostEvent]:
    """Those who have plainly left are taken out, whether or not the host has pressed for it."""
    leavers, frames = verdict.reading.seating.leavers, verdict.judge.frames
    pressed = [event for event in events if event.type != "leave" or event.seat in leavers]
    unsaid = leavers.keys() - {event.seat for event in pressed if event.type == "leave"}
    left = [
        HostEvent("leave", seat, time=frames[leavers[seat]].table.time, frame=leavers[seat])
        for seat in unsaid
    ]
    return sorted([*pressed, *sorted(left)], key=lambda event: event.frame)


def _player(verdict: Verdict, seat: Seat) -> Player:
    """A seat that changes hands is credited to whoever made most of its plays."""
    frames, hands = verdict.judge.frames, verdict.reading.hands

    def sitting(moments: Sequence[int]) -> list[Person]:
        return [person for at in moments if (person := frames[at].table.people.get(hands.chair(seat, at)))]

    people = sitting([play.at for play in verdict.plays if play.seat == seat])
    people = people or sitting(range(verdict.reading.deal.frame, len(frames)))[:1] or [Person("")]
    ((most, _),) = Counter(person.id or person.name for person in people).most_common(1)
    main = next(person for person in people if (person.id or person.name) == most)
    return Player(
        seat=seat,
        name=main.name,
        id=main.alias,
        team=verdict.reading.deal.teams.get(seat) or None,
        bot=next((person.bot for person in people if person.bot), None),
    )
