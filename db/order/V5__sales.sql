create table sales (
    -- What is offered. It never changes.
    id              uuid primary key,
    sku             text collate "C" not null,
    quantity        integer     not null,
    unit_price      numeric     not null,
    currency        text        not null,
    per_buyer_limit integer     not null,
    hold_seconds    integer,
    starts_at       timestamptz not null,
    created_at      timestamptz not null,

    -- Where it stands.
    ends_at         timestamptz not null, -- moves forward when the sale is ended early
    closed_at       timestamptz,          -- null: its unsold units are still set aside
    sold            integer     not null default 0, -- units in orders that are not cancelled
    cancelled       bigint      not null default 0, -- units in orders that are
    ordered         bigint      not null default 0, -- buyers
    rejected        bigint      not null default 0,
    last_position   bigint      not null default 0,
    epoch           bigint      not null default 0, -- a copy in Redis from another epoch is out of date

    constraint never_oversold check (sold between 0 and quantity)
) with (fillfactor = 50);

create index sales_not_closed on sales (id) where closed_at is null;

-- Only buyers who were admitted. Their names and addresses are in their orders alone.
create table sale_entries (
    sale_id     uuid        not null references sales,
    buyer_id    text collate "C" not null,
    position    bigint      not null,
    quantity    integer     not null,
    admitted_at timestamptz not null,
    order_id    uuid,
    reason      text,
    primary key (sale_id, buyer_id),
    unique (sale_id, position),
    constraint ordered_or_rejected check ((order_id is null) <> (reason is null))
);
