-- Each is null for an order that does not use it. Particulars are json, which keeps the metadata in its order.
alter table orders add particulars json, add source jsonb,
    add phone_number text; -- the customer's, in E.164
alter table orders alter source set statistics 0;

create unique index orders_by_source on orders ((source ->> 'store'), (source ->> 'id')) where source is not null;
create index orders_by_store on orders ((source ->> 'store'), id) where source is not null;

-- The method, service, cost and tracking link that delivery last gave, and the amount that it collects.
alter table parcels add carriage json;

alter table products add hs_code text, add origin_country text, add barcode text;

drop function lock_stock;

-- A function, so that the time-out costs no round trip, and ends with the call. Its plan is pinned to look-ups by
-- key, which is right for any number of products.
create function lock_stock(skus text[], patience_ms bigint)
returns table (sku text, name text, weight_grams integer, hs_code text, origin_country text, barcode text,
               on_hand bigint, reserved bigint, backordered bigint, printed bigint, packed bigint)
language plpgsql
set lock_timeout = 0
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set enable_bitmapscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set enable_material = off
as $$
begin
    perform set_config('lock_timeout', patience_ms::text, true);
    return query
        select stock.sku, products.name, products.weight_grams, products.hs_code, products.origin_country,
               products.barcode, stock.on_hand, stock.reserved, stock.backordered, stock.printed, stock.packed
        from stock left join products on products.sku = stock.sku
        where stock.sku = any (skus)
        order by stock.sku
        for update of stock;
end
$$;
