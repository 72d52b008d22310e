-- What is known of the delivery service as a whole. It has one row.
create table delivery_link (
    only_row      boolean primary key default true check (only_row),
    -- Release 1 would ship all of an order's lines, whatever its plan. No release 1 has served a database without products.
    reads_plans   boolean not null,
    -- No report of a shipment with this version or a lower one is missing here.
    agreed_until  bigint not null default 0,
    compared_at   timestamptz not null default now()
);

insert into delivery_link (reads_plans) select not exists (select from products);
