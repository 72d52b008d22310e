create table messaging.job_queues (
    name                 text collate "C" primary key,
    paused               boolean not null default false,
    -- A hold is a pause that a handler asked for, and that ends by itself.
    held_until           timestamptz,
    hold_reason          text,
    -- A worker declares the defaults at every start. What an operator has chosen outranks them, and stays.
    default_max_attempts integer not null default 10,
    default_rate_max     integer,
    default_rate_per_ms  bigint,
    chosen_max_attempts  integer,
    chosen_rate_max      integer,
    chosen_rate_per_ms   bigint,
    max_attempts         integer generated always as (coalesce(chosen_max_attempts, default_max_attempts)) stored,
    rate_max             integer generated always as (coalesce(chosen_rate_max, default_rate_max)) stored,
    rate_per_ms          bigint generated always as (coalesce(chosen_rate_per_ms, default_rate_per_ms)) stored,
    check ((default_rate_max is null) = (default_rate_per_ms is null)),
    check ((chosen_rate_max is null) = (chosen_rate_per_ms is null))
);

create sequence messaging.job_ids;

-- Jobs that wait or run. A completed job is deleted, and one that has failed for good moves to failed_jobs.
-- There is no foreign key to the queue: it would make every transaction that adds a job lock the same row.
create table messaging.jobs (
    -- A lease adds a second entry for the id. With room left for it, no page of the index has to be split.
    id           bigint primary key with (fillfactor = 45),
    run_at       timestamptz not null,
    created_at   timestamptz not null default statement_timestamp(),
    token        bigint,
    leased_until timestamptz,
    -- Set when the job's key is added again while it runs: the job then starts over instead of ending.
    again_at     timestamptz,
    attempt      integer     not null default 0,
    priority     integer     not null,
    queue        text collate "C" not null,
    dedupe_key   text collate "C",
    payload      text        not null,
    traceparent  text,
    errors       text[],
    error_times  timestamptz[],
    check ((token is null) = (leased_until is null))
) with (
    autovacuum_vacuum_scale_factor = 0.01,
    autovacuum_vacuum_threshold = 5000,
    autovacuum_vacuum_cost_delay = 0,
    -- Claims walk over dead index entries, so the indexes are cleaned however few of the rows are dead.
    vacuum_index_cleanup = on,
    -- Giving pages back needs a lock that stalls claims, and the next spike would ask for them again.
    vacuum_truncate = off
);

create index jobs_waiting on messaging.jobs (queue, priority, run_at, id) where leased_until is null;
create index jobs_leased on messaging.jobs (queue, leased_until) where leased_until is not null;
create unique index jobs_dedupe_key on messaging.jobs (queue, dedupe_key) where dedupe_key is not null;

create table messaging.failed_jobs (
    id          bigint primary key,
    run_at      timestamptz   not null,
    created_at  timestamptz   not null,
    failed_at   timestamptz   not null default clock_timestamp(),
    attempt     integer       not null,
    priority    integer       not null,
    queue       text collate "C" not null,
    dedupe_key  text collate "C",
    payload     text          not null,
    traceparent text,
    errors      text[]        not null,
    error_times timestamptz[] not null,
    -- The last error without what differs from job to job.
    cause       text          not null
);

create index failed_jobs_by_queue on messaging.failed_jobs (queue, id);
create index failed_jobs_by_age on messaging.failed_jobs (failed_at);

-- One row for each claim on a rate-limited queue. With running totals, two rows tell how many jobs a window holds.
create table messaging.job_starts (
    queue        text collate "C" not null,
    at           timestamptz not null,
    total_before bigint      not null,
    total_after  bigint      not null,
    primary key (queue, at)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
