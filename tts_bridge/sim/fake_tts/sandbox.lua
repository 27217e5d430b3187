-- The Lua side of the fake TTS: TTS's sandbox, and objects that raise on any member they don't have.
-- It runs in Lua 5.2 and in MoonSharp.

local sandbox = {}

local GLOBAL_API = 1 -- The handle whose members are the script's globals.
local MAY_BE_NIL = { guid = true, held_by_color = true, remainder = true }

local fields, updates, classes, globals = {}, {}, {}, nil

handles = {}

local function call(number, method, ...)
  local succeeded, result = python(number, method, ...)
  if not succeeded then error(result, 0) end
  return result
end

local function copy(value)
  local copied = {}
  for name, member in pairs(value) do copied[name] = member end
  return copied
end

-- `kinds` says of each name whether it is a "method" that Python answers, or a "getter" of a field.
function sandbox.declare(class, kinds)
  classes[class] = kinds
end

local function function_for(number, key, kind)
  if kind == "method" then return function(...) return call(number, key, ...) end end
  local own = fields[number]
  if key == "getPosition" then
    return function() return { x = own.getPosition.x, y = own.getPosition.y, z = own.getPosition.z } end
  end
  return function() return own[key] end
end

-- The script reads members of every card at every look, so they are kept where Lua finds them without a call.
function sandbox.create(number, class)
  local kinds, own = classes[class], {}
  local members = setmetatable({}, {
    __index = function(found, key)
      if own.dead and key ~= "isDestroyed" then error("the object is destroyed: " .. key, 2) end
      if kinds[key] then
        found[key] = function_for(number, key, kinds[key])
        return found[key]
      end
      if not MAY_BE_NIL[key] then call(number, "lacks", key) end
    end,
  })
  local function counted(_, key)
    on_use(key)
    return members[key]
  end
  fields[number] = own
  handles[number] = setmetatable({}, {
    handle = number,
    __index = on_use and counted or members, -- A benchmark may have set `on_use`.
    __newindex = function(_, key, value) call(number, "assign", key, value) end,
  })
  updates[number] = function(values)
    for key in pairs(own) do own[key] = nil end
    for key in pairs(members) do
      if values.dead or not kinds[key] then members[key] = nil end
    end
    for key, value in pairs(values) do
      own[key] = value
      if not (kinds[key] or values.dead) then members[key] = value end
    end
  end
end

function sandbox.update(number, values)
  updates[number](values)
end

-- Run the source with TTS's standard libraries and its API.
function sandbox.run(source)
  local api = handles[GLOBAL_API]
  globals = copy(fields[GLOBAL_API])
  for name in ("assert error ipairs next pairs pcall select setmetatable tonumber tostring type"):gmatch("%a+") do
    globals[name] = _G[name]
  end
  for name in ("coroutine math string table"):gmatch("%a+") do globals[name] = copy(_G[name]) end
  globals.os, globals.math.random = { time = api.os_time }, api.math_random
  setmetatable(globals, {
    __index = function(_, name)
      if name:sub(1, 11) ~= "tts_bridge_" then return api[name] end
    end,
  })
  assert(load(source, "=script", "t", globals))()
end

function sandbox.variable(name)
  return rawget(globals, name)
end

-- Call a global function of the script, if it has one of that name.
function sandbox.call(name, ...)
  local handler = rawget(globals, name)
  return handler and (handler(...))
end

return sandbox
