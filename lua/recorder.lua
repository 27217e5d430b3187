-- Takes a snapshot whenever the table has changed and settled.
--
-- Events only ask for a look, and a slow poll catches what fires none. A look sees every card in one
-- frame, so no snapshot shows a card twice. Writing the JSON may take several frames, each with a new look.

local backlog = require("backlog")
local baked = require("baked")
local choices = require("choices")
local faces = require("faces")
local json = require("json")
local objects = require("objects")
local scan = require("scan")
local scheduler = require("scheduler")

local recorder = { busy = false }

local SOON, POLL = 0.15, 2.5 -- seconds
local POLLED_CARDS = 120 -- A table with more loose cards than this is polled less often.
local PATIENCE = 7 -- Looks after which a snapshot is taken though something still moves.
local BUDGET = 16 -- Cards written in one frame.
local FIELDS = { "table", "run", "script", "simulated", "game", "options", "settings", "players", "zones", "sheets" }

local on_snapshot, timer = nil, nil
local seq, waited, forced = 0, 0, true
local before, faces_before = {}, 0
local events, event_count = {}, 0

local function fields_now(zones)
  return {
    table = json.quote(choices.table),
    run = json.quote(choices.run),
    script = string.format("%d", baked.script),
    simulated = choices.simulated and "true" or nil,
    game = choices.encoded.game,
    options = choices.encoded.options,
    settings = choices.encoded.settings,
    players = scan.players(),
    zones = scan.zones(zones),
    sheets = faces.sheets,
  }
end

local function step(fields, changes)
  if backlog.needs_whole() then before, faces_before, changes = {}, 0, objects.whole() end
  seq = seq + 1
  local text = string.format('{"seq":%d,"time":%.2f', seq, os.time())
  for _, name in ipairs(FIELDS) do
    if fields[name] ~= before[name] then text = text .. ',"' .. name .. '":' .. fields[name] end
  end
  if event_count > 0 then text = text .. ',"events":' .. json.encode(events) end
  if faces.count > faces_before then text = text .. ',"faces":' .. faces.after(faces_before) end
  if changes then text = text .. ',"objects":' .. changes end
  before, faces_before, events, event_count, forced = fields, faces.count, {}, 0, false
  return text .. "}"
end

local function record(zones)
  local fields, changes = fields_now(zones), objects.take_changes()
  local changed = forced or changes
  for _, name in ipairs(FIELDS) do changed = changed or fields[name] ~= before[name] end
  if not changed then return end
  backlog.add(step(fields, changes))
  on_snapshot()
end

local look = nil

local function on_timer()
  timer, recorder.busy = nil, true
  scheduler.add(look)
end

local function look_in(seconds)
  if timer then Wait.stop(timer) end
  timer, recorder.busy = Wait.time(on_timer, seconds), seconds <= SOON
end

function look()
  look_in(POLL) -- First, so that no error can stop the recording.
  local found = scan.objects()
  local settled = objects.look(found.cards, scan.hands(), scan.hidden(found.fog))
  waited = waited + 1
  if not settled and waited < PATIENCE then return look_in(SOON) end
  if not objects.encode(BUDGET) then return look_in(0.01) end
  waited = 0
  look_in(settled and POLL * math.max(1, #found.cards / POLLED_CARDS) or SOON)
  record(found.zones)
end

-- Something may have changed.
function recorder.look_soon()
  if on_snapshot and not recorder.busy then look_in(SOON) end
end

-- Take a snapshot even if nothing has changed, with an event of the host's if there is one.
function recorder.force_snapshot(event)
  if event then
    event_count = event_count + 1
    events[event_count] = event
  end
  forced = true
  recorder.look_soon()
end

function recorder.start(callback)
  on_snapshot = callback
  recorder.look_soon()
end

return recorder
