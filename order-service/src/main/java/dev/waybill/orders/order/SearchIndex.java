package dev.waybill.orders.order;

import dev.waybill.orders.search.Findable;
import dev.waybill.orders.search.Folding;
import dev.waybill.orders.search.MergeEntries;
import dev.waybill.orders.search.OldIndex;
import dev.waybill.orders.search.Query;
import dev.waybill.orders.search.TrackingCodes;
import dev.waybill.servicekit.commit.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores and searches the {@link OrderWords}. */
@Repository
public class SearchIndex {

    private static final String SELECT = "select order_id from order_search where ";
    private static final String INSERT = """
            insert into order_search (order_id, words, terms)
            select id, words, array_to_tsvector(string_to_array(terms, ' '))
            from unnest(?::uuid[], ?::text[], ?::text[]) as given (id, words, terms)
            """;

    /** A query for {@code order_id}. A caller's text only ever travels as a parameter. */
    public record Matches(String sql, List<Object> params) {}

    /**
     * How to reach the people of an order or of one of its parcels, and the country by which their numbers are read.
     *
     * @param phoneNumber the customer's phone as it was read
     */
    public record Contact(
            UUID orderId,
            @Nullable String email,
            @Nullable String phone,
            @Nullable String phoneNumber,
            @Nullable String recipientPhone,
            String country) {}

    private final JdbcClient db;
    private final OldIndex old;
    private final TrackingCodes codes;
    private final MergeEntries merge;

    SearchIndex(JdbcClient db, OldIndex old, TrackingCodes codes, MergeEntries merge) {

        this.db = db;
        this.old = old;
        this.codes = codes;
        this.merge = merge;
    }

    void add(List<Order> placed) {
        write(INSERT, placed);
    }

    /** Follows what has changed of the locked orders. That takes no statement where a parcel has only moved. */
    void follow(List<Order> changed) {
        replace(changed.stream().filter(OrderWords::areOutdated).toList());
        codes.keep(changed.stream().flatMap(OrderWords::codesToKeep).toList());
    }

    /** The orders must be locked. */
    public void replace(List<Order> orders) {
        if (!orders.isEmpty()) {
            write(
                    INSERT + "on conflict (order_id) do update set words = excluded.words, terms = excluded.terms",
                    orders);
            codes.keepEarlier(old.remove(orders.stream().map(Order::id).toList()));
        }
    }

    public Matches matching(Query query) {
        if (query.words().isEmpty()) {
            return new Matches(SELECT + "false", List.of());
        }
        List<Object> params = new ArrayList<>();
        query.words().forEach(word -> params.addAll(List.of(word.like(), word.tsquery())));
        // Without a trigram every name is read. Apart, the terms are still found by the index.
        boolean apart = query.words().size() == 1 && !query.words().get(0).hasATrigram();
        String found = apart
                ? SELECT + "words like ? union all " + SELECT + "terms @@ ?::tsquery"
                : query.words().stream()
                        .map(word -> "(words like ? or terms @@ ?::tsquery)")
                        .collect(Collectors.joining(" and ", SELECT, ""));
        if (old.holdsAny()) {
            found += " union all select order_id from old_order_search where words like ? or words like ?";
            params.addAll(List.of(
                    OldIndex.like(query.typed()),
                    query.words().size() == 1 ? query.words().get(0).like() : ""));
        }
        UUID[] named = Stream.concat(codes.ordersWith(query).stream(), query.id().stream())
                .toArray(UUID[]::new);
        if (named.length > 0) {
            found += " union all select order_id from order_states where order_id = any (?)";
            params.add(named);
        }
        return new Matches(found, params);
    }

    /** Those whose email may be this one. Few letters are left of a short one, so its length counts too. */
    public List<Contact> contactsByEmail(String email) {
        return contactsWith(email, "length(customer ->> 'email') = length(:text)");
    }

    /** Those who may have a phone with these digits. */
    public List<Contact> contactsByDigits(String digits) {
        return contactsWith(digits, "true");
    }

    private List<Contact> contactsWith(String text, String condition) {
        return db.sql("""
                        select id as order_id, customer ->> 'email' as email, sent.phone, phone_number,
                               address ->> 'phone' as recipient_phone, address ->> 'country' as country
                        from orders, lateral (
                            select ship_to as address, customer ->> 'phone' as phone
                            union all
                            select (details -> 'shipTo')::jsonb, null from parcels
                            where parcels.order_id = orders.id and details -> 'shipTo' ->> 'phone' is not null) as sent
                        where id in (select order_id from order_search where words like :folded
                                     union all select order_id from old_order_search where words like :old) and
                        """ + condition)
                .param("folded", "%" + Folding.of(text) + "%")
                .param("old", OldIndex.like(text))
                .param("text", text)
                .query(Contact.class)
                .list();
    }

    private void write(String statement, List<Order> orders) {
        List<Findable> entries = orders.stream().map(OrderWords::of).toList();
        db.sql(statement)
                .params(Columns.of(orders).and(Order::id).arrays())
                .params(Columns.of(entries)
                        .and(Findable::words)
                        .and(Findable::terms)
                        .arrays())
                .update();
        merge.added(orders.size());
    }
}
