-- The winners after a position.
local after, count = tonumber(ARGV[1]), tonumber(ARGV[2])

local base = redis.call('HGET', state, 'base')
if not base then
  return {}
end
local first = math.max(0, after - base)
return redis.call('LRANGE', winners, digits(first), digits(first + count - 1))
