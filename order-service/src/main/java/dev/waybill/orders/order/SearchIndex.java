package dev.waybill.orders.order;

import static dev.waybill.orders.phone.PhoneNumbers.digitsOf;

import dev.waybill.contracts.Customer;
import dev.waybill.servicekit.commit.Columns;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The words by which an order is found. They are folded here, so that search does not depend on the database's locale. */
@Repository
public class SearchIndex {

    private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");
    private static final Pattern PHONE_NUMBER = Pattern.compile("\\+?[0-9 ()./-]*[0-9]{3}[0-9 ()./-]*");

    private final JdbcClient db;

    SearchIndex(JdbcClient db) {
        this.db = db;
    }

    void put(List<Order> orders) {
        if (orders.isEmpty()) {
            return;
        }
        db.sql("""
                insert into order_search (order_id, words) select * from unnest(?::uuid[], ?::text[])
                on conflict (order_id) do update set words = excluded.words
                """)
                .params(Columns.of(orders)
                        .and(Order::id)
                        .and(SearchIndex::wordsOf)
                        .arrays())
                .update();
    }

    /** How to reach the customer of an order, and the country by which their number is read. */
    public record Contact(
            UUID orderId, @Nullable String email, @Nullable String phone, String country) {}

    /** Of the orders that hold the text anywhere in their words. */
    public List<Contact> contactsWith(String text) {
        return db.sql("""
                select order_id, customer ->> 'email' as email, customer ->> 'phone' as phone,
                       ship_to ->> 'country' as country
                from order_search join orders on id = order_id
                where words like ?
                """).param(containing(text)).query(Contact.class).list();
    }

    /** A {@code like} pattern for the text anywhere in the words. */
    static String containing(String text) {
        return "%" + fold(text).replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_") + "%";
    }

    /** A second pattern if the text may be a phone number, which people group in many ways. */
    static Optional<String> containingPhone(String text) {
        return PHONE_NUMBER.matcher(text).matches() ? Optional.of(containing(digitsOf(text))) : Optional.empty();
    }

    private static String wordsOf(Order order) {
        Customer customer = order.terms().customer();
        String phone = customer.phone() == null ? null : digitsOf(customer.phone());
        return fold(Stream.of(
                        order.terms().reference(),
                        customer.name(),
                        order.planning().shipTo().name(),
                        customer.email(),
                        phone)
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining("\n")));
    }

    private static String fold(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
