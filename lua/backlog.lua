-- The snapshots that the bridge has not yet acknowledged, as batches of ready-made text.
--
-- A batch begins with the whole table and goes on with changes, so each can be sent or lost alone.

local backlog = { refused = 0, lost = false }

local BOUND = 3000000 -- characters
local BATCH_STEPS, BATCH_SIZE = 200, 60000 -- The size is that of the changes, as a whole table may be bigger.

local batches, first, last = {}, 1, 0 -- Closed ones, oldest first. Those set aside come before the others.
local open, open_size, open_steps = {}, 0, 0
local size = 0
local joined = nil -- The closed batches as one text, kept because TTS asks for it every ten seconds.

local function open_text()
  return "[" .. table.concat(open, ",") .. "]"
end

local function remove(index)
  size, joined = size - #batches[index], nil
  for earlier = index, first + 1, -1 do batches[earlier] = batches[earlier - 1] end
  batches[first], first = nil, first + 1
end

local function push(batch)
  last, size, joined = last + 1, size + #batch, nil
  batches[last] = batch
  while size > BOUND - BATCH_SIZE and first < last do
    remove(first)
    backlog.lost = backlog.lost or backlog.refused == 0
    backlog.refused = math.max(0, backlog.refused - 1)
  end
end

local function close()
  push(open_text())
  open, open_size, open_steps = {}, 0, 0
end

-- Whether the next step begins a batch, and so must hold the whole table.
function backlog.needs_whole()
  return open_steps == 0
end

function backlog.add(step)
  open_steps, open_size = open_steps + 1, open_size + #step
  open[open_steps] = step
  if open_steps >= BATCH_STEPS or open_size - #open[1] >= BATCH_SIZE then close() end
end

function backlog.waiting()
  return last - first + 1 - backlog.refused + math.min(open_steps, 1)
end

function backlog.percent_full()
  return math.floor(100 * (size + open_size) / BOUND)
end

-- The oldest batch that waits. It stays until it is settled.
function backlog.next()
  if first + backlog.refused > last and open_steps > 0 then close() end
  return batches[first + backlog.refused]
end

-- The bridge has stored the batch, or has refused it. A refused one stays, for `import` to try.
function backlog.settle(batch, stored)
  if batches[first + backlog.refused] ~= batch then return end -- The bound took it meanwhile.
  if stored then remove(first + backlog.refused) else backlog.refused = backlog.refused + 1 end
end

-- Each batch after a line break.
function backlog.saved()
  joined = joined or (first <= last and "\n" .. table.concat(batches, "\n", first, last) or "")
  return open_steps > 0 and joined .. "\n" .. open_text() or joined
end

-- MoonSharp copies a text to search it, so try a part of it first.
local function line_end(lines, start)
  local near = lines:sub(start, start + BATCH_SIZE * 1.5):find("\n", 1, true)
  return near and start + near - 1 or lines:find("\n", start, true) or #lines + 1
end

function backlog.restore(lines, refused)
  local start = 1
  while start <= #lines do
    local stop = line_end(lines, start)
    if stop > start then push(lines:sub(start, stop - 1)) end
    start = stop + 1
  end
  backlog.refused = math.max(0, math.min(math.floor(refused), last - first + 1))
end

return backlog
