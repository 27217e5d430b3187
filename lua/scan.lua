-- Finds the cards and all that surrounds them: the players, their hands and the zones. For use within a job.

local choices = require("choices")
local json = require("json")
local markers = require("markers")
local scheduler = require("scheduler")

-- `left_out` is how many markers the last scan passed over.
local scan = { MOST_MARKERS = 500, left_out = 0 }

local ZONE = '{"name":%s,"x":%.2f,"z":%.2f,"width":%.2f,"depth":%.2f,"angle":%.2f}'
local ROLES = { Card = "cards", Deck = "cards", Scripting = "zones", Fog = "fog", FogOfWar = "fog" }

-- The objects that concern us, by role. With no rules, bags count as `cards`, and there are `markers`.
function scan.objects()
  local found = { cards = {}, zones = {}, fog = {}, markers = {} }
  local counts = { cards = 0, zones = 0, fog = 0, markers = 0 }
  local cards_only, left_out = choices.has_rules(), 0
  local function other_role(object, kind)
    if kind == "Bag" then return "cards" end
    if not markers.is_recorded(object, kind) then return nil end
    if counts.markers < scan.MOST_MARKERS then return "markers" end
    left_out = left_out + 1
    return nil
  end
  scheduler.each(getObjects(), cards_only and 20 or 50, function(object)
    if object.isDestroyed() then return end
    local kind = object.type
    local role = ROLES[kind] or not cards_only and other_role(object, kind)
    if role then
      local count = counts[role] + 1
      counts[role], found[role][count] = count, object
    end
  end)
  scan.left_out = left_out
  return found
end

-- The cards in a box, for when TTS fails to list those in a zone.
local function cards_within(box, cards)
  local inside, count = {}, 0
  local cos, sin = math.cos(math.rad(box.rotation.y)), math.sin(math.rad(box.rotation.y))
  scheduler.each(cards, 65, function(card)
    if card.isDestroyed() then return end
    local at, centre, size = card.getPosition(), box.position, box.scale
    local east, north = at.x - centre.x, at.z - centre.z
    if math.abs(east * cos - north * sin) <= size.x / 2 and math.abs(east * sin + north * cos) <= size.z / 2
      and math.abs(at.y - centre.y) <= size.y / 2 then
      count = count + 1
      inside[count] = card
    end
  end)
  return inside
end

local function label_all(by_guid, list, label)
  scheduler.each(list, 16, function(object)
    local guid = not object.isDestroyed() and object.guid
    if guid then by_guid[guid] = label end
  end)
end

-- Whose hand holds each object, by GUID. A seat may have several hand zones.
function scan.hands(cards)
  local hands = {}
  scheduler.each(Player.getAvailableColors(), 100, function(seat)
    local player = Player[seat]
    for index = 1, player.getHandCount() do
      local held = scheduler.try(player.getHandObjects, index) or cards_within(player.getHandTransform(index), cards)
      label_all(hands, held, seat)
    end
  end)
  return hands
end

local function hidden_by(fog, cards)
  local hidden = {}
  scheduler.each(fog, 100, function(zone)
    if zone.isDestroyed() then return end
    local box = { position = zone.getPosition(), rotation = zone.getRotation(), scale = zone.getScale() }
    label_all(hidden, scheduler.try(zone.getObjects, true) or cards_within(box, cards), true)
  end)
  return hidden
end

-- The objects by role, and by GUID which of them are in `hands` and which are `hidden`.
function scan.table()
  local found = scan.objects()
  found.hands, found.hidden = scan.hands(found.cards), hidden_by(found.fog, found.cards)
  return found
end

local written = {} -- By name, because MoonSharp allocates 5 KB to format one number.

local function zone_text(name, x, z, width, depth, angle)
  local old = written[name]
  if old and old.x == x and old.z == z and old.width == width and old.depth == depth and old.angle == angle then
    return old.text
  end
  local text = string.format(ZONE, json.quote(name), x, z, width, depth, angle)
  written[name] = { x = x, z = z, width = width, depth = depth, angle = angle, text = text }
  return text
end

-- The named scripting zones and the seats' main hand zones, as JSON. The host's marks replace zones of their name.
function scan.zones(scripting)
  local texts, count = {}, 0
  local marks = choices.of_game(choices.marks)
  local function add(name, x, z, width, depth, angle)
    if (x + z + width + depth + angle) * 0 ~= 0 then return end -- It has left the world.
    count = count + 1
    texts[count] = zone_text(name, x, z, width, depth, angle)
  end
  for name, mark in pairs(marks) do add(name, mark.x, mark.z, mark.width, mark.depth, mark.angle) end
  table.sort(texts)
  scheduler.each(scripting, 90, function(zone)
    local name = zone.isDestroyed() and "" or zone.getName()
    if name ~= "" and not marks[name] then
      local at, size = zone.getPosition(), zone.getScale()
      add(name, at.x, at.z, size.x, size.z, zone.getRotation().y)
    end
  end)
  scheduler.each(Player.getAvailableColors(), 90, function(seat)
    local hand = Player[seat].getHandCount() > 0 and Player[seat].getHandTransform(1)
    if hand then add("hand:" .. seat, hand.position.x, hand.position.z, hand.scale.x, hand.scale.z, hand.rotation.y) end
  end)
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
    texts[index] = '{"seat":"' .. player.color .. '","name":' .. name .. ',"id":' .. id .. "}"
  end
  local count = #texts
  for _, seat in ipairs(next(choices.bots) and Player.getAvailableColors() or {}) do
    local level = choices.bot(seat)
    if level then
      count = count + 1
      texts[count] = '{"seat":"' .. seat .. '","name":' .. json.quote(choices.text("bot-" .. level)) .. ',"bot":'
        .. json.quote(level) .. "}"
    end
  end
  return "[" .. table.concat(texts, ",") .. "]"
end

return scan
