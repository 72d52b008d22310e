-- Each side uses its own tables, in its own database. The registry makes its table itself.
create table stock (
    sku          text primary key,
    name         text    not null,
    weight_grams integer not null,
    on_hand      bigint  not null,
    reserved     bigint  not null default 0
) with (fillfactor = 50);

create table orders (
    id            uuid primary key,
    reference     text unique,
    version       bigint not null,
    tracking_code text,
    body          json   not null
);

create table shipments (
    id       uuid primary key,
    order_id uuid not null unique,
    body     json not null
);
