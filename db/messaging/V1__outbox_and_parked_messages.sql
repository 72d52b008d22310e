create table messaging.outbox (
    id           bigint generated always as identity primary key,
    topic        text        not null,
    subject      text        not null,
    body         bytea       not null,
    created_at   timestamptz not null default clock_timestamp(),
    leased_until timestamptz not null default '-infinity'
) with (
    -- Every row is dead within moments, so vacuum goes by their number and not by the table's size.
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 5000,
    autovacuum_vacuum_cost_delay = 0
);

-- Rows are claimed by state, because ids do not commit in order.
-- A function, to pin the plan: one that was cached while the table was empty would read all of it during a spike.
create function messaging.remove_and_claim_outbox(sent bigint[], max_rows integer, max_bytes integer, lease_ms bigint)
    returns setof messaging.outbox
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
begin
    delete from messaging.outbox where id = any (sent);

    return query
    with free as materialized (
        select id, octet_length(body) as bytes
        from messaging.outbox
        where leased_until < clock_timestamp()
        order by id
        limit max_rows
        for update skip locked
    ), sized as (
        select id, sum(bytes) over (order by id) - bytes as bytes_before from free
    )
    update messaging.outbox
    set leased_until = clock_timestamp() + lease_ms * interval '1 millisecond'
    where id = any (array(select id from sized where bytes_before < max_bytes))
    returning *;
end
$$;

create table messaging.parked_messages (
    id        bigint generated always as identity primary key,
    source    text        not null,
    topic     text        not null,
    subject   text        not null,
    body      bytea       not null,
    reason    text        not null,
    -- The reason without its ids and numbers, which messages that failed in the same way have in common.
    cause     text collate "C" not null generated always as (
        left(regexp_replace(reason, '\m([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d+)\M', '#', 'g'), 200)) stored,
    parked_at timestamptz not null default clock_timestamp(),
    -- Of topic, subject and body: a message that is delivered twice is parked once.
    digest    bytea       not null,
    unique (source, digest)
);

create index parked_messages_by_cause on messaging.parked_messages (cause, id);
