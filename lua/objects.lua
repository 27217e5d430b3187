-- The cards and stacks on the table. Each keeps its JSON, which is written anew only when it changes.

local faces = require("faces")
local json = require("json")

local pieces = { card_width = 2.2 }

local STILL = 0.03 ^ 2 -- A piece that moved less than this, squared, between two looks is at rest.
local RESTLESS = 40 -- Looks after which nobody waits any more for a piece to come to rest.
local FAR = 1e12 -- Stands for any position outside the world.

local known, stale, changes, movers = {}, {}, {}, {} -- all by GUID
local round = 0

local function note_motion(piece, object, at, held)
  local x, y, z = at.x, at.y, at.z
  local in_world = x * x + y * y + z * z < FAR -- NaN is not.
  if not in_world then x, y, z = FAR, FAR, FAR end
  local moved = (x - piece.x) ^ 2 + (y - piece.y) ^ 2 + (z - piece.z) ^ 2 > STILL
  piece.x, piece.y, piece.z = x, y, z
  piece.moving = not held and (moved or object.spawning or object.isSmoothMoving())
  piece.unrest = piece.moving and piece.unrest + 1 or 0
end

-- Compare the objects with what is known of them, and say whether all are at rest. This runs for every
-- card at every look, so an unchanged one must stay cheap.
function pieces.look(objects, hands, hidden)
  round = round + 1
  local settled = true
  for index = 1, #objects do
    local object = objects[index]
    local guid = object.guid
    local piece = known[guid]
    local hand, unseen = hands[guid], hidden[guid]
    while piece and piece.round == round do -- A card that is still spawning may share its GUID.
      guid = guid .. "+"
      piece = known[guid]
    end
    if not piece or piece.object ~= object then
      piece = { object = object, is_deck = object.type == "Deck", x = -FAR, y = 0, z = 0, unrest = 0 }
      known[guid] = piece
    end
    piece.round = round

    local at, held, down = object.getPosition(), object.held_by_color, object.is_face_down
    local near = held or (at.x - piece.x) ^ 2 + (at.y - piece.y) ^ 2 + (at.z - piece.z) ^ 2 <= STILL
    if not near or piece.moving or held ~= piece.held then
      note_motion(piece, object, at, held)
      if piece.unrest < RESTLESS then stale[guid], settled = piece, settled and not piece.moving end
    end
    if held ~= piece.held or down ~= piece.down or hand ~= piece.hand or unseen ~= piece.hidden then
      piece.held, piece.down, piece.hand, piece.hidden = held, down, hand, unseen
      stale[guid], movers[guid] = piece, held or movers[guid]
    end
    local label = piece.is_deck and object.getQuantity() or object.getName()
    if label ~= piece.label then piece.label, piece.faces, stale[guid] = label, nil, piece end
  end
  for guid, piece in pairs(known) do
    if piece.round ~= round then
      known[guid], stale[guid], movers[guid] = nil, nil, nil
      changes[guid] = json.quote(guid) .. ":null"
    end
  end
  return settled
end

-- Read on in the piece's cards, as far as the budget goes, and return what is left of it.
local function read_faces(piece, budget)
  if not piece.faces then piece.data, piece.faces, piece.size = piece.object.getData(), {}, 0 end
  if not piece.data then return budget end
  local size = faces.size(piece.data)
  local last = math.min(size, piece.size + budget)
  for index = piece.size + 1, last do piece.faces[index] = faces.number(piece.data, index) end
  budget, piece.size = budget - (last - piece.size), last
  if last == size then piece.data = nil end
  return budget
end

-- A deck lists first the card that shows its back, so a face-up one is read backwards.
local function top_down(piece)
  if piece.down or piece.size == 1 then return table.concat(piece.faces, ",") end
  local turned = {}
  for index = 1, piece.size do turned[index] = piece.faces[piece.size + 1 - index] end
  return table.concat(turned, ",")
end

local function encode(guid, piece)
  local flags = (piece.down and 1 or 0) + (piece.moving and 2 or 0) + (piece.hidden and 4 or 0)
  local width = piece.object.getBoundsNormalized().size.x
  if width > 0 and width < FAR then pieces.card_width = width end
  return string.format('%s:[%s,%s,%s,%d,"%s","%s","%s",%s,[%s]]',
    json.quote(guid), json.number(piece.x), json.number(piece.y), json.number(piece.z), flags,
    piece.hand or "", piece.held or "", movers[guid] or "", json.number(width), top_down(piece))
end

-- Write the JSON of changed pieces, and say whether that is all of them. The budget counts cards.
function pieces.encode(budget)
  for guid, piece in pairs(stale) do
    budget = read_faces(piece, budget)
    if budget <= 0 then return false end
    local text = encode(guid, piece)
    if text ~= piece.text then piece.text, changes[guid] = text, text end
    stale[guid], budget = nil, budget - 1
  end
  return true
end

-- The pieces that changed since the last call, as JSON, or nil if none did.
function pieces.take_changes()
  local texts, count = {}, 0
  for _, text in pairs(changes) do
    count = count + 1
    texts[count] = text
  end
  changes = {}
  return count > 0 and "{" .. table.concat(texts, ",") .. "}" or nil
end

function pieces.whole()
  local texts, count = {}, 0
  for _, piece in pairs(known) do
    count = count + 1
    texts[count] = piece.text
  end
  return "{" .. table.concat(texts, ",") .. "}"
end

function pieces.moved_by(guid, seat)
  movers[guid], stale[guid] = seat or movers[guid], known[guid]
end

function pieces.mover(guid)
  return movers[guid]
end

-- The stack's cards, or their order, have changed.
function pieces.reread(guid)
  local piece = known[guid]
  if piece then piece.faces, stale[guid] = nil, piece end
end

return pieces
