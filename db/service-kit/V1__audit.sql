create table service_kit.audit (
    id       bigint generated always as identity primary key,
    at       timestamptz not null default clock_timestamp(),
    actor    text not null,
    key_name text not null,
    action   text not null,
    subject  text not null,
    detail   text
);

create index audit_by_subject on service_kit.audit (subject, id);
