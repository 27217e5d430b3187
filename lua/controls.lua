-- The host's buttons: what each says and does.

local baked = require("baked")
local choices = require("choices")
local chores = require("chores")
local connection = require("connection")
local deal = require("deal")
local places = require("places")
local recorder = require("recorder")

-- `dismissal` is the event that dismisses the latest violation, as the bridge gave it.
local controls = {}

local text = choices.text
local WARNING = { 1, 0.82, 0.2 }
local BOT_LEVELS = { "easy", "medium", "hard", "none" }

local function following(list, current)
  for index, item in ipairs(list) do
    if item == current then return list[index % #list + 1] end
  end
  return list[1]
end

-- A button's `press` gets the host, and a function to call when a dialog has changed something.
local function button(id, label, press)
  return { id = id, label = label, press = press }
end

local function switch(id, label, holder, key)
  local made = button(id, text(holder[key] and "on" or "off", label), function() holder[key] = not holder[key] end)
  made.on = holder[key]
  return made
end

local function cycle(id, label, holder, list)
  return button(id, label, function() holder[id] = following(list, holder[id]) end)
end

-- The bridge tells everybody of an override. While it is away, the object does.
local function override(event)
  recorder.force_snapshot(event)
  if connection.state ~= "online" then broadcastToAll(text("noted-" .. event.type), WARNING) end
end

local function confirmed(id, wording)
  return button(id, text(wording or id), function(host)
    host.showConfirmDialog(text((wording or id) .. "-ask"), function() override({ type = id }) end)
  end)
end

local function pick(host, question, items, label, callback)
  local labels = {}
  for index, item in ipairs(items) do labels[index] = label(item) end
  if labels[1] then host.showOptionsDialog(question, labels, 1, function(_, index) callback(items[index]) end) end
end

local function press_game(host, changed)
  pick(host, text("game-ask"), baked.game_order, function(game) return text("name-" .. game) end, function(game)
    choices.game = game
    places.begin(nil)
    changed()
  end)
end

local function press_deal(host)
  local seat = host.color
  local function start()
    if not deal.offered() then return recorder.force_snapshot({ type = "deal" }) end -- The bridge deals.
    local least = deal.start()
    if least then broadcastToColor(text("deal-too-few", least), seat, WARNING) end
  end
  if deal.cards_in_hands() then host.showConfirmDialog(text("deal-ask"), start) else start() end
end

local function press_mark(host, changed)
  if places.marking then return places.begin(nil) end
  pick(host, text("mark-ask"), places.markable(), function(place) return places.label(place.name) end, function(place)
    places.begin(place)
    changed()
  end)
end

local function press_unmark(host, changed)
  host.showConfirmDialog(text("unmark-ask"), function()
    choices.marks[choices.game] = nil
    changed()
  end)
end

local function press_leave(host)
  pick(host, text("leave-ask"), Player.getAvailableColors(), function(seat) return text("seat-" .. seat) or seat end,
    function(seat) override({ type = "leave", seat = seat }) end)
end

local function set_bot(seat, level)
  choices.bots[seat] = level ~= "none" and level or nil
  if level == "none" then return end
  choices.settings.chores = true
  Hands.disable_unused = false
end

local function press_bots(host, changed)
  local empty, count = {}, 0
  for _, seat in ipairs(Player.getAvailableColors()) do
    if not Player[seat].seated then
      count = count + 1
      empty[count] = seat
    end
  end
  if count == 0 then return broadcastToColor(text("bots-no-seat"), host.color, WARNING) end
  local function seat_label(seat)
    local name = text("seat-" .. seat) or seat
    return choices.bot(seat) and name .. ": " .. text("bot-" .. choices.bot(seat)) or name
  end
  pick(host, text("bots-seat-ask"), empty, seat_label, function(seat)
    pick(host, text("bots-level-ask"), BOT_LEVELS, function(level) return text("bot-" .. level) end, function(level)
      set_bot(seat, level)
      changed()
    end)
  end)
end

local function press_port(host, changed)
  host.showInputDialog(text("port-ask"), string.format("%d", choices.port), function(typed)
    local port = #typed < 8 and tonumber(typed:match("^ *(%d+) *$") or "")
    if not port or port < 1 or port > 65535 then return broadcastToColor(text("port-wrong"), host.color, WARNING) end
    choices.port = port
    connection.reset()
    recorder.force_snapshot()
    changed()
  end)
end

-- With no bridge to say which, it dismisses whatever violation is the latest at this moment.
local function press_dismiss()
  override(controls.dismissal or { type = "dismiss" })
  controls.dismissal = nil
end

-- The buttons as they are now, row by row.
function controls.rows()
  local settings, rows, count = choices.settings, {}, 0
  local function row(...)
    count = count + 1
    rows[count] = { ... }
  end
  local game = button("game", text("game", text("name-" .. choices.game)), press_game)
  local bookmark = button("bookmark", text("bookmark"), function() override({ type = "bookmark" }) end)
  local language = cycle("language", text("language"), settings, baked.languages)
  local port = button("port", text("port", choices.port), press_port)
  if not choices.has_rules() then
    return { { game, bookmark }, { confirmed("end", "end-any"), confirmed("void") }, { language, port } }
  end
  local dealing = button("deal", text("deal"), press_deal)
  dealing.disabled = not deal.offered() and connection.state ~= "online"
  if deal.offered() or settings.chores then row(game, dealing) else row(game) end
  row(
    switch("chores", text("chores"), settings, "chores"),
    switch("send_back", text("send-back"), settings, "send_back"),
    button("bots", text("bots"), press_bots)
  )
  for _, option in ipairs(baked.games[choices.game].options) do
    row(switch("option:" .. option, text(choices.game .. "-" .. option), choices.of_game(choices.options), option))
  end
  row(
    cycle("announce", text("announce-" .. settings.announce), settings, { "hints", "violations", "silent" }),
    switch("running_score", text("running-score"), settings, "running_score")
  )
  row(
    switch("show_places", text("show-places"), settings, "show_places"),
    button("mark", text(places.marking and "mark-stop" or "mark"), press_mark),
    button("unmark", text("unmark"), press_unmark)
  )
  local dismiss = button("dismiss", text("dismiss"), press_dismiss)
  dismiss.disabled = connection.state == "online" and not controls.dismissal
  row(dismiss, button("leave", text("leave"), press_leave), bookmark)
  row(confirmed("end"), confirmed("void"))
  row(language, port)
  return rows
end

-- The buttons that everybody sees.
function controls.for_players()
  local row = {}
  if not (choices.settings.chores and choices.has_rules()) then return row end
  for index, id in ipairs(chores.FOR_PLAYERS) do row[index] = button(id, text(id)) end
  return row
end

function controls.press(id, host, changed)
  for _, row in ipairs(controls.rows()) do
    for _, each in ipairs(row) do
      if each.id == id and not each.disabled then each.press(host, changed) end
    end
  end
  changed()
end

return controls
