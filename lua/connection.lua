-- Carries the backlog to the bridge, in order and one request at a time, and brings its replies back.

local backlog = require("backlog")
local baked = require("baked")
local choices = require("choices")
local json = require("json")
local recorder = require("recorder")
local scheduler = require("scheduler")

-- `state` is "calling" at first, then "online", "offline", or "failing" while the bridge answers with errors.
local connection = { state = "calling", refused = false }

local BEAT, SOONEST = 2, 0.1 -- seconds
local TIME_OUT = 10 -- beats
local HEADERS = { ["Content-Type"] = "application/json" }
local REQUEST = '{"format":"tts-changes","version":1,"table":%s,"run":%s,"script":%d,"time":%.2f,'
  .. '"settings":%s,"behind":%s,"refused":%d,"steps":'

local on_reply, pending, early_call = nil, nil, nil
local greeted = false -- Batches go only to a bridge that has answered a heartbeat, not to whatever holds the port.

local send = nil

local function finish(batch, status, reply)
  pending = nil
  if not (reply and type(reply.version) == "number") then reply = nil end
  local stored, refused = reply and status == 200, status and status >= 400 and status < 500
  if batch and (stored or refused) then backlog.settle(batch, stored) end
  connection.refused = connection.refused or (batch and refused)
  greeted = stored or (greeted and reply and not refused)
  connection.state = stored and "online" or reply and "failing" or "offline"
  if stored and reply.resync then recorder.force_snapshot() end
  connection.flush()
  scheduler.add(function() on_reply(reply or {}) end)
end

function send()
  local batch = greeted and backlog.next() or nil
  local behind = backlog.waiting() > (batch and 1 or 0)
  local body = string.format(REQUEST, json.quote(choices.table), json.quote(choices.run), baked.script, os.time(),
    choices.encoded.settings, tostring(behind), backlog.refused) .. (batch or "[]") .. "}"
  local url = string.format("http://127.0.0.1:%d/v1/snapshots", choices.port)
  local this = { beats = 0 }
  pending = this
  this.request = WebRequest.custom(url, "POST", true, body, HEADERS, scheduler.while_alive(function(request)
    local status = not request.is_error and request.response_code or nil
    local text = status and request.text or ""
    this.request = nil
    scheduler.add(function()
      local reply = json.decode(text, scheduler.spend)
      if pending == this then finish(batch, status, reply) end
    end)
  end))
end

local function call()
  if not pending and not (recorder.busy and connection.state == "online") then send() end
end

local function heartbeat()
  scheduler.after(BEAT, heartbeat)
  if not pending then
    call()
  elseif pending.beats < TIME_OUT then
    pending.beats = pending.beats + 1
  else
    local request = pending.request
    finish()
    if request then request.dispose() end
  end
end

-- Send what waits. After a failure it waits for the next heartbeat.
function connection.flush()
  if not pending and connection.state == "online" and backlog.waiting() > 0 then send() end
end

-- Call once more before the next heartbeat.
function connection.call_in(seconds)
  if early_call then Wait.stop(early_call) end
  early_call = scheduler.after(math.max(SOONEST, math.min(seconds, BEAT)), call)
end

-- Another program may answer from now on.
function connection.reset()
  greeted, pending, connection.state = false, nil, "calling"
end

function connection.start(callback)
  on_reply = callback
  scheduler.after(BEAT, heartbeat)
  send()
end

return connection
