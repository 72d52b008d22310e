create table webhook_endpoints (
    id                    uuid primary key,
    url                   text        not null,
    description           text        not null,
    events                text[]      not null, -- empty: all
    disabled_reason       text,                 -- null: enabled
    secret                text        not null, -- signing needs it in the clear
    previous_secret       text,
    previous_secret_until timestamptz,
    created_at            timestamptz not null default now()
);

-- No foreign keys: intake writes these rows, and deleting an endpoint must not make it wait for a cascade.
create table webhook_deliveries (
    id              uuid primary key, -- version 7; the receiver's webhook-id
    endpoint_id     uuid        not null,
    event           text        not null,
    order_id        uuid,             -- null for a test
    body            text        not null,
    status          text        not null default 'pending',
    attempts        integer     not null default 0, -- since it was last resent
    last_error      text,
    next_attempt_at timestamptz default now(),
    created_at      timestamptz not null default now(),

    constraint known_status check (status in ('pending', 'delivered', 'failed'))
);

create index webhook_deliveries_by_endpoint on webhook_deliveries (endpoint_id, id);
create index webhook_deliveries_undelivered on webhook_deliveries (endpoint_id, status, id) where status <> 'delivered';

create table webhook_attempts (
    delivery_id uuid        not null references webhook_deliveries on delete cascade,
    id          bigint generated always as identity,
    at          timestamptz not null,
    http_status integer,
    error       text,
    duration_ms bigint      not null,

    primary key (delivery_id, id)
);
