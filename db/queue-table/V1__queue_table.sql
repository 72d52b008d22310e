create table queue_table.messages (
    id           bigint generated always as identity,
    queue        text        not null,
    topic        text        not null,
    subject      text        not null,
    body         bytea       not null,
    created_at   timestamptz not null default clock_timestamp(),
    leased_until timestamptz not null default '-infinity',
    deliveries   integer     not null default 0,
    primary key (queue, id)
) with (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 5000,
    autovacuum_vacuum_cost_delay = 0
);

-- Built like messaging.remove_and_claim_outbox, for the same reasons.
create function queue_table.remove_and_claim(
        queue_name text, done bigint[], max_rows integer, max_bytes integer, lease_ms bigint)
    returns setof queue_table.messages
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
begin
    delete from queue_table.messages where queue = queue_name and id = any (done);

    return query
    with free as materialized (
        select id, octet_length(body) as bytes
        from queue_table.messages
        where queue = queue_name and leased_until < clock_timestamp()
        order by id
        limit max_rows
        for update skip locked
    ), sized as (
        select id, sum(bytes) over (order by id) - bytes as bytes_before from free
    )
    update queue_table.messages
    set leased_until = clock_timestamp() + lease_ms * interval '1 millisecond', deliveries = deliveries + 1
    where queue = queue_name and id = any (array(select id from sized where bytes_before < max_bytes))
    returning *;
end
$$;
