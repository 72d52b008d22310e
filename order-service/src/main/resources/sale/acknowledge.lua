-- Acknowledges entries, and trims the stream below the oldest that is pending or has not been read.
if redis.call('XACK', stream, GROUP, unpack(ARGV)) == 0 then
  return {}
end

local oldest = redis.call('XPENDING', stream, GROUP)[2]
if not oldest then
  local unread = redis.call('XRANGE', stream, '(' .. group()['last-delivered-id'], '+', 'COUNT', 1)[1]
  oldest = unread and unread[1]
end
if oldest then
  redis.call('XTRIM', stream, 'MINID', oldest)
else
  redis.call('XTRIM', stream, 'MAXLEN', 0)
end
return {}
