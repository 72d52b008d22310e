-- Gives the stream's length, and then an id and a body for each entry of the consumer's next batch. New entries are
-- read only when none is pending, so orders are placed in the order of admission, however many instances drain.
local consumer, count, idleMs, perSecond = unpack(ARGV)

local function read(from)
  local streams = redis.call('XREADGROUP', 'GROUP', GROUP, consumer, 'COUNT', count, 'STREAMS', stream, from)
  return streams and streams[1][2] or {}
end

-- Answers come before orders. While winners arrive at over twice the pace, the stream would grow anyway, and
-- waiting for the rush to pass makes the last order at most half as late again.
local function isRush()
  local batchAgo = redis.call('LINDEX', winners, '-' .. count)
  return batchAgo and milliseconds() - string.match(batchAgo, '^%d+ %d+ (%d+)') < count * 1000 / (2 * perSecond)
end

local length = redis.call('XLEN', stream)
if length == 0 or redis.call('EXISTS', pace) == 1 or isRush() then
  return {digits(length)}
end

local entries
if group().pending == 0 then
  entries = read('>')
else
  entries = read('0')
  local cursor = '0-0'
  while #entries == 0 do
    cursor, entries = unpack(redis.call('XAUTOCLAIM', stream, GROUP, consumer, idleMs, cursor, 'COUNT', count))
    if cursor == '0-0' then
      break
    end
  end
end

local pauseMs = math.floor(#entries * 1000 / perSecond)
if pauseMs > 0 then
  redis.call('SET', pace, '', 'PX', digits(pauseMs))
end

local reply = {digits(length)}
for _, entry in ipairs(entries) do
  local fields = entry[2] or {}
  reply[#reply + 1] = entry[1]
  reply[#reply + 1] = named(fields).winner or table.concat(fields, ' ')
end
return reply
