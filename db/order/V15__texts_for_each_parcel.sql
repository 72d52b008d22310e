alter table sms_messages add parcel integer; -- null where the order's only parcel is its first

drop index sms_once_for_each_event;
create unique index sms_once_for_each_step on sms_messages (order_id, event, coalesce(parcel, 1));

-- Erasure finds a customer's copies by their orders.
create index webhook_deliveries_by_order on webhook_deliveries (order_id) where order_id is not null;
create index sale_entries_by_order on sale_entries (order_id) where order_id is not null;
