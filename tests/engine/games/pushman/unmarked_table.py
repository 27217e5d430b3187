"""A Push Man table with no zones but the hands, on which a test puts each card at a point of its own choice.

Lengths are in card widths. The rows begin at x = 3 and x = -3, and grow outward.
"""

from engine.cards import without
from engine.games import GAMES
from engine.replay import final_state
from engine.zone import CARD_WIDTH
from tts_bridge.library.judging import games_in, table_state

CHAIRS = {"Red": -16j, "Blue": 16j}
STARTERS = {"red-5": 3, "red-2": 3 + 2j, "red-8": 3 - 2j, "blue-5": -3, "blue-1": -3 + 2j, "blue-7": -3 - 2j}


class UnmarkedTable:
    def __init__(self, red, blue, starters=STARTERS):
        """Each seat draws the given cards first."""
        self.lying = [[card, point, False] for card, point in starters.items()]
        self.decks, self.hands, self.snapshots, self.seq = {}, {}, [], 0
        for seat, first in {"Red": red.split(), "Blue": blue.split()}.items():
            team = [card for card in GAMES["pushman"].cards if card.startswith(seat.lower())]
            cards = [*first, *without(team, (*first, *starters))]
            self.hands[seat], self.decks[seat] = cards[:3], cards[3:]
        self.show()

    def show(self):
        def thing(cards, point, face_down, height=0, hand=None):
            x, z = complex(point).real * CARD_WIDTH, complex(point).imag * CARD_WIDTH
            where = {"x": x, "y": 1 + height / 100, "z": z, "face_down": face_down, "hand": hand}
            return {"guid": "", "cards": [{"name": card} for card in cards], **where}

        objects = [
            thing([card], point, down, height) for height, (card, point, down) in enumerate(self.lying)
        ]
        zones = []
        for seat, chair in CHAIRS.items():
            objects += [thing([card], chair + i, False, hand=seat) for i, card in enumerate(self.hands[seat])]
            objects.append(thing(self.decks[seat], chair * 0.8 + 4, True))
            place = {"x": 0, "z": chair.imag * CARD_WIDTH, "width": 12, "depth": 4, "angle": 0}
            zones.append({"name": f"hand:{seat}", **place})
        self.seq += 1
        self.snapshots.append(
            {"format": "tts-snapshot", "version": 1, "table": "open", "run": "1", "seq": self.seq}
            | {
                "time": 1.78e9 + self.seq,
                "game": "pushman",
                "players": [],
                "zones": zones,
                "objects": objects,
            }
        )

    def lose(self, count):
        """The latest snapshots never arrive."""
        del self.snapshots[-count:]

    def lay(self, card, point, face_down=False):
        self.hands[card.partition("-")[0].title()].remove(card)
        self.lying.append([card, point, face_down])
        self.show()

    def move(self, points, face_down=False):
        """Move cards of the table all at once. They come to lie on top."""
        for card, point in points.items():
            self.lying.remove(next(each for each in self.lying if each[0] == card))
            self.lying.append([card, point, face_down])
        self.show()

    def draw(self, seat):
        count = 3 - len(self.hands[seat])
        self.hands[seat] += self.decks[seat][:count]
        del self.decks[seat][:count]
        self.show()

    def turn(self, card, point, face_down=False):
        self.lay(card, point, face_down)
        self.draw(card.partition("-")[0].title())

    @property
    def log(self):
        (log,) = games_in(self.snapshots)
        return log

    @property
    def moves(self):
        return [move.move for move in self.log.moves]

    @property
    def violations(self):
        return [(violation.seat, violation.rule, violation.turn) for violation in self.log.violations]

    def row_of(self, card):
        """The visible cards of its row, at the end of the log."""
        places = final_state(GAMES["pushman"], self.log).places
        return next(cards for place, cards in places.items() if place.startswith("row") and card in cards)

    def as_it_lies(self):
        """The rows and the doubt of the last snapshot alone."""
        _, state, doubt = table_state(self.snapshots[-1])
        return {cards for place, cards in state.places.items() if place.startswith("row")}, doubt
