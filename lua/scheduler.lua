-- Runs the heavy jobs one a frame, in order, so that no two of them add up to a stutter.

local scheduler = {}

local jobs, first, last = {}, 1, 0

local function run()
  local job = jobs[first]
  jobs[first], first = nil, first + 1
  if first <= last then Wait.frames(run, 1) end
  job()
end

function scheduler.add(job)
  last = last + 1
  jobs[last] = job
  if first == last then Wait.frames(run, 1) end
end

return scheduler
