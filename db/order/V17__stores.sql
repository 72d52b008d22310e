create table stores (
    id              uuid primary key,
    version         bigint      not null,
    name            text        not null,
    kind            text        not null,
    url             text        not null unique,
    sku_suffix      text        not null, -- of the SKUs that are made from its products' ids
    key_ending      text        not null,
    sealed_key      text,                 -- null once it is removed; the row stays, since references bear its name
    sealed_secret   text,
    sealed_webhook_secret text,
    status          text        not null,
    since           timestamptz,
    since_chosen_at timestamptz,
    created_at      timestamptz not null,
    last_webhook_at timestamptz
);

create unique index stores_by_name on stores (lower(name));

-- How far each of a store's lists has been read: its changes, its open orders and its catalogue.
create table store_walks (
    store_id    uuid    not null references stores on delete cascade,
    list        text    not null,
    cursor      text,
    began_at    timestamptz,                -- by the store's clock, of the walk that is under way
    reached     timestamptz not null,       -- began_at of the last whole walk
    ended_at    timestamptz,
    found       bigint  not null default 0, -- by the first walk
    gap         boolean not null default false, -- whether the latest walk has met an order that the store fails on
    failures    integer not null default 0, -- in a row
    fault_cause text,
    fault       text,
    fault_since timestamptz,

    primary key (store_id, list)
);

-- Each order of a store that has been read.
create table store_orders (
    store_id    uuid    not null references stores on delete cascade,
    id          text    not null,
    changed_at  timestamptz,                     -- the store's stamp; null if it is deleted there
    noticed_at  timestamptz not null,            -- when that stamp was first read
    read_at     timestamptz not null,
    sure        boolean not null default false,  -- whether it was read again later: a stamp counts whole seconds
    fingerprint text,                            -- the same at any address of its store
    order_id    uuid unique,
    seen        jsonb,                           -- what the store said last, with digests for the customer's details
    open        boolean not null default false,  -- whether sweeps read it
    told        text[]  not null default '{}',   -- the tracking codes that the store has
    completion  text    not null default 'none',
    write_after timestamptz,                     -- until then, an unanswered write may still take effect

    primary key (store_id, id)
);

create unique index store_orders_once on store_orders (fingerprint) where order_id is not null;
create index store_orders_open on store_orders (store_id, id) where open;

-- What each store's catalogue said last, which tells a change there from a correction here.
create table store_products (
    store_id     uuid    not null references stores on delete cascade,
    id           text    not null,
    name         text    not null,
    weight_grams integer not null,
    codes        jsonb   not null,

    primary key (store_id, id)
);

-- No detail quotes a customer.
create table store_problems (
    id             uuid primary key,
    store_id       uuid    not null references stores on delete cascade,
    store_order_id text    not null, -- empty for the store's own
    topic          text    not null,
    kind           text    not null,
    number         text,
    order_id       uuid,
    detail         text    not null,
    since          timestamptz not null default now(),
    dismissed      boolean not null default false,

    unique (store_id, store_order_id, topic)
);

create index store_problems_listed on store_problems (store_id, id) where not dismissed;

-- While the polls fail, no order can be read, and the store's own fault says so for all of them.
create view listed_store_problems as
select * from store_problems problem
where not dismissed
  and not (kind = 'unreadable' and exists (
      select from store_problems where (store_id, store_order_id, topic) = (problem.store_id, '', 'changes')));

-- A file names an order by its number alone.
create index orders_by_store_number on orders ((source ->> 'number')) where source is not null;
