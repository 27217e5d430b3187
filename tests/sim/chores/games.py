"""A simulated game at a table that does the chores, and what is right or wrong at its end."""

from collections import Counter
from random import Random

from engine import replay
from engine.cards import without
from engine.games import spec_of
from engine.layout import Spot
from engine.state import Move
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.live.request import read_request
from tts_bridge.sim.chores.people import People, WatchedThinker
from tts_bridge.sim.chores.tables import RECTANGLE, chores_table, seat_bots
from tts_bridge.sim.fake_tts import FakeTTS, Response
from tts_bridge.tts.wire import PORT

HANDS = {
    "ready": None,
    "zones": None,  # The ready table, on which the bridge deals.
    "rectangle": RECTANGLE,
    "rpg": {
        "White": Spot(15.2, -20.1),
        "Red": Spot(-15.1, -20.1),
        "Orange": Spot(-30.2, -8.8, 90),
        "Yellow": Spot(-30.2, 10.2, 90),
        "Green": Spot(-15.2, 19.8, 180),
        "Blue": Spot(15.5, 19.8, 180),
        "Purple": Spot(30.3, 9.6, 270),
        "Pink": Spot(30.1, -8.4, 270),
    },
    "hexagon": {
        "White": Spot(0, -15.5),
        "Red": Spot(-13.6, -7.5, 60),
        "Yellow": Spot(-13.3, 8.3, 120),
        "Green": Spot(0, 15.6, 180),
        "Blue": Spot(13.6, 7.7, 240),
        "Pink": Spot(13.7, -7.4, 300),
    },
}
"""The hand zones of TTS's own tables."""


