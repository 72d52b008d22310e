create table sms_templates (
    event   text primary key,
    text    text    not null,
    enabled boolean not null default true
);

insert into sms_templates (event, text) values
    ('shipped', 'Your order {reference} has shipped. Tracking code: {trackingCode}. Reply STOP to opt out.'),
    ('out_for_delivery', 'Your order {reference} is out for delivery.'),
    ('delivered', 'Your order {reference} has been delivered.');

create table sms_opt_outs (
    number     text collate "C" primary key,
    created_at timestamptz not null default now()
);

create table sms_campaigns (
    id         uuid primary key,
    name       text        not null unique,
    text       text        not null,
    filter     jsonb       not null,
    status     text        not null default 'preparing',
    prepared   boolean     not null default false, -- whether every recipient has a message
    cursor     text,                               -- how far the orders have been read until then
    created_by text        not null,
    created_at timestamptz not null default now(),

    constraint known_status check (status in ('preparing', 'sending', 'paused', 'cancelled', 'done'))
);

create table sms_messages (
    id          uuid primary key,
    order_id    uuid        not null,
    event       text,
    campaign_id uuid references sms_campaigns,
    number      text collate "C" not null,
    text        text        not null,
    created_at  timestamptz not null,

    status      text collate "C" not null,
    tries       integer     not null default 0,
    due_at      timestamptz not null, -- of the next step: the send, or the question about it
    provider_id text,
    error       text,

    constraint an_update_or_part_of_a_campaign check (num_nonnulls(event, campaign_id) = 1),
    constraint known_status check (
        status in ('waiting', 'queued', 'sending', 'sent', 'delivered', 'failed', 'skipped', 'unknown'))
);

create unique index sms_once_for_each_number on sms_messages (number, campaign_id);
create unique index sms_once_for_each_event on sms_messages (order_id, event);
create index sms_by_campaign on sms_messages (campaign_id, status, due_at) where campaign_id is not null;
create index sms_for_a_person on sms_messages (status, id) where status in ('failed', 'unknown');
