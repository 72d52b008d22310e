-- Stores the state's fields, which opens the sale. A flush since the rebuild began has taken the token with it.
if redis.call('GET', rebuild) == ARGV[1] then
  redis.call('HSET', state, unpack(ARGV, 2))
  redis.call('DEL', rebuild)
end
return {}
