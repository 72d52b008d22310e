-- An erasure finds an order by the digits of its phone number, so those of other scripts are indexed as 0 to 9:
-- full-width, Arabic, Persian, Devanagari, Bengali and Thai.
update order_search
set words = words || E'\n' || regexp_replace(
    translate(customer ->> 'phone',
              '０１２３４５６７８９' || '٠١٢٣٤٥٦٧٨٩' || '۰۱۲۳۴۵۶۷۸۹' || '०१२३४५६७८९' || '০১২৩৪৫৬৭৮৯' || '๐๑๒๓๔๕๖๗๘๙',
              repeat('0123456789', 6)),
    '[^0-9]', '', 'g')
from orders
where orders.id = order_id and octet_length(customer ->> 'phone') > length(customer ->> 'phone');
