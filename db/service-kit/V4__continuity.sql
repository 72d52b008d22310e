-- What this database was when it last ran. A restored copy brings the row along, and no longer fits it.

-- Cheap enough to ask before every change. Whatever replaces the data changes it, and so does any restart.
create function service_kit.mark() returns text language plpgsql stable as $$
begin
    return concat_ws(' ', extract(epoch from pg_postmaster_start_time()),
                     (select oid from pg_database where datname = current_database()),
                     'service_kit.continuity'::regclass::oid);
end $$;

-- Outlasts a restart, but not pg_restore, a copy of a template, recovery from an archive, or a standby's promotion.
-- A hosted server may withhold the first two parts.
create function service_kit.identity() returns jsonb language plpgsql as $$
declare
    system   text;
    timeline text;
begin
    begin
        system := (select system_identifier from pg_control_system());
    exception when insufficient_privilege or feature_not_supported or undefined_function then
        null;
    end;
    begin
        timeline := left(pg_walfile_name(pg_current_wal_lsn()), 8);
    exception when insufficient_privilege or feature_not_supported or undefined_function
                   or object_not_in_prerequisite_state then
        null;
    end;
    return jsonb_strip_nulls(jsonb_build_object(
        'system', system,
        'timeline', timeline,
        'database', (select oid from pg_database where datname = current_database()),
        'table', 'service_kit.continuity'::regclass::oid));
end $$;

create table service_kit.continuity (
    only_row     boolean     primary key default true check (only_row),
    installation text        not null default left(gen_random_uuid()::text, 8),
    mark         text        not null,
    identity     jsonb       not null,
    alive_at     timestamptz not null default now(), -- no later than any backup that holds it
    gap_from     timestamptz,                        -- set while something after this time may be missing
    gap_until    timestamptz not null default now(), -- when the last gap was noticed
    restored     boolean     not null default false, -- whether the open gap is known to be a restore
    restored_at  timestamptz,                        -- when the last restore was noticed
    check (gap_from is not null or not restored)
);

insert into service_kit.continuity (mark, identity) values (service_kit.mark(), service_kit.identity());
