-- The conditions by which idioms are chosen, and go from shot to shot. Each is given the scene and,
-- in a transition, the moment.

local host = ...

cue = host.strict("cue")

local STRONG = 2.5 -- The intensity of an emotion that deserves a shot of its own.
local SLIGHT, MARKED, GREAT = 0.04, 0.1, 0.15 -- Changes of rapport, where its range is 2.
local HOSTILE = { anger = true, hate = true, reproach = true, resentment = true }

local function stirred(figure)
  return figure and figure.reaction and figure.reaction.intensity or 0
end

local function is_hostile(face, toward)
  return face ~= nil and HOSTILE[face.emotion] == true and face.target == toward.name
end

--- Makes the opposite of a cue.
function cue.unless(other)
  return function(...)
    return not other(...)
  end
end

-- Who is in it.

function cue.acted(scene)
  return scene.speaker ~= nil
end

function cue.addressed(scene)
  return scene.addressed
end

function cue.soliloquy(scene)
  return scene.speaker ~= nil and not scene.addressed
end

function cue.company(scene)
  return scene.speaker ~= nil and scene.listener ~= nil
end

function cue.crowd(scene)
  return scene.speaker ~= nil and scene.bystander ~= nil
end

--- She speaks to all, or to another than the last scene was with.
function cue.talk_goes_round(scene)
  return not scene.narrated and not (scene.addressed and scene.same_pair)
end

-- What they feel.

function cue.listener_stirred(scene)
  return stirred(scene.listener) >= STRONG
end

function cue.bystander_stirred(scene)
  return stirred(scene.bystander) >= STRONG
end

function cue.bystander_stirred_most(scene)
  return stirred(scene.bystander) > stirred(scene.listener)
end

function cue.angry(scene)
  local speaker, listener = scene.speaker, scene.listener
  if not listener then
    return false
  end
  return is_hostile(speaker.face, listener) and speaker.face.intensity >= STRONG
    or is_hostile(listener.reaction, speaker) and stirred(listener) >= STRONG
end

-- How they stand. Where the viewer may not know of a relation, the listener's face tells.

--- `way` is 1 for a rise and -1 for a fall. A slight one counts if the listener's face agrees.
local function has_shifted(scene, way)
  local face = scene.listener.reaction
  local shows = face ~= nil and face.pleasure * way > 0
  return scene.shift.size * way >= (shows and SLIGHT or MARKED)
end

function cue.warming(scene)
  if scene.shift then
    return has_shifted(scene, 1)
  end
  local face = scene.listener and scene.listener.reaction
  return cue.listener_stirred(scene) and face.pleasure > 0 and face.target == scene.speaker.name
end

function cue.cooling(scene)
  if scene.shift then
    return has_shifted(scene, -1)
  end
  return cue.listener_stirred(scene) and is_hostile(scene.listener.reaction, scene.speaker)
end

--- Their rapport has turned against itself, and by much or to a strong feeling.
function cue.shock(scene)
  local shift = scene.shift
  return shift ~= nil
    and shift.unexpected
    and (math.abs(shift.size) >= GREAT or cue.listener_stirred(scene))
end

function cue.were_at_odds(scene)
  if not scene.listener then
    return false
  end
  return scene.shift ~= nil and scene.shift.before < 0
    or is_hostile(scene.listener.face, scene.speaker)
    or is_hostile(scene.speaker.face, scene.listener)
end

-- What the viewer has seen.

local function has_shown(earlier, types)
  for _, type in ipairs(earlier.shots) do
    if types[type] then
      return true
    end
  end
  return false
end

--- The viewer does not know who is where, or has not been reminded for four scenes.
function cue.unestablished(scene)
  for _, earlier in ipairs(scene.history) do
    if has_shown(earlier, { apex2 = true, apex3 = true, full = true }) then
      return scene.new_faces
    end
  end
  return true
end

--- Makes a cue: the scene before had no shot of this type.
function cue.rested(type)
  return function(scene)
    return not (scene.history[1] and has_shown(scene.history[1], { [type] = true }))
  end
end

function cue.short(scene)
  return scene.duration < 2
end

function cue.long(scene)
  return scene.duration >= 6
end
