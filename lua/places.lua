-- The places of the table: the host marks one with two pings, and may have them all drawn.

local baked = require("baked")
local choices = require("choices")
local objects = require("objects")

-- `marking` is the place that is being marked, and `first` its first ping.
local places = {}

local INK = { 1, 0.82, 0.2 }
local CORNERS = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } }

function places.label(name)
  local colon = name:find(":", 1, true)
  if not colon then return choices.text("place-" .. name) or name end
  local whose = name:sub(colon + 1)
  return choices.text("place-" .. name:sub(1, colon), choices.text("seat-" .. whose) or whose) or name
end

-- What can be marked in the chosen game. A baked name that ends in a colon stands for one place a seat.
function places.markable()
  local found, count = {}, 0
  for _, place in ipairs(baked.games[choices.game].places) do
    for _, seat in ipairs(place.name:sub(-1) == ":" and Player.getAvailableColors() or { "" }) do
      count = count + 1
      found[count] = { name = place.name .. seat, line = place.line, index = count }
    end
  end
  return found
end

function places.begin(place)
  places.marking, places.first = place, nil
end

-- From the centre of the first card, in the direction in which the line grows.
local function line(from, to, card)
  local east, north = to.x - from.x, to.z - from.z
  local angle = math.deg(math.atan2(-north, east)) % 360
  return { width = math.sqrt(east ^ 2 + north ^ 2) + card, depth = 1.7 * card, angle = angle }
end

local function box(from, to, card)
  local width, depth = math.abs(to.x - from.x), math.abs(to.z - from.z)
  return { width = math.max(width, 1.7 * card), depth = math.max(depth, 1.7 * card), angle = 0 }
end

-- Take a ping of the host's. One line leads on to the next, as a table may have many.
function places.ping(at)
  local place, from = places.marking, places.first
  if not from then
    places.first = { x = at.x, z = at.z }
    return
  end
  local mark = (place.line and line or box)(from, at, objects.card_width)
  mark.x, mark.z = (from.x + at.x) / 2, (from.z + at.z) / 2
  choices.of_game(choices.marks)[place.name] = mark
  local following = places.markable()[place.index + 1]
  places.begin(place.line and following and following.line and following or nil)
end

-- A point of a zone, given in halves of its width and depth, as our object sees it.
local function point(zone, right, ahead)
  local turn, x, z = math.rad(zone.angle), right * zone.width / 2, ahead * zone.depth / 2
  return self.positionToLocal({
    x = zone.x + x * math.cos(turn) + z * math.sin(turn),
    y = self.getPosition().y - 0.3,
    z = zone.z - x * math.sin(turn) + z * math.cos(turn),
  })
end

-- The lines and labels hang on our own object, so the table's drawings are left alone.
function places.draw(zones)
  local lines = {}
  self.clearButtons()
  for index, zone in ipairs(zones) do
    local points, centre = {}, point(zone, 0, 0)
    for number, corner in ipairs(CORNERS) do points[number] = point(zone, corner[1], corner[2]) end
    lines[index] = { points = points, color = INK, thickness = 0.12 }
    self.createButton({
      label = places.label(zone.name), click_function = "onLabel", function_owner = self,
      position = { -centre.x, centre.y + 0.3, centre.z }, -- A button's x is mirrored.
      rotation = { 0, 180, 0 }, width = 0, height = 0, font_size = 400, font_color = INK,
    })
  end
  self.setVectorLines(lines)
end

return places
