-- Where panels lie on the screen. Each function is given the scene, a panel's number and its first
-- subject, and returns its area, and for a moving panel the area that it ends with.

local host = ...

layout = host.strict("layout")

local HALF = 0.42 -- The width of each of a pair.
local NEAR, FAR = 0.005, 0.5 - HALF -- From the middle of the screen to each of a pair.

function layout.whole()
  return { x = 0, y = 0, width = 1, height = 1 }
end

--- Two lie side by side as their subjects stand, or on a tall screen one above the other.
local function half(scene, subject, gap)
  local start = subject == scene.line.left and 0.5 - gap - HALF or 0.5 + gap
  if scene.aspect < 1 then
    return { x = 0.04, y = start, width = 0.92, height = HALF }
  end
  return { x = start, y = 0.06, width = HALF, height = 0.88 }
end

function layout.pair(scene, _, subject)
  return half(scene, subject, (NEAR + FAR) / 4)
end

function layout.apart(scene, _, subject)
  return half(scene, subject, NEAR), half(scene, subject, FAR)
end

function layout.together(scene, _, subject)
  return half(scene, subject, FAR), half(scene, subject, NEAR)
end

--- The second is small, and lies in a corner of the first.
function layout.inset(scene, number)
  if number == 1 then
    return layout.whole()
  end
  local width, height = 0.36 / math.max(scene.aspect, 1), 0.36 * math.min(scene.aspect, 1)
  return { x = 0.97 - width, y = 0.96 - height, width = width, height = height }
end
