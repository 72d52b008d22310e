-- The keys are in service_kit.idempotency_keys. That schema is migrated first and takes this table over if it exists,
-- so only a new database still has one here, and it is empty.
drop table if exists idempotency_keys;
