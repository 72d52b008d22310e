-- Adds buyers and their answers, if the caller still has the right to, and renews that right.
local token, leaseMs = ARGV[1], ARGV[2]

if redis.call('GET', rebuild) == token then
  redis.call('PEXPIRE', rebuild, leaseMs)
  redis.call('HSET', buyers, unpack(ARGV, 3))
end
return {}
