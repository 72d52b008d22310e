-- A change with "personal": true loses its values when the entry's subject is erased.
alter table service_kit.audit
    add column subject_name text,
    add column changes jsonb;

create index audit_by_kind on service_kit.audit (split_part(action, '.', 1), id);
create index audit_by_actor on service_kit.audit (lower(actor), id);
create index audit_by_time on service_kit.audit using brin (at);
