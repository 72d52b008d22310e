-- People and API keys. The order service makes them, and delivery holds a copy. Versions follow the order
-- service's clock. A removed account keeps its row, so that no older copy can bring it back.
create table service_kit.accounts (
    kind           text    not null check (kind in ('user', 'key')),
    name           text    not null,
    created        bigint  not null, -- tells it from an earlier account of the same name
    role           text    not null,
    role_version   bigint  not null,
    secret_version bigint  not null, -- of a user's password, which only the order service holds
    sha256         text,             -- of a key
    removed        boolean not null,
    last_used_at   timestamptz
);

create unique index accounts_by_name on service_kit.accounts (kind, lower(name));

-- The dashboard's log-ins that were ended, each known by its user and by the microsecond in which it began.
create table service_kit.log_outs (
    name  text   not null,
    began bigint not null,
    primary key (name, began)
);

-- Whoever changes the two tables above locks this row first.
create table service_kit.roster (
    only_row    boolean primary key default true check (only_row),
    revision    uuid    not null default gen_random_uuid(), -- new with every change
    theirs      text,                                       -- the digest of what the other service last held
    their_words text,                                       -- and the message in which it said so
    compared_at timestamptz,                                -- when the last question that it answered was asked
    asked_at    timestamptz,
    unanswered  integer not null default 0
);

insert into service_kit.roster default values;
