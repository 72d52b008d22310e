-- Drops a copy from the wrong epoch, and gives the caller the sole right to write a new one. That waits until the
-- stream is empty, so every entry that has survived is in PostgreSQL first.
local token, leaseMs, wrongEpoch = unpack(ARGV)

if redis.call('HGET', state, 'epoch') == wrongEpoch then
  redis.call('DEL', state)
end
if redis.call('EXISTS', state, rebuild) > 0 or redis.call('XLEN', stream) > 0 then
  return {}
end
redis.call('SET', rebuild, token, 'PX', leaseMs)
redis.call('UNLINK', buyers, winners, stream)
return {'begun'}
