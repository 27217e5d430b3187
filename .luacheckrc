-- The script may use only what Tabletop Simulator's sandbox offers.
std = {
  read_globals = {
    "assert", "ipairs", "next", "pairs", "pcall", "print", "tonumber", "tostring", "type",
    "require", -- Supplied when the files are joined into one script.
    math = { fields = { "abs", "atan2", "cos", "deg", "floor", "max", "min", "rad", "random", "sin", "sqrt" } },
    coroutine = { fields = { "create", "resume", "yield" } },
    os = { fields = { "time" } },
    string = { fields = { "char", "format", "unicode" } },
    table = { fields = { "concat", "sort" } }, -- Not insert, which is quadratic in MoonSharp.
    "broadcastToAll", "broadcastToColor", "getObjectFromGUID", "getObjects",
    "addHotkey", "chooseInHand", "clearChooseInHand", "currentChooseInHand",
    "Info", "Player", "self", "Wait", "WebRequest",
  },
  globals = { Hands = { other_fields = true }, Turns = { other_fields = true } }, -- Their members can be set.
}
max_line_length = 120
ignore = { "311" } -- A bare `local x` may hold a stray value in MoonSharp, so it is always `local x = nil`.

files["lua/main.lua"] = { globals = { "tts_bridge_recording" }, ignore = { "111/on%u.*" } }
files["tts_bridge/sim/fake_tts"] = { std = "lua52", globals = { "handles", "on_use", "python" } }
