create table products (
    sku          text collate "C" primary key,
    name         text    not null,
    weight_grams integer not null check (weight_grams >= 0)
);

-- Apart from products, because every order writes here. The room left in each page keeps those updates off the index.
create table stock (
    sku      text collate "C" primary key,
    on_hand  bigint, -- null: not tracked
    reserved bigint not null default 0,
    constraint never_over_reserved check (reserved >= 0 and reserved <= on_hand)
) with (fillfactor = 50);
