alter table sms_templates add version bigint not null default 1;
alter table webhook_endpoints add version bigint not null default 1;

alter table sms_opt_outs add source text check (source in ('customer', 'shop')); -- null: it was not recorded

-- The provider's ids of the tries that it took and then dropped, for a fault of the account.
alter table sms_messages add dropped_ids text[] not null default '{}';

create index sms_with_a_job on sms_messages (event) where status in ('queued', 'sending');

-- Only for a new shop: the link can cost a second segment.
update sms_templates
set text = 'Your order {reference} has shipped. Tracking code: {trackingCode}. {trackingUrl} Reply STOP to opt out.'
where text = 'Your order {reference} has shipped. Tracking code: {trackingCode}. Reply STOP to opt out.'
  and not exists (select from orders);
