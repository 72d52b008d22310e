-- These are functions to pin their plans: one that was made while the table was empty would read all of it in a spike.

-- A little longer than the limit says, because jobs do not all take the same time from the claim to the outside.
create or replace function messaging.rate_window(per_ms bigint) returns interval
    language sql immutable
    return (per_ms + least(per_ms / 20, 250)) * interval '1 millisecond';

-- How many jobs the sliding window still has room for, and when its oldest claim leaves it.
create or replace function messaging.rate_room(q messaging.job_queues, out room bigint, out grows_at timestamptz)
    language plpgsql
as $$
declare
    span   constant interval := messaging.rate_window(q.rate_per_ms);
    opened constant timestamptz := clock_timestamp() - span;
begin
    select q.rate_max + oldest.total_before
               - (select total_after from messaging.job_starts where queue = q.name order by at desc limit 1),
           oldest.at + span
    into room, grows_at
    from messaging.job_starts oldest
    where oldest.queue = q.name and oldest.at > opened
    order by oldest.at
    limit 1;

    room := greatest(coalesce(room, q.rate_max), 0);
end
$$;

create or replace function messaging.record_job_starts(queue_name text, started integer) returns void
    language plpgsql
as $$
declare
    latest messaging.job_starts;
begin
    select * into latest from messaging.job_starts where queue = queue_name order by at desc limit 1;

    insert into messaging.job_starts (queue, at, total_before, total_after)
    values (queue_name, greatest(clock_timestamp(), latest.at + interval '1 microsecond'),
            coalesce(latest.total_after, 0), coalesce(latest.total_after, 0) + started);
end
$$;

-- Leases due jobs to several callers in one commit: caller n gets the next sizes[n] of them, under tokens[n].
-- Priority p is read from (from_times[p + 1], from_ids[p + 1]) on, and each priority has an index scan of its own,
-- so neither finished jobs nor jobs that are not yet due are walked over.
-- The jobs come back as one row of arrays, which is much cheaper to send than a row for each. No jobs, no row.
create or replace function messaging.claim_jobs(
    queue_name text, sizes integer[], tokens bigint[], leases_ms bigint[], max_bytes integer,
    from_times timestamptz[], from_ids bigint[], expire_leases boolean)
    returns table (ids bigint[], payloads text[], attempts integer[], traceparents text[], attempts_allowed integer,
                   last_priority integer, last_run_at timestamptz, looked_at timestamptz)
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    q          messaging.job_queues;
    wanted     bigint := (select sum(size) from unnest(sizes) size);
    lease_end  timestamptz;
    picked     tid[];
    handed_out integer := 0;
begin
    select * into q from messaging.job_queues where name = queue_name;
    if not found or q.paused or q.held_until > clock_timestamp() then
        return;
    end if;
    if expire_leases then
        perform messaging.expire_job_leases(queue_name);
    end if;
    if q.rate_max is not null then
        perform pg_advisory_xact_lock(hashtextextended('messaging.job_starts ' || queue_name, 0));
        wanted := least(wanted, (messaging.rate_room(q)).room);
    end if;

    looked_at := clock_timestamp();
    select array_agg(place), array_agg(id), array_agg(payload), array_agg(attempt + 1), array_agg(traceparent),
           max(priority), (array_agg(run_at))[count(*)]
    into picked, ids, payloads, attempts, traceparents, last_priority, last_run_at
    from (
        select *, sum(octet_length(payload)) over (rows unbounded preceding) as bytes_so_far
        from (
            select job.*
            from generate_series(0, 9) level,
                 lateral (
                     select ctid as place, id, payload, attempt, traceparent, priority, run_at
                     from messaging.jobs
                     where queue = queue_name and priority = level and leased_until is null
                       and (run_at, id) > (from_times[level + 1], from_ids[level + 1]) and run_at <= looked_at
                     order by run_at, id
                     limit wanted
                     for update skip locked
                 ) job
            limit wanted
        ) due
    ) sized
    where bytes_so_far <= max_bytes;
    if picked is null then
        return;
    end if;

    for n in 1 .. cardinality(sizes) loop
        exit when handed_out >= cardinality(picked);
        lease_end := clock_timestamp() + leases_ms[n] * interval '1 millisecond';
        update messaging.jobs
        set token = tokens[n], leased_until = lease_end, attempt = attempt + 1
        where ctid = any (picked[handed_out + 1 : handed_out + sizes[n]]);
        handed_out := handed_out + sizes[n];
    end loop;
    if q.rate_max is not null then
        perform messaging.record_job_starts(queue_name, cardinality(picked));
    end if;
    attempts_allowed := q.max_attempts;
    return next;
end
$$;

-- Zero if a claim could succeed now, and null if only a change to the queue can make one succeed.
create or replace function messaging.millis_until_claimable(queue_name text) returns bigint
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    q   messaging.job_queues;
    due timestamptz;
begin
    select * into q from messaging.job_queues where name = queue_name;
    if not found or q.paused then
        return null;
    end if;

    due := least(
        (select min(job.run_at)
         from generate_series(0, 9) level,
         lateral (select run_at from messaging.jobs
                  where queue = queue_name and priority = level and leased_until is null
                  order by run_at limit 1) job),
        (select leased_until from messaging.jobs
         where queue = queue_name and leased_until is not null
         order by leased_until limit 1));
    if due is null then
        return null;
    end if;

    if q.rate_max is not null then
        due := greatest(due, (select grows_at from messaging.rate_room(q) where room = 0));
    end if;
    return greatest(ceil(extract(epoch from greatest(due, q.held_until) - clock_timestamp()) * 1000), 0);
end
$$;
