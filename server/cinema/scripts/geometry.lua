-- Where to put a camera so that it holds its subjects. A bearing is in degrees, as a heading is.
-- What has to be in the picture is given as balls: { x, y, z, radius }.

local host = ...

geometry = host.strict("geometry")

local sin, cos, rad, deg, atan = math.sin, math.cos, math.rad, math.deg, math.atan
local abs, max, min, sqrt = math.abs, math.max, math.min, math.sqrt

local CLEARANCE = 0.05 -- How far a camera stays from the line of action, in metres.
local MARGIN = 1.06 -- Of the picture around what it holds.
local STEP = 15 -- Between the bearings that are tried.
local MOST_DETOUR = 45 -- To get a clear view.
local MOST_HEAD_TURN = 75
local LOOMING = 0.75 -- Of the distance to the nearest subject.
local SHOULDERS = 0.2 -- Half their width, as a share of a figure's height.

function geometry.bearing(from, to)
  return deg(atan(to.x - from.x, to.z - from.z))
end

function geometry.distance(from, to)
  return sqrt((to.x - from.x) ^ 2 + (to.z - from.z) ^ 2)
end

--- `bearing`, turned toward `goal` by `most` degrees or until it gets there.
function geometry.turn(bearing, goal, most)
  local gap = (goal - bearing + 180) % 360 - 180
  return bearing + max(-most, min(most, gap))
end

--- The way that her face points.
function geometry.facing(figure)
  if not figure.looks_at then
    return figure.heading
  end
  local gaze = geometry.bearing(figure.position, figure.looks_at.position)
  return geometry.turn(figure.heading, gaze, MOST_HEAD_TURN)
end

