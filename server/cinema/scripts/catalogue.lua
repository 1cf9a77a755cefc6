-- Takes in the idioms and shots that scripts declare, and checks them while their line is known.

local host = ...

local catalogue = { idioms = {}, shots = {} }

-- The keys that each may have, and of what type, if only one will do.
local ANY = "value"
local IDIOM_KEYS =
  { fits = ANY, before = ANY, during = ANY, at_peak = ANY, after = ANY, states = "table" }
local PANEL_KEYS =
  { shot = "string", on = ANY, frame = "function", across = "boolean", out = "boolean", with = ANY }
local STATE_KEYS = { panels = "table", layout = "function", lasts = "number", next = ANY }

local PARTS = { speaker = true, listener = true, bystander = true, everyone = true }

local function expect(truth, message, ...)
  if not truth then
    error(string.format(message, ...), 0)
  end
end

local function check_keys(written, owner, keys, more_keys)
  expect(type(written) == "table", "%s is not a table", owner)
  for key, value in pairs(written) do
    local wanted = keys[key] or more_keys and more_keys[key]
    expect(wanted, '%s cannot have "%s"', owner, key)
    expect(wanted == ANY or type(value) == wanted, '"%s" in %s must be a %s', key, owner, wanted)
  end
end

local function list_of(value)
  return type(value) == "table" and value or { value }
end

local function read_cues(list, first, owner)
  local cues = {}
  for index = first, #list do
    expect(type(list[index]) == "function", "a cue of %s is not a function", owner)
    cues[#cues + 1] = list[index]
  end
  return cues
end

local function read_transitions(value, states, owner)
  local transitions = {}
  for index, entry in ipairs(list_of(value)) do
    entry = list_of(entry)
    expect(states[entry[1]], '%s leads to "%s", which is no state', owner, entry[1])
    transitions[index] = { to = entry[1], cues = read_cues(entry, 2, owner) }
  end
  return transitions
end

local function read_panel(panel, owner)
  expect(catalogue.shots[panel.shot], '%s has the shot "%s", which is unknown', owner, panel.shot)
  local parts = list_of(panel.on)
  expect(#parts > 0 or panel.shot == "stay", '%s needs "on", to say whom it shows', owner)
  for _, part in ipairs(parts) do
    local is_part = PARTS[part] or type(part) == "function"
    expect(is_part, '%s is on "%s": use speaker, listener, bystander or everyone', owner, part)
  end
  return { written = panel, type = panel.shot, parts = parts }
end

local function read_state(name, state, states)
  local owner = string.format('the state "%s"', name)
  check_keys(state, owner, STATE_KEYS, PANEL_KEYS)
  expect(state.layout or not state.panels, '%s has panels, and so needs a "layout"', owner)
  local panels = {}
  for index, panel in ipairs(state.panels or { state }) do
    if panel ~= state then
      check_keys(panel, "a panel of " .. owner, PANEL_KEYS)
    end
    panels[index] = read_panel(panel, owner)
  end
  local next = read_transitions(state.next, states, owner)
  return { name = name, panels = panels, layout = state.layout, lasts = state.lasts, next = next }
end

--- One of the same name is replaced.
function idiom(name, written)
  expect(type(name) == "string" and type(written) == "table", 'write idiom("name", { ... })')
  check_keys(written, "an idiom", IDIOM_KEYS)
  expect(written.states and written.during, 'an idiom needs "states" and "during"')
  local read = { name = name, where = host.here(), states = {} }
  read.fits = read_cues(list_of(written.fits), 1, '"fits"')
  for state_name, state in pairs(written.states) do
    read.states[state_name] = read_state(state_name, state, written.states)
  end
  for _, key in ipairs({ "before", "during", "at_peak", "after" }) do
    read[key] = read_transitions(written[key], written.states, '"' .. key .. '"')
  end
  for index, earlier in ipairs(catalogue.idioms) do
    if earlier.name == name then
      table.remove(catalogue.idioms, index)
    end
  end
  table.insert(catalogue.idioms, read)
end

function shot(name, place)
  expect(type(name) == "string" and type(place) == "function", 'write shot("name", function)')
  catalogue.shots[name] = place
end

host.catalogue = catalogue
