-- The cards, stacks, bags and markers on the table. Each keeps its JSON, and writes it anew when it changes.

local faces = require("faces")
local json = require("json")
local markers = require("markers")
local scheduler = require("scheduler")

local objects = { card_width = 2.2, MOST_IN_BAGS = 10000 }

local STILL = 0.03 ^ 2 -- An object that moved less than this, squared, between two looks is at rest.
local RESTLESS = 40 -- Looks after which nobody waits any more for an object to come to rest.
local FAR = 1e12 -- Stands for any position outside the world.
local SPAWNING = "new" -- Stands for the GUID of an object that has none yet.
local GETTERS = { Card = "getName", Deck = "getQuantity", Bag = "getQuantity" } -- What tells of a change.

local bagged = {} -- How many cards are recorded in each bag.
local known, stale, changes, movers = {}, {}, {}, {} -- all by GUID
local known_count, seen_count = 0, 0
local round, settled, hands, hidden = 0, true, {}, {} -- of the present look

local function note_motion(guid, entry, at, held)
  scheduler.spend(100)
  local x, y, z, object = at.x, at.y, at.z, entry.object
  local in_world = x * x + y * y + z * z < FAR -- NaN is not.
  if not in_world then x, y, z = FAR, FAR, FAR end
  local moved = (x - entry.x) ^ 2 + (y - entry.y) ^ 2 + (z - entry.z) ^ 2 > STILL
  entry.x, entry.y, entry.z = x, y, z
  entry.moving = not held and (moved or object.isDestroyed() or object.spawning or object.isSmoothMoving())
  entry.unrest = entry.moving and entry.unrest + 1 or 0
  if entry.unrest < RESTLESS then stale[guid], settled = entry, settled and not entry.moving end
end

local function new_entry(guid, object)
  if not known[guid] then known_count = known_count + 1 end
  local kind = object.type
  local getter = GETTERS[kind] or markers.getter(kind)
  known[guid] = { object = object, kind = kind, getter = getter, x = -FAR, y = 0, z = 0, unrest = 0 }
  return known[guid]
end

-- This runs for every card at every look, so an unchanged one must stay cheap.
local function look_at(object)
  if object.isDestroyed() then return end
  local guid = object.guid
  if not guid or guid == "" then guid = SPAWNING end
  local entry, hand, unseen = known[guid], hands[guid], hidden[guid]
  while entry and entry.round == round do -- A card that is still spawning may share its GUID.
    guid = guid .. "+"
    entry = known[guid]
  end
  if not entry or entry.object ~= object then entry = new_entry(guid, object) end
  entry.round, seen_count = round, seen_count + 1

  local at, held, down = object.getPosition(), object.held_by_color, object.is_face_down
  local label = object[entry.getter]()
  if label ~= entry.label then entry.label, entry.faces, stale[guid] = label, nil, entry end
  local near = held or (at.x - entry.x) ^ 2 + (at.y - entry.y) ^ 2 + (at.z - entry.z) ^ 2 <= STILL
  if not near or entry.moving or held ~= entry.held then note_motion(guid, entry, at, held) end
  if held ~= entry.held or down ~= entry.down or hand ~= entry.hand or unseen ~= entry.hidden then
    entry.held, entry.down, entry.hand, entry.hidden = held, down, hand, unseen
    stale[guid], movers[guid] = entry, held or movers[guid]
  end
end

local function forget_unseen()
  for guid, entry in pairs(known) do
    scheduler.spend(25)
    if entry.round ~= round then
      scheduler.spend(40)
      known[guid], stale[guid], movers[guid], bagged[guid], known_count = nil, nil, nil, nil, known_count - 1
      changes[guid] = json.quote(guid) .. ":null"
    end
  end
end

-- Compare what `scan.table` found with what is known, and say whether all is at rest.
function objects.look(found)
  round, settled, seen_count, hands, hidden = round + 1, true, 0, found.hands, found.hidden
  scheduler.each(found.cards, 75, look_at)
  scheduler.each(found.markers, 75, look_at)
  if seen_count < known_count then forget_unseen() end
  return settled
