-- An instance holds the setup in memory, and asks here whether that is still the stored one.
create table setup_revision (
    only_row boolean primary key default true check (only_row),
    revision uuid    not null default gen_random_uuid() -- not a count, which a restore would rewind
);

insert into setup_revision default values;

create function revise_setup() returns trigger language plpgsql as $$
begin
    update setup_revision set revision = default;
    return null;
end $$;

create trigger revise after insert or update or delete or truncate on boxes execute function revise_setup();
create trigger revise after insert or update or delete or truncate on shipping_methods execute function revise_setup();
create trigger revise after insert or update or delete or truncate on ship_from execute function revise_setup();
create trigger revise after insert or update or delete or truncate on carrier_account execute function revise_setup();
