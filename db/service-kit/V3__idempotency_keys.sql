-- An order service that has run before brings its keys along. The table is moved, since copying two days of replies
-- could outlast the start.
alter table if exists idempotency_keys set schema service_kit;

create table if not exists service_kit.idempotency_keys (
    client      text collate "C" not null,
    key         text collate "C" not null,
    item        integer     not null, -- an order's place in its batch, or a step's in its request
    fingerprint text        not null,
    order_id    uuid,
    reply       text,
    created_at  timestamptz not null default now(),
    primary key (client, key, item)
);

alter table service_kit.idempotency_keys
    alter order_id drop not null,      -- set if the reply is this order, which erasure then rewrites
    alter reply drop not null,         -- null while busy, and if it was too large or has been erased
    add column mentions   text[],      -- the ids in any other reply, which erasure then drops
    add column busy_until timestamptz; -- set while a request that takes several transactions is under way

create index if not exists idempotency_keys_by_age on service_kit.idempotency_keys (created_at);
create index idempotency_keys_by_mention on service_kit.idempotency_keys using gin (mentions) where mentions is not null;
