-- Carries out the bridge's commands: a few fixed steps on cards, and never code.
--
-- A command runs only while the table is as the bridge saw it, and ends at the first step that meets anything
-- unexpected. The bridge then plans again. No step locks a card or changes it in any way but its place.

local choices = require("choices")
local objects = require("objects")
local recorder = require("recorder")
local scheduler = require("scheduler")

local commands = {}

local SPAWNING = 60 -- Frames to wait at most for a new object.
local LIFT = 1.5 -- How far above its destination a card appears.

local found, touched = {}, {} -- by GUID, during one command

local function size_of(object)
  return object.type == "Deck" and object.getQuantity() or 1
end

-- Wait until the object can be handled. Returns it unless it is gone, or is somebody else's to move.
local function free(object)
  for _ = 1, SPAWNING do
    if not object or object.isDestroyed() then return nil end
    if not object.spawning then
      local is_card = object.type == "Card" or object.type == "Deck"
      return is_card and not (object.held_by_color or object.getLock() or touched[object.guid]) and object or nil
    end
    scheduler.sleep(1)
  end
  return nil
end

local function find(guid)
  found[guid] = found[guid] or getObjectFromGUID(guid)
  return free(found[guid])
end

local function above(at)
  return { x = at.x, y = at.y + LIFT, z = at.z }
end

local function turned(angle, face_down)
  return { x = 0, y = angle, z = face_down and 180 or 0 }
end

-- A deck lists first the card that shows its back. Cards in it may share a GUID, so they go by index.
local function take(guid, deck, depth)
  local index = deck.is_face_down and depth - 1 or deck.getQuantity() - depth
  local card = deck.takeObject({ index = index, position = above(deck.getPosition()), smooth = false })
  found[guid] = deck.remainder or deck
  objects.reread(deck)
  return free(card)
end

-- Each action says whether it was done. A card is turned before it moves, so a hidden face never shows.
local ACTIONS = {}

function ACTIONS.move(object, to, is_in_hand)
  local at, rotation = { x = to[1], y = to[2], z = to[3] }, turned(to[4], to[5])
  if is_in_hand then
    object.setRotation(rotation)
    object.setPosition(above(at)) -- A smooth move would leave it in its hand.
  end
  object.setPositionSmooth(at, false, false)
  if not is_in_hand then object.setRotationSmooth(rotation, false, true) end
  return true
end

function ACTIONS.stack(object, onto)
  local base = find(onto[1])
  if not (base and free(object)) or base.is_face_down ~= onto[2] or base.isSmoothMoving() then return false end
  object.setRotation(turned(base.getRotation().y, onto[2]))
  object.setPosition(above(base.getPosition())) -- From the table it would go underneath.
  found[onto[1]] = base.putObject(object)
  objects.reread(found[onto[1]])
  return true
end

-- It is in the hand before it turns face up, so not even a rewind can catch it on the way.
function ACTIONS.deal(card, seat)
  local player = Player[seat]
  if not Hands.enable or player.getHandCount() == 0 then return false end
  if not player.seated then Hands.disable_unused = false end
  local hand = player.getHandTransform(1)
  card.setRotation(turned(hand.rotation.y + 180, true))
  card.setPosition(hand.position)
  card.deal(1, seat)
  return true
end

function ACTIONS.shuffle(deck)
  deck.shuffle()
  objects.reread(deck)
  return true
end

local function run_step(step)
  scheduler.spend(2500) -- With the events that it causes.
  local action, guid, size, depth, target = ACTIONS[step[1]], step[2], step[3], step[4], step[5]
  local object = find(guid)
  if not (action and object and size_of(object) == size) then return false end
  local is_in_hand = objects.hand_of(guid) ~= nil
  if depth > 0 then object = take(guid, object, depth) end
  return object ~= nil and choices.settings.chores and action(object, target, is_in_hand)
end

-- For use within a job. Says whether the command was begun.
function commands.run(command)
  found, touched = {}, {}
  if command.run ~= choices.run or not recorder.still_shows(command.seq) then return false end
  scheduler.try(function()
    for _, step in ipairs(command.steps) do
      if not (choices.settings.chores and run_step(step)) then break end
    end
  end)
  found = {}
  recorder.force_snapshot({ type = "command", id = tostring(command.id) })
  return true
end

-- A player has picked the object up or turned it, so the plan for it no longer holds.
function commands.note_touch(object)
  touched[object.guid or ""] = true
end

return commands
