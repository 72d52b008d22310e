-- Erasure finds the replies that are an order, to rewrite them.
create index idempotency_keys_by_order on service_kit.idempotency_keys (order_id) where order_id is not null;
