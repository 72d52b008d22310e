-- What the addresses of the customers' pages are made with.
create table tracking_key (
    only_row boolean primary key default true check (only_row),
    key      bytea   not null
);

-- The order service has yet to hear those addresses. Its next comparison finds these versions, and asks.
update shipments set version = version + 1 where status not in ('delivered', 'returned', 'lost', 'voided');

-- A driver's account tells them from a later driver of the same name.
create table rounds (
    id              uuid        primary key,
    version         bigint      not null,
    driver          text        not null,
    driver_account  bigint      not null,
    former_drivers  text[]      not null default '{}', -- whose phones may still hold reports
    former_accounts bigint[]    not null default '{}', -- of those, in the same order
    created_at      timestamptz not null default now()
);

create index rounds_by_driver on rounds (driver, id);

create table stops (
    round_id      uuid        not null references rounds,
    shipment_id   uuid        not null,
    position      integer     not null,
    tracking_code text        not null,
    state         text        not null check (state in ('open', 'delivered', 'attempted', 'withdrawn', 'removed')),
    latest        boolean     not null, -- false once its parcel was put on another round
    changed_at    timestamptz not null default now(),
    primary key (round_id, shipment_id),
    constraint only_the_latest_is_open check (latest or state <> 'open')
);

-- So a parcel is on one round at a time.
create unique index stops_by_shipment on stops (shipment_id) where latest;

-- The id is the phone's, which makes a report that is sent twice count once.
create table stop_reports (
    id          uuid        primary key,
    round_id    uuid        not null,
    shipment_id uuid        not null,
    driver      text        not null,
    status      text        not null,
    at          timestamptz not null,
    received_at timestamptz not null default now(),
    signed_by   text,
    note        text,
    collected   numeric,
    currency    text,
    refusal     text,
    foreign key (round_id, shipment_id) references stops
);

create index stop_reports_by_round on stop_reports (round_id);

create index stop_reports_by_shipment on stop_reports (shipment_id);

create table stop_pictures (
    report_id  uuid        not null references stop_reports,
    kind       text        not null check (kind in ('signature', 'photo')),
    stored_at  timestamptz not null default now(),
    media_type text        not null,
    content    bytea       not null,
    primary key (report_id, kind)
);

create index stop_pictures_by_age on stop_pictures (stored_at);
