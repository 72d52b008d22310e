SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA messaging;
CREATE SCHEMA service_kit;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
CREATE FUNCTION messaging.claim_jobs(queue_name text, sizes integer[], tokens bigint[], leases_ms bigint[], max_bytes integer, from_times timestamp with time zone[], from_ids bigint[], expire_leases boolean) RETURNS TABLE(ids bigint[], payloads text[], attempts integer[], traceparents text[], attempts_allowed integer, last_priority integer, last_run_at timestamp with time zone, looked_at timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
CREATE FUNCTION messaging.complete_jobs(queue_name text, ids bigint[], tokens bigint[]) RETURNS TABLE(job_id bigint, due_at timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
CREATE FUNCTION messaging.expire_job_leases(queue_name text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE messaging.jobs (
    id bigint NOT NULL,
    run_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    token bigint,
    leased_until timestamp with time zone,
    again_at timestamp with time zone,
    attempt integer DEFAULT 0 NOT NULL,
    priority integer NOT NULL,
    queue text NOT NULL COLLATE pg_catalog."C",
    dedupe_key text COLLATE pg_catalog."C",
    payload text NOT NULL,
    traceparent text,
    errors text[],
    error_times timestamp with time zone[],
    CONSTRAINT jobs_check CHECK (((token IS NULL) = (leased_until IS NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_index_cleanup='on', vacuum_truncate=off);
CREATE FUNCTION messaging.fail_job(job messaging.jobs, error text, give_up boolean, retry_at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION messaging.lock_leased_jobs(queue_name text, ids bigint[], tokens bigint[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
begin
    return array(
        select id from messaging.jobs
        where id = any (ids) and queue = queue_name and token = tokens[width_bucket(id, ids)]
        order by dedupe_key nulls first, id
        for update);
end
$$;
CREATE FUNCTION messaging.millis_until_claimable(queue_name text) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
CREATE FUNCTION messaging.put_back_jobs(queue_name text, ids bigint[], tokens bigint[], reasons text[], permanent boolean[], times timestamp with time zone[], delays_ms bigint[], first_backoff_ms bigint, max_backoff_ms bigint) RETURNS TABLE(job_id bigint, due_at timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
CREATE TABLE messaging.job_queues (
    name text NOT NULL COLLATE pg_catalog."C",
    paused boolean DEFAULT false NOT NULL,
    held_until timestamp with time zone,
    hold_reason text,
    default_max_attempts integer DEFAULT 10 NOT NULL,
    default_rate_max integer,
    default_rate_per_ms bigint,
    chosen_max_attempts integer,
    chosen_rate_max integer,
    chosen_rate_per_ms bigint,
    max_attempts integer GENERATED ALWAYS AS (COALESCE(chosen_max_attempts, default_max_attempts)) STORED,
    rate_max integer GENERATED ALWAYS AS (COALESCE(chosen_rate_max, default_rate_max)) STORED,
    rate_per_ms bigint GENERATED ALWAYS AS (COALESCE(chosen_rate_per_ms, default_rate_per_ms)) STORED,
    CONSTRAINT job_queues_check CHECK (((default_rate_max IS NULL) = (default_rate_per_ms IS NULL))),
    CONSTRAINT job_queues_check1 CHECK (((chosen_rate_max IS NULL) = (chosen_rate_per_ms IS NULL)))
);
CREATE FUNCTION messaging.rate_room(q messaging.job_queues, OUT room bigint, OUT grows_at timestamp with time zone) RETURNS record
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION messaging.rate_window(per_ms bigint) RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN (((per_ms + LEAST((per_ms / 20), (250)::bigint)))::double precision * '00:00:00.001'::interval);
CREATE FUNCTION messaging.record_job_starts(queue_name text, started integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    latest messaging.job_starts;
begin
    select * into latest from messaging.job_starts where queue = queue_name order by at desc limit 1;
    insert into messaging.job_starts (queue, at, total_before, total_after)
    values (queue_name, greatest(clock_timestamp(), latest.at + interval '1 microsecond'),
            coalesce(latest.total_after, 0), coalesce(latest.total_after, 0) + started);
end
$$;
CREATE TABLE messaging.outbox (
    id bigint NOT NULL,
    topic text NOT NULL,
    subject text NOT NULL,
    body bytea NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0');
CREATE FUNCTION messaging.remove_and_claim_outbox(sent bigint[], max_rows integer, max_bytes integer, lease_ms bigint) RETURNS SETOF messaging.outbox
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
CREATE FUNCTION messaging.renew_jobs(queue_name text, ids bigint[], tokens bigint[], lease_ms bigint) RETURNS TABLE(job_id bigint, due_at timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
CREATE TABLE messaging.failed_jobs (
    id bigint NOT NULL,
    run_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    failed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    attempt integer NOT NULL,
    priority integer NOT NULL,
    queue text NOT NULL COLLATE pg_catalog."C",
    dedupe_key text COLLATE pg_catalog."C",
    payload text NOT NULL,
    traceparent text,
    errors text[] NOT NULL,
    error_times timestamp with time zone[] NOT NULL,
    cause text NOT NULL
);
CREATE TABLE messaging.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE SEQUENCE messaging.job_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE messaging.job_starts (
    queue text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL,
    total_before bigint NOT NULL,
    total_after bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
ALTER TABLE messaging.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME messaging.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE messaging.parked_messages (
    id bigint NOT NULL,
    source text NOT NULL,
    topic text NOT NULL,
    subject text NOT NULL,
    body bytea NOT NULL,
    reason text NOT NULL,
    cause text GENERATED ALWAYS AS ("left"(regexp_replace(reason, '\m([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d+)\M'::text, '#'::text, 'g'::text), 200)) STORED NOT NULL COLLATE pg_catalog."C",
    parked_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    digest bytea NOT NULL
);
ALTER TABLE messaging.parked_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME messaging.parked_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.idempotency_keys (
    client text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    item integer NOT NULL,
    fingerprint text NOT NULL,
    order_id uuid NOT NULL,
    reply text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.import_dry_run_stock (
    import_id uuid NOT NULL,
    sku text NOT NULL COLLATE pg_catalog."C",
    units bigint NOT NULL
);
CREATE TABLE public.import_problems (
    import_id uuid NOT NULL,
    row_number integer NOT NULL,
    column_name text,
    reference text,
    outcome text NOT NULL,
    code text NOT NULL,
    reason text NOT NULL,
    CONSTRAINT import_problems_outcome_check CHECK ((outcome = ANY (ARRAY['skipped'::text, 'rejected'::text, 'failed'::text])))
);
CREATE TABLE public.import_rows (
    import_id uuid NOT NULL,
    item integer NOT NULL,
    row_number integer NOT NULL,
    spills boolean NOT NULL,
    cells text NOT NULL
);
CREATE TABLE public.import_uploads (
    import_id uuid NOT NULL,
    part integer NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.import_uploads ALTER COLUMN bytes SET STORAGE EXTERNAL;
CREATE TABLE public.imports (
    id uuid NOT NULL,
    file_name text,
    charset text NOT NULL,
    dry_run boolean NOT NULL,
    create_products boolean NOT NULL,
    currency text,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    phase text DEFAULT 'queued'::text NOT NULL,
    header text,
    rows integer DEFAULT 0 NOT NULL,
    items integer DEFAULT 0 NOT NULL,
    items_done integer DEFAULT 0 NOT NULL,
    created integer DEFAULT 0 NOT NULL,
    updated integer DEFAULT 0 NOT NULL,
    duplicate integer DEFAULT 0 NOT NULL,
    skipped integer DEFAULT 0 NOT NULL,
    rejected integer DEFAULT 0 NOT NULL,
    error text,
    finished_at timestamp with time zone,
    CONSTRAINT finished_when_ended CHECK (((phase = 'ended'::text) = (finished_at IS NOT NULL))),
    CONSTRAINT known_phase CHECK ((phase = ANY (ARRAY['queued'::text, 'reading'::text, 'importing'::text, 'ended'::text])))
);
CREATE TABLE public.order_search (
    order_id uuid NOT NULL,
    words text NOT NULL
);
CREATE TABLE public.orders (
    id uuid NOT NULL,
    reference text COLLATE pg_catalog."C",
    fingerprint text,
    customer jsonb NOT NULL,
    currency text NOT NULL,
    lines jsonb NOT NULL,
    total numeric NOT NULL,
    express boolean NOT NULL,
    ship_after timestamp with time zone,
    hold_until timestamp with time zone,
    sale_id uuid,
    placed_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    traceparent text,
    erased_at timestamp with time zone,
    version bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    ship_to jsonb NOT NULL,
    shipment jsonb,
    tracking_code text GENERATED ALWAYS AS ((shipment ->> 'trackingCode'::text)) STORED COLLATE pg_catalog."C",
    shipment_version bigint DEFAULT 0 NOT NULL,
    sent_version bigint NOT NULL,
    applied_version bigint DEFAULT 0 NOT NULL,
    questions integer DEFAULT 0 NOT NULL,
    ask_at timestamp with time zone,
    overdue boolean GENERATED ALWAYS AS (((questions > 1) AND (applied_version < sent_version))) STORED,
    CONSTRAINT known_status CHECK ((status = ANY (ARRAY['on_hold'::text, 'accepted'::text, 'shipped'::text, 'delivered'::text, 'returned'::text, 'cancel_pending'::text, 'cancelled'::text])))
);
ALTER TABLE ONLY public.orders ALTER COLUMN fingerprint SET STATISTICS 0;
ALTER TABLE ONLY public.orders ALTER COLUMN customer SET STATISTICS 0;
ALTER TABLE ONLY public.orders ALTER COLUMN lines SET STATISTICS 0;
ALTER TABLE ONLY public.orders ALTER COLUMN traceparent SET STATISTICS 0;
ALTER TABLE ONLY public.orders ALTER COLUMN ship_to SET STATISTICS 0;
ALTER TABLE ONLY public.orders ALTER COLUMN shipment SET STATISTICS 0;
CREATE TABLE public.products (
    sku text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    weight_grams integer NOT NULL,
    CONSTRAINT products_weight_grams_check CHECK ((weight_grams >= 0))
);
CREATE TABLE public.sale_entries (
    sale_id uuid NOT NULL,
    buyer_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    quantity integer NOT NULL,
    admitted_at timestamp with time zone NOT NULL,
    order_id uuid,
    reason text,
    CONSTRAINT ordered_or_rejected CHECK (((order_id IS NULL) <> (reason IS NULL)))
);
CREATE TABLE public.sales (
    id uuid NOT NULL,
    sku text NOT NULL COLLATE pg_catalog."C",
    quantity integer NOT NULL,
    unit_price numeric NOT NULL,
    currency text NOT NULL,
    per_buyer_limit integer NOT NULL,
    hold_seconds integer,
    starts_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    sold integer DEFAULT 0 NOT NULL,
    cancelled bigint DEFAULT 0 NOT NULL,
    ordered bigint DEFAULT 0 NOT NULL,
    rejected bigint DEFAULT 0 NOT NULL,
    last_position bigint DEFAULT 0 NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    CONSTRAINT never_oversold CHECK (((sold >= 0) AND (sold <= quantity)))
)
WITH (fillfactor='50');
CREATE TABLE public.sms_campaigns (
    id uuid NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    filter jsonb NOT NULL,
    status text DEFAULT 'preparing'::text NOT NULL,
    prepared boolean DEFAULT false NOT NULL,
    cursor text,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT known_status CHECK ((status = ANY (ARRAY['preparing'::text, 'sending'::text, 'paused'::text, 'cancelled'::text, 'done'::text])))
);
CREATE TABLE public.sms_messages (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    event text,
    campaign_id uuid,
    number text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    tries integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone NOT NULL,
    provider_id text,
    error text,
    CONSTRAINT an_update_or_part_of_a_campaign CHECK ((num_nonnulls(event, campaign_id) = 1)),
    CONSTRAINT known_status CHECK ((status = ANY (ARRAY['waiting'::text, 'queued'::text, 'sending'::text, 'sent'::text, 'delivered'::text, 'failed'::text, 'skipped'::text, 'unknown'::text])))
);
CREATE TABLE public.sms_opt_outs (
    number text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sms_templates (
    event text NOT NULL,
    text text NOT NULL,
    enabled boolean DEFAULT true NOT NULL
);
CREATE TABLE public.stock (
    sku text NOT NULL COLLATE pg_catalog."C",
    on_hand bigint,
    reserved bigint DEFAULT 0 NOT NULL,
    CONSTRAINT never_over_reserved CHECK (((reserved >= 0) AND (reserved <= on_hand)))
)
WITH (fillfactor='50');
CREATE TABLE public.timeline (
    order_id uuid NOT NULL,
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    event text NOT NULL,
    detail text,
    actor text
);
ALTER TABLE public.timeline ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.timeline_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhook_attempts (
    delivery_id uuid NOT NULL,
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    http_status integer,
    error text,
    duration_ms bigint NOT NULL
);
ALTER TABLE public.webhook_attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhook_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhook_deliveries (
    id uuid NOT NULL,
    endpoint_id uuid NOT NULL,
    event text NOT NULL,
    order_id uuid,
    body text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    next_attempt_at timestamp with time zone DEFAULT now(),
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT known_status CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);
CREATE TABLE public.webhook_endpoints (
    id uuid NOT NULL,
    url text NOT NULL,
    description text NOT NULL,
    events text[] NOT NULL,
    disabled_reason text,
    secret text NOT NULL,
    previous_secret text,
    previous_secret_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE service_kit.audit (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor text NOT NULL,
    key_name text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text
);
ALTER TABLE service_kit.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME service_kit.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE service_kit.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE service_kit.minute_counts (
    minute timestamp with time zone NOT NULL,
    name text NOT NULL,
    count bigint NOT NULL,
    total_ms bigint NOT NULL,
    max_ms bigint NOT NULL
);
INSERT INTO messaging.flyway_schema_history VALUES (0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"messaging"', NULL, 'waybill', '2026-12-29 22:30:16.813963', 0, true);
INSERT INTO messaging.flyway_schema_history VALUES (1, '1', 'outbox and parked messages', 'SQL', 'V1__outbox_and_parked_messages.sql', 1453771200, 'waybill', '2026-12-29 22:30:16.860034', 125, true);
INSERT INTO messaging.flyway_schema_history VALUES (2, '2', 'jobs', 'SQL', 'V2__jobs.sql', -828623973, 'waybill', '2026-12-29 22:30:17.064648', 183, true);
INSERT INTO messaging.flyway_schema_history VALUES (3, NULL, 'claim jobs', 'SQL', 'R__claim_jobs.sql', 1530417362, 'waybill', '2026-12-29 22:30:17.303951', 19, true);
INSERT INTO messaging.flyway_schema_history VALUES (4, NULL, 'settle jobs', 'SQL', 'R__settle_jobs.sql', -1342935082, 'waybill', '2026-12-29 22:30:17.354855', 46, true);
INSERT INTO messaging.job_queues VALUES ('waybill.reconcile', false, NULL, NULL, 10, NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO messaging.job_queues VALUES ('waybill.sms', true, NULL, NULL, 10, 100, 1000, NULL, NULL, NULL, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO messaging.job_queues VALUES ('waybill.webhooks.01a2c3ed-6b3b-7435-af75-9d8deafa591f', true, NULL, NULL, 10, NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO messaging.job_queues VALUES ('waybill.campaigns', true, NULL, NULL, 10, NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO messaging.job_queues VALUES ('waybill.holds', true, NULL, NULL, 10, NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO messaging.job_queues VALUES ('waybill.imports', true, NULL, NULL, 10, NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO messaging.jobs VALUES (2, '2099-01-01 00:00:00+00', '2026-12-29 22:31:37.626973+00', NULL, NULL, NULL, 0, 5, 'waybill.holds', NULL, '{"orderId":"01a2c3ee-333b-76cb-ab65-d70dd2b263dd"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (3, '2099-01-01 00:00:00+00', '2026-12-29 22:31:37.808087+00', NULL, NULL, NULL, 0, 5, 'waybill.holds', NULL, '{"orderId":"01a2c3ee-3427-765f-931e-1650e64ed190"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (9, '2026-12-29 22:31:53.975077+00', '2026-12-29 22:31:54.00561+00', NULL, NULL, NULL, 0, 2, 'waybill.sms', NULL, '{"messageId":"01a2c3ee-7389-7782-a101-9976953934f1"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (10, '2026-12-29 22:31:54.063006+00', '2026-12-29 22:31:54.063006+00', NULL, NULL, NULL, 0, 5, 'waybill.webhooks.01a2c3ed-6b3b-7435-af75-9d8deafa591f', '01a2c3ee-73a3-7755-9d26-7cab8ab20f94', '{"deliveryId":"01a2c3ee-73a3-7755-9d26-7cab8ab20f94"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (12, '2026-12-29 22:31:54.422141+00', '2026-12-29 22:31:54.452299+00', NULL, NULL, NULL, 0, 7, 'waybill.sms', NULL, '{"messageId":"01a2c3ee-7505-7299-84a7-023533dd5ad1"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (13, '2026-12-29 22:31:54.422141+00', '2026-12-29 22:31:54.452299+00', NULL, NULL, NULL, 0, 7, 'waybill.sms', NULL, '{"messageId":"01a2c3ee-7505-7299-84a7-023533dd5ad2"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (11, '2026-12-29 22:31:54.961341+00', '2026-12-29 22:31:54.317161+00', NULL, NULL, NULL, 0, 5, 'waybill.campaigns', '01a2c3ee-74c2-76fa-a362-9739ba475936', '{"campaignId":"01a2c3ee-74c2-76fa-a362-9739ba475936"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (14, '2026-12-29 22:32:05.624747+00', '2026-12-29 22:31:55.672776+00', NULL, NULL, NULL, 0, 5, 'waybill.holds', NULL, '{"orderId":"01a2c3ee-7a03-77f3-99af-1c504b2ed885"}', NULL, NULL, NULL);
INSERT INTO messaging.jobs VALUES (16, '2026-12-29 22:31:58.866635+00', '2026-12-29 22:31:58.120401+00', NULL, NULL, NULL, 2, 5, 'waybill.imports', NULL, '{"importId":"01a2c3ee-83a0-74e0-83b3-ee66263fe2b1"}', NULL, '{"org.postgresql.util.PSQLException: ERROR: new row for relation \"imports\" violates check constraint \"for_a_while\"","org.postgresql.util.PSQLException: ERROR: new row for relation \"imports\" violates check constraint \"for_a_while\""}', '{"2026-12-29 22:31:58.251458+00","2026-12-29 22:31:58.518413+00"}');
INSERT INTO messaging.jobs VALUES (17, '2026-12-29 22:31:58.662324+00', '2026-12-29 22:31:58.662324+00', NULL, NULL, NULL, 0, 5, 'waybill.imports', NULL, '{"importId":"01a2c3ee-85b9-72c0-b606-116c4b61b708"}', NULL, NULL, NULL);
INSERT INTO messaging.outbox OVERRIDING SYSTEM VALUE VALUES (78, 'order.accepted', '01a2c3ee-9463-77cb-a2b2-aedfbf25e255', '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132633365652d393436332d373763622d613262322d6165646662663235653235352f313739383538333532323430333638362f6f726465722e6163636570746564222c22736f75726365223a222f77617962696c6c2f6f726465722d73657276696365222c2274797065223a226465762e77617962696c6c2e6f726465722e6163636570746564222c227375626a656374223a2230316132633365652d393436332d373763622d613262322d616564666266323565323535222c2274696d65223a22323032362d31322d32395432323a33323a30322e3430333638365a222c2264617461223a7b226964223a2230316132633365652d393436332d373763622d613262322d616564666266323565323535222c2276657273696f6e223a313739383538333532323430333638362c227265666572656e6365223a22696e2d6f7574626f78222c22737461747573223a226163636570746564222c22637573746f6d6572223a7b226e616d65223a225a6fc3ab204578616d706c65222c22656d61696c223a22696e2d6f7574626f78406578616d706c652e636f6d222c2270686f6e65223a6e756c6c2c22736d7355706461746573223a66616c73657d2c2273686970546f223a7b226e616d65223a225a6fc3ab204578616d706c65222c2273747265657431223a2231204d61696e205374222c2273747265657432223a6e756c6c2c2263697479223a22506f72746c616e64222c22726567696f6e223a224d45222c22706f7374636f6465223a223034313031222c22636f756e747279223a225553227d2c2263757272656e6379223a22555344222c226c696e6573223a5b7b22736b75223a22544541222c226e616d65223a22436166c3a920544541222c227175616e74697479223a312c22756e69745072696365223a2231322e3530222c227765696768744772616d73223a3335307d5d2c22746f74616c223a2231322e3530222c2265787072657373223a66616c73652c22736869704166746572223a6e756c6c2c22686f6c64556e74696c223a6e756c6c2c22637265617465644174223a22323032362d31322d32395432323a33323a30322e3430333638365a222c226572617365644174223a6e756c6c2c22736869706d656e74223a6e756c6c7d7d', '2026-12-29 22:32:02.415829+00', '2026-12-29 22:32:07.452099+00');
INSERT INTO messaging.outbox OVERRIDING SYSTEM VALUE VALUES (79, 'order.cancel_requested', '01a2c3ee-75bb-77dc-9df2-3d524d46e856', '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132633365652d373562622d373764632d396466322d3364353234643436653835362f313739383538333532323532373739322f6f726465722e63616e63656c5f726571756573746564222c22736f75726365223a222f77617962696c6c2f6f726465722d73657276696365222c2274797065223a226465762e77617962696c6c2e6f726465722e63616e63656c5f726571756573746564222c227375626a656374223a2230316132633365652d373562622d373764632d396466322d336435323464343665383536222c2274696d65223a22323032362d31322d32395432323a33323a30322e3532373739325a222c2264617461223a7b226964223a2230316132633365652d373562622d373764632d396466322d336435323464343665383536222c2276657273696f6e223a313739383538333532323532373739322c227265666572656e6365223a2263616e63656c2d696e2d6f7574626f78222c22737461747573223a2263616e63656c5f70656e64696e67222c22637573746f6d6572223a7b226e616d65223a225a6fc3ab204578616d706c65222c22656d61696c223a2263616e63656c2d696e2d6f7574626f78406578616d706c652e636f6d222c2270686f6e65223a6e756c6c2c22736d7355706461746573223a66616c73657d2c2273686970546f223a7b226e616d65223a225a6fc3ab204578616d706c65222c2273747265657431223a2231204d61696e205374222c2273747265657432223a6e756c6c2c2263697479223a22506f72746c616e64222c22726567696f6e223a224d45222c22706f7374636f6465223a223034313031222c22636f756e747279223a225553227d2c2263757272656e6379223a22555344222c226c696e6573223a5b7b22736b75223a22544541222c226e616d65223a22436166c3a920544541222c227175616e74697479223a312c22756e69745072696365223a2231322e3530222c227765696768744772616d73223a3335307d5d2c22746f74616c223a2231322e3530222c2265787072657373223a66616c73652c22736869704166746572223a6e756c6c2c22686f6c64556e74696c223a6e756c6c2c22637265617465644174223a22323032362d31322d32395432323a33313a35342e3535353733375a222c226572617365644174223a6e756c6c2c22736869706d656e74223a7b226964223a2230316132633365652d373631372d373330352d383938662d366365663237393835373336222c22737461747573223a226c6162656c6c6564222c22617474656e74696f6e223a6e756c6c2c2263617272696572223a2255535053222c22747261636b696e67436f6465223a2239343030343634353935383331383435383635303136227d7d7d', '2026-12-29 22:32:02.541119+00', '-infinity');
INSERT INTO messaging.parked_messages OVERRIDING SYSTEM VALUE VALUES (1, 'waybill.order.shipments', 'shipment.updated', '01a2c3ee-614b-76e1-b519-a175256fcbbb', '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132633365652d363134622d373665312d623531392d6131373532353666636262622f313739383538333531303338353431302f736869706d656e742e75706461746564222c22736f75726365223a222f77617962696c6c2f64656c69766572792d73657276696365222c2274797065223a226465762e77617962696c6c2e736869706d656e742e75706461746564222c227375626a656374223a2230316132633365652d363134622d373665312d623531392d613137353235366663626262222c2274696d65223a22323032362d31322d32395432323a33313a35302e3338353431305a222c2264617461223a7b226964223a2230316132633365652d363138302d373538352d613064392d643162373937616236323937222c2276657273696f6e223a313739383538333531303338353431302c226f726465724964223a2230316132633365652d363134622d373665312d623531392d613137353235366663626262222c226f7264657256657273696f6e223a313739383538333530393332333634302c22737461747573223a22696e5f7472616e736974222c22617474656e74696f6e223a6e756c6c2c2263617272696572223a2255535053222c22747261636b696e67436f6465223a2239343030333230323530303831383337323633343431222c2273686970546f223a7b226e616d65223a225a6fc3ab204578616d706c65222c2273747265657431223a2231204d61696e205374222c2273747265657432223a6e756c6c2c2263697479223a22506f72746c616e64222c22726567696f6e223a224d45222c22706f7374636f6465223a223034313031222c22636f756e747279223a225553227d2c226c6566744174223a22323032362d31322d32395432323a33313a35302e3338353431305a222c2272657475726e65644174223a6e756c6c7d7d', 'org.postgresql.util.PSQLException: ERROR: new row for relation "orders" violates check constraint "for_a_while"', DEFAULT, '2026-12-29 22:31:51.359885+00', '\x9d62a303f94f954f81071eb31c25152a73ce563abdbeaca027d32f31eb23555e');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'products', 'SQL', 'V1__products.sql', -1000240523, 'waybill', '2026-12-29 22:30:17.945022', 32, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'orders', 'SQL', 'V2__orders.sql', -794311301, 'waybill', '2026-12-29 22:30:18.037821', 223, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'webhooks', 'SQL', 'V3__webhooks.sql', 1555687467, 'waybill', '2026-12-29 22:30:18.343131', 108, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'sms', 'SQL', 'V4__sms.sql', -460289358, 'waybill', '2026-12-29 22:30:18.529559', 169, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'sales', 'SQL', 'V5__sales.sql', 1433936653, 'waybill', '2026-12-29 22:30:18.756853', 55, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'imports', 'SQL', 'V6__imports.sql', 1136878545, 'waybill', '2026-12-29 22:30:18.880435', 117, true);
INSERT INTO public.idempotency_keys VALUES ('admin', 'first-try', 0, '6dd4590aca856868d1d3732424ea2ab81d1ac6a5b7b041ae7583d3fe6b355cb2', '01a2c3ee-302e-7326-b0bb-506fad561212', '{"order":{"id":"01a2c3ee-302e-7326-b0bb-506fad561212","version":1798583496750840,"reference":"labelled","status":"accepted","customer":{"name":"Zoë Example","email":"labelled@example.com","phone":null,"smsUpdates":false},"shipTo":{"name":"Zoë Example","street1":"1 Main St","street2":null,"city":"Portland","region":"ME","postcode":"04101","country":"US"},"currency":"USD","lines":[{"sku":"MUG","name":"Café MUG","quantity":1,"unitPrice":"12.50","weightGrams":350}],"total":"12.50","express":false,"shipAfter":null,"holdUntil":null,"createdAt":"2026-12-29T22:31:36.750840Z","erasedAt":null,"shipment":null},"created":true}', '2026-12-29 22:31:36.730155+00');
INSERT INTO public.import_problems VALUES ('01a2c3ee-7c8f-7294-9d74-7ecf97118241', 2, 'sku', 'file-refused', 'rejected', 'unknown_sku', 'No product has the SKU UNKNOWN. Import the products first, or import with createProducts.');
INSERT INTO public.import_rows VALUES ('01a2c3ee-83a0-74e0-83b3-ee66263fe2b1', 1, 2, false, '["file-read","Zoë Example","1 Main St","Portland","ME","04101","US","USD","MUG","1","12.50"]');
INSERT INTO public.import_rows VALUES ('01a2c3ee-83a0-74e0-83b3-ee66263fe2b1', 1, 3, false, '["file-read","","","","","","","","POSTER","2","3.00"]');
INSERT INTO public.import_uploads VALUES ('01a2c3ee-85b9-72c0-b606-116c4b61b708', 0, '\x7265666572656e63652c6e616d652c737472656574312c636974792c726567696f6e2c706f7374636f64652c636f756e7472792c63757272656e63792c736b752c7175616e746974792c756e69745f70726963650a66696c652d75706c6f616465642c5a6fc3ab204578616d706c652c31204d61696e2053742c506f72746c616e642c4d452c30343130312c55532c5553442c4d55472c312c31322e35300a');
INSERT INTO public.imports VALUES ('01a2c3ee-7c8f-7294-9d74-7ecf97118241', 'orders.csv', 'UTF-8', false, false, NULL, 'admin', '2026-12-29 22:31:56.306017+00', 'ended', '{"layout":"orders","columns":{"reference":{"title":"reference","inFile":0,"inRow":0},"name":{"title":"name","inFile":1,"inRow":1},"street1":{"title":"street1","inFile":2,"inRow":2},"city":{"title":"city","inFile":3,"inRow":3},"region":{"title":"region","inFile":4,"inRow":4},"postcode":{"title":"postcode","inFile":5,"inRow":5},"country":{"title":"country","inFile":6,"inRow":6},"currency":{"title":"currency","inFile":7,"inRow":7},"sku":{"title":"sku","inFile":8,"inRow":8},"quantity":{"title":"quantity","inFile":9,"inRow":9},"unit_price":{"title":"unit_price","inFile":10,"inRow":10}},"width":11,"ignored":[],"repeated":[]}', 1, 1, 1, 0, 0, 0, 0, 1, NULL, '2026-12-29 22:31:57.77087+00');
INSERT INTO public.imports VALUES ('01a2c3ee-83a0-74e0-83b3-ee66263fe2b1', 'orders.csv', 'UTF-8', false, false, NULL, 'admin', '2026-12-29 22:31:58.112698+00', 'importing', '{"layout":"orders","columns":{"reference":{"title":"reference","inFile":0,"inRow":0},"name":{"title":"name","inFile":1,"inRow":1},"street1":{"title":"street1","inFile":2,"inRow":2},"city":{"title":"city","inFile":3,"inRow":3},"region":{"title":"region","inFile":4,"inRow":4},"postcode":{"title":"postcode","inFile":5,"inRow":5},"country":{"title":"country","inFile":6,"inRow":6},"currency":{"title":"currency","inFile":7,"inRow":7},"sku":{"title":"sku","inFile":8,"inRow":8},"quantity":{"title":"quantity","inFile":9,"inRow":9},"unit_price":{"title":"unit_price","inFile":10,"inRow":10}},"width":11,"ignored":[],"repeated":[]}', 2, 1, 0, 0, 0, 0, 0, 0, NULL, NULL);
INSERT INTO public.imports VALUES ('01a2c3ee-85b9-72c0-b606-116c4b61b708', 'orders.csv', 'UTF-8', false, false, NULL, 'admin', '2026-12-29 22:31:58.652466+00', 'queued', NULL, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL);
INSERT INTO public.order_search VALUES ('01a2c3ed-6e13-71e8-b801-aad6ac72dfde', 'van-labelled
zoe example
van-labelled@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ed-6f34-7373-ba6e-64486497633a', 'van-delivered
zoe example
van-delivered@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ed-6faa-73e5-8727-705c55220e0c', 'van-counted-later
zoe example
van-counted-later@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-302e-7326-b0bb-506fad561212', 'labelled
zoe example
labelled@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-333b-76cb-ab65-d70dd2b263dd', 'held
zoe example
held@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-3427-765f-931e-1650e64ed190', 'cancelled-on-hold
zoe example
cancelled-on-hold@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-34ba-7335-95a2-019067266678', 'later
zoe example
later@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-3537-7199-b56b-df8ae089f84e', 'bad-address
zoe example
bad-address@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-35d3-7438-8e9d-af00f9365324', 'texted
zoe example
texted@example.com
12025550123');
INSERT INTO public.order_search VALUES ('01a2c3ee-362e-7207-85a4-0c9f91d3fd86', 'to-be-texted
zoe example
to-be-texted@example.com
2025550124');
INSERT INTO public.order_search VALUES ('01a2c3ee-36fe-708b-bdc3-0ec0501a7e98', 'in_transit
zoe example
in_transit@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-3797-74ba-b6be-3c4c4d7db0a7', 'out_for_delivery
zoe example
out_for_delivery@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-382c-7537-8a2c-9d409f095871', 'returning
zoe example
returning@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-387a-77fb-b6e5-06525f8c227d', 'returned
zoe example
returned@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-391f-710f-91b3-32db24a4737c', 'lost
zoe example
lost@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', 'cancelled
zoe example
cancelled@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-3acb-75e9-baa4-542ad2ec0866', 'voiding
zoe example
voiding@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-36a1-7329-bc79-2727a1ba27cb', 'corrected
zoe example
corrected@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-3a82-7744-a2fa-e27ec023f765', 'erased
erased');
INSERT INTO public.order_search VALUES ('01a2c3ee-5cc7-7757-b43e-a9b8a04c4d98', 'zoe example');
INSERT INTO public.order_search VALUES ('01a2c3ee-5e79-76b7-a317-8c21fc8b6950', 'zoe example');
INSERT INTO public.order_search VALUES ('01a2c3ee-614b-76e1-b519-a175256fcbbb', 'news-parked
zoe example
news-parked@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-6b07-71ae-b01f-7a15cbc30942', 'order-parked
zoe example
order-parked@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-72a4-75d5-b10c-86838bcec6d5', 'opted-out
zoe example
opted-out@example.com
12025550125');
INSERT INTO public.order_search VALUES ('01a2c3ee-758a-75e4-bf28-f48435ef10e8', 'parcel-news-in-outbox
zoe example
parcel-news-in-outbox@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-75bb-77dc-9df2-3d524d46e856', 'cancel-in-outbox
zoe example
cancel-in-outbox@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-7a03-77f3-99af-1c504b2ed885', 'hold-runs-out
zoe example
hold-runs-out@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-7a6a-76b4-8941-4f2604264fae', 'due
zoe example
due@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-7a9f-75dc-bf23-6138cf1d57b8', 'booking
zoe example
booking@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-9387-740d-a9f8-6ed8fd85001a', 'in-transport
zoe example
in-transport@example.com');
INSERT INTO public.order_search VALUES ('01a2c3ee-9463-77cb-a2b2-aedfbf25e255', 'in-outbox
zoe example
in-outbox@example.com');
INSERT INTO public.orders VALUES ('01a2c3ee-6b07-71ae-b01f-7a15cbc30942', 'order-parked', '0356a7635c255a6820703dc3157089af00d0134cc159f55a5738a31df654fed6', '{"name": "Zoë Example", "email": "order-parked@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:51.815611+00', NULL, NULL, 1798583511815611, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', NULL, DEFAULT, 0, 1798583511815611, 0, 0, '2026-12-29 23:31:51.815611+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ed-6e13-71e8-b801-aad6ac72dfde', 'van-labelled', '34aafe202ee0ad5ad852db117ca1afe8661752225d4bcd55dd156dc29b43032e', '{"name": "Zoë Example", "email": "van-labelled@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "POSTER", "name": "POSTER", "source": "none", "quantity": 1, "unitPrice": "12.50", "weightGrams": 100}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:30:47.059639+00', NULL, NULL, 1798583448407162, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ed-711c-75b5-825a-35dd589ed895", "status": "labelled", "carrier": "own-fleet", "attention": null, "trackingCode": "WBMB1YTW8586RYDA"}', DEFAULT, 1798583447813264, 1798583447059639, 1798583447059639, 0, '2026-12-29 23:30:48.407162+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ed-6faa-73e5-8727-705c55220e0c', 'van-counted-later', '728ffc0474d82256404cab22da557c672cf2feb35e44b408cd00e9c89046ffb8', '{"name": "Zoë Example", "email": "van-counted-later@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "LAMP", "name": "LAMP", "source": "none", "quantity": 1, "unitPrice": "12.50", "weightGrams": 100}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:30:47.466364+00', NULL, NULL, 1798583448534171, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ed-72dc-7561-8af3-58be5109f44a", "status": "labelled", "carrier": "own-fleet", "attention": null, "trackingCode": "WBMB1YTWPV86RYDC"}', DEFAULT, 1798583448283633, 1798583447466364, 1798583447466364, 0, '2026-12-29 23:30:48.534171+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ed-6f34-7373-ba6e-64486497633a', 'van-delivered', 'b73ca38d36f5cfd64726f77ee01c85d31da41c27a273d3a96f599452f00a6bc7', '{"name": "Zoë Example", "email": "van-delivered@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:30:47.348014+00', NULL, NULL, 1798583449624433, 'delivered', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ed-72dc-7561-8af3-58be5109f449", "status": "delivered", "carrier": "own-fleet", "attention": null, "trackingCode": "WBMB1YTWPV86RYDB"}', DEFAULT, 1798583449481030, 1798583447348014, 1798583447348014, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-333b-76cb-ab65-d70dd2b263dd', 'held', '8c14aad70050c7dca67e4ad821f45440e31cb34ec3a260cbcf62f0e5daa4b90c', '{"name": "Zoë Example", "email": "held@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, '2099-01-01 00:00:00+00', NULL, 'admin', '2026-12-29 22:31:37.531476+00', NULL, NULL, 1798583497531476, 'on_hold', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', NULL, DEFAULT, 0, 0, 0, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-7a03-77f3-99af-1c504b2ed885', 'hold-runs-out', '0860646f5b967e14322b6a7fc1bb7dfe6eb9a812b72fca4ed124451fbddd106c', '{"name": "Zoë Example", "email": "hold-runs-out@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, '2026-12-29 22:32:05.624747+00', NULL, 'admin', '2026-12-29 22:31:55.651984+00', NULL, NULL, 1798583515651984, 'on_hold', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', NULL, DEFAULT, 0, 0, 0, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-34ba-7335-95a2-019067266678', 'later', '57f0aed9c5b40733a10b9ab50ab7a0ff64acfdbd55b5c346ccd13e735e46ab79', '{"name": "Zoë Example", "email": "later@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, '2099-01-01 00:00:00+00', NULL, NULL, 'admin', '2026-12-29 22:31:37.914965+00', NULL, NULL, 1798583498553206, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-365a-75ee-9da9-70ca3951cbad", "status": "pending", "carrier": null, "attention": null, "trackingCode": null}', DEFAULT, 1798583498321701, 1798583497914965, 1798583497914965, 0, '2026-12-29 23:31:38.553206+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-3537-7199-b56b-df8ae089f84e', 'bad-address', '395fa80115133326494475931cb335597a1dbb4442781436fce2a96e7ed70868', '{"name": "Zoë Example", "email": "bad-address@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.039836+00', NULL, NULL, 1798583500696490, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Unknown Street", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-365a-75ee-9da9-70ca3951cbae", "status": "booking", "carrier": null, "attention": "The carrier cannot verify the address (Address not found). Correct the address.", "trackingCode": null}', DEFAULT, 1798583500082674, 1798583498039836, 1798583498039836, 0, '2026-12-29 23:31:40.69649+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-302e-7326-b0bb-506fad561212', 'labelled', '6dd4590aca856868d1d3732424ea2ab81d1ac6a5b7b041ae7583d3fe6b355cb2', '{"name": "Zoë Example", "email": "labelled@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:36.75084+00', NULL, NULL, 1798583502291571, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-3452-71d1-bf9e-cad0f7c05b39", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400564135768325036307"}', DEFAULT, 1798583502174335, 1798583496750840, 1798583496750840, 0, '2026-12-29 23:31:42.291571+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-3427-765f-931e-1650e64ed190', 'cancelled-on-hold', '7a93bae4f2cd6cb50e181fd91cb2223aded0cce3e9dd01aecb780076ce67fc50', '{"name": "Zoë Example", "email": "cancelled-on-hold@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, '2099-01-01 00:00:00+00', NULL, 'admin', '2026-12-29 22:31:37.76783+00', NULL, NULL, 1798583506030635, 'cancelled', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', NULL, DEFAULT, 0, 0, 0, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-362e-7207-85a4-0c9f91d3fd86', 'to-be-texted', 'b196f69326ce9d39b2a58e25ee16140565bd933127f18b022d30138dea49be32', '{"name": "Zoë Example", "email": "to-be-texted@example.com", "phone": "(202) 555-0124", "smsUpdates": true}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.286763+00', NULL, NULL, 1798583513975077, 'delivered', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-371b-72bd-b27e-e6334a1ef6ec", "status": "delivered", "carrier": "USPS", "attention": null, "trackingCode": "9400784438569386103722"}', DEFAULT, 1798583513914448, 1798583498286763, 1798583498286763, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-72a4-75d5-b10c-86838bcec6d5', 'opted-out', '777180137ce944c9987208f5d44aa04ec679b861aebaf461c6887523a14812de', '{"name": "Zoë Example", "email": "opted-out@example.com", "phone": "+12025550125", "smsUpdates": true}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:53.764283+00', NULL, NULL, 1798583514218628, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-72cf-75de-8ce4-efd5e4fc4d0c", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400632933401577873549"}', DEFAULT, 1798583514149987, 1798583513764283, 1798583513764283, 0, '2026-12-29 23:31:54.218628+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-758a-75e4-bf28-f48435ef10e8', 'parcel-news-in-outbox', 'c0495107c172eedd03a3a0360a3ef35332290538ec2ba05da163326d310b9e1b', '{"name": "Zoë Example", "email": "parcel-news-in-outbox@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "TEA", "name": "Café TEA", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:54.506373+00', NULL, NULL, 1798583514884424, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-75a0-7782-916d-cfdb19e6459c", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400673145744940599773"}', DEFAULT, 1798583514830503, 1798583514506373, 1798583514506373, 0, '2026-12-29 23:31:54.884424+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-7a6a-76b4-8941-4f2604264fae', 'due', '5ebf1f73f87816f85c5c92d0a140a84643e11ccc21703d4d0eb4921d0cbc8a5f', '{"name": "Zoë Example", "email": "due@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, '2026-12-29 22:32:05.717435+00', NULL, NULL, 'admin', '2026-12-29 22:31:55.754231+00', NULL, NULL, 1798583515925534, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-7aa8-759f-b299-94bb3e764723", "status": "pending", "carrier": null, "attention": null, "trackingCode": null}', DEFAULT, 1798583515815627, 1798583515754231, 1798583515754231, 0, '2026-12-29 23:31:55.925534+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-75bb-77dc-9df2-3d524d46e856', 'cancel-in-outbox', 'f23b3fca6fe978d09e4faf167a1a023082a1bafcfa04fd95c2a7265b46bee165', '{"name": "Zoë Example", "email": "cancel-in-outbox@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "TEA", "name": "Café TEA", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:54.555737+00', NULL, NULL, 1798583522527792, 'cancel_pending', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-7617-7305-898f-6cef27985736", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400464595831845865016"}', DEFAULT, 1798583514902409, 1798583522527792, 1798583514555737, 0, '2026-12-29 23:32:02.527792+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-3797-74ba-b6be-3c4c4d7db0a7', 'out_for_delivery', 'fc5fbf75242a2807bf174e57a78b0f13b951fc4fb7fde48dc9d9c0ba0f328099', '{"name": "Zoë Example", "email": "out_for_delivery@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.647863+00', NULL, NULL, 1798583504932243, 'shipped', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-3890-737f-839f-8db19779dc2e", "status": "out_for_delivery", "carrier": "USPS", "attention": null, "trackingCode": "9400935986779873468558"}', DEFAULT, 1798583504867497, 1798583498647863, 1798583498647863, 0, '2026-12-29 23:31:44.932243+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-382c-7537-8a2c-9d409f095871', 'returning', '50b9a692fee95e24cf0623f6e12a285593699d69bf2fe353d3826a4e9dca1839', '{"name": "Zoë Example", "email": "returning@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.796207+00', NULL, NULL, 1798583505009785, 'shipped', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-3890-737f-839f-8db19779dc2f", "status": "returning", "carrier": "USPS", "attention": null, "trackingCode": "9400169737223370849711"}', DEFAULT, 1798583504957619, 1798583498796207, 1798583498796207, 0, '2026-12-29 23:31:45.009785+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', 'cancelled', 'ac17bfdb1dd3b05c6138652fdbdace207b926bd5f39bdc6bba5437b3d0b97263', '{"name": "Zoë Example", "email": "cancelled@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:39.300443+00', NULL, NULL, 1798583506302272, 'cancelled', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-3aac-7517-856b-b70679219cf0", "status": "voided", "carrier": null, "attention": null, "trackingCode": null}', DEFAULT, 1798583506157181, 1798583505481127, 1798583505481127, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-7a9f-75dc-bf23-6138cf1d57b8', 'booking', 'a0d9a026f389542ec62c98361e49cd3daff7d273e3f21d72aca47595759d6f9d', '{"name": "Zoë Example", "email": "booking@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:55.807556+00', NULL, NULL, 1798583515977008, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-7b01-7090-a86f-597deb2287d3", "status": "booking", "carrier": null, "attention": null, "trackingCode": null}', DEFAULT, 1798583515905047, 1798583515807556, 1798583515807556, 0, '2026-12-29 23:31:55.977008+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-3acb-75e9-baa4-542ad2ec0866', 'voiding', 'a4b7253bed78a72906bb1c771314ffbd927d833c0356dd22085c6e220ef93e14', '{"name": "Zoë Example", "email": "voiding@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:39.467914+00', NULL, NULL, 1798583516094508, 'cancel_pending', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-3b42-76bb-8c58-bf46b35ee871", "status": "voiding", "carrier": "USPS", "attention": null, "trackingCode": "9400612456718646452018"}', DEFAULT, 1798583516026826, 1798583515988969, 1798583515988969, 0, '2026-12-29 23:31:56.094508+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-9387-740d-a9f8-6ed8fd85001a', 'in-transport', '5b332298a2f3ac7d4664d29e187944b566451bbc0b60f39822255a1a08b1761c', '{"name": "Zoë Example", "email": "in-transport@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "TEA", "name": "Café TEA", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:32:02.183868+00', NULL, NULL, 1798583522183868, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', NULL, DEFAULT, 0, 1798583522183868, 0, 0, '2026-12-29 23:32:02.183868+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-9463-77cb-a2b2-aedfbf25e255', 'in-outbox', 'fac15b7cc464724fee6d87bc12a64a4408907a842037f98749bb214162e9d817', '{"name": "Zoë Example", "email": "in-outbox@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "TEA", "name": "Café TEA", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:32:02.403686+00', NULL, NULL, 1798583522403686, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', NULL, DEFAULT, 0, 1798583522403686, 0, 0, '2026-12-29 23:32:02.403686+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-36fe-708b-bdc3-0ec0501a7e98', 'in_transit', '73c9ae7e074e61f1ccaac3e587c90201b07f7e9d8180cbb3a79f419edd9a0fda', '{"name": "Zoë Example", "email": "in_transit@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.494182+00', NULL, NULL, 1798583504030393, 'shipped', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-37f4-71b2-aee4-016dd06df94a", "status": "in_transit", "carrier": "USPS", "attention": null, "trackingCode": "9400794265008644104933"}', DEFAULT, 1798583503911203, 1798583498494182, 1798583498494182, 0, '2026-12-29 23:31:44.030393+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-387a-77fb-b6e5-06525f8c227d', 'returned', '2a5bc86cb16703694b8d364545cff2d6c399d782e2ff7b60a5bf0034eaca4a29', '{"name": "Zoë Example", "email": "returned@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.874282+00', NULL, NULL, 1798583505104802, 'returned', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-392c-7551-8400-fcf9e4e1927e", "status": "returned", "carrier": "USPS", "attention": null, "trackingCode": "9400598373289999856407"}', DEFAULT, 1798583505063299, 1798583498874282, 1798583498874282, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-391f-710f-91b3-32db24a4737c', 'lost', 'a5704c1cbefb64014c2906353c4655f67ef177896a67c184fcebee6ce6a82203', '{"name": "Zoë Example", "email": "lost@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:39.039952+00', NULL, NULL, 1798583505225521, 'shipped', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-39bc-729a-929c-c2fdadac9e4e", "status": "lost", "carrier": "USPS", "attention": null, "trackingCode": "9400877437267107751820"}', DEFAULT, 1798583505145167, 1798583499039952, 1798583499039952, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-35d3-7438-8e9d-af00f9365324', 'texted', 'b89520ecafe0705c02e5051e01769189c4fc4600d556d529da1b893d2f1fb12a', '{"name": "Zoë Example", "email": "texted@example.com", "phone": "+12025550123", "smsUpdates": true}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.19525+00', NULL, NULL, 1798583505328647, 'delivered', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-365a-75ee-9da9-70ca3951cbaf", "status": "delivered", "carrier": "USPS", "attention": null, "trackingCode": "9400592159905919464446"}', DEFAULT, 1798583505265378, 1798583498195250, 1798583498195250, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-36a1-7329-bc79-2727a1ba27cb', 'corrected', '0a0df2a27884b0c3a1ef1aa6e13bcfa205f7f06158f12b34ecb702353cd5d899', '{"name": "Zoë Example", "email": "corrected@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, true, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:38.401742+00', NULL, NULL, 1798583507144749, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "2 Mill Lane", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-371b-72bd-b27e-e6334a1ef6ed", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400975090219109877679"}', DEFAULT, 1798583507091202, 1798583506480844, 1798583506480844, 0, '2026-12-29 23:31:47.144749+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-3a82-7744-a2fa-e27ec023f765', 'erased', '95e71febc4b4c1e41fba1d5c22fc024d777eed6ef45a4fa76c2313e433d8195e', '{"name": "Erased", "email": null, "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:39.394566+00', NULL, '2026-12-29 22:31:47.770637+00', 1798583507770637, 'delivered', '{"city": "Erased", "name": "Erased", "region": null, "country": "US", "street1": "Erased", "street2": null, "postcode": null}', '{"id": "01a2c3ee-3b42-76bb-8c58-bf46b35ee870", "status": "delivered", "carrier": "USPS", "attention": null, "trackingCode": "9400941700310953434167"}', DEFAULT, 1798583507925624, 1798583507770637, 1798583507770637, 0, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-5cc7-7757-b43e-a9b8a04c4d98', NULL, NULL, '{"name": "Zoë Example", "email": null, "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "TEAPOT", "name": "Café TEAPOT", "source": "sale", "quantity": 1, "unitPrice": "9.50", "weightGrams": 350}]', 9.50, false, NULL, NULL, '01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', 'sale 01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', '2026-12-29 22:31:48.167021+00', NULL, NULL, 1798583508527698, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-5cf9-738c-995e-4be9abc9868f", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400966309953387805987"}', DEFAULT, 1798583508478821, 1798583508167021, 1798583508167021, 0, '2026-12-29 23:31:48.527698+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-5e79-76b7-a317-8c21fc8b6950', NULL, NULL, '{"name": "Zoë Example", "email": null, "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "TEAPOT", "name": "Café TEAPOT", "source": "sale", "quantity": 1, "unitPrice": "9.50", "weightGrams": 350}]', 9.50, false, NULL, NULL, '01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', 'sale 01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', '2026-12-29 22:31:48.601447+00', NULL, NULL, 1798583508882002, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-5eaa-72e8-9355-2945a069b8c6", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400650378564362030305"}', DEFAULT, 1798583508827543, 1798583508601447, 1798583508601447, 0, '2026-12-29 23:31:48.882002+00', DEFAULT);
INSERT INTO public.orders VALUES ('01a2c3ee-614b-76e1-b519-a175256fcbbb', 'news-parked', '427396408da9e9065e1667e0687500d1f335c7c7ed71ca2a7297ef2b44308fee', '{"name": "Zoë Example", "email": "news-parked@example.com", "phone": null, "smsUpdates": false}', 'USD', '[{"sku": "MUG", "name": "Café MUG", "source": "stock", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}]', 12.50, false, NULL, NULL, NULL, 'admin', '2026-12-29 22:31:49.32364+00', NULL, NULL, 1798583509685858, 'accepted', '{"city": "Portland", "name": "Zoë Example", "region": "ME", "country": "US", "street1": "1 Main St", "street2": null, "postcode": "04101"}', '{"id": "01a2c3ee-6180-7585-a0d9-d1b797ab6297", "status": "labelled", "carrier": "USPS", "attention": null, "trackingCode": "9400320250081837263441"}', DEFAULT, 1798583509612896, 1798583509323640, 1798583509323640, 0, '2026-12-29 23:31:49.685858+00', DEFAULT);
INSERT INTO public.products VALUES ('MUG', 'Café MUG', 350);
INSERT INTO public.products VALUES ('TEA', 'Café TEA', 350);
INSERT INTO public.products VALUES ('TEAPOT', 'Café TEAPOT', 350);
INSERT INTO public.products VALUES ('POSTER', 'POSTER', 100);
INSERT INTO public.products VALUES ('LAMP', 'LAMP', 100);
INSERT INTO public.sale_entries VALUES ('01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', 'first', 1, 1, '2026-12-29 22:31:48.135+00', '01a2c3ee-5cc7-7757-b43e-a9b8a04c4d98', NULL);
INSERT INTO public.sale_entries VALUES ('01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', 'second', 2, 1, '2026-12-29 22:31:48.596+00', '01a2c3ee-5e79-76b7-a317-8c21fc8b6950', NULL);
INSERT INTO public.sales VALUES ('01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', 'TEAPOT', 3, 9.50, 'USD', 1, NULL, '2025-01-01 00:00:00+00', '2026-12-29 22:31:48.021634+00', '2099-01-01 00:00:00+00', NULL, 2, 0, 2, 0, 2, 0);
INSERT INTO public.sms_campaigns VALUES ('01a2c3ee-74c2-76fa-a362-9739ba475936', 'Recall', 'Recall: {reference}', '{}', 'sending', true, NULL, 'admin', '2026-12-29 22:31:54.308018+00');
INSERT INTO public.sms_messages VALUES ('01a2c3ee-526c-762b-8e6a-4c6ec91cef18', '01a2c3ee-35d3-7438-8e9d-af00f9365324', 'delivered', NULL, '+12025550123', 'texted is at your door.', '2026-12-29 22:31:45.328647+00', 'sent', 1, '2026-12-29 22:32:45.793719+00', 'SMb7e4bda288e74fd481fc3e06d7d0c396', NULL);
INSERT INTO public.sms_messages VALUES ('01a2c3ee-7389-7782-a101-9976953934f1', '01a2c3ee-362e-7207-85a4-0c9f91d3fd86', 'delivered', NULL, '+12025550124', 'to-be-texted is at your door.', '2026-12-29 22:31:53.975077+00', 'queued', 0, '2026-12-29 22:31:53.975077+00', NULL, NULL);
INSERT INTO public.sms_messages VALUES ('01a2c3ee-7505-7299-84a7-023533dd5ad1', '01a2c3ee-362e-7207-85a4-0c9f91d3fd86', NULL, '01a2c3ee-74c2-76fa-a362-9739ba475936', '+12025550124', 'Recall: to-be-texted', '2026-12-29 22:31:54.345926+00', 'queued', 0, '2026-12-29 22:31:54.422141+00', NULL, NULL);
INSERT INTO public.sms_messages VALUES ('01a2c3ee-7505-7299-84a7-023533dd5ad2', '01a2c3ee-35d3-7438-8e9d-af00f9365324', NULL, '01a2c3ee-74c2-76fa-a362-9739ba475936', '+12025550123', 'Recall: texted', '2026-12-29 22:31:54.345926+00', 'queued', 0, '2026-12-29 22:31:54.422141+00', NULL, NULL);
INSERT INTO public.sms_opt_outs VALUES ('+12025550125', '2026-12-29 22:31:53.822939+00');
INSERT INTO public.sms_templates VALUES ('shipped', 'Your order {reference} has shipped. Tracking code: {trackingCode}. Reply STOP to opt out.', true);
INSERT INTO public.sms_templates VALUES ('out_for_delivery', 'Your order {reference} is out for delivery.', true);
INSERT INTO public.sms_templates VALUES ('delivered', '{reference} is at your door.', true);
INSERT INTO public.stock VALUES ('POSTER', NULL, 0);
INSERT INTO public.stock VALUES ('LAMP', 100, 0);
INSERT INTO public.stock VALUES ('TEAPOT', 100, 3);
INSERT INTO public.stock VALUES ('MUG', 82, 12);
INSERT INTO public.stock VALUES ('TEA', 100, 4);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ed-6e13-71e8-b801-aad6ac72dfde', 1, '2026-12-29 22:30:48.407162+00', 'labelled', 'own-fleet WBMB1YTW8586RYDA', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ed-6f34-7373-ba6e-64486497633a', 2, '2026-12-29 22:30:48.534171+00', 'labelled', 'own-fleet WBMB1YTWPV86RYDB', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ed-6faa-73e5-8727-705c55220e0c', 3, '2026-12-29 22:30:48.534171+00', 'labelled', 'own-fleet WBMB1YTWPV86RYDC', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ed-6f34-7373-ba6e-64486497633a', 4, '2026-12-29 22:30:49.624433+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ed-6f34-7373-ba6e-64486497633a', 5, '2026-12-29 22:30:49.624433+00', 'delivered', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3537-7199-b56b-df8ae089f84e', 6, '2026-12-29 22:31:40.69649+00', 'attention_needed', 'The carrier cannot verify the address (Address not found). Correct the address.', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-382c-7537-8a2c-9d409f095871', 7, '2026-12-29 22:31:42.08848+00', 'labelled', 'USPS 9400169737223370849711', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-302e-7326-b0bb-506fad561212', 8, '2026-12-29 22:31:42.291571+00', 'labelled', 'USPS 9400564135768325036307', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-35d3-7438-8e9d-af00f9365324', 9, '2026-12-29 22:31:42.291571+00', 'labelled', 'USPS 9400592159905919464446', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-36fe-708b-bdc3-0ec0501a7e98', 10, '2026-12-29 22:31:42.427138+00', 'labelled', 'USPS 9400794265008644104933', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-36a1-7329-bc79-2727a1ba27cb', 11, '2026-12-29 22:31:42.527519+00', 'labelled', 'USPS 9400934236328851019984', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3acb-75e9-baa4-542ad2ec0866', 12, '2026-12-29 22:31:42.632925+00', 'labelled', 'USPS 9400612456718646452018', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3797-74ba-b6be-3c4c4d7db0a7', 13, '2026-12-29 22:31:42.695466+00', 'labelled', 'USPS 9400935986779873468558', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', 14, '2026-12-29 22:31:42.7758+00', 'labelled', 'USPS 9400842805809747872481', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-387a-77fb-b6e5-06525f8c227d', 15, '2026-12-29 22:31:42.868229+00', 'labelled', 'USPS 9400598373289999856407', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-391f-710f-91b3-32db24a4737c', 16, '2026-12-29 22:31:43.041525+00', 'labelled', 'USPS 9400877437267107751820', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-362e-7207-85a4-0c9f91d3fd86', 18, '2026-12-29 22:31:43.228791+00', 'labelled', 'USPS 9400784438569386103722', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-36fe-708b-bdc3-0ec0501a7e98', 19, '2026-12-29 22:31:44.030393+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3797-74ba-b6be-3c4c4d7db0a7', 20, '2026-12-29 22:31:44.395794+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-382c-7537-8a2c-9d409f095871', 21, '2026-12-29 22:31:44.480101+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-387a-77fb-b6e5-06525f8c227d', 22, '2026-12-29 22:31:44.642395+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-391f-710f-91b3-32db24a4737c', 23, '2026-12-29 22:31:44.772214+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3797-74ba-b6be-3c4c4d7db0a7', 24, '2026-12-29 22:31:44.932243+00', 'out_for_delivery', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-387a-77fb-b6e5-06525f8c227d', 25, '2026-12-29 22:31:45.104802+00', 'returned', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-391f-710f-91b3-32db24a4737c', 26, '2026-12-29 22:31:45.225521+00', 'lost', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-35d3-7438-8e9d-af00f9365324', 27, '2026-12-29 22:31:45.328647+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-35d3-7438-8e9d-af00f9365324', 28, '2026-12-29 22:31:45.328647+00', 'delivered', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', 29, '2026-12-29 22:31:45.481127+00', 'cancel_requested', NULL, 'admin');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a82-7744-a2fa-e27ec023f765', 30, '2026-12-29 22:31:45.759317+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a82-7744-a2fa-e27ec023f765', 31, '2026-12-29 22:31:45.759317+00', 'delivered', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3427-765f-931e-1650e64ed190', 32, '2026-12-29 22:31:46.030635+00', 'cancelled', NULL, 'admin');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', 33, '2026-12-29 22:31:46.302272+00', 'cancelled', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-35d3-7438-8e9d-af00f9365324', 34, '2026-12-29 22:31:46.403737+00', 'sms_sent', 'The news that the parcel has arrived.', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-36a1-7329-bc79-2727a1ba27cb', 35, '2026-12-29 22:31:46.480844+00', 'corrected', NULL, 'admin');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-36a1-7329-bc79-2727a1ba27cb', 36, '2026-12-29 22:31:47.144749+00', 'labelled', 'USPS 9400975090219109877679', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a82-7744-a2fa-e27ec023f765', 17, '2026-12-29 22:31:43.110649+00', 'labelled', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3a82-7744-a2fa-e27ec023f765', 37, '2026-12-29 22:31:47.770637+00', 'erased', NULL, 'admin');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-5cc7-7757-b43e-a9b8a04c4d98', 38, '2026-12-29 22:31:48.527698+00', 'labelled', 'USPS 9400966309953387805987', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-5e79-76b7-a317-8c21fc8b6950', 39, '2026-12-29 22:31:48.882002+00', 'labelled', 'USPS 9400650378564362030305', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-614b-76e1-b519-a175256fcbbb', 40, '2026-12-29 22:31:49.685858+00', 'labelled', 'USPS 9400320250081837263441', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-362e-7207-85a4-0c9f91d3fd86', 41, '2026-12-29 22:31:53.975077+00', 'shipped', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-362e-7207-85a4-0c9f91d3fd86', 42, '2026-12-29 22:31:53.975077+00', 'delivered', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-72a4-75d5-b10c-86838bcec6d5', 43, '2026-12-29 22:31:54.218628+00', 'labelled', 'USPS 9400632933401577873549', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-758a-75e4-bf28-f48435ef10e8', 44, '2026-12-29 22:31:54.884424+00', 'labelled', 'USPS 9400673145744940599773', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-75bb-77dc-9df2-3d524d46e856', 45, '2026-12-29 22:31:54.988437+00', 'labelled', 'USPS 9400464595831845865016', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-3acb-75e9-baa4-542ad2ec0866', 46, '2026-12-29 22:31:55.988969+00', 'cancel_requested', NULL, 'admin');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-75bb-77dc-9df2-3d524d46e856', 47, '2026-12-29 22:32:02.527792+00', 'cancel_requested', NULL, 'admin');
INSERT INTO public.webhook_attempts OVERRIDING SYSTEM VALUE VALUES ('01a2c3ed-7857-72fb-a90a-4f2d98188e2e', 1, '2026-12-29 22:30:50.19121+00', 204, NULL, 545);
INSERT INTO public.webhook_attempts OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-529f-7728-82a3-5ab25e8e243a', 2, '2026-12-29 22:31:45.783792+00', 204, NULL, 23);
INSERT INTO public.webhook_attempts OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-53b8-7497-ac01-ea7a1db1984a', 3, '2026-12-29 22:31:46.092532+00', 204, NULL, 59);
INSERT INTO public.webhook_attempts OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-54cc-7697-8e9c-2bb47b950fc4', 4, '2026-12-29 22:31:46.192427+00', 204, NULL, 17);
INSERT INTO public.webhook_attempts OVERRIDING SYSTEM VALUE VALUES ('01a2c3ee-55b8-70a7-9f3f-6c4b2a403cb7', 5, '2026-12-29 22:31:46.46445+00', 204, NULL, 20);
INSERT INTO public.webhook_deliveries VALUES ('01a2c3ed-7857-72fb-a90a-4f2d98188e2e', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'order.delivered', '01a2c3ed-6f34-7373-ba6e-64486497633a', '{"type":"order.delivered","timestamp":"2026-12-29T22:30:49.624433Z","data":{"id":"01a2c3ed-6f34-7373-ba6e-64486497633a","version":1798583449624433,"reference":"van-delivered","status":"delivered","customer":{"name":"Zoë Example","email":"van-delivered@example.com","phone":null,"smsUpdates":false},"shipTo":{"name":"Zoë Example","street1":"1 Main St","street2":null,"city":"Portland","region":"ME","postcode":"04101","country":"US"},"currency":"USD","lines":[{"sku":"MUG","name":"Café MUG","quantity":1,"unitPrice":"12.50","weightGrams":350}],"total":"12.50","express":false,"shipAfter":null,"holdUntil":null,"createdAt":"2026-12-29T22:30:47.348014Z","erasedAt":null,"shipment":{"id":"01a2c3ed-72dc-7561-8af3-58be5109f449","status":"delivered","attention":null,"carrier":"own-fleet","trackingCode":"WBMB1YTWPV86RYDB"}}}', 'delivered', 1, NULL, NULL, '2026-12-29 22:30:49.60144+00');
INSERT INTO public.webhook_deliveries VALUES ('01a2c3ee-529f-7728-82a3-5ab25e8e243a', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'order.delivered', '01a2c3ee-35d3-7438-8e9d-af00f9365324', '{"type":"order.delivered","timestamp":"2026-12-29T22:31:45.328647Z","data":{"id":"01a2c3ee-35d3-7438-8e9d-af00f9365324","version":1798583505328647,"reference":"texted","status":"delivered","customer":{"name":"Zoë Example","email":"texted@example.com","phone":"+12025550123","smsUpdates":true},"shipTo":{"name":"Zoë Example","street1":"1 Main St","street2":null,"city":"Portland","region":"ME","postcode":"04101","country":"US"},"currency":"USD","lines":[{"sku":"MUG","name":"Café MUG","quantity":1,"unitPrice":"12.50","weightGrams":350}],"total":"12.50","express":false,"shipAfter":null,"holdUntil":null,"createdAt":"2026-12-29T22:31:38.195250Z","erasedAt":null,"shipment":{"id":"01a2c3ee-365a-75ee-9da9-70ca3951cbaf","status":"delivered","attention":null,"carrier":"USPS","trackingCode":"9400592159905919464446"}}}', 'delivered', 1, NULL, NULL, '2026-12-29 22:31:45.323473+00');
INSERT INTO public.webhook_deliveries VALUES ('01a2c3ee-54cc-7697-8e9c-2bb47b950fc4', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'order.cancelled', '01a2c3ee-3427-765f-931e-1650e64ed190', '{"type":"order.cancelled","timestamp":"2026-12-29T22:31:46.030635Z","data":{"id":"01a2c3ee-3427-765f-931e-1650e64ed190","version":1798583506030635,"reference":"cancelled-on-hold","status":"cancelled","customer":{"name":"Zoë Example","email":"cancelled-on-hold@example.com","phone":null,"smsUpdates":false},"shipTo":{"name":"Zoë Example","street1":"1 Main St","street2":null,"city":"Portland","region":"ME","postcode":"04101","country":"US"},"currency":"USD","lines":[{"sku":"MUG","name":"Café MUG","quantity":1,"unitPrice":"12.50","weightGrams":350}],"total":"12.50","express":false,"shipAfter":null,"holdUntil":"2099-01-01T00:00:00Z","createdAt":"2026-12-29T22:31:37.767830Z","erasedAt":null,"shipment":null}}', 'delivered', 1, NULL, NULL, '2026-12-29 22:31:46.00235+00');
INSERT INTO public.webhook_deliveries VALUES ('01a2c3ee-53b8-7497-ac01-ea7a1db1984a', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'order.delivered', '01a2c3ee-3a82-7744-a2fa-e27ec023f765', '{"data": {"id": "01a2c3ee-3a82-7744-a2fa-e27ec023f765", "lines": [{"sku": "MUG", "name": "Café MUG", "quantity": 1, "unitPrice": "12.50", "weightGrams": 350}], "total": "12.50", "shipTo": {"city": "Erased", "name": "Erased", "region": null, "country": "US", "street1": "Erased", "street2": null, "postcode": null}, "status": "delivered", "express": false, "version": 1798583507770637, "currency": "USD", "customer": {"name": "Erased", "email": null, "phone": null, "smsUpdates": false}, "erasedAt": "2026-12-29T22:31:47.770637Z", "shipment": {"id": "01a2c3ee-3b42-76bb-8c58-bf46b35ee870", "status": "delivered", "carrier": "USPS", "attention": null, "trackingCode": "9400941700310953434167"}, "createdAt": "2026-12-29T22:31:39.394566Z", "holdUntil": null, "reference": "erased", "shipAfter": null}, "type": "order.delivered", "timestamp": "2026-12-29T22:31:45.759317Z"}', 'delivered', 1, NULL, NULL, '2026-12-29 22:31:45.719074+00');
INSERT INTO public.webhook_deliveries VALUES ('01a2c3ee-55b8-70a7-9f3f-6c4b2a403cb7', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'order.cancelled', '01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', '{"type":"order.cancelled","timestamp":"2026-12-29T22:31:46.302272Z","data":{"id":"01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d","version":1798583506302272,"reference":"cancelled","status":"cancelled","customer":{"name":"Zoë Example","email":"cancelled@example.com","phone":null,"smsUpdates":false},"shipTo":{"name":"Zoë Example","street1":"1 Main St","street2":null,"city":"Portland","region":"ME","postcode":"04101","country":"US"},"currency":"USD","lines":[{"sku":"MUG","name":"Café MUG","quantity":1,"unitPrice":"12.50","weightGrams":350}],"total":"12.50","express":false,"shipAfter":null,"holdUntil":null,"createdAt":"2026-12-29T22:31:39.300443Z","erasedAt":null,"shipment":{"id":"01a2c3ee-3aac-7517-856b-b70679219cf0","status":"voided","attention":null,"carrier":null,"trackingCode":null}}}', 'delivered', 1, NULL, NULL, '2026-12-29 22:31:46.290739+00');
INSERT INTO public.webhook_deliveries VALUES ('01a2c3ee-73a3-7755-9d26-7cab8ab20f94', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'order.delivered', '01a2c3ee-362e-7207-85a4-0c9f91d3fd86', '{"type":"order.delivered","timestamp":"2026-12-29T22:31:53.975077Z","data":{"id":"01a2c3ee-362e-7207-85a4-0c9f91d3fd86","version":1798583513975077,"reference":"to-be-texted","status":"delivered","customer":{"name":"Zoë Example","email":"to-be-texted@example.com","phone":"(202) 555-0124","smsUpdates":true},"shipTo":{"name":"Zoë Example","street1":"1 Main St","street2":null,"city":"Portland","region":"ME","postcode":"04101","country":"US"},"currency":"USD","lines":[{"sku":"MUG","name":"Café MUG","quantity":1,"unitPrice":"12.50","weightGrams":350}],"total":"12.50","express":false,"shipAfter":null,"holdUntil":null,"createdAt":"2026-12-29T22:31:38.286763Z","erasedAt":null,"shipment":{"id":"01a2c3ee-371b-72bd-b27e-e6334a1ef6ec","status":"delivered","attention":null,"carrier":"USPS","trackingCode":"9400784438569386103722"}}}', 'pending', 0, NULL, '2026-12-29 22:31:53.971994+00', '2026-12-29 22:31:53.971994+00');
INSERT INTO public.webhook_endpoints VALUES ('01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'http://127.0.0.1:45837/waybill', '', '{order.delivered,order.cancelled}', NULL, 'whsec_ALjTvwxmdbIyvIY5l4X/Y1vb2atASaU7faOHjoIji9g=', NULL, NULL, '2026-12-29 22:30:46.351619+00');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-29 22:30:45.476188+00', 'admin', 'admin', 'product.put', 'MUG', 'on hand: 100');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-29 22:30:45.774376+00', 'admin', 'admin', 'product.put', 'TEA', 'on hand: 100');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-29 22:30:45.854015+00', 'admin', 'admin', 'product.put', 'TEAPOT', 'on hand: 100');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-29 22:30:45.925905+00', 'admin', 'admin', 'product.put', 'POSTER', 'on hand: untracked');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-29 22:30:46.019242+00', 'admin', 'admin', 'product.put', 'LAMP', 'on hand: untracked');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-29 22:30:46.145348+00', 'admin', 'admin', 'stock.adjust', 'MUG', '-10: Broken');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-29 22:30:46.38728+00', 'admin', 'admin', 'webhook.create', '01a2c3ed-6b3b-7435-af75-9d8deafa591f', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-29 22:30:49.033761+00', 'admin', 'admin', 'product.put', 'LAMP', 'on hand: 100');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-29 22:31:37.264344+00', 'admin', 'admin', 'sms.change_template', 'delivered', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-29 22:31:45.483497+00', 'admin', 'admin', 'order.cancel', '01a2c3ee-3a24-72c7-9bb9-6326cb80ef8d', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-29 22:31:46.058041+00', 'admin', 'admin', 'order.cancel', '01a2c3ee-3427-765f-931e-1650e64ed190', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-29 22:31:46.482873+00', 'admin', 'admin', 'order.correct', '01a2c3ee-36a1-7329-bc79-2727a1ba27cb', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-29 22:31:47.836952+00', 'admin', 'admin', 'customer.erase', 'orders', '1 erased');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-29 22:31:48.027955+00', 'admin', 'admin', 'sale.create', '01a2c3ee-5c35-77c8-9f35-c9a332ccf22d', '3 of TEAPOT');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-29 22:31:53.467086+00', 'admin', 'admin', 'queue.change', 'waybill.sms', 'paused');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (16, '2026-12-29 22:31:53.708056+00', 'admin', 'admin', 'queue.change', 'waybill.webhooks.01a2c3ed-6b3b-7435-af75-9d8deafa591f', 'paused');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (17, '2026-12-29 22:31:53.823482+00', 'admin', 'admin', 'sms.opt_out', 'number ending in 125', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (18, '2026-12-29 22:31:54.318477+00', 'admin', 'admin', 'campaign.start', '01a2c3ee-74c2-76fa-a362-9739ba475936', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (19, '2026-12-29 22:31:54.476731+00', 'admin', 'admin', 'queue.change', 'waybill.campaigns', 'paused');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (20, '2026-12-29 22:31:55.309304+00', 'admin', 'admin', 'queue.change', 'waybill.holds', 'paused');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (21, '2026-12-29 22:31:55.990123+00', 'admin', 'admin', 'order.cancel', '01a2c3ee-3acb-75e9-baa4-542ad2ec0866', NULL);
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (22, '2026-12-29 22:31:56.32722+00', 'admin', 'admin', 'import.start', '01a2c3ee-7c8f-7294-9d74-7ecf97118241', 'orders.csv');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (23, '2026-12-29 22:31:58.122069+00', 'admin', 'admin', 'import.start', '01a2c3ee-83a0-74e0-83b3-ee66263fe2b1', 'orders.csv');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (24, '2026-12-29 22:31:58.484273+00', 'admin', 'admin', 'queue.change', 'waybill.imports', 'paused');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (25, '2026-12-29 22:31:58.667533+00', 'admin', 'admin', 'import.start', '01a2c3ee-85b9-72c0-b606-116c4b61b708', 'orders.csv');
INSERT INTO service_kit.audit OVERRIDING SYSTEM VALUE VALUES (26, '2026-12-29 22:32:02.532555+00', 'admin', 'admin', 'order.cancel', '01a2c3ee-75bb-77dc-9df2-3d524d46e856', NULL);
INSERT INTO service_kit.flyway_schema_history VALUES (0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"service_kit"', NULL, 'waybill', '2026-12-29 22:30:15.927754', 0, true);
INSERT INTO service_kit.flyway_schema_history VALUES (1, '1', 'audit', 'SQL', 'V1__audit.sql', -843964047, 'waybill', '2026-12-29 22:30:16.06778', 57, true);
INSERT INTO service_kit.flyway_schema_history VALUES (2, '2', 'minute counts', 'SQL', 'V2__minute_counts.sql', -73646439, 'waybill', '2026-12-29 22:30:16.283413', 32, true);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:30:00+00', 'placed', 3, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:30:00+00', 'labelled', 3, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:30:00+00', 'time_to_label', 3, 3600, 1347);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:30:00+00', 'delivered', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:30:00+00', 'shipped', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'attention_needed', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'out_for_delivery', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'lost', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'returned', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'cancelled', 2, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'corrected', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'erased', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'delivered', 3, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'shipped', 8, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'labelled', 19, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'time_to_label', 19, 59333, 8743);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'cancel_requested', 2, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:31:00+00', 'placed', 26, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:32:00+00', 'cancel_requested', 1, 0, 0);
INSERT INTO service_kit.minute_counts VALUES ('2026-12-29 22:32:00+00', 'placed', 2, 0, 0);
SELECT pg_catalog.setval('messaging.job_ids', 17, true);
SELECT pg_catalog.setval('messaging.outbox_id_seq', 79, true);
SELECT pg_catalog.setval('messaging.parked_messages_id_seq', 1, true);
SELECT pg_catalog.setval('public.timeline_id_seq', 47, true);
SELECT pg_catalog.setval('public.webhook_attempts_id_seq', 5, true);
SELECT pg_catalog.setval('service_kit.audit_id_seq', 26, true);
ALTER TABLE ONLY messaging.failed_jobs
    ADD CONSTRAINT failed_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY messaging.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY messaging.job_queues
    ADD CONSTRAINT job_queues_pkey PRIMARY KEY (name);
ALTER TABLE ONLY messaging.job_starts
    ADD CONSTRAINT job_starts_pkey PRIMARY KEY (queue, at);
ALTER TABLE ONLY messaging.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id) WITH (fillfactor='45');
ALTER TABLE ONLY messaging.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY messaging.parked_messages
    ADD CONSTRAINT parked_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY messaging.parked_messages
    ADD CONSTRAINT parked_messages_source_digest_key UNIQUE (source, digest);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (client, key, item);
ALTER TABLE ONLY public.import_dry_run_stock
    ADD CONSTRAINT import_dry_run_stock_pkey PRIMARY KEY (import_id, sku);
ALTER TABLE ONLY public.import_problems
    ADD CONSTRAINT import_problems_pkey PRIMARY KEY (import_id, row_number);
ALTER TABLE ONLY public.import_rows
    ADD CONSTRAINT import_rows_pkey PRIMARY KEY (import_id, item, row_number);
ALTER TABLE ONLY public.import_uploads
    ADD CONSTRAINT import_uploads_pkey PRIMARY KEY (import_id, part);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.order_search
    ADD CONSTRAINT order_search_pkey PRIMARY KEY (order_id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (sku);
ALTER TABLE ONLY public.sale_entries
    ADD CONSTRAINT sale_entries_pkey PRIMARY KEY (sale_id, buyer_id);
ALTER TABLE ONLY public.sale_entries
    ADD CONSTRAINT sale_entries_sale_id_position_key UNIQUE (sale_id, "position");
ALTER TABLE ONLY public.sales
    ADD CONSTRAINT sales_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sms_campaigns
    ADD CONSTRAINT sms_campaigns_name_key UNIQUE (name);
ALTER TABLE ONLY public.sms_campaigns
    ADD CONSTRAINT sms_campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sms_messages
    ADD CONSTRAINT sms_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sms_opt_outs
    ADD CONSTRAINT sms_opt_outs_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.sms_templates
    ADD CONSTRAINT sms_templates_pkey PRIMARY KEY (event);
ALTER TABLE ONLY public.stock
    ADD CONSTRAINT stock_pkey PRIMARY KEY (sku);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (order_id, id);
ALTER TABLE ONLY public.webhook_attempts
    ADD CONSTRAINT webhook_attempts_pkey PRIMARY KEY (delivery_id, id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id);
ALTER TABLE ONLY service_kit.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY service_kit.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY service_kit.minute_counts
    ADD CONSTRAINT minute_counts_pkey PRIMARY KEY (minute, name);
CREATE INDEX failed_jobs_by_age ON messaging.failed_jobs USING btree (failed_at);
CREATE INDEX failed_jobs_by_queue ON messaging.failed_jobs USING btree (queue, id);
CREATE INDEX flyway_schema_history_s_idx ON messaging.flyway_schema_history USING btree (success);
CREATE UNIQUE INDEX jobs_dedupe_key ON messaging.jobs USING btree (queue, dedupe_key) WHERE (dedupe_key IS NOT NULL);
CREATE INDEX jobs_leased ON messaging.jobs USING btree (queue, leased_until) WHERE (leased_until IS NOT NULL);
CREATE INDEX jobs_waiting ON messaging.jobs USING btree (queue, priority, run_at, id) WHERE (leased_until IS NULL);
CREATE INDEX parked_messages_by_cause ON messaging.parked_messages USING btree (cause, id);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX order_search_by_trigram ON public.order_search USING gin (words public.gin_trgm_ops);
CREATE UNIQUE INDEX orders_by_reference ON public.orders USING btree (reference) WHERE (reference IS NOT NULL);
CREATE INDEX orders_by_status ON public.orders USING btree (status, id);
CREATE INDEX orders_by_tracking_code ON public.orders USING btree (tracking_code) WHERE (tracking_code IS NOT NULL);
CREATE INDEX orders_to_ask_about ON public.orders USING btree (ask_at) WHERE (ask_at IS NOT NULL);
CREATE INDEX overdue_orders ON public.orders USING btree (id) WHERE overdue;
CREATE INDEX sales_not_closed ON public.sales USING btree (id) WHERE (closed_at IS NULL);
CREATE INDEX sms_by_campaign ON public.sms_messages USING btree (campaign_id, status, due_at) WHERE (campaign_id IS NOT NULL);
CREATE INDEX sms_for_a_person ON public.sms_messages USING btree (status, id) WHERE (status = ANY (ARRAY['failed'::text, 'unknown'::text]));
CREATE UNIQUE INDEX sms_once_for_each_event ON public.sms_messages USING btree (order_id, event);
CREATE UNIQUE INDEX sms_once_for_each_number ON public.sms_messages USING btree (number, campaign_id);
CREATE INDEX webhook_deliveries_by_endpoint ON public.webhook_deliveries USING btree (endpoint_id, id);
CREATE INDEX webhook_deliveries_undelivered ON public.webhook_deliveries USING btree (endpoint_id, status, id) WHERE (status <> 'delivered'::text);
CREATE INDEX audit_by_subject ON service_kit.audit USING btree (subject, id);
CREATE INDEX flyway_schema_history_s_idx ON service_kit.flyway_schema_history USING btree (success);
ALTER TABLE ONLY public.import_problems
    ADD CONSTRAINT import_problems_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sale_entries
    ADD CONSTRAINT sale_entries_sale_id_fkey FOREIGN KEY (sale_id) REFERENCES public.sales(id);
ALTER TABLE ONLY public.sms_messages
    ADD CONSTRAINT sms_messages_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.sms_campaigns(id);
ALTER TABLE ONLY public.webhook_attempts
    ADD CONSTRAINT webhook_attempts_delivery_id_fkey FOREIGN KEY (delivery_id) REFERENCES public.webhook_deliveries(id) ON DELETE CASCADE;
