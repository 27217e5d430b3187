-- All that surrounds the cards: the players, their hands and the zones.

local choices = require("choices")
local json = require("json")

local scan = {}

local ZONE = '{"name":%s,"x":%.2f,"z":%.2f,"width":%.2f,"depth":%.2f,"angle":%.2f}'
local ROLES = { Card = "cards", Deck = "cards", Scripting = "zones", Fog = "fog", FogOfWar = "fog" }

-- The objects that concern us, by role.
function scan.objects()
  local found = { cards = {}, zones = {}, fog = {} }
  local counts = { cards = 0, zones = 0, fog = 0 }
  local objects = getObjects()
  for index = 1, #objects do
    local object = objects[index]
    local role = ROLES[object.type]
    if role and not object.isDestroyed() then
      local count = counts[role] + 1
      counts[role], found[role][count] = count, object
    end
  end
  return found
end

-- Whose hand holds each object, by GUID. A seat may have several hand zones.
function scan.hands()
  local hands = {}
  for _, seat in ipairs(Player.getAvailableColors()) do
    local player = Player[seat]
    for index = 1, player.getHandCount() do
      for _, object in ipairs(player.getHandObjects(index)) do hands[object.guid] = seat end
    end
  end
  return hands
end

function scan.hidden(fog)
  local hidden = {}
  for _, zone in ipairs(fog) do
    for _, object in ipairs(zone.getObjects(true)) do hidden[object.guid] = true end
  end
  return hidden
end

-- The named scripting zones and the seats' main hand zones, as JSON. The host's marks replace zones of their name.
function scan.zones(scripting)
  local texts, count = {}, 0
  local marks = choices.of_game(choices.marks)
  local function add(name, x, z, width, depth, angle)
    if (x + z + width + depth + angle) * 0 ~= 0 then return end -- It has left the world.
    count = count + 1
    texts[count] = string.format(ZONE, json.quote(name), x, z, width, depth, angle)
  end
  for name, mark in pairs(marks) do add(name, mark.x, mark.z, mark.width, mark.depth, mark.angle) end
  table.sort(texts)
  for _, zone in ipairs(scripting) do
    local name = zone.getName()
    if name ~= "" and not marks[name] then
      local at, size = zone.getPosition(), zone.getScale()
      add(name, at.x, at.z, size.x, size.z, zone.getRotation().y)
    end
  end
  for _, seat in ipairs(Player.getAvailableColors()) do
    local hand = Player[seat].getHandCount() > 0 and Player[seat].getHandTransform(1)
    if hand then add("hand:" .. seat, hand.position.x, hand.position.z, hand.scale.x, hand.scale.z, hand.rotation.y) end
  end
  return "[" .. table.concat(texts, ",") .. "]"
end

local aliases = {}

-- Follows a person through renames. It has fewer bits than a Steam id, so it cannot be turned back into one.
local function alias(steam_id)
  if not aliases[steam_id] then
    local sum = 0
    for index = 1, #steam_id do sum = (sum + steam_id:byte(index)) * 1000003 % 16777213 end
    aliases[steam_id] = string.format('"%06x"', sum)
  end
  return aliases[steam_id]
end

function scan.players()
  local texts = {}
  for index, player in ipairs(Player.getPlayers()) do
    local name, id = json.quote(player.steam_name or ""), player.steam_id and alias(player.steam_id) or "null"
    texts[index] = string.format('{"seat":"%s","name":%s,"id":%s}', player.color, name, id)
  end
  return "[" .. table.concat(texts, ",") .. "]"
end

return scan
