-- The faces of the cards: each id and name is written once, and cards point at it by its number.

local json = require("json")
local scheduler = require("scheduler")

local faces = { count = 0, sheets = "{}" }

local written, numbers = {}, {}
local keys, taken = {}, {} -- Each picture gets one key. In TTS two may share a key, and one may have several.
local sheets, sheet_count = {}, 0

local function sheet_in(data, key)
  local custom = data.CustomDeck
  return custom and (custom[key] or custom[string.format("%d", key)])
end

-- A card in a deck often has no sheet of its own, or has it under a stale key.
local function sheet_of(card, deck, key)
  local sheet = sheet_in(deck, key) or sheet_in(card, key)
  if sheet or not card.CustomDeck then return sheet end
  local first, only = next(card.CustomDeck)
  return first and next(card.CustomDeck, first) == nil and only or nil
end

local function key_of(sheet, wanted)
  local pictured = sheet and sheet.FaceURL and sheet.FaceURL ~= ""
  local picture = pictured and sheet.FaceURL or wanted
  if keys[picture] then return keys[picture] end
  local key = wanted
  while taken[key] do key = key + 1 end
  keys[picture], taken[key] = key, true
  if pictured then
    sheet_count = sheet_count + 1
    local has_back = sheet.BackURL and sheet.BackURL ~= "" and not sheet.UniqueBack
    local back = has_back and ',"back":' .. json.quote(sheet.BackURL, scheduler.spend) or ""
    sheets[sheet_count] = string.format('"%d":{"url":%s,"columns":%d,"rows":%d%s}',
      key, json.quote(picture, scheduler.spend), sheet.NumWidth or 10, sheet.NumHeight or 7, back)
    faces.sheets = "{" .. table.concat(sheets, ",") .. "}"
  end
  return key
end

local NO_CARD = {}

-- The number of the face at this index of an object's data. The oldest decks have nothing but ids.
local function number_of(data, index)
  local card, id = data, data.CardID
  if data.DeckIDs then
    card, id = data.ContainedObjects and data.ContainedObjects[index] or NO_CARD, data.DeckIDs[index]
  end
  local name = json.quote(card.Nickname or "", scheduler.spend)
  if name == '""' and card.Description and card.Description ~= "" then
    name = name .. "," .. json.quote(json.shortened(card.Description), scheduler.spend)
  end
  local face = "[null," .. name .. "]"
  if id then
    local slot = id % 100
    local key = (id - slot) / 100
    face = string.format("[%d,%s]", 100 * key_of(sheet_of(card, data, key), key) + slot, name)
  end
  if not numbers[face] then
    numbers[face] = string.format("%d", faces.count)
    faces.count = faces.count + 1
    written[faces.count] = face
  end
  return numbers[face]
end

local function read_into(list, count, most, data)
  scheduler.spend(30)
  if data.DeckIDs or data.Name == "Card" or data.Name == "CardCustom" then
    local size = math.min(data.DeckIDs and #data.DeckIDs or 1, most - count)
    for index = 1, size do
      scheduler.spend(170)
      list[count + index] = number_of(data, index)
    end
    return count + size
  end
  for _, inner in ipairs(data.ContainedObjects or NO_CARD) do count = read_into(list, count, most, inner) end
  return count
end

-- Fill the list with the numbers of the faces in a card, a deck or a bag, but at most so many. Returns how many.
function faces.read(data, list, most)
  return read_into(list, 0, most, data)
end

-- The faces after the first so many, as JSON.
function faces.after(count)
  return "[" .. table.concat(written, ",", count + 1, faces.count) .. "]"
end

return faces
