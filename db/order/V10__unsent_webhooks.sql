-- The events that were forgotten, at the end of their retention, without having been delivered.
alter table webhook_endpoints
    add not_kept       bigint not null default 0,
    add not_kept_until timestamptz; -- when the newest of them happened
