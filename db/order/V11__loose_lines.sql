-- The names and streets of a file's lines that have no reference. It holds rows only while their import runs.
create table import_loose_lines (
    import_id  uuid    not null,
    clue       text collate "C" not null,
    row_number integer not null,
    primary key (import_id, clue)
);

-- A file that was read in part starts again from its upload, since more of its columns are staged from here on.
with restarted as (update imports set phase = 'queued', rows = 0 where phase = 'reading' returning id)
delete from import_rows where import_id in (select id from restarted);
