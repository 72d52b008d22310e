-- In these functions ids is sorted, and the other arrays run beside it. width_bucket finds a job's place in them by
-- bisection, which leaves the planner no join to get wrong.
--
-- Jobs are locked in one order everywhere, adding included: those without a key by id, then the others by key.

-- The jobs whose tokens still hold, locked.
create or replace function messaging.lock_leased_jobs(queue_name text, ids bigint[], tokens bigint[])
    returns bigint[]
    language plpgsql
as $$
begin
    return array(
        select id from messaging.jobs
        where id = any (ids) and queue = queue_name and token = tokens[width_bucket(id, ids)]
        order by dedupe_key nulls first, id
        for update);
end
$$;

-- Returns the jobs that it accepted, each with the time at which it runs again, if it does.
create or replace function messaging.complete_jobs(queue_name text, ids bigint[], tokens bigint[])
    returns table (job_id bigint, due_at timestamptz)
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    deleted integer;
    keyed   bigint[];
begin
    return query
    delete from messaging.jobs
    where id = any (ids) and queue = queue_name and token = tokens[width_bucket(id, ids)] and dedupe_key is null
    returning id, null::timestamptz;
    get diagnostics deleted = row_count;
    if deleted = cardinality(ids) then
        return;
    end if;

    keyed := messaging.lock_leased_jobs(queue_name, ids, tokens);
    return query
    delete from messaging.jobs where id = any (keyed) and again_at is null returning id, null::timestamptz;
    return query
    update messaging.jobs
    set token = null, leased_until = null, run_at = again_at, again_at = null, attempt = 0,
        errors = null, error_times = null
    where id = any (keyed)
    returning id, run_at;
end
$$;

create or replace function messaging.renew_jobs(queue_name text, ids bigint[], tokens bigint[], lease_ms bigint)
    returns table (job_id bigint, due_at timestamptz)
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    held      constant bigint[] := messaging.lock_leased_jobs(queue_name, ids, tokens);
    lease_end constant timestamptz := clock_timestamp() + lease_ms * interval '1 millisecond';
    -- Only a lease that was shortened is news to those who wait for it to end.
    shortened constant boolean := exists(select from messaging.jobs where id = any (held) and (leased_until > lease_end) is true);
begin
    return query
    update messaging.jobs set leased_until = lease_end where id = any (held)
    returning id, case when shortened then lease_end end;
end
$$;

-- Ends the attempt of a locked job with an error. Returns when the job runs again, or null if it has failed for good.
create or replace function messaging.fail_job(job messaging.jobs, error text, give_up boolean, retry_at timestamptz)
    returns timestamptz
    language plpgsql
as $$
declare
    first_kept constant integer := greatest(cardinality(job.errors) - 8, 1);
begin
    job.errors := job.errors[first_kept:] || error;
    job.error_times := job.error_times[first_kept:] || clock_timestamp();

    if give_up and job.again_at is null then
        delete from messaging.jobs where id = job.id;
        insert into messaging.failed_jobs (
            id, run_at, created_at, attempt, priority, queue, dedupe_key, payload, traceparent, errors, error_times, cause)
        values (
            job.id, job.run_at, job.created_at, job.attempt, job.priority, job.queue, job.dedupe_key, job.payload,
            job.traceparent, job.errors, job.error_times,
            -- Ids and long numbers go. Short ones stay, because they are mostly status codes.
            left(regexp_replace(split_part(error, E'\n', 1),
                                '[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|\w*\d{4}\w*', '#', 'g'), 200));
        return null;
    end if;

    job.run_at := case when give_up then job.again_at else least(retry_at, job.again_at) end;
    update messaging.jobs
    set token = null, leased_until = null, run_at = job.run_at, again_at = null,
        attempt = case when give_up then 0 else attempt end, errors = job.errors, error_times = job.error_times
    where id = job.id;
    return job.run_at;
end
$$;

-- Takes back jobs that are not done. One without an error spends no attempt, and without a time keeps its place too.
create or replace function messaging.put_back_jobs(
        queue_name text, ids bigint[], tokens bigint[], reasons text[], permanent boolean[],
        times timestamptz[], delays_ms bigint[], first_backoff_ms bigint, max_backoff_ms bigint)
    returns table (job_id bigint, due_at timestamptz)
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    attempts constant integer := (select max_attempts from messaging.job_queues where name = queue_name);
    held     constant bigint[] := messaging.lock_leased_jobs(queue_name, ids, tokens);
    moment   constant timestamptz := clock_timestamp();
    job      messaging.jobs;
    n        integer;
    backoff  interval;
begin
    for job in select * from messaging.jobs where id = any (held) loop
        job_id := job.id;
        n := width_bucket(job.id, ids);
        due_at := coalesce(times[n], moment + delays_ms[n] * interval '1 millisecond');
        if reasons[n] is null then
            due_at := least(coalesce(due_at, job.run_at), job.again_at);
            update messaging.jobs
            set token = null, leased_until = null, run_at = due_at, again_at = null, attempt = attempt - 1
            where id = job.id;
        else
            backoff := least(first_backoff_ms * 2 ^ least(job.attempt - 1, 40), max_backoff_ms)
                * (1 - random() / 4) * interval '1 millisecond';
            due_at := messaging.fail_job(
                job, reasons[n], permanent[n] or job.attempt >= attempts, coalesce(due_at, moment + backoff));
        end if;
        return next;
    end loop;
end
$$;

-- A stalled job keeps its place in the queue, and has spent an attempt.
create or replace function messaging.expire_job_leases(queue_name text) returns void
    language plpgsql
    set enable_seqscan = off
    set enable_bitmapscan = off
    set plan_cache_mode = force_generic_plan
    set jit = off
as $$
declare
    attempts constant integer := (select max_attempts from messaging.job_queues where name = queue_name);
    moment   constant timestamptz := clock_timestamp();
    job      messaging.jobs;
begin
    for job in
        select * from messaging.jobs
        where queue = queue_name and leased_until <= moment
        order by leased_until
        limit 5000
        for update skip locked
    loop
        perform messaging.fail_job(
            job, 'The lease ended before the worker reported back.', job.attempt >= attempts, job.run_at);
    end loop;
end
$$;
