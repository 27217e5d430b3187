-- The pieces that are no cards: which of them are recorded, and their JSON.

local json = require("json")

local markers = {}

local KINDS = { Dice = "die", Coin = "die", Counter = "counter", Chip = "chip" }
local SCENERY = {
  ["3D Text"] = true, Board = true, Calculator = true, Clock = true, Hand = true, Infinite = true, Layout = true,
  MP3 = true, Notecard = true, Randomize = true, Surface = true, Tablet = true, Tileset = true,
}
local FIELDS = '%s:{"guid":%s,"kind":"%s","x":%s,"z":%s,"width":%s,"colour":"#%02x%02x%02x"'

-- A counter is usually locked, and still in use.
function markers.is_recorded(object, kind)
  return not SCENERY[kind] and (kind == "Counter" or not object.getLock() and object ~= self)
end

-- The method of a marker whose result is its `label`: its value, or else the size of its stack.
function markers.getter(kind)
  return (KINDS[kind] == "die" or KINDS[kind] == "counter") and "getValue" or "getQuantity"
end

local function optional(name, value)
  return value and ',"' .. name .. '":' .. json.encode(value) or ""
end

local function byte(share)
  return math.floor(255 * math.max(0, math.min(share, 1)) + 0.5)
end

-- `entry` is what `objects` knows of it.
function markers.encode(guid, entry, mover)
  local object, label, quoted = entry.object, entry.label, json.quote(guid)
  local kind, name, tint = KINDS[object.type] or "token", object.getName(), object.getColorTint()
  local has_value = entry.getter == "getValue"
  return string.format(FIELDS, quoted, quoted, kind, json.number(entry.x), json.number(entry.z),
      json.number(object.getBoundsNormalized().size.x), byte(tint.r), byte(tint.g), byte(tint.b))
    .. optional("name", name ~= "" and json.shortened(name))
    .. optional("value", has_value and label and tostring(label))
    .. optional("count", not has_value and label > 1 and label)
    .. optional("face_down", kind == "token" and entry.down)
    .. optional("moving", entry.moving or entry.held ~= nil)
    .. optional("hidden", entry.hidden) .. optional("hand", entry.hand) .. optional("moved_by", mover) .. "}"
end

return markers
