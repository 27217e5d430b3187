"""What the script costs TTS on a table of 108 cards: Lua instructions and uses of the API, frame by frame.

Both are counted, not timed, so the figures are the same on any machine. The fake TTS's own Lua is left out.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from engine.games import GAMES, spec_of
from tests.sim.fake_tts.tables import Listener, answering, ready_save
from tts_bridge.sim.demo import demo_simulation
from tts_bridge.sim.driver import TableDriver
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.sim.fake_tts.clock import FRAMES_A_SECOND
from tts_bridge.sim.fake_tts.interpreter import ApiSide
from tts_bridge.sim.fake_tts.lua52 import Lua52
from tts_bridge.sim.fake_tts.moonsharp import VARIABLE, MoonSharp
from tts_bridge.sim.fake_tts.network import nobody
from tts_bridge.text import tr
from tts_bridge.tts.build.tables import ready_table
from tts_bridge.tts.saves import bridge_objects

FRAME_LIMIT, IDLE_LIMIT, IDLE_MEGABYTES = 20_000, 5_000, 20
BOUND = 3_000_000
"""Of the backlog, as in `lua/backlog.lua`."""
HOOK = """
local count, create = 0, coroutine.create
local function hook() if debug.getinfo(2, "S").source == "=script" then count = count + 1 end end
debug.sethook(hook, "", 1)
function coroutine.create(body)
  local thread = create(body)
  debug.sethook(thread, hook, "", 1)
  return thread
end
local uses, reads = 0, 0
function on_use(member) uses, reads = uses + 1, reads + (member == "getData" and 1 or 0) end
return function()
  local counted = { count, uses, reads }
  count, uses, reads = 0, 0, 0
  return counted
end
"""


class Cost(NamedTuple):
    worst_frame: int
    per_second: float
    api_per_second: float
    get_data: int


class Meter:
    """A fake TTS whose script is counted."""

    def __init__(self, save: dict, seats: Iterable[str]) -> None:
        self.bridge, players = Listener(), {seat: f"플레이어 {seat}" for seat in seats}
        self.tts = FakeTTS(save, players, self.bridge, interpreter=self._counting_lua)
        self.host = self.tts.player(next(iter(players)))

    def _counting_lua(self, api: ApiSide) -> Lua52:
        lua = Lua52(api)
        self._counts = lua.execute(HOOK)
        return lua

    def measure(self, seconds: float, act: Callable[[], object] = lambda: None) -> Cost:
        act()
        frames = []
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            self.tts.wait(1 / FRAMES_A_SECOND)
            frames.append(self._counts())
        instructions, uses, reads = zip(*frames, strict=True)
        return Cost(max(instructions), sum(instructions) / seconds, sum(uses) / seconds, sum(reads))


class ReadyTableMeter(Meter):
    """A four-player table whose cards have Korean names, which cost the most to escape."""

    def __init__(self) -> None:
        self.game = max(GAMES.values(), key=lambda game: len(game.cards))
        self.layout = spec_of(self.game.id).table()
        save = ready_save(self.game.id)
        for stack in save["ObjectStates"]:
            for card in stack.get("ContainedObjects", ()):
                card["Nickname"] = self._korean(card["Nickname"])
        while (count := sum(len(each.get("DeckIDs", ())) for each in save["ObjectStates"])) < 108:
            stack = next(each for each in save["ObjectStates"] if "DeckIDs" in each)
            stack["ContainedObjects"].append(stack["ContainedObjects"][0] | {"Nickname": f"참조 {count}"})
            stack["DeckIDs"].append(stack["DeckIDs"][0])
        super().__init__(save, self.layout.seats)

    def _korean(self, nickname: str) -> str:
        return tr("word-card", "ko", card="-".join(nickname.lower().split()[:2]))

    def long_reply(self) -> None:
        board = "\n".join(f"  {row}번 카드 줄  10  영향력 점수: 합이 가장 큼(17)" for row in range(64))
        say = [{"text": "빨간색 플레이어가 가장 높은 52점으로 이겼습니다.", "tone": "news"}] * 5
        self.bridge.answers = [answering(status="끝", board=board, say=say, places=self.layout.zones())]
        self.host.click("show_places")


def spread(tts: FakeTTS, shift: float = 0) -> None:
    """Lay every card out singly."""
    for stack in tts.cards:
        for _ in stack.cards[1:]:
            tts.take(stack)
    for index, card in enumerate(tts.cards):
        tts.place(card, index % 18 * 3 - 27 + shift, index // 18 * 4 - 12)


def costs(idle: float = 30) -> dict[str, Cost]:
    meter = ReadyTableMeter()
    tts, host, measure = meter.tts, meter.host, meter.measure
    found = {"loading, in four decks": measure(2, lambda: tts.load(tts.save()))}
    found["every card is laid out singly"] = measure(4, lambda: spread(tts))
    found["loading, all single"] = measure(2, lambda: tts.load(tts.save()))
    found["nothing moves"] = measure(idle)
    found["one card is moved"] = measure(2, lambda: host.move(tts.cards[0], 30, 14))
    found["every card is moved"] = measure(4, lambda: spread(tts, shift=1))
    found["the final score and the places arrive"] = measure(3, meter.long_reply)
    found["all become one stack"] = measure(2, lambda: host.group(tts.cards))
    found["it is shuffled"] = measure(2, lambda: host.shuffle(tts.cards[0]))
    tts.load(ready_save(meter.game.id))
    measure(1, lambda: spread(tts))
    found["the deal button is pressed"] = measure(5, lambda: host.click("deal"))
    tts.send = nobody
    measure(4, lambda: spread(tts))
    found["nothing moves, with no bridge"] = measure(idle)
    found["the game is saved"] = measure(1, tts.save)
    return found


def idle_allocation() -> float:
    """The megabytes that MoonSharp allocates in an idle minute, the fake TTS's share included."""
    game = max(GAMES.values(), key=lambda game: len(game.cards))
    tts = FakeTTS(ready_save(game.id), {"White": "Ann"}, Listener(), interpreter=MoonSharp)
    spread(tts)
    tts.wait(10)
    (script,) = tts.scripts.values()
    allocated = script.sandbox.interpreter.execute("return function() return allocated_bytes() end")
    before = allocated()
    tts.wait(60)
    return (allocated() - before) / 1e6


def backlog_size(game: str, seed: int) -> int:
    """The characters of saved state after one simulated game with no bridge."""
    simulation = demo_simulation(game, seed)
    tts = FakeTTS(ready_table(GAMES[game], Path("art")), simulation.names)
    for _ in TableDriver(simulation, tts).play():
        pass
    return len(bridge_objects(tts.save())[0]["LuaScriptState"])


def main() -> None:
    print(f"{'':40}{'worst frame':>12}{'a second':>10}{'API a second':>14}{'getData':>9}")
    for name, cost in costs().items():
        print(
            f"{name:40}{cost.worst_frame:12,}{cost.per_second:10,.0f}{cost.api_per_second:14,.0f}{cost.get_data:9}"
        )
    print(
        f"Targets: at most {FRAME_LIMIT:,} in a frame, and under {IDLE_LIMIT:,} a second while nothing moves."
    )
    if os.environ.get(VARIABLE):
        print(f"MoonSharp allocates {idle_allocation():.1f} MB in an idle minute (limit {IDLE_MEGABYTES}).")
    for game in GAMES:
        size = mean(backlog_size(game, seed) for seed in range(5))
        print(
            f"Backlog of a simulated {game} game: {size:,.0f} characters, so {BOUND // size:.0f} games fit."
        )


if __name__ == "__main__":
    main()
