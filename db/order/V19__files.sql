alter table imports
    add column cash_on_delivery boolean not null default false,
    add column sheet            text,    -- the one that was asked for, and then the one that was read
    add column staged_as        integer; -- a digest of the header under which its rows are being staged

alter table import_problems add column order_id uuid; -- an order that is open here, and cancelled in the file

-- What is kept of a file for a person to look at, for a week. It may be anybody's, so every erasure removes it.
create table import_excerpts (
    import_id  uuid primary key references imports on delete cascade,
    titles     text not null, -- JSON, as are the next two
    first_rows text,
    sample     text
);

create table import_rejected_rows (
    import_id  uuid    not null references import_excerpts on delete cascade,
    row_number integer not null,
    spills     boolean not null,
    cells      text    not null, -- as in import_rows
    primary key (import_id, row_number)
);

create table column_matches (
    name      text primary key,
    version   bigint not null,
    signature text   not null unique, -- of the header's columns, in any order
    body      text   not null         -- JSON
);
