-- Chooses the idiom for a scene, runs its state machine, and hands each shot to the host.

local host = ...
local catalogue = host.catalogue

-- In milliseconds.
local SHORTEST, LONGEST = 2000, 8000
local USUAL = 3500

local MOST_PADDING = 4 -- Shots before the line, and after it.

local function milliseconds(seconds)
  return math.floor(seconds * 1000 + 0.5)
end

--- The brief has names where scripts get figures.
local function link(scene)
  local called = {}
  for _, figure in ipairs(scene.figures) do
    called[figure.name] = figure
  end
  for _, figure in ipairs(scene.figures) do
    figure.looks_at = called[figure.looks_at]
  end
  for _, part in ipairs({ "speaker", "listener", "bystander" }) do
    scene[part] = called[scene[part]]
  end
  if scene.line then
    scene.line.left, scene.line.right = called[scene.line.left], called[scene.line.right]
  end
end

local function all_hold(cues, scene, moment)
  for _, holds in ipairs(cues) do
    if not holds(scene, moment) then
      return false
    end
  end
  return true
end

--- The one with the most cues, of those that fit. Among equals it is the last that was declared.
local function choose(scene)
  local best
  for _, idiom in ipairs(catalogue.idioms) do
    host.blame(idiom.where)
    local may_win = not best or #idiom.fits >= #best.fits
    if may_win and (idiom.name == "default" or not scene.by_default) then
      best = all_hold(idiom.fits, scene) and idiom or best
    end
  end
  return assert(best, "no idiom fits the scene")
end

local function follow(take, transitions)
  host.blame(take.idiom.where)
  for _, transition in ipairs(transitions) do
    if all_hold(transition.cues, take.scene, take.moment) then
      return take.idiom.states[transition.to]
    end
  end
end

local function subjects_for(scene, parts)
  local subjects = {}
  for _, part in ipairs(parts) do
    if part == "everyone" then
      return scene.figures
    end
    local figure = scene[part] or type(part) == "function" and part(scene)
    subjects[#subjects + 1] = figure or error("the scene has no " .. tostring(part), 0)
  end
  return subjects
end

local function names_of(figures)
  local names = {}
  for index, figure in ipairs(figures) do
    names[index] = figure.name
  end
  return names
end

local function view_for(take, written, subjects, area)
  local scene, line = take.scene, take.scene.line
  local subject = subjects[#subjects > 1 and written.shot == "pan" and #subjects or 1]
  return {
    scene = scene,
    panel = written,
    subjects = subjects,
    aspect = scene.aspect * area.width / area.height,
    side = line and {
      through = line.left.position,
      bearing = line.bearing + (written.across and 180 or 0),
    },
    face = take.moment.phase == "after" and subject.reaction or subject.face,
    last = take.panels and take.panels[1],
  }
end

local function set_up(take, state, number)
  local panel = state.panels[number]
  local subjects = subjects_for(take.scene, panel.parts)
  assert(subjects[1], "there is no shot to stay on yet")
  local area, end_area = (state.layout or layout.whole)(take.scene, number, subjects[1])
  local view = view_for(take, panel.written, subjects, area)
  local border = (panel.written.frame or frame.feeling)(view)
  local camera, end_camera = catalogue.shots[panel.type](view)
  assert(
    type(camera) == "table" and camera.position and camera.target,
    "a shot must return a camera"
  )
  return {
    type = panel.type,
    subjects = names_of(subjects),
    camera = camera,
    end_camera = end_camera or camera,
    area = area,
    end_area = end_area or area,
    frame = {
      shape = "SHAPE_" .. string.upper(border.shape),
      colour = border.colour,
      strength = border.strength,
    },
    in_the_way = names_of(geometry.in_the_way(view, camera)),
  }
end

local function held(take, last)
  local panel = {}
  for key, value in pairs(last) do
    panel[key] = value
  end
  panel.type, panel.area = "stay", last.end_area
  panel.subjects = last.type == "pan" and { last.subjects[#last.subjects] } or last.subjects
  panel.camera = catalogue.shots.stay({ scene = take.scene, last = last })
  panel.end_camera = panel.camera
  return panel
end

--- A state that follows itself stays as it ended, since a cut to the same camera is a jerk.
local function shoot(take, state, length)
  host.blame(take.idiom.where)
  local stays = take.panels and (state.name == take.moment.last or state.panels[1].type == "stay")
  local panels = {}
  for number, each in ipairs(stays and take.panels or state.panels) do
    panels[number] = stays and held(take, each) or set_up(take, state, number)
  end
  host.emit({
    idiom = take.idiom.name,
    phase = take.moment.phase,
    milliseconds = length,
    shot = { state = state.name, panels = panels },
  })
  take.panels, take.moment.last = panels, state.name
end

local function pad(take, phase)
  take.moment.phase = phase
  local state = follow(take, take.idiom[phase])
  for _ = 1, MOST_PADDING do
    if not state then
      return
    end
    shoot(take, state, state.lasts and milliseconds(state.lasts) or SHORTEST)
    state = follow(take, state.next)
  end
end

local function has_peak(scene, from, to)
  for _, peak in ipairs(scene.peaks) do
    if milliseconds(peak.start) < to and milliseconds(peak.finish) > from then
      return true
    end
  end
  return false
end

--- A cut comes as a peak starts, never within one if it can wait, and leaves no stump of a shot.
local function next_cut(scene, state, now, finish)
  local cut = now + (state.lasts and math.max(milliseconds(state.lasts), 1) or USUAL)
  for _, peak in ipairs(scene.peaks) do
    local rises, falls = milliseconds(peak.start), milliseconds(peak.finish)
    if rises >= now + SHORTEST and rises < cut and not has_peak(scene, now, rises) then
      cut = rises
    elseif rises < cut and falls > cut then
      cut = math.max(cut, math.min(falls, now + LONGEST))
    end
  end
  if finish - cut >= math.min(SHORTEST, cut - now) then
    return cut
  end
  return finish - now <= math.max(LONGEST, cut - now) and finish or finish - SHORTEST
end

local function cover_line(take)
  local scene, moment = take.scene, take.moment
  moment.phase = "during"
  local state = assert(follow(take, take.idiom.during), 'no transition of "during" is open')
  local now, finish = 0, math.max(milliseconds(scene.duration), SHORTEST)
  while now < finish do
    local cut = next_cut(scene, state, now, finish)
    state = has_peak(scene, now, cut) and follow(take, take.idiom.at_peak) or state
    shoot(take, state, cut - now)
    now, moment.time = cut, cut / 1000
    state = follow(take, state.next) or state
  end
end

function host.main(scene)
  link(scene)
  local take = { scene = scene, idiom = choose(scene), moment = { time = 0 } }
  pad(take, "before")
  cover_line(take)
  pad(take, "after")
end
