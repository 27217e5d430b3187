-- Where TTS calls in. No handler returns a value, which could veto an action or silence the mod's own handlers.

local backlog = require("backlog")
local choices = require("choices")
local connection = require("connection")
local controls = require("controls")
local display = require("display")
local json = require("json")
local objects = require("objects")
local places = require("places")
local recorder = require("recorder")

local loaded_state = ""

local function changed()
  choices.changed()
  display.refresh()
  recorder.look_soon()
end

local function another_records()
  for _, object in ipairs(getObjects()) do
    if object.type == "Block" and object.getVar("tts_bridge_recording") then return true end
  end
  return false
end

local function start()
  if another_records() then
    display.only(choices.text("second-object"))
    Wait.time(start, 5)
    return
  end
  tts_bridge_recording = true
  display.refresh()
  recorder.start(connection.flush)
  connection.start(display.reply)
end

-- The state is a line of JSON and then the backlog, which is never decoded here.
function onLoad(state)
  loaded_state = state or ""
  local stop = loaded_state:find("\n", 1, true) or #loaded_state + 1
  local saved = json.decode(loaded_state:sub(1, stop - 1)) or {}
  choices.restore(saved)
  backlog.restore(loaded_state:sub(stop + 1), type(saved.refused) == "number" and saved.refused or 0)
  Wait.frames(start, saved.table and 1 or 5) -- Of two objects, the one that has recorded before goes on.
end

function onSave()
  if not tts_bridge_recording then return loaded_state end
  local header = choices.saved()
  header.format, header.version, header.refused = "tts-bridge-state", 1, backlog.refused
  return json.encode(header) .. backlog.saved()
end

function onButton(player, _, id)
  if player.host then controls.press(id, player, changed) end
end

function onLabel() end

function onPlayerPing(player, position)
  if not (player.host and places.marking) then return end
  places.ping(position)
  changed()
end

local function handled(object, seat)
  if object.type ~= "Card" and object.type ~= "Deck" then return end
  objects.moved_by(object.guid, seat)
  recorder.look_soon()
end

function onObjectPickUp(seat, object) handled(object, seat) end

function onObjectDrop(seat, object) handled(object, seat) end

function onObjectRotate(object, _, _, seat) handled(object, seat) end

function onObjectRandomize(object, seat)
  objects.reread(object.guid)
  handled(object, seat)
end

function onObjectEnterContainer(container, object)
  objects.reread(container.guid)
  handled(container, objects.mover(object.guid))
  recorder.look_soon()
end

function onObjectLeaveContainer(container)
  objects.reread(container.guid)
  recorder.look_soon()
end

local look = recorder.look_soon
onObjectSpawn, onObjectDestroy, onObjectEnterZone, onObjectLeaveZone = look, look, look, look
onPlayerConnect, onPlayerDisconnect, onPlayerChangeColor = look, look, look
