-- Tells the copy what PostgreSQL has, in absolute numbers that only ever grow, so a repeated or overtaken call is
-- harmless. Gives the copy's epoch (0 if there is none), position, units taken, stream length and pending count.
local epoch, position, allowance = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local ended, idleMs, lingerMs = ARGV[4] == 'true', tonumber(ARGV[5]), ARGV[6]

local sale = named(redis.call('HGETALL', state))
local length = redis.call('XLEN', stream)
local pending = 0

if sale.epoch or length > 0 then
  pending = group().pending
  for _, found in ipairs(redis.call('XINFO', 'CONSUMERS', stream, GROUP)) do
    local consumer = named(found)
    if consumer.pending == 0 and consumer.idle > idleMs then
      redis.call('XGROUP', 'DELCONSUMER', stream, GROUP, consumer.name)
    end
  end
end

if not sale.epoch or tonumber(sale.epoch) < epoch
    or (tonumber(sale.epoch) == epoch and tonumber(sale.position) < position) then
  redis.call('DEL', state)
  return {'0', '0', '0', digits(length), digits(pending)}
end

if allowance > tonumber(sale.allowance) then
  redis.call('HSET', state, 'allowance', ARGV[3])
end
if ended then
  redis.call('HSET', state, 'ended', 'true')
  if length == 0 then
    for _, key in ipairs(KEYS) do
      redis.call('PEXPIRE', key, lingerMs)
    end
  end
end
return {sale.epoch, sale.position, sale.taken, digits(length), digits(pending)}
