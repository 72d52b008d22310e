-- What the shop has decided about a parcel: its method, its box, a price. Null where nothing was.
alter table shipments
    add handling json,
    drop constraint status_fits_label_and_journey,
    -- Not checked against the stored rows, which met a stricter rule.
    add constraint status_fits_label_and_journey check (case
        when status in ('pending', 'packing', 'voided') then booking is null and tracking_code is null
        when status = 'booking' then tracking_code is null
        when status = 'voiding' then booking is not null
        when status = 'labelled' then tracking_code is not null
        when status in ('in_transit', 'out_for_delivery', 'delivered', 'returning', 'returned', 'lost')
            then journey is not null
        else false end) not valid;

-- Beside a label, its ZPL and its customs papers.
alter table label_files
    add part text not null default 'label',
    drop constraint label_files_pkey,
    add primary key (shipment_id, reference, part);

-- A key is the name as it is compared: without case or extra spaces.
create table boxes (
    key       text             primary key,
    version   bigint           not null,
    name      text             not null,
    length_cm double precision not null,
    width_cm  double precision not null,
    height_cm double precision not null,
    grams     integer          not null
);

create table shipping_methods (
    key                 text    primary key,
    version             bigint  not null,
    name                text    not null,
    carrier             text    not null,
    buy                 text    not null,
    rule                text,
    services            text[]  not null,
    collecting_services text[]  not null,
    max_price           text,
    currency            text,
    box_key             text    references boxes,
    aliases             text[]  not null,
    is_default          boolean not null,
    constraint one_default exclude (is_default with =) where (is_default) deferrable initially deferred
);

-- Until one of these two has its row, the settings hold.
create table ship_from (
    only_row       boolean primary key check (only_row),
    version        bigint  not null,
    name           text    not null,
    street1        text    not null,
    street2        text,
    city           text    not null,
    region         text,
    postcode       text,
    country        text    not null,
    phone          text,
    customs_signer text
);

create table carrier_account (
    only_row       boolean primary key check (only_row),
    version        bigint  not null,
    api_key        text, -- both encrypted
    webhook_secret text
);

-- The keys that have been in force. A label is known only to the account that sold it.
create table carrier_keys (
    sha256      text        primary key,
    api_key     text        not null, -- encrypted
    in_force_at timestamptz not null default now()
);

-- Every label that a carrier has sold, wanted or not. It names no customer, and its parcel as the carrier does.
create table charges (
    reference       text        primary key,
    order_id        uuid        not null,
    sequence        integer     not null,
    carrier         text        not null,
    tracking_code   text        not null,
    method          text,
    amount          numeric     not null,
    currency        text        not null,
    bought_at       timestamptz not null,
    pickup          text        not null, -- equal for labels that one of the carrier's manifests may list together
    test            boolean     not null,
    refund          text        check (refund in ('open', 'refunded', 'rejected')),
    refund_asked_at timestamptz,
    constraint refund_has_a_time check ((refund is null) = (refund_asked_at is null))
);

create index charges_by_time on charges (bought_at);

create index charges_by_refund on charges (refund, refund_asked_at) where refund is not null;

-- Test labels cost nothing, so they count only for a shop that is still trying: its latest label is one.
create view counted_charges as
select * from charges where not test or (select test from charges order by bought_at desc, test desc limit 1);

create table manifests (
    id         uuid        primary key,
    carrier    text        not null,
    status     text        not null check (status in ('making', 'ready', 'failed')),
    parcels    integer     not null,
    created_at timestamptz not null default now(),
    note       text,
    reference  text,  -- the carrier's id of its sheet
    content    bytea  -- that sheet; any other is drawn on demand
);

-- The key keeps a label from being on two.
create table manifest_labels (
    shipment_id   uuid not null,
    tracking_code text collate "C" not null,
    manifest_id   uuid not null references manifests,
    reference     text,
    primary key (shipment_id, tracking_code)
);

create index manifest_labels_by_manifest on manifest_labels (manifest_id);
