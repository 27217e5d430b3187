"""A ready table whose cards a test moves by hand, and that is judged after each change."""

from itertools import count
from random import Random

from engine.cards import without
from engine.games import GAMES, spec_of
from engine.games.pushman.rows import with_piles
from engine.replay import final_state
from engine.secrecy import log_for
from engine.state import Move
from tts_bridge.library.judging import TableFollower


class ManualTable:
    def __init__(self, name, players=3, seed=0, options=(), **places):
        """A keyword sets a place of the deal, such as `hand_Red="red-1 red-2"`, by swapping cards."""
        self.game, self.layout = GAMES[name], spec_of(name).table()
        self.options, self.rng = dict.fromkeys(options, True), Random(seed)
        self.state = self.game.deal(self.layout.usual_seats[:players], options, self.rng)
        self._arrange({place.replace("_", ":"): cards.split() for place, cards in places.items()})
        self.follower, self.snapshots, self.displaced = TableFollower(), [], []
        self.run, self.numbers = "first", count(1)
        self.blind = False
        """Snapshots are lost meanwhile."""
        self.show()

    def _arrange(self, wanted):
        places, fixed = {place: list(cards) for place, cards in self.state.places.items()}, set()
        for place, cards in wanted.items():
            for index, card in enumerate(cards):
                spots = ((at, i) for at in places for i, each in enumerate(places[at]) if each == card)
                at, i = next(spot for spot in spots if spot not in fixed)
                places[at][i], places[place][index] = places[place][index], card
                fixed.add((place, index))
        self.state = self.state.put({place: tuple(cards) for place, cards in places.items()})

    def snapshot(self, moved_by=None, events=()):
        objects = [
            {"guid": f"{index:06x}", "x": spot.x, "y": spot.y, "z": spot.z, "face_down": face_down}
            | {"cards": [{"name": card} for card in cards], "moved_by": moved_by}
            | {"hand": place.removeprefix("hand:") if place.startswith("hand:") else None}
            for index, (place, cards, spot, face_down) in enumerate(self.layout.piles(self.state))
        ]
        seq = next(self.numbers)
        return {
            **{"format": "tts-snapshot", "version": 1, "table": "manual", "run": self.run, "seq": seq},
            **{"time": 1.78e9 + len(self.snapshots), "game": self.game.id, "options": self.options},
            "players": [
                {"seat": seat, "name": seat.lower(), "id": "7656119" + seat} for seat in self.state.seats
            ],
            **{"zones": self.layout.zones(), "objects": objects, "events": list(events)},
        }

    def show(self, state=None, edit=None, **details):
        """`edit` may change the snapshot before it is seen."""
        self.state = state or self.state
        snapshot = self.snapshot(**details)
        if edit:
            edit(snapshot)
        if not self.blind:
            self.snapshots.append(snapshot)
            self.displaced += self.follower.see(snapshot)

    def lay(self, seat, move):
        """The cards move as the move says, legal or not. Nothing is drawn."""
        self.show(self.game.act(self.state, seat, Move.parse(move)))

    def draw(self, seat, cards=None):
        """As many as the rules ask, or this many. The turn is over."""
        top = None if cards is None else self.state.at(self.game.deck(seat))[:cards]
        self.show(self.game.end_turn(self.game.draw(self.state, seat, top), seat))

    def turn(self, seat, move):
        self.lay(seat, move)
        self.draw(seat)

    def play(self, turns=999):
        """Random legal turns, up to the end of the game."""
        for _ in range(turns):
            if not self.state.over:
                seat = self.state.due or next(
                    s for s in self.state.seats if self.game.may_move(self.state, s)
                )
                self.turn(seat, str(self.rng.choice(self.game.legal_moves(self.state, seat))))

    def move(self, card, source, target, index=99, **details):
        there = self.state.at(target)
        moved = {
            source: without(self.state.at(source), [card]),
            target: (*there[:index], card, *there[index:]),
        }
        self.show(self.state.put(moved), **details)

    def row(self, number, *laid, **details):
        """Lay a Push Man row out anew: each pile is its cards from the bottom up, with spaces between."""
        self.show(with_piles(self.state, number, [tuple(pile.split()) for pile in laid]), **details)

    def press(self, kind, **fields):
        self.show(events=[{"type": kind, **fields}])

    def load(self, state):
        self.run, self.numbers = f"run{len(self.snapshots)}", count(1)
        self.show(state)

    @property
    def log(self):
        """Whatever has happened, it replays, with and without its hidden cards."""
        log = self.follower.log()
        for version in (log, log_for(None, log)) if log else ():
            final_state(self.game, version)
        return log

    @property
    def moves(self):
        return [f"{move.seat} {move.move}" for move in self.log.moves]

    @property
    def violations(self):
        return [(violation.seat, violation.rule, violation.turn) for violation in self.log.violations]

    @property
    def hints(self):
        return [(hint.seat, hint.rule) for hint in self.follower.table_status().hints]

    @property
    def is_scored_as_it_lies(self):
        return self.log.score.totals == self.game.score(self.state).totals
