create table orders (
    -- What was ordered. Only an erasure changes it.
    id               uuid primary key, -- version 7, made at created_at
    reference        text collate "C",
    fingerprint      text,             -- of the request, which tells a repeat of a reference from a conflict
    customer         jsonb       not null,
    currency         text        not null,
    lines            jsonb       not null,
    total            numeric     not null,
    express          boolean     not null,
    ship_after       timestamptz,
    hold_until       timestamptz,
    sale_id          uuid,
    placed_by        text        not null,
    created_at       timestamptz not null,
    traceparent      text,
    erased_at        timestamptz,

    -- Where it stands.
    version          bigint      not null,
    status           text collate "C" not null,
    ship_to          jsonb       not null,

    -- What delivery has been told and has answered.
    shipment         jsonb,
    tracking_code    text collate "C" generated always as (shipment ->> 'trackingCode') stored,
    shipment_version bigint      not null default 0,
    sent_version     bigint      not null,
    applied_version  bigint      not null default 0,
    questions        integer     not null default 0,
    ask_at           timestamptz,      -- null: nothing is awaited
    -- Asked twice, and still behind. The first question alone may be in flight.
    overdue          boolean generated always as (questions > 1 and applied_version < sent_version) stored,

    constraint known_status check (
        status in ('on_hold', 'accepted', 'shipped', 'delivered', 'returned', 'cancel_pending', 'cancelled'))
);

-- No plan needs figures about these, and sorting a sample of them would be most of what analyze does.
alter table orders
    alter customer set statistics 0, alter lines set statistics 0, alter ship_to set statistics 0,
    alter shipment set statistics 0, alter fingerprint set statistics 0, alter traceparent set statistics 0;

create unique index orders_by_reference on orders (reference) where reference is not null;
create index orders_by_status on orders (status, id);
create index orders_by_tracking_code on orders (tracking_code) where tracking_code is not null;
create index overdue_orders on orders (id) where overdue;
create index orders_to_ask_about on orders (ask_at) where ask_at is not null;

create extension if not exists pg_trgm;

-- Apart from orders, so that a change of status does not index the same words again.
create table order_search (
    order_id uuid primary key,
    words    text not null
);

create index order_search_by_trigram on order_search using gin (words gin_trgm_ops);

create table timeline (
    order_id uuid        not null,
    id       bigint generated always as identity,
    at       timestamptz not null,
    event    text        not null,
    detail   text,
    actor    text,
    primary key (order_id, id)
);

create table idempotency_keys (
    client      text collate "C" not null,
    key         text collate "C" not null,
    item        integer     not null, -- the order's place in a batch
    fingerprint text        not null,
    order_id    uuid        not null,
    reply       text        not null,
    created_at  timestamptz not null default now(),
    primary key (client, key, item)
);

create index idempotency_keys_by_age on idempotency_keys (created_at);
