-- Of the buyers in "ordered", those whose whole order is cancelled.
alter table sales add cancelled_orders bigint not null default 0;

update sales
set cancelled_orders = (
    select count(*) from sale_entries join order_states using (order_id)
    where sale_id = sales.id and order_states.status = 'cancelled')
where cancelled > 0;
