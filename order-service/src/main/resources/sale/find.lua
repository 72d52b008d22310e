-- A buyer's answer, which is empty if they were not admitted. No answer: the sale is not here.
if redis.call('EXISTS', state) == 0 then
  return {}
end
return {redis.call('HGET', buyers, ARGV[1]) or ''}
