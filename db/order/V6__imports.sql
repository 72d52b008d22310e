create table imports (
    id              uuid primary key,
    file_name       text,
    charset         text        not null,
    dry_run         boolean     not null,
    create_products boolean     not null,
    currency        text,
    created_by      text        not null,
    created_at      timestamptz not null default now(),

    phase           text        not null default 'queued',
    header          text,                           -- JSON; known once the file has been read
    rows            integer     not null default 0,
    items           integer     not null default 0, -- orders or products, numbered from 1 as they first appear
    items_done      integer     not null default 0,

    created         integer     not null default 0,
    updated         integer     not null default 0,
    duplicate       integer     not null default 0,
    skipped         integer     not null default 0,
    rejected        integer     not null default 0,
    error           text,
    finished_at     timestamptz,

    constraint known_phase check (phase in ('queued', 'reading', 'importing', 'ended')),
    constraint finished_when_ended check ((phase = 'ended') = (finished_at is not null))
);

create table import_problems (
    import_id   uuid    not null references imports on delete cascade,
    row_number  integer not null,
    column_name text,
    reference   text,
    outcome     text    not null check (outcome in ('skipped', 'rejected', 'failed')),
    code        text    not null,
    reason      text    not null,
    primary key (import_id, row_number)
);

-- The tables below hold rows only while their import runs.

create table import_uploads (
    import_id uuid    not null,
    part      integer not null,
    bytes     bytea   not null,
    primary key (import_id, part)
);

-- The bytes are read once, seconds later, so compressing them would only cost time.
alter table import_uploads alter bytes set storage external;

create table import_rows (
    import_id  uuid    not null,
    item       integer not null,
    row_number integer not null,
    spills     boolean not null, -- its cells reach past the header's last column
    cells      text    not null, -- a JSON array, as text because jsonb cannot hold a NUL
    primary key (import_id, item, row_number)
);

-- What the orders of a dry run would have reserved so far.
create table import_dry_run_stock (
    import_id uuid   not null,
    sku       text collate "C" not null,
    units     bigint not null,
    primary key (import_id, sku)
);
