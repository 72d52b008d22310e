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

alter table messaging.outbox drop leased_until;

-- Rows are claimed by state, because ids do not commit in order.
-- A function, to pin the plan: one that was cached while the table was empty would read all of it during a spike.
create or replace function messaging.remove_and_claim_outbox(
    sent bigint[], max_rows integer, max_bytes integer, lease_ms bigint)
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
        select id, octet_length(body) as bytes
        from messaging.outbox
        where id not in (select unnest(ids) from messaging.outbox_leases where until >= began)
        order by id
        limit max_rows
    ), sized as (
        select id, sum(bytes) over (order by id) - bytes as bytes_before from free
    ), lease as (
        insert into messaging.outbox_leases
        select array_agg(id order by id), clock_timestamp() + lease_ms * interval '1 millisecond'
        from sized
        where bytes_before < max_bytes
        having count(*) > 0
        returning ids
    )
    select * from messaging.outbox where id = any ((select ids from lease)::bigint[]);
end
$$;

-- A message lives for moments, so compressing one that fits in a page would only cost time.
alter table messaging.outbox set (toast_tuple_target = 8160);
