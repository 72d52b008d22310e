-- Sums over the open orders, kept here so that an order or a count needs to read only this row.
alter table stock
    add backordered bigint not null default 0,
    add printed     bigint not null default 0,
    add packed      bigint not null default 0;

create index stock_that_is_awaited on stock (sku) where backordered > 0;

-- Who waits for a product. An id begins with its order's time, so the key is the queue.
create table backorders (
    sku      text collate "C" not null,
    order_id uuid   not null,
    units    bigint not null check (units > 0),
    primary key (sku, order_id)
);

-- Every change of on_hand. A product's rows add up to it.
create table stock_movements (
    sku      text collate "C" not null,
    id       bigint generated always as identity,
    at       timestamptz not null default clock_timestamp(),
    delta    bigint not null,
    kind     text   not null,
    reason   text,
    order_id uuid,
    actor    text,
    primary key (sku, id)
);

insert into stock_movements (sku, delta, kind) select sku, on_hand, 'opening' from stock where on_hand <> 0;

-- A function, so that the time-out costs no round trip, and ends with the call.
create function lock_stock(skus text[], patience_ms bigint)
returns table (sku text, name text, weight_grams integer, on_hand bigint, reserved bigint, backordered bigint,
               printed bigint, packed bigint)
language plpgsql
set lock_timeout = 0
as $$
begin
    perform set_config('lock_timeout', patience_ms::text, true);
    return query
        select stock.sku, products.name, products.weight_grams, stock.on_hand, stock.reserved, stock.backordered,
               stock.printed, stock.packed
        from stock left join products on products.sku = stock.sku
        where stock.sku = any (skus)
        order by stock.sku
        for update of stock;
end
$$;
