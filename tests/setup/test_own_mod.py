"""A host's first evening, from a mod that knows nothing of us to a game in the library."""

from engine.games import GAMES
from tests.setup.files import deck_on, its_map, put, read
from tests.setup.mod_game import ModGame
from tts_bridge.sim.fake_tts import FakeTTS, post

URL = "http://pictures.example.com/cards.jpg"
SEATS = {"White": (12, -24, 0), "Red": (-12, -24, 0), "Green": (-12, 24, 180), "Blue": (12, 24, 180)}


def home_made_mod():
    """The game's cards are shuffled into a deck with others. A token and another deck lie in the way."""
    hands = [
        {
            "Color": seat,
            "Transform": {
                "posX": x,
                "posY": 4,
                "posZ": z,
                "rotY": angle,
                "scaleX": 14,
                "scaleY": 5,
                "scaleZ": 4,
            },
        }
        for seat, (x, z, angle) in SEATS.items()
    ]
    mixed, others = (
        deck_on(URL, [*range(69, -1, -1), 68], 1),
        deck_on("http://pictures.example.com/more.jpg", range(20), 4),
    )
    token = {"Name": "Custom_Token", "Transform": {"posX": -5, "posY": 1, "posZ": 0}}
    return {"SaveName": "Mine", "Hands": {"HandTransforms": hands}, "ObjectStates": [mixed, others, token]}


def test_a_game_on_a_mod_with_nameless_cards_reaches_the_library(home, bridge):
    put(home.tts.workshop / "1.json", home_made_mod())
    assert bridge.http.post("/api/setup/copy", json={"save": "workshop/1.json", "game": "parade"}).json()[
        "nameless"
    ]
    (copy,) = (home.tts.saves / "tts-bridge").glob("*.json")
    slots = list(GAMES["parade"].cards)
    tts = FakeTTS(read(copy), {"White": "Ann", "Red": "토끼", "Green": "Bo"}, post)
    moves, score = ModGame(tts, ["White", "Red", "Green"], URL, slots, -18 + 0j, -20 + 7j).play(seed=1)
    assert [deck["state"] for deck in bridge.http.get("/api/decks").json()["decks"]] == ["waiting"]

    taught = bridge.http.post("/api/teach/map", json=its_map().model_dump() | {"sheets": {URL: slots}})
    assert taught.json()["judged"] == 1
    (row,) = bridge.http.get("/games").json()["games"]
    log = bridge.http.get(f"/games/{row['id']}/log").json()
    assert [(move["seat"], move["move"]) for move in log["moves"]] == moves
    assert [player["total"] for player in row["players"]] == [
        score.totals[seat] for seat in ("White", "Red", "Green")
    ]
    assert (row["status"], row["violations"]) == ("finished", 0)
