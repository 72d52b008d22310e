-- What the addresses of the customers' pages are made with.
create table tracking_key (
    only_row boolean primary key default true check (only_row),
    key      bytea   not null
);

-- The order service has yet to hear those addresses. Its next comparison finds these versions, and asks.
update shipments set version = version + 1 where status not in ('delivered', 'returned', 'lost', 'voided');
