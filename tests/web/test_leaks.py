"""Every live output of random games is searched for cards that its reader may not know."""

import re

import pytest
from starlette.testclient import TestClient

from engine.games import GAMES
from tests.samples import MUST_PLAY, snapshots
from tests.simulated.evening import faults_of, play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.cli.terminal import printing_games
from tts_bridge.text import tr
from tts_bridge.tts.card_naming import card_named
from tts_bridge.web.app import create_app

HABITS = ("face-down-play", "in-flight", "hover", "slip", "take-back", "draw-early", "rewind")


class Knowledge:
    """Worked out from the snapshots alone: a card is public once it has lain face up on the table."""

    def __init__(self, game):
        spellings = {tr("word-card", card=card): card for card in game.cards} | {
            card: card for card in game.cards
        }
        self.spellings, self.mention = spellings, re.compile(rf"\b({'|'.join(spellings)})\b")
        self.public, self.held, self.open_guids = set(), {}, set()

    def see(self, snapshot):
        self.open_guids = set()
        for thing in snapshot["objects"]:
            cards = {card_named(face["name"]) for face in thing["cards"]}
            if thing.get("hand"):
                self.held.setdefault(thing["hand"], set()).update(cards)
            elif not thing["face_down"]:
                self.open_guids.add(thing["guid"])
                if not (thing.get("held_by") or thing.get("moving")):
                    self.public |= cards

    def leaked(self, text, reader=None):
        named = {self.spellings[found] for found in self.mention.findall(text)}
        return named - self.public - self.held.get(reader, set())


def watch(bridge, cli, game, capture, watched):
    """Plays until the game is over, searching at the `watched` snapshots. Returns the chat."""
    knowledge, chat, unsent = Knowledge(game), [], []
    client = TestClient(create_app(bridge.recorder), base_url="http://127.0.0.1:39980")
    with client, printing_games(bridge.recorder):
        for number, snapshot in enumerate(capture):
            snapshot = snapshot | {"settings": {"running_score": True}}
            knowledge.see(snapshot)
            unsent.append(snapshot)
            if not watched(number):
                continue
            bridge.told.clear()
            replies = bridge.post(unsent), bridge.beat(snapshot, later=60)
            unsent.clear()
            [view] = bridge.recorder.tables()
            if view.log and view.log.status != "running":
                return chat
            public = [
                *bridge.told,
                repr(view),
                *(reply.model_dump_json(exclude={"say"}) for reply in replies),
            ]
            public += [path.read_text("utf-8") for path in bridge.folder.log_paths()]
            lines = [line for reply in replies for line in reply.say]
            if view.log and (number == 36 or any(line.tone == "violation" for line in lines)):
                public += [*pages(client, view), *commands(cli, bridge, view)]
            assert not knowledge.leaked(" ".join(public)), snapshot["seq"]
            for line in lines:
                assert not knowledge.leaked(line.text, line.to), line
                assert knowledge.open_guids.issuperset(line.light), line
            chat += lines
    return chat


def pages(client, view):
    game = f"/games/{view.log.id}"
    for path in (
        "/games",
        "/live/tables",
        f"/live/game?table={view.id}",
        game,
        f"{game}/log",
        f"{game}/page",
        f"{game}/table",
    ):
        yield client.get(path).raise_for_status().text
    yield client.post(f"{game}/review").text


def commands(cli, bridge, view):
    """What they print comes together with what the bridge's window has printed since the last time."""
    capture, log = bridge.folder.capture_path(view.id), bridge.folder.log_path(view.log.id)
    for command in (("check", capture), ("check", "--json", capture), ("check", "--json", log)):
        result = cli(*command)
        assert result.status < 2, result.err
        yield result.out


@pytest.fixture(autouse=True)
def without_the_look_of_every_card_in_the_box(monkeypatch):
    monkeypatch.setattr("tts_bridge.web.viewer.frames._art", lambda game: {})


@pytest.mark.parametrize("game", GAMES)
def test_no_output_names_a_hidden_card(bridge, cli, game, seed=1):
    faults = faults_of(game)
    evening = play_evening(game, seed, HABITS, [faults[seed % len(faults)]])
    capture = capture_of(evening)
    assert watch(bridge, cli, GAMES[game], capture, lambda n: n % 12 == 0 or n > len(capture) - 12)


def test_a_card_that_had_to_be_played_is_named_to_its_owner_alone(bridge, cli):
    chat = watch(bridge, cli, GAMES["pushman"], snapshots(MUST_PLAY), range(45, 60).__contains__)
    public, private = [line for line in chat if line.tone == "violation"]
    assert (public.to, bool(private.to)) == (None, True)