class ChoresGame:
    """Dealt, and ready for its first play. The bots have the last seats."""

    def __init__(
        self, root, game, seed=0, table="ready", players=2, bots=0, options=(), people=People, **fake
    ):
        self.spec, self.rng, self.folder = spec_of(game), Random(seed), DataFolder(root)
        chairs = list(HANDS[table] or self.spec.table().seats)
        self.seats = sorted(self.rng.sample(chairs, players), key=chairs.index)
        self.thinker, self.replies = WatchedThinker(seed), []
        self.restart()
        names = {seat: f"Person {seat}" for seat in self.seats[: players - bots]} or {"Black": "Host"}
        save = chores_table(self.spec.rules, root, PORT, HANDS[table], list(options), table == "ready")
        self.tts = FakeTTS(save, names, self.send, seed, **fake)
        self.host = self.tts.player(next(iter(names)))
        self.tts.wait(1.5)
        seat_bots(
            self.tts, self.host.seat, {seat: self.rng.randrange(2) for seat in self.seats[players - bots :]}
        )
        self.box = self.cards()
        self.people = people(self.spec, self.tts, self.thinker, self.rng)
        self._watch_for_leaks()
        self.is_dealt = self.people.deal(self.seats, list(options))

    def restart(self):
        self.recorder = Recorder(self.folder, thinker=self.thinker)
        self.recorder.resume()

    def send(self, url, body):
        self.replies.append(self.recorder.answer(read_request(body)))
        return Response(200, self.replies[-1].model_dump_json(exclude_defaults=True))

    @property
    def log(self):
        return self.recorder.tables()[0].log

    def cards(self):
        return Counter(name for obj in self.tts.cards for name in obj.names)

    def play(self):
        """Play to the end. Returns what is wrong, if anything."""
        if not (self.is_dealt and self.people.play()):
            return self.harm() or "stalled"
        self.tts.send = self.send
        self.people.wait(12)
        return self.harm() or self.fault_in_log() or self.fault_on_table()

    def harm(self):
        if self.cards() != self.box or any(obj.locked for obj in self.tts.cards):
            return "lost"
        return "leaked" if self._leaked() else None

    def fault_in_log(self):
        log, true, rules = self.log, self.people.game, self.spec.rules
        if not log or log.status != "finished" or log.doubtful:
            return "not finished"
        if log.violations:
            return "accused"
        made = [self._as_seen(seat, move, rules.act(state, seat, move)) for seat, move, state in true.moves]
        befores = [replay.opening(rules, log), *(step.after for step in replay.steps(rules, log))]
        logged = [
            self._as_seen(each.seat, move := Move.parse(each.move), rules.act(state, each.seat, move))
            for each, state in zip(log.moves, befores, strict=False)
        ]
        plays = sum(each.turn is not None for each in log.moves)
        is_play = [rules.is_play(state, seat, move) for seat, move, state in true.moves]
        if Counter(made) != Counter(logged) or plays != sum(is_play):
            return "wrong moves"
        if [each for each, play in zip(made, is_play, strict=True) if play] != [
            each for each, move in zip(logged, log.moves, strict=True) if move.turn
        ]:
            return "wrong order"
        if {player.seat for player in log.players if player.bot} != set(self.seats) - set(self.tts.people):
            return "wrong bots"
        return None if log.score.totals == rules.score(true.state).totals else "wrong score"

    def fault_on_table(self):
        state, sight = self.people.game.state, self.people.sight
        public = Counter(
            card for place, cards in state.places.items() if self.spec.may_see(None, place) for card in cards
        )
        turned = self.spec.chores.turned_at_end
        shown = Counter(
            card for obj in self.tts.cards if not (obj.face_down or obj.hand) for card in sight.cards_in(obj)
        )
        is_right = shown == public - Counter(turned(state) if turned else ())
        return (
            None
            if is_right and all(sorted(sight.hand(seat)) == sorted(state.hand(seat)) for seat in state.seats)
            else "untidy"
        )

    def _as_seen(self, seat, move, after):
        """The numbers of the lines are left out: on a table without zones, the referee chooses them."""
        lines = sorted(filter(None, map(after.at, self.people.sight.line_places(after))))
        return seat, move.verb, tuple(sorted(move.cards)), tuple(lines)

    def _watch_for_leaks(self):
        """Note each card that shows its face outside a hand, with the moves that were true by then."""
        tts, note, deal, dealt = self.tts, self.tts.on_change, self.tts.deal, set()
        self._shown, self._dealing = set(), False

        def tts_deals(*arguments):  # TTS itself hides the cards that it deals.
            self._dealing = True
            dealt.update(cards := deal(*arguments))
            self._dealing = False
            return cards

        def watch(obj):
            note(obj)
            if obj.hand:
                dealt.discard(obj)
            elif (
                obj.cards
                and not (obj.face_down or obj.held_by or obj.gone or self._dealing or obj in dealt)
                and not any(zone.covers(obj.x, obj.z) for _, zone in tts.hand_zones)
            ):
                self._shown.update(self.people.sight.cards_in(obj))

        tts.deal, tts.on_change, follow = tts_deals, watch, self.people.follow
        self._leaks = []

        def follow_and_check():
            follow()
            if self._shown:
                self._leaks += self._shown - self._may_show()
                self._shown.clear()

        self.people.follow = follow_and_check

    def _may_show(self):
        game = self.people.game
        public = {
            card
            for place, cards in game.state.places.items()
            if self.spec.may_see(None, place)
            for card in cards
        }
        if self._shown <= public:
            return public
        moves = [
            (seat, move, state)
            for seat, move, state in game.moves
            if self.spec.rules.is_play(state, seat, move)
        ]
        spent = {
            card
            for seat, move, state in moves
            for card in without(state.hand(seat), self.spec.rules.act(state, seat, move).hand(seat))
        }
        if not self.tts.hand_choices:  # The secret moves are being shown.
            chosen = [
                *game.chosen,
                *((seat, move) for seat, (state, move) in self.thinker.latest.items() if not state.due),
            ]
            spent |= {card for _, move in chosen for card in move.cards}
        return public | spent

    def _leaked(self):
        self.people.follow()
        return self._leaks
