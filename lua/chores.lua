-- The script's part in chores: what a reply asks for, and what the players press and answer.

local choices = require("choices")
local commands = require("commands")
local connection = require("connection")
local recorder = require("recorder")
local scheduler = require("scheduler")

local chores = { FOR_PLAYERS = { "done", "undo" } } -- What anybody may press.

local LABEL = "tts-bridge " -- Tells our choices in a hand from the mod's own.
local RETRY = 0.3 -- Seconds after which to ask again for a command that came too late.

local asked = {} -- The questions on show, by id.
local turn, has_turns = nil, false -- The seat that we show as due, and whether we switched TTS's turns on.

local function player_asked(question)
  for _, player in ipairs(Player.getPlayers()) do
    if player.color == question.to or (question.to == nil and player.host) then return player end
  end
  return nil
end

local function show(question)
  local player, id = player_asked(question), question.id
  if not player then return nil end
  if question.count then
    chooseInHand(LABEL .. id, question.count, question.count, question.text, { player.color })
  else
    player.showOptionsDialog(question.text, question.options, 1, function(_, choice)
      recorder.force_snapshot({ type = "answer", id = id, choice = choice })
    end)
  end
  return player.color
end

local function ask(questions)
  local before = asked
  asked = {}
  for _, question in ipairs(questions) do
    asked[question.id] = before[question.id]
    before[question.id] = nil
  end
  for id, seat in pairs(before) do
    if seat and currentChooseInHand(seat) == LABEL .. id then clearChooseInHand({ seat }) end
  end
  for _, question in ipairs(questions) do asked[question.id] = asked[question.id] or show(question) end
end

local function show_turn(seat)
  local before = turn
  turn = seat
  if seat then
    if not has_turns then
      Turns.skip_empty_hands = false -- It would skip the bots.
      Turns.disable_interactations = false
      Turns.enable = true
    end
    if seat ~= before then Turns.turn_color = seat end
  elseif has_turns then
    Turns.enable = false
  end
  has_turns = seat ~= nil
end

-- For use within a job. With no reply, or with chores off, all that was shown goes.
function chores.reply(reply)
  if not choices.settings.chores then reply = {} end
  local again = reply.again
  if reply.command and not scheduler.try(commands.run, reply.command) then again = RETRY end
  if type(again) == "number" then connection.call_in(again) end
  scheduler.try(ask, reply.ask or {})
  scheduler.try(show_turn, reply.turn)
end

function chores.press(id, player)
  if choices.settings.chores then recorder.force_snapshot({ type = id, seat = player.color, host = player.host }) end
end

function chores.note_hand_choice(label, cards)
  if label:sub(1, #LABEL) ~= LABEL or not cards[1] then return end
  local guids = {}
  for index, card in ipairs(cards) do guids[index] = card.guid end
  recorder.force_snapshot({ type = "answer", id = label:sub(#LABEL + 1), guids = guids })
end

-- TTS's own End Turn button says done too.
function chores.note_turn_ended(player)
  if not (player and player.color == turn) then return end
  turn = nil -- TTS has moved on, so the next reply sets it anew.
  chores.press("done", player)
end

function chores.add_hotkeys()
  for _, id in ipairs(chores.FOR_PLAYERS) do
    addHotkey(LABEL .. choices.text(id), scheduler.while_alive(function(seat)
      if seat ~= "Grey" then chores.press(id, Player[seat]) end
    end))
  end
end

return chores
