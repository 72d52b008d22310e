-- Rows are never deleted: the row of a finished order is what stops it from shipping again.
-- A row has room for one booking, so a shipment cannot have two live labels.
create table shipments (
    id              uuid        primary key,
    order_id        uuid        not null unique,
    version         bigint      not null,
    -- When it last changed status, was scanned, or gained or lost its attention.
    waiting_since   timestamptz not null,
    status          text        not null,
    tracking_code   text        collate "C",
    attention_cause text,
    attention       text,
    consignment     json        not null,
    booking         json,
    journey         json,
    timeline        jsonb       not null,
    constraint attention_has_a_cause check ((attention is null) = (attention_cause is null)),
    constraint status_fits_label_and_journey check (case
        when status in ('pending', 'voided') then booking is null and tracking_code is null
        when status = 'booking' then tracking_code is null
        when status = 'voiding' then booking is not null
        when status = 'labelled' then tracking_code is not null
        when status in ('in_transit', 'out_for_delivery', 'delivered', 'returning', 'returned', 'lost')
            then journey is not null
        else false end)
) with (autovacuum_vacuum_scale_factor = 0.05, autovacuum_vacuum_insert_scale_factor = 0.05);

-- No plan needs figures about it, and sorting a sample of it would be most of what analyze does.
alter table shipments alter timeline set statistics 0;

-- Carriers recycle their codes, so only the own fleet's, which have no reference, are unique.
create unique index shipments_by_tracking_code on shipments (tracking_code, (booking ->> 'reference')) nulls not distinct
    where tracking_code is not null;

-- Most shipments end delivered, and the primary key finds a page of those at once.
create index shipments_by_status on shipments (status, id) where status <> 'delivered';

create index shipments_under_way on shipments (status, waiting_since)
    where attention_cause is null and status not in ('delivered', 'returned', 'lost', 'voided');

create index shipments_needing_attention on shipments (id) where attention_cause is not null;

create index shipments_by_attention_cause on shipments (attention_cause, id) include (waiting_since)
    where attention_cause is not null;

-- Labels that were voided or replaced. One may still be on a parcel, so its code stays known.
create table retired_labels (
    tracking_code text collate "C" not null,
    shipment_id   uuid not null,
    primary key (tracking_code, shipment_id)
);

-- Labels as a carrier sold them. The own fleet's are drawn on demand.
create table label_files (
    shipment_id uuid  not null,
    reference   text  not null,
    media_type  text  not null,
    content     bytea not null,
    primary key (shipment_id, reference)
);
