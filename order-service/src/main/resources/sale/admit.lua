-- Takes a buyer, a quantity and the entry as JSON for each request, in the order of arrival, and gives an answer for
-- each. Running it again gives the same answers and takes nothing more. No answers: the sale is not here.
-- The entry may be left empty for a buyer who is expected to lose.
local sale = named(redis.call('HGETALL', state))
if not sale.epoch then
  return {}
end

local now = milliseconds()
local taken, position = tonumber(sale.taken), tonumber(sale.position)

local function admit(buyer, quantity, entry)
  if sale.ended == 'true' or now >= tonumber(sale.ends) then
    return 'ended'
  elseif now < tonumber(sale.starts) then
    return 'not_started'
  elseif taken + quantity > tonumber(sale.allowance) or now < tonumber(sale.shut_until or 0) then
    return 'sold_out'
  elseif entry == '' then
    return 'send_the_entry'
  end
  taken, position = taken + quantity, position + 1
  local answer = string.format('%.0f %s %.0f', position, quantity, now)
  local ticket = string.format('{"epoch":%s,"position":%.0f,"admittedAt":%.0f}', sale.epoch, position, now)
  -- An error undoes nothing, so the entry is stored before anything says that the buyer has won.
  redis.call('XADD', stream, '*', 'winner', '{"ticket":' .. ticket .. ',"entry":' .. entry .. '}')
  redis.call('HSET', state, 'taken', digits(taken), 'position', digits(position))
  redis.call('HSET', buyers, buyer, answer)
  redis.call('RPUSH', winners, answer .. ' ' .. buyer)
  return answer
end

local answers = {}
for i = 1, #ARGV, 3 do
  answers[#answers + 1] = redis.call('HGET', buyers, ARGV[i]) or admit(ARGV[i], ARGV[i + 1], ARGV[i + 2])
end
return answers
