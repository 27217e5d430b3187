-- The cards and stacks on the table. Each keeps its JSON, which is written anew only when it changes.

local faces = require("faces")
local json = require("json")

local objects = { card_width = 2.2 }

local STILL = 0.03 ^ 2 -- An object that moved less than this, squared, between two looks is at rest.
local RESTLESS = 40 -- Looks after which nobody waits any more for an object to come to rest.
local FAR = 1e12 -- Stands for any position outside the world.

local known, stale, changes, movers = {}, {}, {}, {} -- all by GUID
local round = 0

local function note_motion(entry, object, at, held)
  local x, y, z = at.x, at.y, at.z
  local in_world = x * x + y * y + z * z < FAR -- NaN is not.
  if not in_world then x, y, z = FAR, FAR, FAR end
  local moved = (x - entry.x) ^ 2 + (y - entry.y) ^ 2 + (z - entry.z) ^ 2 > STILL
  entry.x, entry.y, entry.z = x, y, z
  entry.moving = not held and (moved or object.spawning or object.isSmoothMoving())
  entry.unrest = entry.moving and entry.unrest + 1 or 0
end

-- Compare the objects with what is known of them, and say whether all are at rest. This runs for every
-- card at every look, so an unchanged one must stay cheap.
function objects.look(cards, hands, hidden)
  round = round + 1
  local settled = true
  for index = 1, #cards do
    local object = cards[index]
    local guid = object.guid
    local entry = known[guid]
    local hand, unseen = hands[guid], hidden[guid]
    while entry and entry.round == round do -- A card that is still spawning may share its GUID.
      guid = guid .. "+"
      entry = known[guid]
    end
    if not entry or entry.object ~= object then
      entry = { object = object, is_deck = object.type == "Deck", x = -FAR, y = 0, z = 0, unrest = 0 }
      known[guid] = entry
    end
    entry.round = round

    local at, held, down = object.getPosition(), object.held_by_color, object.is_face_down
    local near = held or (at.x - entry.x) ^ 2 + (at.y - entry.y) ^ 2 + (at.z - entry.z) ^ 2 <= STILL
    if not near or entry.moving or held ~= entry.held then
      note_motion(entry, object, at, held)
      if entry.unrest < RESTLESS then stale[guid], settled = entry, settled and not entry.moving end
    end
    if held ~= entry.held or down ~= entry.down or hand ~= entry.hand or unseen ~= entry.hidden then
      entry.held, entry.down, entry.hand, entry.hidden = held, down, hand, unseen
      stale[guid], movers[guid] = entry, held or movers[guid]
    end
    local label = entry.is_deck and object.getQuantity() or object.getName()
    if label ~= entry.label then entry.label, entry.faces, stale[guid] = label, nil, entry end
  end
  for guid, entry in pairs(known) do
    if entry.round ~= round then
      known[guid], stale[guid], movers[guid] = nil, nil, nil
      changes[guid] = json.quote(guid) .. ":null"
    end
  end
  return settled
end

-- Read on in the entry's cards, as far as the budget goes, and return what is left of it.
local function read_faces(entry, budget)
  if not entry.faces then entry.data, entry.faces, entry.size = entry.object.getData(), {}, 0 end
  if not entry.data then return budget end
  local size = faces.size(entry.data)
  local last = math.min(size, entry.size + budget)
  for index = entry.size + 1, last do entry.faces[index] = faces.number(entry.data, index) end
  budget, entry.size = budget - (last - entry.size), last
  if last == size then entry.data = nil end
  return budget
end

-- A deck lists first the card that shows its back, so a face-up one is read backwards.
local function top_down(entry)
  if entry.down or entry.size == 1 then return table.concat(entry.faces, ",") end
  local turned = {}
  for index = 1, entry.size do turned[index] = entry.faces[entry.size + 1 - index] end
  return table.concat(turned, ",")
end

local function encode(guid, entry)
  local flags = (entry.down and 1 or 0) + (entry.moving and 2 or 0) + (entry.hidden and 4 or 0)
  local width = entry.object.getBoundsNormalized().size.x
  if width > 0 and width < FAR then objects.card_width = width end
  return string.format('%s:[%s,%s,%s,%d,"%s","%s","%s",%s,[%s]]',
    json.quote(guid), json.number(entry.x), json.number(entry.y), json.number(entry.z), flags,
    entry.hand or "", entry.held or "", movers[guid] or "", json.number(width), top_down(entry))
end

-- Write the JSON of changed objects, and say whether that is all of them. The budget counts cards.
function objects.encode(budget)
  for guid, entry in pairs(stale) do
    budget = read_faces(entry, budget)
    if budget <= 0 then return false end
    local text = encode(guid, entry)
    if text ~= entry.text then entry.text, changes[guid] = text, text end
    stale[guid], budget = nil, budget - 1
  end
  return true
end

-- The objects that changed since the last call, as JSON, or nil if none did.
function objects.take_changes()
  local texts, count = {}, 0
  for _, text in pairs(changes) do
    count = count + 1
    texts[count] = text
  end
  changes = {}
  return count > 0 and "{" .. table.concat(texts, ",") .. "}" or nil
end

function objects.whole()
  local texts, count = {}, 0
  for _, entry in pairs(known) do
    count = count + 1
    texts[count] = entry.text
  end
  return "{" .. table.concat(texts, ",") .. "}"
end

function objects.moved_by(guid, seat)
  movers[guid], stale[guid] = seat or movers[guid], known[guid]
end

function objects.mover(guid)
  return movers[guid]
end

-- The stack's cards, or their order, have changed.
function objects.reread(guid)
  local entry = known[guid]
  if entry then entry.faces, stale[guid] = nil, entry end
end

return objects
