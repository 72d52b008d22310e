-- Apart from the accounts, of which delivery holds a copy. One counts only while its version is its account's: after
-- a restore, delivery may know of a later one.
create table passwords (
    name    text    primary key check (name = lower(name)),
    version bigint  not null,
    bcrypt  text    not null,
    chosen  boolean not null -- by its owner, and not made for the first log-in
);
