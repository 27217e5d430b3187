-- Takes a snapshot whenever the table has changed and settled.
--
-- Events only ask for a look, and a slow poll catches what fires none. A look at a big table takes several
-- frames. If cards enter or leave a stack meanwhile it is repeated, so no snapshot loses or doubles a card.

local backlog = require("backlog")
local baked = require("baked")
local choices = require("choices")
local faces = require("faces")
local json = require("json")
local objects = require("objects")
local scan = require("scan")
local scheduler = require("scheduler")

local recorder = { busy = false }

local SOON, POLL, SLOWEST_POLL = 0.15, 2.5, 30 -- seconds
local POLLED_OBJECTS = 90 -- A table with more objects than this is polled less often.
local QUIET_POLL = 3 -- How many times slower the poll gets while it finds nothing.
local PATIENCE = 1 -- Seconds after which a snapshot is taken though something still moves.
local FIELDS = {
  "table", "run", "script", "simulated", "game", "title", "options", "settings", "players", "zones", "sheets",
}

local on_snapshot, timer, queued = nil, nil, false
local seq, forced, regrouped, unsettled_since = 0, true, false, nil
local quiet_looks = 0
local before, faces_before = {}, 0
local events, event_count = {}, 0

local function fields_now(zones)
  scheduler.spend(1000)
  return {
    table = json.quote(choices.table),
    run = json.quote(choices.run),
    script = string.format("%d", baked.script),
    simulated = choices.simulated and "true" or nil,
    game = choices.encoded.game,
    title = choices.encoded.title,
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
    if fields[name] and fields[name] ~= before[name] then text = text .. ',"' .. name .. '":' .. fields[name] end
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
  quiet_looks = changed and 0 or quiet_looks + 1
  if not changed then return end
  backlog.add(step(fields, changes))
  on_snapshot()
end

local look = nil

local function look_in(seconds)
  if timer then Wait.stop(timer) end
  recorder.busy = seconds <= SOON
  timer = scheduler.after(seconds, function()
    timer = nil
    look_in(POLL) -- So that no error can stop the recording.
    recorder.busy = true
    if not queued then scheduler.add(look) end
    queued = true
  end)
end

function look()
  queued, regrouped, recorder.busy = false, false, false
  local found = scan.table()
  local settled = objects.look(found)
  unsettled_since = unsettled_since or os.time()
  if not settled and os.time() - unsettled_since < PATIENCE then return look_in(SOON) end
  objects.encode()
  if regrouped then return look_in(0.01) end
  unsettled_since = nil
  record(found.zones)
  local slowness = math.max(1, (#found.cards + #found.markers) / POLLED_OBJECTS) * math.min(1 + quiet_looks, QUIET_POLL)
  if not recorder.busy then look_in(settled and math.min(POLL * slowness, SLOWEST_POLL) or SOON) end
end

-- Whether the table is at rest, and as the snapshot of this number showed it. For use within a job.
function recorder.still_shows(number)
  if number == seq and not recorder.busy then look() end
  return number == seq and not recorder.busy
end

-- Something may have changed.
function recorder.look_soon()
  if on_snapshot and not recorder.busy then look_in(SOON) end
end

-- Cards have appeared or gone, or have entered or left a stack.
function recorder.cards_regrouped()
  regrouped = true
  recorder.look_soon()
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
