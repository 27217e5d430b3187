-- Runs the heavy jobs in order, a part in each frame, so that they never add up to a stutter.
--
-- All jobs share one coroutine, because MoonSharp allocates 2 MB for each.

local scheduler = {}

local FRAME = 13000 -- Instructions of jobs in one frame. The rest of 20,000 is for events and rough estimates.

local jobs, first, last = {}, 1, 0
local worker, spent = nil, 0
local reported = {}

local function work()
  while true do
    jobs[first]()
    jobs[first], first = nil, first + 1
    coroutine.yield()
  end
end

-- Timers and requests may outlive our object. This wraps their callback so that it doesn't.
function scheduler.while_alive(callback)
  return function(...)
    if self ~= nil and not self.isDestroyed() then callback(...) end
  end
end

local next_frame = nil
next_frame = scheduler.while_alive(function()
  worker, spent = worker or coroutine.create(work), 0
  local succeeded, problem = coroutine.resume(worker)
  if not succeeded then worker, jobs[first], first = nil, nil, first + 1 end
  if first <= last then Wait.frames(next_frame, 1) end
  if not succeeded then scheduler.report(problem) end
end)

function scheduler.add(job)
  last = last + 1
  jobs[last] = job
  if first == last then Wait.frames(next_frame, 1) end
end

-- Call back once after so many seconds. Returns the timer.
function scheduler.after(seconds, callback)
  return Wait.time(scheduler.while_alive(callback), seconds)
end

-- Tell the host of an error, once.
function scheduler.report(problem)
  local line = "tts-bridge: " .. tostring(problem)
  if reported[line] then return end
  reported[line] = true
  print(line)
end

-- The function's result, or nil if it fails.
function scheduler.try(callback, ...)
  local succeeded, result = pcall(callback, ...)
  if succeeded then return result end
  scheduler.report(result)
  return nil
end

-- The rest is for use within a job.

function scheduler.sleep(frames)
  for _ = 1, frames do coroutine.yield() end
end

-- About so many instructions come next. If this frame has no room for them, wait for another.
function scheduler.spend(instructions)
  if spent > 0 and spent + instructions > FRAME then coroutine.yield() end
  spent = spent + instructions
end

-- Visit each item of a list, at about this cost each. If one fails, the others are still visited.
function scheduler.each(list, cost, visit)
  local done, size = 0, #list
  local function visit_until(stop)
    for index = done + 1, stop do
      done = index
      visit(list[index])
    end
  end
  while done < size do
    local count = math.min(size - done, math.floor(1000 / cost) + 1)
    scheduler.spend(count * cost)
    scheduler.try(visit_until, done + count)
  end
end

return scheduler
