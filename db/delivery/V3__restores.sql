-- The first order that came with each reference. Only a restored order service can send a second.
create table order_references (
    reference text collate "C" primary key,
    order_id  uuid not null
);

-- No backup that is worth restoring has forgotten an older order.
insert into order_references
select consignment ->> 'reference', order_id from shipments
where version > extract(epoch from now() - interval '30 days') * 1000000 and consignment ->> 'reference' is not null
on conflict do nothing;

-- Live labels that the carrier has sold, and that no shipment has. A row goes when its parcel adopts it.
create table found_labels (
    reference     text    primary key,
    position      bigint  generated always as identity, -- the carrier lists the newest first
    order_id      uuid    not null,
    sequence      integer not null,
    made_for      text    not null,
    carrier       text    not null,
    tracking_code text    collate "C" not null,
    left_over     boolean not null default false        -- the order service did not know its parcel either
);

create index found_labels_by_order on found_labels (order_id);

-- How far the check of the gap in service_kit.continuity has come.
create table catch_up (
    only_row         boolean primary key default true check (only_row),
    gap_until        timestamptz,
    carrier_cursor   text,
    carrier_done     boolean not null default false,
    sampled          boolean not null default false,
    plans_after      uuid,
    plans_done       boolean not null default false,
    asked            text,
    asked_at         timestamptz,
    orders_restored  boolean not null default false,
    -- These outlast a gap.
    both_restored_at timestamptz,
    confirmed        boolean not null default true, -- whether a person has dealt with that
    peer_compares    boolean not null               -- release 1's order service would park a question
);

insert into catch_up (peer_compares) select not exists (select from shipments);
