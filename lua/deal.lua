-- Shuffles and deals on a ready table, by a recipe that is baked in.
--
-- The cards are taken off the table and spawned anew. Moving them would leave the order to physics.

local baked = require("baked")
local choices = require("choices")
local scan = require("scan")
local scheduler = require("scheduler")

local deal = {}

local recipe = baked.deal

local function set_of(names)
  local set = {}
  for _, name in ipairs(names) do set[name] = true end
  return set
end

local function push(pile, card)
  pile.size = pile.size + 1
  pile[pile.size] = card
end

local function shuffle(pile)
  for index = pile.size, 2, -1 do
    local other = math.random(index)
    pile[index], pile[other] = pile[other], pile[index]
  end
end

-- Take out the first card whose name passes the test.
local function take(pile, test)
  for index = 1, pile.size do
    local card = pile[index]
    if test(card.Nickname) then
      pile[index] = pile[pile.size]
      pile[pile.size], pile.size = nil, pile.size - 1
      return card
    end
  end
  return nil
end

local function spawn(pile, spot, face_down, callback)
  local data = pile[1]
  if not data then return end
  if pile.size > 1 then
    data = { Name = "Deck", Transform = data.Transform, DeckIDs = {}, CustomDeck = {}, ContainedObjects = {} }
    for index, card in ipairs(pile) do
      data.DeckIDs[index], data.ContainedObjects[index] = card.CardID, card
      for key, sheet in pairs(card.CustomDeck or {}) do data.CustomDeck[key] = sheet end
    end
  end
  spawnObjectData({
    data = data,
    position = { x = spot.x, y = spot.y + 0.01 * pile.size, z = spot.z },
    rotation = { x = 0, y = spot.angle, z = face_down and 180 or 0 },
    callback_function = callback,
  })
end

-- Sort an object's cards into the piles that their names belong to. Strangers stay where they were.
local function gather(object, pile_of)
  local data, strangers = object.getData(), { size = 0 }
  local cards = data.DeckIDs and (data.ContainedObjects or {}) or { data }
  for index, card in ipairs(cards) do
    if data.DeckIDs then card.CardID, card.CustomDeck = data.DeckIDs[index], data.CustomDeck end
    card.Locked = false
    push(pile_of[card.Nickname or ""] or strangers, card)
  end
  if strangers.size == #cards then return end
  local at = object.getPosition()
  spawn(strangers, { x = at.x, y = at.y, z = at.z, angle = object.getRotation().y }, object.is_face_down)
  object.destruct()
end

local function lay_out(piles, players)
  local options, playing = choices.of_game(choices.options), set_of(players)
  local aside, laid = { size = 0 }, 0
  for index, deck in ipairs(recipe.decks) do
    local pile, takers = piles[index], {}
    shuffle(pile)
    if not deck.seat or playing[deck.seat] then
      takers = deck.seat and { deck.seat } or players
      for _, out in ipairs(deck.out) do
        local spare = not options[out.unless or ""] and (out.players or #players) == #players
          and take(pile, function(name) return name == out.name end)
        if spare then push(aside, spare) end
      end
      local never = set_of(deck.never_laid)
      for _ = 1, deck.lay[string.format("%d", #players)] do
        laid = laid + 1
        spawn({ take(pile, function(name) return not never[name] end), size = 1 }, recipe.spots[laid], false)
      end
      shuffle(pile) -- The search above passed over the cards that may not be laid.
    end
    spawn(pile, deck.at, true, function(stack)
      for _, seat in ipairs(takers) do stack.deal(deck.hand, seat) end
    end)
  end
  spawn(aside, recipe.aside, true)
end

function deal.offered()
  return recipe ~= nil and choices.game == baked.game
end

-- Deal for those who are seated. If they are too few, return how many it takes.
function deal.start()
  local players, count = {}, 0
  for _, seat in ipairs(recipe.seats) do
    if Player[seat].seated then
      count = count + 1
      players[count] = seat
    end
  end
  if count < recipe.least then return recipe.least end
  local piles, pile_of = {}, {}
  for index, deck in ipairs(recipe.decks) do
    piles[index] = { size = 0 }
    for _, name in ipairs(deck.names) do pile_of[name] = piles[index] end
  end
  scheduler.add(function()
    for _, object in ipairs(scan.objects().cards) do gather(object, pile_of) end
    scheduler.add(function() lay_out(piles, players) end) -- The old cards are gone by then.
  end)
  return nil
end

return deal
