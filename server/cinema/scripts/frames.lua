-- Borders. Each function is given a view, and returns a shape, a colour and a strength.

local host = ...

frame = host.strict("frame")

local INK = { 0x2b, 0x26, 0x22 }
local WARM = { 0xf2, 0x6b, 0x21 }
local COLD = { 0x2a, 0x66, 0xd6 }

local FAINTEST = 1.5 -- The intensity from which an emotion colours a frame.
local STRONGEST = 6

local function tinted(shape, colour, strength)
  strength = math.min(strength, 1)
  local share, text = 0.6 + 0.4 * strength, "#"
  for index, ink in ipairs(INK) do
    text = text .. string.format("%02x", math.floor(ink + share * (colour[index] - ink)))
  end
  return { shape = shape, colour = text, strength = strength }
end

--- Warm and round for a `feeling` above 0, and cold and jagged for one below. 1 is the utmost.
function frame.of(feeling)
  if feeling > 0 then
    return tinted("round", WARM, feeling)
  elseif feeling < 0 then
    return tinted("jagged", COLD, -feeling)
  end
  return tinted("plain", INK, 0)
end

function frame.plain()
  return frame.of(0)
end

function frame.warm()
  return frame.of(0.8)
end

function frame.cold()
  return frame.of(-0.8)
end

local function feeling_in(face)
  if not face or face.intensity < FAINTEST then
    return 0
  end
  local is_good = face.pleasure > 0 and face.emotion ~= "gloating"
  return (is_good and 1 or -1) * face.intensity / STRONGEST
end

--- By what the first subject shows. A speaker's pleasure does not warm a line that hurts.
function frame.feeling(view)
  local scene, own = view.scene, feeling_in(view.face)
  local heard = scene.listener and feeling_in(scene.listener.reaction) or 0
  return frame.of(view.subjects[1] == scene.speaker and own > 0 and heard < 0 and heard or own)
end