--- The figures from the share `from` of their height up, with room above for a balloon.
function geometry.bodies(figures, from)
  assert(
    figures[1] and from,
    "geometry.bodies needs a list of figures, and a share of their height"
  )
  local balls = {}
  for _, figure in ipairs(figures) do
    local feet, height = figure.position, figure.height
    local function add(level, radius)
      local y = feet.y + level * height
      balls[#balls + 1] = { x = feet.x, y = y, z = feet.z, radius = radius * height }
    end
    add(0.9, 0.16)
    add(from + 0.08, 0.08)
    add(1.06 + 0.3 * (1 - from), 0)
  end
  return balls
end

local function middle_of(balls)
  local middle = {}
  for _, axis in ipairs({ "x", "y", "z" }) do
    local low, high = math.huge, -math.huge
    for _, ball in ipairs(balls) do
      low, high = min(low, ball[axis] - ball.radius), max(high, ball[axis] + ball.radius)
    end
    middle[axis] = (low + high) / 2
  end
  return middle
end

--- For one who looks at `target` along the unit vector opposite to `back`: how far the ball is
--- behind the target, and half the height of a picture that just holds it.
local function measure(ball, target, back, aspect)
  local x, y, z = ball.x - target.x, ball.y - target.y, ball.z - target.z
  local level = sqrt(back.x ^ 2 + back.z ^ 2)
  local forward = x * back.x + z * back.z
  local across = (x * back.z - z * back.x) / level
  local up = y * level - back.y * forward / level
  local half = max(abs(up) + ball.radius, (abs(across) + ball.radius) / aspect)
  return -(forward + y * back.y), half * MARGIN
end

--- The camera at `position` whose picture the balls just fill.
function geometry.aim(position, balls, aspect)
  local target = middle_of(balls)
  local x, y, z = position.x - target.x, position.y - target.y, position.z - target.z
  local range = sqrt(x * x + y * y + z * z)
  local back = { x = x / range, y = y / range, z = z / range }
  local widest = 0
  for _, ball in ipairs(balls) do
    local behind, half = measure(ball, target, back, aspect)
    widest = max(widest, atan(half, range + behind))
  end
  return { position = position, target = target, field_of_view = 2 * deg(widest) }
end

--- Nil if a camera on that bearing would be across the line of action.
local function stand(view, balls, target, bearing, wish)
  local pitch, yaw = rad(wish.pitch or 0), rad(bearing)
  local back = { x = sin(yaw) * cos(pitch), y = sin(pitch), z = cos(yaw) * cos(pitch) }
  local range = 0
  for _, ball in ipairs(balls) do
    local behind, half = measure(ball, target, back, view.aspect)
    range = max(range, half / math.tan(rad(wish.lens / 2)) + ball.radius - behind)
  end
  local side = view.side
  if side then
    local x, z = sin(rad(side.bearing)), cos(rad(side.bearing))
    local start = (target.x - side.through.x) * x + (target.z - side.through.z) * z
    local gain = back.x * x + back.z * z
    if start + gain * range < CLEARANCE then
      if gain < sin(rad(STEP)) then
        return nil
      end
      range = (CLEARANCE - start) / gain -- It backs over the line, and takes a longer lens.
    end
  end
  local position = {}
  for _, axis in ipairs({ "x", "y", "z" }) do
    position[axis] = target[axis] + back[axis] * range
  end
  return position
end

--- Whether `other` stands between `position` and `subject`.
function geometry.hides(other, subject, position)
  local x, z = subject.position.x - position.x, subject.position.z - position.z
  local other_x, other_z = other.position.x - position.x, other.position.z - position.z
  local square = x * x + z * z
  local share = (other_x * x + other_z * z) / square
  if other == subject or not (share > 0 and share < 1) then
    return false
  end
  local aside = abs(other_x * z - other_z * x) / sqrt(square)
  return aside < SHOULDERS * other.height + share * SHOULDERS * subject.height / 2
end

--- Those who are no subject and yet hide one, or would loom at the edge of the picture.
function geometry.in_the_way(view, camera)
  local is_subject, found, position = {}, {}, camera.position
  local nearest = math.huge
  for _, subject in ipairs(view.subjects) do
    is_subject[subject] = true
    nearest = min(nearest, geometry.distance(position, subject.position))
  end
  local ahead = geometry.bearing(position, camera.target)
  for _, other in ipairs(view.scene.figures) do
    local is_ahead = cos(rad(geometry.bearing(position, other.position) - ahead)) > 0
    local blocks = is_ahead and geometry.distance(position, other.position) < LOOMING * nearest
    for _, subject in ipairs(view.subjects) do
      blocks = blocks or geometry.hides(other, subject, position)
    end
    found[#found + 1] = blocks and not is_subject[other] and other or nil
  end
  return found
end

local function obstructions(view, position)
  local count = 0
  for _, subject in ipairs(view.subjects) do
    for _, other in ipairs(view.scene.figures) do
      count = count + (geometry.hides(other, subject, position) and 1 or 0)
    end
  end
  return count
end

--- A position from which a lens of `wish.lens` degrees holds the balls, on the right side of the
--- line of action. It is as near to `wish.bearing`, seen from the balls, as a clear view allows.
function geometry.place(view, balls, wish)
  assert(wish and wish.bearing and wish.lens, 'a wish needs a "bearing" and a "lens"')
  local target = middle_of(balls)
  local best, fewest, found_at
  for detour = 0, 180, STEP do
    if best and (fewest == 0 or detour > found_at + MOST_DETOUR) then
      break
    end
    for sign = 1, detour > 0 and -1 or 1, -2 do
      local position = stand(view, balls, target, wish.bearing + sign * detour, wish)
      local count = position and obstructions(view, position)
      if position and (not best or count < fewest) then
        best, fewest, found_at = position, count, found_at or detour
      end
    end
  end
  return best
end

--- Both of those. `wish.spare` is a share of the picture's width to leave free.
function geometry.camera(view, balls, wish)
  local aspect = view.aspect * (1 - (wish.spare or 0))
  return geometry.aim(geometry.place(view, balls, wish), balls, aspect)
end