end

-- A deck lists first the card that shows its back, so a face-up one is read backwards, like a bag.
local function top_down(entry, numbers)
  if entry.down and entry.kind ~= "Bag" then return table.concat(numbers, ",") end
  local turned, size = {}, #numbers
  for first = 1, size, 200 do
    scheduler.spend(6 * math.min(200, size))
    for index = first, math.min(first + 199, size) do turned[index] = numbers[size + 1 - index] end
  end
  return table.concat(turned, ",")
end

-- How many more cards in bags can be recorded.
function objects.room_in_bags()
  local room = objects.MOST_IN_BAGS
  for _, count in pairs(bagged) do room = room - count end
  return room
end

local function read_faces(guid, entry)
  local numbers, is_bag = {}, entry.kind == "Bag"
  entry.faces = numbers -- Before the reading, during which an event may call for another.
  if is_bag then bagged[guid] = 0 end
  local count = faces.read(entry.object.getData(), numbers, is_bag and objects.room_in_bags() or FAR)
  if is_bag then bagged[guid] = count end
  return numbers
end

local function stack_text(guid, entry)
  local object, is_bag = entry.object, entry.kind == "Bag"
  local size, angle = object.getBoundsNormalized().size, object.getRotation().y
  local name = is_bag and "," .. json.quote(json.shortened(object.getName())) or ""
  if not is_bag and size.x > 0 and size.x < FAR then objects.card_width = size.x end
  local flags = (entry.down and 1 or 0) + (entry.moving and 2 or 0) + (entry.hidden and 4 or 0)
  return string.format('%s:[%s,%s,%s,%d,"%s","%s","%s",%s,[%s],%s,%s%s]',
    json.quote(guid), json.number(entry.x), json.number(entry.y), json.number(entry.z), flags,
    entry.hand or "", entry.held or "", movers[guid] or "", json.number(size.x),
    top_down(entry, entry.faces or read_faces(guid, entry)),
    json.number(size.z), json.number(math.floor(angle + 0.5) % 360), name)
end

local function encode(guid, entry)
  local has_cards = GETTERS[entry.kind]
  scheduler.spend(has_cards and 320 or 600)
  if entry.object.isDestroyed() then return end
  local text = has_cards and stack_text(guid, entry) or markers.encode(guid, entry, movers[guid])
  if text ~= entry.text then entry.text, changes[guid] = text, text end
  return true
end

-- Write the JSON of the objects that changed. One that cannot be read stays as it was until the next look.
function objects.encode()
  local batch = stale
  stale = {}
  for guid, entry in pairs(batch) do
    if not scheduler.try(encode, guid, entry) then entry.faces, stale[guid] = nil, entry end
  end
end

local function joined(by_guid, field)
  local texts, count = {}, 0
  for _, each in pairs(by_guid) do
    local text = each
    if field then text = each[field] end
    if text then
      count = count + 1
      texts[count] = text
    end
    if count % 50 == 1 then scheduler.spend(900) end
  end
  return "{" .. table.concat(texts, ",") .. "}"
end

-- The objects that changed since the last call, as JSON, or nil if none did.
function objects.take_changes()
  local taken = changes
  changes = {}
  return next(taken) and joined(taken)
end

function objects.whole()
  return joined(known, "text")
end

function objects.moved_by(object, seat)
  local guid = object.guid
  if guid and guid ~= "" then movers[guid], stale[guid] = seat or movers[guid], known[guid] end
end

function objects.hand_of(guid)
  return known[guid] and known[guid].hand
end

function objects.mover(object)
  return movers[object.guid or ""]
end

-- The stack's cards, or their order, have changed.
function objects.reread(object)
  local entry = known[object.guid or ""]
  if entry then entry.faces, stale[object.guid] = nil, entry end
end

return objects
