-- An order's row keeps what was bought. Where it stands is in narrow rows, which are all that a moving parcel rewrites.
-- Locking an order means locking its row here.
create table order_states (
    order_id       uuid    not null,
    version        bigint  not null,
    status         text collate "C" not null, -- follows from the rest; kept to find orders by
    hold           text    not null,
    short          json,                      -- the units that wait for stock
    unsettled      json,                      -- the edits and splits that wait for old labels to be voided
    told_shipped   boolean not null default false,
    told_delivered boolean not null default false,

    sent_version   bigint  not null,          -- the newest that delivery was sent; 0 if none
    lagging        boolean not null,          -- whether it has yet to apply an instruction
    questions      integer not null default 0,
    ask_at         timestamptz,               -- null: no answer is owed
    -- Asked twice, and still behind. The first question alone may be in flight.
    overdue        boolean generated always as (questions > 1 and lagging) stored,

    constraint known_status check (status in ('on_hold', 'backordered', 'accepted', 'partly_shipped', 'shipped',
                                              'delivered', 'returned', 'cancel_pending', 'cancelled'))
);

-- An order that has not changed since it was placed has no row here: all of its lines are in parcel 1.
create table parcels (
    order_id         uuid    not null,
    sequence         integer not null,
    kind             text    not null,
    units            json,                    -- null: all of the order's lines
    details          json,                    -- null: none but the order's ship_after
    cancelled        boolean not null,
    instruction      text    not null,
    sent_version     bigint  not null,

    -- What delivery last said. All null or zero until it has answered.
    shipment_id      uuid,
    shipment_version bigint  not null,
    applied_version  bigint  not null,
    status           text,
    attention        text,
    carrier          text,
    tracking_code    text collate "C",
    printed          boolean not null default false,
    packed           boolean not null default false
);

insert into order_states (order_id, version, status, hold, told_shipped, told_delivered, sent_version, lagging, questions, ask_at)
select id, version, status,
       case when sent_version = 0 and hold_until is not null then 'timed' else 'none' end,
       status in ('shipped', 'delivered', 'returned'), status = 'delivered',
       -- A question carried the version that the order had then.
       case when sent_version = 0 then 0 else version end,
       applied_version < sent_version, questions,
       case when applied_version < sent_version or status = 'cancel_pending' then ask_at end
from orders;

insert into parcels (order_id, sequence, kind, cancelled, instruction, sent_version, shipment_id, shipment_version,
                     applied_version, status, attention, carrier, tracking_code)
select id, 1, 'outbound', status in ('cancel_pending', 'cancelled'),
       case when sent_version = 0 then 'draft' when status in ('cancel_pending', 'cancelled') then 'cancel' else 'ship' end,
       sent_version, (shipment ->> 'id')::uuid, shipment_version, applied_version,
       -- The order's status never went back, even where a restored delivery service said so.
       case when shipment is null then null
            when status in ('delivered', 'returned') then status
            when status = 'cancelled' then 'voided'
            when status = 'shipped' and shipment ->> 'status' in ('pending', 'booking', 'labelled', 'voiding', 'voided')
                then 'in_transit'
            else shipment ->> 'status' end,
       shipment ->> 'attention', shipment ->> 'carrier', tracking_code
from orders;

alter table orders
    drop overdue, drop tracking_code, drop version, drop status, drop shipment, drop shipment_version,
    drop sent_version, drop applied_version, drop questions, drop ask_at,
    add wait_for_stock boolean not null default false;

alter table order_states add primary key (order_id);
create index orders_by_status on order_states (status, order_id);
create index overdue_orders on order_states (order_id) where overdue;
create index orders_to_ask_about on order_states (ask_at) where ask_at is not null;

alter table parcels add primary key (order_id, sequence);
create index parcels_by_tracking_code on parcels (tracking_code) where tracking_code is not null;

analyze order_states, parcels;
