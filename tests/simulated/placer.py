"""A table that the players made themselves."""

from abc import abstractmethod

from engine.cards import colour, kind
from tts_bridge.sim.players.placer import CardPlacer, centre


class HomeTablePlacer(CardPlacer):
    """The players find their way by `zones`, also by those that the table doesn't show."""

    def __init__(self, game, zones, habits, rng):
        super().__init__(game, zones, rng)
        self.habits = habits
        self.adjustments = []
        """What habits do to where a card goes. Each takes the put and the state, and gives a put or None."""

    @abstractmethod
    def usual_spot(self, put, state):
        """The put with a spot and a side, for a card that goes to neither a hand nor a deck."""

    def shown_zones(self):
        is_bare = "bare" in self.habits
        return [zone for name, zone in self.zones.items() if kind(name) == "hand" or not is_bare]

    def decks(self, deal):
        """The cards that will be dealt lie on top."""
        seats, decks = {team: seat for seat, team in deal.teams.items()}, {}
        for place in sorted(deal.places, key=lambda place: kind(place) == "deck"):
            for card in deal.at(place):
                decks.setdefault(self.game.deck(seats.get(colour(card), "")), []).append(card)
        return {place: (centre(self.zones[place]), tuple(cards)) for place, cards in decks.items()}

    def on_table(self, put, state):
        if kind(put.place) == "deck":
            spot = next((lie.spot for lie in reversed(self.at(put.place))), centre(self.zones[put.place]))
            put = put._replace(spot=spot, face_down=True)
        else:
            put = self.usual_spot(put, state)
        for adjust in self.adjustments:
            put = adjust(put, state) or put
        return put

    def restate(self, put):
        """Note that a card lies otherwise in its place. It keeps its rank there."""
        self.lies[put.copy] = put
        return put

    def set_zone(self, name, spot):
        zone = self.zones[name]
        self.zones[name] = spot.zone(name, zone["width"], zone["depth"])

    def spot_of(self, name):
        return centre(self.zones[name])


def slid(spot, x, z):
    """The spot so much further east and north."""
    return spot._replace(x=round(spot.x + x, 3), z=round(spot.z + z, 3))
