-- The service moves each order from the old index to the new one in the background, and searches both until then.
alter table order_search rename to old_order_search;
alter index order_search_pkey rename to old_order_search_pkey;
alter index order_search_by_trigram rename to old_order_search_by_trigram;

-- Apart from orders, so that a change of status does not index the same words again.
create table order_search (
    order_id uuid primary key,
    words    text     not null, -- folded names, of which any part finds the order
    terms    tsvector not null  -- its other words, which are found by how they begin
);

create index order_search_by_trigram on order_search using gin (words gin_trgm_ops, terms)
    with (gin_pending_list_limit = 8192); -- twice the default, so that the service merges it before intake has to

-- Codes that were replaced, or typed with spaces. They are kept in capitals and digits alone.
create table other_tracking_codes (
    code     text collate "C" not null,
    order_id uuid not null,
    primary key (code, order_id)
);

alter table products add words text; -- null until the service has folded them
create index products_to_index on products (sku) where words is null;
