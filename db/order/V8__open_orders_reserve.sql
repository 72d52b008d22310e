-- Orders reserve units whether their product is tracked or not, so a first count finds them in reserved. The open orders
-- that reserved nothing do so here. That can promise more than is on hand: oversold allows for it, and only shrinks.
alter table stock
    add oversold bigint not null default 0,
    drop constraint never_over_reserved,
    add constraint never_over_reserved check (reserved >= 0 and reserved <= on_hand + oversold);

with unreserved as materialized (
    select id, lines from orders
    where status in ('on_hold', 'accepted', 'cancel_pending') and lines @> '[{"source": "none"}]'
    order by id
    for update
), marked as (
    update orders
    set lines = (select jsonb_agg(case when line ->> 'source' = 'none' then line || '{"source": "stock"}' else line end
                                  order by n)
                 from jsonb_array_elements(unreserved.lines) with ordinality as listed (line, n))
    from unreserved
    where orders.id = unreserved.id
)
update stock
set reserved = reserved + units, oversold = greatest(0, reserved + units - on_hand)
from (select line ->> 'sku' as sku, sum((line ->> 'quantity')::bigint) as units
      from unreserved, jsonb_array_elements(lines) as line
      where line ->> 'source' = 'none'
      group by 1) as promised
where stock.sku = promised.sku;
