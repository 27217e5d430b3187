-- Where TTS calls in. No handler returns a value, which could veto an action or silence the mod's own handlers.

local backlog = require("backlog")
local choices = require("choices")
local chores = require("chores")
local commands = require("commands")
local connection = require("connection")
local controls = require("controls")
local display = require("display")
local json = require("json")
local objects = require("objects")
local places = require("places")
local recorder = require("recorder")
local scheduler = require("scheduler")

local loaded_state = nil

local function changed()
  choices.changed()
  display.refresh()
  recorder.look_soon()
end

local function another_records()
  local found = false
  scheduler.each(getObjects(), 15, function(object)
    found = found or not object.isDestroyed() and object.type == "Block" and object.getVar("tts_bridge_recording")
  end)
  return found
end

local start_in = nil

local function start()
  if another_records() then
    display.only(choices.text("second-object"))
    return start_in(5)
  end
  tts_bridge_recording = true
  display.refresh()
  recorder.start(connection.flush)
  chores.add_hotkeys()
  connection.start(function(reply)
    chores.reply(reply)
    display.reply(reply)
  end)
end

function start_in(seconds)
  scheduler.after(seconds, function() scheduler.add(start) end)
end

-- The state is a line of JSON and then the backlog, which is never decoded here.
function onLoad(state)
  loaded_state = state or ""
  local stop = loaded_state:find("\n", 1, true) or #loaded_state + 1
  local saved = json.decode(loaded_state:sub(1, stop - 1)) or {}
  choices.restore(saved)
  backlog.restore(loaded_state:sub(stop + 1), type(saved.refused) == "number" and saved.refused or 0)
  start_in(saved.table and 0.01 or 0.1) -- Of two objects, the one that has recorded before goes on.
end

-- It may be called before `onLoad`.
function onSave()
  if not tts_bridge_recording then return loaded_state or self.script_state end
  local header = choices.saved()
  header.format, header.version, header.refused = "tts-bridge-state", 1, backlog.refused
  return json.encode(header) .. backlog.saved()
end

function onButton(player, _, id)
  if id == "done" or id == "undo" then return chores.press(id, player) end
  if player.host then controls.press(id, player, changed) end
end

function onLabel() end

function onPlayerHandChoice(_, label, cards) chores.note_hand_choice(label, cards) end

function onPlayerTurn(_, previous) chores.note_turn_ended(previous) end

function onPlayerPing(player, position)
  if not (player.host and places.marking) then return end
  places.ping(position)
  changed()
end

local function has_cards(object)
  return object.type == "Card" or object.type == "Deck" or object.type == "Bag"
end

local function handled(object, seat)
  if choices.has_rules() and not has_cards(object) then return end
  objects.moved_by(object, seat)
  recorder.look_soon()
end

local function touched(object, seat)
  commands.note_touch(object)
  handled(object, seat)
end

function onObjectPickUp(seat, object) touched(object, seat) end

function onObjectDrop(seat, object) handled(object, seat) end

function onObjectRotate(object, _, _, seat) touched(object, seat) end

function onObjectRandomize(object, seat)
  objects.reread(object)
  touched(object, seat)
end

local function came_or_went(object)
  if has_cards(object) then recorder.cards_regrouped() else recorder.look_soon() end
end

onObjectSpawn, onObjectDestroy = came_or_went, came_or_went

function onObjectEnterContainer(container, object)
  objects.reread(container)
  handled(container, objects.mover(object))
  came_or_went(object)
end

function onObjectLeaveContainer(container, object)
  objects.reread(container)
  came_or_went(object)
end

local look = recorder.look_soon
onObjectEnterZone, onObjectLeaveZone = look, look
onPlayerConnect, onPlayerDisconnect, onPlayerChangeColor = look, look, look
