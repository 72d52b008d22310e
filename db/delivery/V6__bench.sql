-- The parcels that one packer took together.
create table batches (
    number         bigint      generated always as identity primary key,
    packer         text        not null,
    packer_account bigint      not null, -- tells them from a later packer of the same name
    taken_at       timestamptz not null default now(),
    worked_at      timestamptz not null default now(),
    open           boolean     not null default true
);

create unique index one_open_batch_for_each_packer on batches (packer) where open;

create index batches_by_packer on batches (packer, number);

-- The key keeps a parcel from being in two batches.
create table batch_parcels (
    shipment_id uuid    primary key,
    batch       bigint  not null references batches on delete cascade,
    position    integer not null,
    checks      json,
    steps       bigint  not null default 0, -- how often the checks have changed
    unique (batch, position)
);

-- Every packing slip that was handed out. A parcel gets another code when what its slip shows changes.
create table slips (
    code        text collate "C" primary key,
    shipment_id uuid        not null,
    printed_at  timestamptz not null default now()
);

create index slips_by_shipment on slips (shipment_id);

-- Boxes that must not leave as they are. A row goes when a person says that its box was pulled.
create table call_backs (
    shipment_id   uuid        primary key,
    tracking_code text collate "C", -- of the void label, if one was printed
    since         timestamptz not null default now()
);

-- It is too late for one that has left, and a label whose refund was refused stands after all.
create view open_call_backs as
select called.* from call_backs called
join shipments on shipments.id = called.shipment_id
where shipments.status in ('pending', 'packing', 'booking', 'voiding', 'voided')
   or shipments.status = 'labelled' and shipments.tracking_code is distinct from called.tracking_code;

-- Labels that were printed together. It names no customer.
create table print_runs (
    id  uuid primary key,
    run json not null
);
