-- Gathers the cards, shuffles and deals on a ready table, by a recipe that is baked in.
--
-- No card is destroyed or spawned, which can stall TTS for a third of a second each. All of it is one job,
-- so no snapshot shows it half done.

local baked = require("baked")
local choices = require("choices")
local scan = require("scan")
local scheduler = require("scheduler")

local deal = {}

local recipe = baked.deal

local SPAWNING, SHUFFLING = 120, 30 -- Frames to wait: at most for a new object, and for a shuffle.
local DROP = 0.3 -- How far above a stack a card is let go.

local dealing = false

local function set_of(names)
  local set = {}
  for _, name in ipairs(names) do set[name] = true end
  return set
end

-- Wait until the object can be handled, and say whether it is still there.
local function ready(object)
  for _ = 1, SPAWNING do
    if object.isDestroyed() or not object.spawning then break end
    scheduler.sleep(1)
  end
  return not object.isDestroyed()
end

local function place(object, spot, height, face_down)
  if object.held_by_color then object.drop() end
  object.setLock(false)
  object.setRotation({ x = 0, y = spot.angle, z = face_down and 180 or 0 })
  object.setPosition({ x = spot.x, y = height, z = spot.z }) -- A smooth move would leave it in its hand.
end

-- A pile is a spot `at`, and the `stack` that lies there by now.
local function add_to(pile, object)
  if not ready(object) then return end
  local stack = pile.stack and ready(pile.stack) and pile.stack
  place(object, pile.at, stack and stack.getPosition().y + DROP or pile.at.y + DROP, true)
  pile.stack = stack and stack.putObject(object) or object
  scheduler.sleep(1)
end

-- Take out of a deck the first card whose name passes the test. Returns that card and what is left.
local function take(stack, test)
  if not (stack and ready(stack) and stack.type == "Deck") then return nil, stack end
  local cards, at = stack.getObjects(), stack.getPosition()
  for index = 1, #cards do
    scheduler.spend(30)
    if test(cards[index].name) then
      local above = { x = at.x, y = at.y + 2, z = at.z }
      local card = stack.takeObject({ index = cards[index].index, position = above, smooth = false })
      return card, stack.remainder or stack
    end
  end
  return nil, stack
end

-- The pile to which a card or deck goes. A deck with a card of no pile stays, and ours are taken out of it.
local function home_of(object, pile_of)
  if object.type == "Card" then return pile_of[object.getName()] end
  local cards = object.getObjects()
  scheduler.spend(8 * #cards)
  for _, card in ipairs(cards) do
    if not pile_of[card.name] then return nil end
  end
  return pile_of[cards[1].name]
end

local function gather(object, pile_of)
  if not ready(object) then return end
  local home, name = home_of(object, pile_of), nil
  local function belongs_elsewhere(candidate)
    name = candidate
    return pile_of[name] ~= home
  end
  local card, rest = take(object, belongs_elsewhere)
  while card do
    add_to(pile_of[name], card)
    card, rest = take(rest, belongs_elsewhere)
  end
  if home then add_to(home, rest) end
end

local function shuffle(piles)
  for _, pile in ipairs(piles) do
    if pile.stack and ready(pile.stack) then pile.stack.shuffle() end
  end
  scheduler.sleep(SHUFFLING)
end

local function take_from(pile, test)
  local card, rest = take(pile.stack, test)
  pile.stack = rest
  return card and ready(card) and card
end

local function set_spares_aside(pile, players, aside)
  local options = choices.of_game(choices.options)
  for _, out in ipairs(pile.deck.out) do
    local unused = not options[out.unless or ""] and (out.players or players) == players
    local card = unused and take_from(pile, function(name) return name == out.name end)
    if card then add_to(aside, card) end
  end
end

-- Lay the cards that open the game, on the spots after those that are `taken`. Returns how many are then.
local function lay_openers(pile, players, taken)
  local never, count = set_of(pile.deck.never_laid), pile.deck.lay[string.format("%d", players)]
  for index = taken + 1, taken + count do
    local card, spot = take_from(pile, function(name) return not never[name] end), recipe.spots[index]
    if card then place(card, spot, spot.y, false) end
  end
  return taken + count
end

local function gather_and_deal(players)
  local piles, pile_of, in_play = {}, {}, {}
  local playing, aside, laid = set_of(players), { at = recipe.aside }, 0
  for index, deck in ipairs(recipe.decks) do
    piles[index] = { deck = deck, at = deck.at, takers = deck.seat and { deck.seat } or players }
    for _, name in ipairs(deck.names) do pile_of[name] = piles[index] end
    if not deck.seat or playing[deck.seat] then in_play[index] = piles[index] end
  end
  for _, object in ipairs(scan.objects().cards) do gather(object, pile_of) end
  shuffle(piles)
  for index = 1, #piles do
    if in_play[index] then
      set_spares_aside(piles[index], #players, aside)
      laid = lay_openers(piles[index], #players, laid)
    end
  end
  shuffle(piles) -- The search for openers passed over the cards that may not be laid.
  for _, pile in pairs(in_play) do
    local hand = pile.deck.hand -- By the number of players. The first release's recipes have one size.
    if type(hand) == "table" then hand = hand[string.format("%d", #players)] end
    for _, seat in ipairs(pile.takers) do
      if pile.stack and ready(pile.stack) then pile.stack.deal(hand, seat) end
      scheduler.sleep(1)
    end
  end
end

function deal.offered()
  return recipe ~= nil and choices.game == baked.game
end

function deal.cards_in_hands()
  for _, seat in ipairs(Player.getAvailableColors()) do
    for index = 1, Player[seat].getHandCount() do
      if Player[seat].getHandObjects(index)[1] then return true end
    end
  end
  return false
end

-- Deal for those who are seated, and for the bots. If they are too few, return how many it takes.
function deal.start()
  local players, count = {}, 0
  for _, seat in ipairs(recipe.seats) do
    if Player[seat].seated or choices.bot(seat) then
      count = count + 1
      players[count] = seat
    end
  end
  if count < recipe.least then return recipe.least end
  if dealing then return nil end
  dealing = true
  if next(choices.bots) then Hands.disable_unused = false end
  scheduler.add(function()
    scheduler.try(gather_and_deal, players)
    dealing = false
  end)
  return nil
end

return deal
