-- The eight types of shot. Each is given a view, and returns its camera, and for a mobile shot the
-- camera that it ends with.

-- From how far up a figure is shown, as a share of her height.
local FEET, KNEES, HIPS, WAIST, CHEST = 0, 0.25, 0.4, 0.5, 0.6

-- Fields of view, in degrees.
local WIDE, NORMAL, LONG = 36, 28, 18

local THREE_QUARTERS = 35 -- A face is seen from this far off its nose.
local STEEPEST = 14
local LOOKING_ROOM = 0.5 -- As a share of her height.

--- From where two or more are all seen.
local function front(view)
  return view.side and view.side.bearing or view.subjects[1].heading
end

local function portrait(view)
  local subject = view.subjects[1]
  local facing = geometry.facing(subject)
  local face = view.face
  return {
    bearing = geometry.turn(facing, view.side and view.side.bearing or facing + 20, THREE_QUARTERS),
    -- The commanding are seen from below, and the cowed from above.
    pitch = face and -STEEPEST * face.dominance * face.intensity / 10 or 0,
    lens = NORMAL,
  }
end

shot("apex2", function(view)
  local wish = { bearing = front(view), pitch = 3, lens = NORMAL, spare = 0.15 }
  return geometry.camera(view, geometry.bodies(view.subjects, HIPS), wish)
end)

shot("apex3", function(view)
  -- The way that they face on the whole is where the group opens.
  local open = { x = 0, z = 0 }
  for _, subject in ipairs(view.subjects) do
    open.x = open.x + math.sin(math.rad(subject.heading))
    open.z = open.z + math.cos(math.rad(subject.heading))
  end
  local bearing = geometry.turn(front(view), geometry.bearing({ x = 0, z = 0 }, open), 45)
  local wish = { bearing = bearing, pitch = 6, lens = WIDE, spare = 0.05 }
  local from = view.panel.on == "everyone" and FEET or KNEES
  return geometry.camera(view, geometry.bodies(view.subjects, from), wish)
end)

shot("over_the_shoulder", function(view)
  local far, near = view.subjects[1], view.subjects[2]
  assert(near, "a shot over the shoulder needs two subjects")
  local past_her_head =
    math.atan(0.42 * near.height, geometry.distance(far.position, near.position))
  local behind = geometry.bearing(far.position, near.position)
  local bearing = geometry.turn(behind, front(view), math.deg(past_her_head))
  local wish = { bearing = bearing, pitch = 2, lens = LONG }
  return geometry.camera(view, geometry.bodies(view.subjects, CHEST), wish)
end)

--- In a wide picture she is off centre, with room to look into.
shot("close_up", function(view)
  local balls = geometry.bodies(view.subjects, CHEST)
  if view.aspect > 1.2 then
    local head, facing = balls[1], math.rad(geometry.facing(view.subjects[1]))
    local room = LOOKING_ROOM * view.subjects[1].height
    local x, z = head.x + room * math.sin(facing), head.z + room * math.cos(facing)
    balls[#balls + 1] = { x = x, y = head.y, z = z, radius = 0 }
  end
  return geometry.camera(view, balls, portrait(view))
end)

shot("full", function(view)
  local wish = portrait(view)
  wish.pitch = 4
  return geometry.camera(view, geometry.bodies(view.subjects, FEET), wish)
end)

--- From a full shot to a close-up, or with `out` the other way.
shot("zoom", function(view)
  local wish = portrait(view)
  wish.pitch = 4
  local full = geometry.camera(view, geometry.bodies(view.subjects, FEET), wish)
  local close = geometry.aim(full.position, geometry.bodies(view.subjects, CHEST), view.aspect)
  if view.panel.out then
    return close, full
  end
  return full, close
end)

shot("pan", function(view)
  local subjects = view.subjects
  local wish = { bearing = front(view), pitch = 3, lens = WIDE }
  local position = geometry.place(view, geometry.bodies(subjects, WAIST), wish)
  local function toward(subject)
    return geometry.aim(position, geometry.bodies({ subject }, WAIST), view.aspect)
  end
  return toward(subjects[1]), toward(subjects[#subjects])
end)

shot("stay", function(view)
  assert(view.last, "there is no shot to stay on yet")
  return view.last.end_camera
end)
