-- If no unit is left, promises to admit nobody for some milliseconds. Gives nothing otherwise, or else the buyers and
-- last a stamp of them. The buyers are left out if the caller has that stamp.
local known, shutMs, mostBuyers = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local sale = named(redis.call('HGETALL', state))
local count = redis.call('HLEN', buyers)
local opens = milliseconds() + shutMs
if not sale.epoch or sale.ended == 'true' or opens >= tonumber(sale.ends)
    or tonumber(sale.taken) < tonumber(sale.allowance) or count > mostBuyers then
  return {}
end
redis.call('HSET', state, 'shut_until', digits(math.max(opens, tonumber(sale.shut_until or 0))))

local stamp = sale.epoch .. ' ' .. sale.position .. ' ' .. digits(count)
local reply = stamp == known and {} or redis.call('HKEYS', buyers)
reply[#reply + 1] = stamp
return reply
