-- JSON of our own: the library that TTS ships is slow and garbles Hangul.
--
-- MoonSharp's strings are UTF-16, and its patterns test only the low byte of a unit. So text is never
-- matched against a class here: it is searched plainly, or taken apart character by character.

local json = {}

local UTF16 = #"한" == 1
local CHARACTER = UTF16 and "." or ".[\128-\191]*"
local MAX_DEPTH, SHORT = 16, 80

local function utf16_units(character)
  if UTF16 then return string.unicode(character) end
  local code, size = character:byte(), #character
  if size == 1 then return code < 128 and code or 0xFFFD end
  code = code % 2 ^ (7 - size)
  for index = 2, size do code = code * 64 + character:byte(index) % 64 end
  if code < 0x10000 then return code end
  return 0xD800 + math.floor((code - 0x10000) / 1024) % 1024, 0xDC00 + code % 1024
end

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\" }

local function escape(character)
  local escaped = escapes[character]
  if escaped then return escaped end
  local high, low = utf16_units(character)
  if high >= 32 and high < 127 then
    escaped = character
  else
    escaped = string.format("\\u%04x", high) .. (low and string.format("\\u%04x", low) or "")
  end
  escapes[character] = escaped
  return escaped
end

local quoted = {}

-- All ASCII, as TTS doesn't promise how it encodes the body of a request. `spend`, if given, is told the cost.
function json.quote(text, spend)
  local known = quoted[text]
  if known then return known end
  if spend then spend(25 * #text) end
  known = '"' .. text:gsub(CHARACTER, escape) .. '"'
  quoted[text] = known
  return known
end

-- The beginning of a long text, which ends with a whole character.
function json.shortened(text)
  local stop = SHORT
  local function is_continued()
    if UTF16 then return math.floor(string.unicode(text:sub(stop + 1, stop + 1)) / 1024) == 0xDC00 / 1024 end
    return math.floor(text:byte(stop + 1) / 64) == 2
  end
  if #text <= stop then return text end
  while stop > 0 and is_continued() do stop = stop - 1 end
  return text:sub(1, stop)
end

function json.number(value)
  if value > -1e12 and value < 1e12 then return string.format("%.2f", value) end
  return "null"
end

-- For small values only. An empty table is an object, and every number is whole or has two decimals.
function json.encode(value)
  if type(value) == "string" then return json.quote(value) end
  if type(value) == "number" then return value % 1 == 0 and string.format("%d", value) or json.number(value) end
  if type(value) ~= "table" then return tostring(value) end
  local parts, count = {}, 0
  if value[1] ~= nil then
    for index, item in ipairs(value) do parts[index] = json.encode(item) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do
    count = count + 1
    parts[count] = json.quote(key) .. ":" .. json.encode(item)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

local BLANK = { [" "] = true, ["\t"] = true, ["\r"] = true, ["\n"] = true }
local UNESCAPED = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { t = { "true", true }, f = { "false", false }, n = { "null" } }

-- The next character that is not blank, and its place.
local function peek(text, at)
  local character = text:sub(at, at)
  while BLANK[character] do
    at = at + 1
    character = text:sub(at, at)
  end
  return character, at
end

-- The bridge sends raw UTF-8 and escapes only controls. Any other \u becomes a question mark.
local function read_string(text, at, spend)
  local read = ""
  while true do
    spend(100)
    local close = assert(text:find('"', at, true))
    local part = text:sub(at, close - 1)
    local slash = part:find("\\", 1, true)
    if not slash then return read .. part, close + 1 end
    read, at = read .. part:sub(1, slash - 1), at + slash
    local letter = text:sub(at, at)
    if letter == "u" then
      local code = tonumber(assert(text:sub(at + 1, at + 4):match("^%x%x%x%x$")), 16)
      read, at = read .. (code < 128 and string.char(code) or "?"), at + 5
    else
      read, at = read .. assert(UNESCAPED[letter]), at + 1
    end
  end
end

local read_value = nil

local function read_table(text, start, closer, depth, spend)
  assert(depth < MAX_DEPTH)
  local result, count = {}, 0
  local character, at = peek(text, start)
  if character == closer then return result, at + 1 end
  while true do
    count = count + 1
    local key = count
    if closer == "}" then
      character, at = peek(text, at)
      assert(character == '"')
      key, at = read_string(text, at + 1, spend)
      character, at = peek(text, at)
      assert(character == ":")
      at = at + 1
    end
    result[key], at = read_value(text, at, depth + 1, spend)
    character, at = peek(text, at)
    at = at + 1
    if character == closer then return result, at end
    assert(character == ",")
  end
end

function read_value(text, start, depth, spend)
  spend(100)
  local character, at = peek(text, start)
  if character == '"' then return read_string(text, at + 1, spend) end
  if character == "{" then return read_table(text, at + 1, "}", depth, spend) end
  if character == "[" then return read_table(text, at + 1, "]", depth, spend) end
  local word = WORDS[character]
  if word then
    assert(text:sub(at, at + #word[1] - 1) == word[1])
    return word[2], at + #word[1]
  end
  local digits = assert(text:sub(at, at + 31):match("^%-?%d[%d.eE+%-]*"))
  return assert(tonumber(digits)), at + #digits
end

-- The object or array in the text, if there is one. `spend`, if given, is told the cost of each part.
function json.decode(text, spend)
  local read, value, at = pcall(read_value, text, 1, 0, spend or function() end)
  return read and type(value) == "table" and peek(text, at) == "" and value or nil
end

return json
