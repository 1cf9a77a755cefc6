-- The few standard functions that are written anew, so that their work is counted and their
-- results are the same on every run.

local host = ...

local next, setmetatable = next, setmetatable
_G.next, _G.setmetatable = nil, nil

--- A table in which a misspelt name is an error, and not nil.
function host.strict(name)
  return setmetatable({}, {
    __index = function(_, key)
      error(string.format('%s has no "%s"', name, key), 0)
    end,
  })
end

setmetatable(_G, {
  __index = function(_, name)
    error(string.format('nothing is called "%s"', name), 0)
  end,
})

function table.insert(list, ...)
  local position, value = ...
  if select("#", ...) == 1 then
    position, value = #list + 1, position
  end
  for index = #list, position, -1 do
    list[index + 1] = list[index]
  end
  list[position] = value
end

function table.remove(list, position)
  local last = #list
  position = position or last
  local value = list[position]
  for index = position, last do
    list[index] = list[index + 1]
  end
  return value
end

local function ascending(left, right)
  return left < right
end

local function merge_sort(list, first, last, before)
  if first >= last then
    return
  end
  local middle = (first + last) // 2
  merge_sort(list, first, middle, before)
  merge_sort(list, middle + 1, last, before)
  local left = {}
  for index = first, middle do
    left[index - first + 1] = list[index]
  end
  local into, right = first, middle + 1
  for _, item in ipairs(left) do
    while right <= last and before(list[right], item) do
      list[into], into, right = list[right], into + 1, right + 1
    end
    list[into], into = item, into + 1
  end
end

--- Equal items keep their order.
function table.sort(list, before)
  merge_sort(list, 1, #list, before or ascending)
end

local function by_type_and_value(left, right)
  if type(left) ~= type(right) then
    return type(left) < type(right)
  end
  return left < right
end

--- In the order of the keys, which must be numbers or strings.
function pairs(map)
  local keys, index = {}, 0
  for key in next, map do
    keys[#keys + 1] = key
  end
  table.sort(keys, by_type_and_value)
  return function()
    index = index + 1
    if keys[index] ~= nil then
      return keys[index], map[keys[index]]
    end
  end
end
