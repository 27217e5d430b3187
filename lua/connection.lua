-- Carries the backlog to the bridge, in order and one request at a time, and brings its replies back.

local backlog = require("backlog")
local baked = require("baked")
local choices = require("choices")
local json = require("json")
local pace = require("scheduler")
local watch = require("recorder")

-- `state` is "calling" at first, then "online", "offline", or "failing" while the bridge answers with errors.
local link = { state = "calling", refused = false }

local BEAT = 2 -- seconds
local TIME_OUT = 10 -- beats
local HEADERS = { ["Content-Type"] = "application/json" }
local REQUEST = '{"format":"tts-changes","version":1,"table":%s,"run":%s,"script":%d,"time":%.2f,'
  .. '"settings":%s,"behind":%s,"refused":%d,"steps":'

local on_reply, flight = nil, nil
local greeted = false -- Batches go only to a bridge that has answered a heartbeat, not to whatever holds the port.

local send = nil

local function landed(batch, status, reply)
  flight = nil
  if not (reply and type(reply.version) == "number") then reply = nil end
  local stored, refused = reply and status == 200, status and status >= 400 and status < 500
  if batch and (stored or refused) then backlog.settle(batch, stored) end
  link.refused = link.refused or (batch and refused)
  greeted = stored or (greeted and reply and not refused)
  link.state = stored and "online" or reply and "failing" or "offline"
  if stored and reply.resync then watch.insist() end
  link.flush()
  pace(function() on_reply(reply or {}) end)
end

function send()
  local batch = greeted and backlog.next() or nil
  local behind = backlog.waiting() > (batch and 1 or 0)
  local body = string.format(REQUEST, json.quote(choices.table), json.quote(choices.run), baked.script, os.time(),
    choices.encoded.settings, tostring(behind), backlog.refused) .. (batch or "[]") .. "}"
  local url = string.format("http://127.0.0.1:%d/v1/snapshots", choices.port)
  local this = { beats = 0 }
  flight = this
  this.request = WebRequest.custom(url, "POST", true, body, HEADERS, function(request)
    local status = not request.is_error and request.response_code or nil
    local decode = json.decoder(status and request.text or "")
    local function read()
      if flight ~= this then return end
      local done, reply = decode()
      if done then landed(batch, status, reply) else pace(read) end
    end
    this.request = nil
    pace(read)
  end)
end

local function beat()
  if not flight then
    if not (watch.busy and link.state == "online") then send() end
  elseif flight.beats < TIME_OUT then
    flight.beats = flight.beats + 1
  else
    local request = flight.request
    landed()
    if request then request.dispose() end
  end
end

-- Send what waits. After a failure it waits for the next beat.
function link.flush()
  if not flight and link.state == "online" and backlog.waiting() > 0 then send() end
end

-- Another program may answer from now on.
function link.redial()
  greeted, flight, link.state = false, nil, "calling"
end

function link.start(callback)
  on_reply = callback
  Wait.time(beat, BEAT, -1)
  send()
end

return link
