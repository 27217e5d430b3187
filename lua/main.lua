-- Where TTS calls in. No handler returns a value, which could veto an action or silence the mod's own handlers.

local backlog = require("backlog")
local choices = require("choices")
local controls = require("controls")
local json = require("json")
local link = require("connection")
local pieces = require("objects")
local places = require("places")
local voice = require("display")
local watch = require("recorder")

local loaded_state = ""

local function changed()
  choices.changed()
  voice.refresh()
  watch.stir()
end

local function another_records()
  for _, object in ipairs(getObjects()) do
    if object.type == "Block" and object.getVar("tts_bridge_recording") then return true end
  end
  return false
end

local function start()
  if another_records() then
    voice.only(choices.text("second-object"))
    Wait.time(start, 5)
    return
  end
  tts_bridge_recording = true
  voice.refresh()
  watch.start(link.flush)
  link.start(voice.hear)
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
  pieces.moved_by(object.guid, seat)
  watch.stir()
end

function onObjectPickUp(seat, object) handled(object, seat) end

function onObjectDrop(seat, object) handled(object, seat) end

function onObjectRotate(object, _, _, seat) handled(object, seat) end

function onObjectRandomize(object, seat)
  pieces.reread(object.guid)
  handled(object, seat)
end

function onObjectEnterContainer(container, object)
  pieces.reread(container.guid)
  handled(container, pieces.mover(object.guid))
  watch.stir()
end

function onObjectLeaveContainer(container)
  pieces.reread(container.guid)
  watch.stir()
end

onObjectSpawn, onObjectDestroy, onObjectEnterZone, onObjectLeaveZone = watch.stir, watch.stir, watch.stir, watch.stir
onPlayerConnect, onPlayerDisconnect, onPlayerChangeColor = watch.stir, watch.stir, watch.stir
