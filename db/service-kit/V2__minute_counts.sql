create table service_kit.minute_counts (
    minute   timestamptz not null,
    name     text        not null,
    count    bigint      not null,
    total_ms bigint      not null,
    max_ms   bigint      not null,
    primary key (minute, name)
);
