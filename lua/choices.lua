-- What the host has chosen on the panel, and the names of this table and this run.

local baked = require("baked")
local json = require("json")

local SAVED = { "table", "game", "port", "options", "marks", "bots" }
local SETTINGS = { "announce", "running_score", "show_places", "language", "chores", "send_back" }

local choices = {
  game = baked.game,
  port = baked.port,
  options = baked.options, -- by game, then by option
  marks = {}, -- by game, then by place
  bots = {}, -- the level, by seat
  settings = {
    announce = "hints", running_score = false, show_places = false, language = baked.language,
    chores = baked.deal ~= nil, send_back = false, -- Chores are on at a ready table.
  },
  simulated = baked.simulated,
}

local function random_name()
  local clock = math.floor(os.time() % 4096)
  return string.format("%04x%04x%03x", math.random(0, 0xFFFF), math.random(0, 0xFFFF), clock)
end

-- Take over those of the saved values that are of the kind we have.
local function adopt(into, saved, keys)
  for _, key in ipairs(keys) do
    if type(saved) == "table" and type(saved[key]) == type(into[key]) then into[key] = saved[key] end
  end
end

-- Whether the bridge referees the chosen game.
function choices.has_rules()
  return choices.game ~= baked.any_game
end

-- `game`, `title`, `options` and `settings` as JSON, for the snapshots. Call `changed` to renew them.
function choices.changed()
  choices.encoded = {
    game = json.quote(choices.game),
    title = not choices.has_rules() and json.quote(json.shortened(baked.title or Info.name or "")) or nil,
    options = json.encode(choices.options[choices.game] or {}),
    settings = json.encode(choices.settings),
  }
end

function choices.restore(saved)
  choices.table, choices.run = random_name(), random_name()
  adopt(choices, saved, SAVED)
  adopt(choices.settings, saved.settings, SETTINGS)
  if not baked.games[choices.game] then choices.game = baked.game end
  if not baked.texts[choices.settings.language] then choices.settings.language = baked.language end
  choices.changed()
end

function choices.saved()
  local saved = { settings = choices.settings }
  for _, key in ipairs(SAVED) do saved[key] = choices[key] end
  return saved
end

-- The level of the bot that has this seat. A bot gives way for good to a person who sits down there.
function choices.bot(seat)
  if choices.bots[seat] and Player[seat].seated then choices.bots[seat] = nil end
  return choices.bots[seat]
end

-- The chosen game's part of `options` or `marks`.
function choices.of_game(by_game)
  by_game[choices.game] = by_game[choices.game] or {}
  return by_game[choices.game]
end

-- A text of the panel in the chosen language, with the value in place of its {}.
function choices.text(key, value)
  local text = baked.texts[choices.settings.language][key]
  local at = text and value and text:find("{}", 1, true)
  return at and text:sub(1, at - 1) .. tostring(value) .. text:sub(at + 2) or text
end

return choices
