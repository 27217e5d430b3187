-- Says and shows what the bridge replies, and how the link to it stands.

local backlog = require("backlog")
local choices = require("choices")
local connection = require("connection")
local controls = require("controls")
local objects = require("objects")
local panel = require("panel")
local places = require("places")
local scan = require("scan")
local scheduler = require("scheduler")

local display = {}

local TINTS = { news = { 0.85, 0.92, 1 }, hint = { 1, 0.82, 0.2 }, violation = { 1, 0.4, 0.35 } }
local LIT = 8 -- seconds
local NEARLY_FULL = 80 -- percent

local status, board, zones = "", "", {}
local presses = 0

local function link_text()
  if connection.state == "online" then
    if backlog.waiting() > 2 then return choices.text("link-behind"), true end
    if backlog.lost then return choices.text("link-lost"), false end
    if connection.refused then return choices.text("link-refused"), false end
    return choices.text("link-online"), true
  end
  local full = backlog.percent_full()
  local keeping = backlog.lost and "keeping-full" or full >= NEARLY_FULL and "keeping-nearly-full" or "keeping"
  return choices.text("link-" .. connection.state, choices.port) .. "\n" .. choices.text(keeping, full), false
end

-- What the table has more of than can be recorded.
local function limit_text()
  if scan.left_out > 0 then return choices.text("limit-markers", scan.MOST_MARKERS) end
  return objects.room_in_bags() <= 0 and choices.text("limit-bags", objects.MOST_IN_BAGS)
end

local function marking_text()
  local place = places.marking
  local ping = (place.line and "line" or "box") .. (places.first and "-second" or "-first")
  return choices.text("mark-" .. ping, places.label(place.name))
end

local function show()
  local view = { status = places.marking and marking_text() or status, board = board }
  local limit = limit_text()
  view.link, view.good = link_text()
  if limit then view.link, view.good = view.link .. "\n" .. limit, false end
  view.buttons = string.format("%d %s %s", presses, connection.state, tostring(controls.dismissal ~= nil))
  panel.show(view, controls)
end

local function draw_places()
  scheduler.add(function() pcall(places.draw, choices.settings.show_places and zones or {}) end)
end

local function say(line)
  if type(line.text) ~= "string" then return end
  local tint = TINTS[line.tone or "news"] or TINTS.news
  if line.to == nil then broadcastToAll(line.text, tint) end
  for _, player in ipairs(Player.getPlayers()) do
    if player.color == line.to and player.seated then broadcastToColor(line.text, line.to, tint) end
  end
  for _, guid in ipairs(line.light or {}) do
    local card = getObjectFromGUID(guid)
    if card then card.highlightOn(tint, LIT) end
  end
end

local function of_type(wanted, value, otherwise)
  return type(value) == wanted and value or otherwise
end

-- A part of a reply that makes no sense is passed over, and the rest still counts.
function display.reply(reply)
  status, board = of_type("string", reply.status, ""), of_type("string", reply.board, board)
  local dismiss = of_type("table", reply.dismiss, nil)
  controls.dismissal = dismiss and {
    type = "dismiss",
    seat = of_type("string", dismiss.seat, nil),
    rule = of_type("string", dismiss.rule, nil),
    turn = of_type("number", dismiss.turn, nil),
  }
  for _, line in ipairs(of_type("table", reply.say, {})) do pcall(say, line) end
  if type(reply.places) == "table" then
    zones = reply.places
    draw_places()
  end
  show()
end

-- The host has changed something, or the object has just loaded.
function display.refresh()
  presses = presses + 1
  show()
  draw_places()
end

-- Show nothing but this text.
function display.only(text)
  panel.show({ link = text, status = "", board = "", good = false })
end

return display
