-- The panel on our object: beyond it what everybody reads, and before it the host's buttons.

local panel = {}

local WIDTH, ROW, LINE, GAP = 1200, 64, 36, 8 -- A hundred pixels make one unit of the table.
local MOST_LINES = 50 -- A longer board gets smaller letters.
local DARK, LIGHT = "#14201CF0", "#F4F1E8"
local BUTTON, SWITCHED_ON = "#E4E0D4|#FFFFFF|#C8C4B8|#707068", "#9FD8B0|#BFF0CC|#80B890|#707068"
local TINTS = { good = "#9FD8B0", bad = "#FFD166" }
local BUILDING = 0.5 -- Seconds for which new XML may not be there yet to be changed.

-- TTS doesn't promise to escape an attribute, nor not to. A look-alike is right either way.
local MARKUP, LOOK_ALIKES = '[&"<>]', { ["&"] = "＆", ['"'] = "＂", ["<"] = "＜", [">"] = "＞" }

local drawn, drawn_at = nil, 0

local function plain(content)
  return (content:gsub(MARKUP, LOOK_ALIKES))
end

-- MoonSharp keeps an entry that is nil, so no table here may have one.
local function element(tag, attributes, children)
  return { tag = tag, attributes = attributes, children = children or {} }
end

local function text(id, content, height, size, color, alignment)
  return element("Text", {
    id = id, text = plain(content), color = color, alignment = alignment or "MiddleCenter",
    preferredHeight = height, horizontalOverflow = "Wrap",
    resizeTextForBestFit = "true", resizeTextMinSize = 14, resizeTextMaxSize = size, raycastTarget = "false",
  })
end

-- A column that grows away from the object: `side` is 1 for beyond it, and -1 for before it.
local function column(children, side)
  local height = 3 * GAP
  for _, child in ipairs(children) do height = height + child.attributes.preferredHeight + GAP end
  return element("VerticalLayout", {
    width = WIDTH, height = height, position = string.format("0 %d -10", side * (60 + height / 2)),
    padding = "16 16 16 16", spacing = GAP, color = DARK, raycastTarget = "false",
  }, children)
end

local function count_lines(content)
  local count, at = 0, 0
  while at and count < MOST_LINES do count, at = count + 1, content:find("\n", at + 1, true) end
  return count
end

local function button_row(row)
  local buttons = {}
  for index, button in ipairs(row) do
    buttons[index] = element("Button", {
      id = button.id, text = plain(button.label), onClick = "onButton",
      interactable = tostring(not button.disabled),
      colors = button.on and SWITCHED_ON or BUTTON, textColor = "#14201C", preferredWidth = WIDTH,
      horizontalOverflow = "Wrap", resizeTextForBestFit = "true", resizeTextMinSize = 14, resizeTextMaxSize = 30,
    })
  end
  return element("HorizontalLayout", { preferredHeight = ROW, spacing = GAP }, buttons)
end

local function public_part(view, row)
  local link = text("link", view.link, view.good and 50 or 190, 36, TINTS[view.good and "good" or "bad"])
  local status = text("status", view.status, 130, 56, LIGHT)
  local board = text("board", view.board, (count_lines(view.board) + 1) * LINE, 30, LIGHT, "UpperLeft")
  local parts = view.board == "" and { status, link } or { board, status, link }
  local count = #parts
  if row[1] then parts[count + 1] = button_row(row) end
  return column(parts, 1)
end

local function host_part(rows)
  local lines = {}
  for number, row in ipairs(rows) do lines[number] = button_row(row) end
  local part = column(lines, -1)
  part.attributes.visibility = "Host"
  return part
end

-- The view has the texts `link`, `status` and `board`, whether the link is `good`, and a text `buttons` that
-- changes whenever the buttons do. Only new buttons or sizes make it build the XML again, which flickers.
function panel.show(view, controls)
  local same_shape = drawn and view.buttons == drawn.buttons and view.board == drawn.board
    and view.good == drawn.good
  if same_shape and view.link == drawn.link and view.status == drawn.status then return end
  if same_shape and os.time() - drawn_at > BUILDING then
    self.UI.setAttribute("link", "text", plain(view.link))
    self.UI.setAttribute("status", "text", plain(view.status))
  else
    local public = public_part(view, controls and controls.for_players() or {})
    self.UI.setXmlTable(controls and { public, host_part(controls.rows()) } or { public })
    drawn_at = os.time()
  end
  drawn = view
end

return panel
