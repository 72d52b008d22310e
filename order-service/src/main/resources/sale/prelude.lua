-- Every script starts with this. The keys are one sale's, and carry its id as their hash tag.
--   state    hash: epoch, starts, ends, ended, allowance, taken, position, base. Without it nobody is admitted.
--   buyers   hash: a buyer's answer, which is "position quantity time" or the reason of a rejection
--   winners  list: "position quantity time buyer", for the positions after base
--   stream   the entries that are not orders yet
--   pace     exists while the next batch must wait
--   rebuild  names the one instance that may write the copy
local state, buyers, winners, stream, pace, rebuild = unpack(KEYS)
local GROUP = 'orders'

local function named(list)
  local fields = {}
  for i = 1, #list, 2 do
    fields[list[i]] = list[i + 1]
  end
  return fields
end

local function digits(number)
  return string.format('%.0f', number)
end

local function milliseconds()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A lost group starts again at the oldest entry. PostgreSQL ignores those that it has seen.
local function group()
  if redis.call('EXISTS', stream) == 1 then
    for _, found in ipairs(redis.call('XINFO', 'GROUPS', stream)) do
      if named(found).name == GROUP then
        return named(found)
      end
    end
  end
  redis.call('XGROUP', 'CREATE', stream, GROUP, '0', 'MKSTREAM')
  return {pending = 0, consumers = 0, ['last-delivered-id'] = '0-0'}
end
