-- A batch is leased by one small row here, so a message is written once and never rewritten.
create table messaging.outbox_leases (
    ids   bigint[]    not null, -- ascending
    until timestamptz not null
) with (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 500,
    autovacuum_vacuum_cost_delay = 0
);

create index outbox_leases_by_end on messaging.outbox_leases (until);

-- A row of several messages is a bundle. Its topic and subject are those of its first, and its body holds them all.
alter table messaging.outbox
    drop leased_until,
    add messages integer not null default 1,
    alter id set increment by 50; -- the most in a bundle, so that each message has an id

drop function messaging.remove_and_claim_outbox;

-- Rows are claimed by state, because ids do not commit in order.
-- A function, to pin the plan: one that was cached while the table was empty would read all of it during a spike.
create function messaging.remove_and_claim_outbox(
    sent bigint[], max_messages integer, max_bytes integer, lease_ms bigint, last_id bigint)
    returns setof messaging.outbox
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    began constant timestamptz := clock_timestamp();
begin
    -- Instances take turns, so that each sees the others' leases.
    perform pg_advisory_xact_lock('messaging.outbox_leases'::regclass::oid::bigint);

    delete from messaging.outbox where id = any (sent);
    -- A batch of which some were refused keeps its lease, and so they wait for its end.
    delete from messaging.outbox_leases where until >= began and ids = sent;
    delete from messaging.outbox_leases where until < began;

    return query
    with free as materialized (
        select id, messages, octet_length(body) as bytes
        from messaging.outbox
        where id <= last_id and id not in (select unnest(ids) from messaging.outbox_leases where until >= began)
        order by id
        limit max_messages
    ), sized as (
        select id, sum(messages) over so_far as messages, sum(bytes) over so_far - bytes as bytes_before,
               row_number() over so_far = 1 as first
        from free
        window so_far as (order by id)
    ), lease as (
        insert into messaging.outbox_leases
        select array_agg(id order by id), clock_timestamp() + lease_ms * interval '1 millisecond'
        from sized
        where first or (messages <= max_messages and bytes_before < max_bytes)
        having count(*) > 0
        returning ids
    )
    select * from messaging.outbox where id = any ((select ids from lease)::bigint[]);
end
$$;

-- A message lives for moments, so compressing one that fits in a page would only cost time.
alter table messaging.outbox set (toast_tuple_target = 8160);

-- The messages of a bundle are much alike, and LZ4 shrinks them for less than it costs to store them.
do $$
begin
    alter table messaging.outbox alter body set compression lz4;
exception when feature_not_supported then
    alter table messaging.outbox alter body set storage external;
end
$$;
