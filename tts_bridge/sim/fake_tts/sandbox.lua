-- The Lua side of the fake TTS: TTS's sandbox, and objects that raise on any member they don't have.

local sandbox = { on_use = nil }

local MAY_BE_NIL = { held_by_color = true }

function sandbox.strict(name, members)
  return setmetatable({}, {
    __index = function(_, key)
      if sandbox.on_use then sandbox.on_use(key) end
      local member = members[key]
      if members.destroyed and key ~= "isDestroyed" then error("the object is destroyed: " .. key, 2) end
      if member == nil and not MAY_BE_NIL[key] then error(name .. " has no member " .. tostring(key), 2) end
      return member
    end,
    __newindex = function(_, key) error(name .. "." .. tostring(key) .. " cannot be set", 2) end,
  })
end

-- An object, and the function by which Python keeps it current. The script reads these members for every
-- card at every look, which is many times faster if they are on this side. `call` does all else.
function sandbox.object(kind, methods, call)
  local members, at, name, quantity, flying = { type = kind }, nil, nil, nil, nil
  for _, method in ipairs(methods) do
    members[method] = function(...) return call(method, ...) end
  end
  function members.getPosition() return { x = at.x, y = at.y, z = at.z } end
  function members.getName() return name end
  function members.getQuantity() return quantity end
  function members.isSmoothMoving() return flying end
  function members.isDestroyed() return members.destroyed end
  local function update(x, y, z, ...)
    at = { x = x, y = y, z = z }
    name, quantity, flying, members.guid, members.is_face_down, members.held_by_color, members.spawning,
      members.destroyed = ...
  end
  return { handle = sandbox.strict("Object", members), update = update, members = members }
end

-- Python's functions are userdata, and TTS's are functions.
function sandbox.callable(callback)
  return function(...) return callback(...) end
end

local function copy(library)
  local copied = {}
  for name, member in pairs(library) do copied[name] = member end
  return copied
end

-- Run the source with TTS's standard libraries and this API, and return its globals.
function sandbox.run(source, api, time, random)
  local globals = copy(api)
  for name in ("assert error ipairs next pairs pcall select setmetatable tonumber tostring type"):gmatch("%a+") do
    globals[name] = _G[name]
  end
  for name in ("coroutine math string table"):gmatch("%a+") do globals[name] = copy(_G[name]) end
  globals.os, globals.math.random = { time = time }, random
  setmetatable(globals, {
    __index = function(_, name)
      if not name:find("^tts_bridge_") then error("there is no global " .. name, 2) end
    end,
  })
  assert(load(source, "=script", "t", globals))()
  return globals
end

sandbox.get = rawget

return sandbox
