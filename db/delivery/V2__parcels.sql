-- An order travels in parcels, numbered from 1. Whatever is stored already is the first.
alter table shipments
    add sequence integer not null default 1,
    drop constraint shipments_order_id_key,
    add constraint one_shipment_for_each_parcel unique (order_id, sequence);

-- What has changed since the order service last compared.
create index shipments_by_version on shipments (version);

-- Since when a label has been wanted. Until now, the order's version told that.
update shipments
set consignment = (consignment::jsonb || jsonb_build_object(
        'askedAt', timestamptz 'epoch' + (consignment ->> 'orderVersion')::bigint * interval '1 microsecond'))::json
where status in ('pending', 'booking', 'voiding');

-- A shelf count needs to know of printed labels. The next comparison finds these versions, and reports them.
update shipments set version = version + 1 where status = 'labelled' and booking ->> 'printedAt' is not null;
