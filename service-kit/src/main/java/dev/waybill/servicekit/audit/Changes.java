package dev.waybill.servicekit.audit;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.audit.AuditChange;
import dev.waybill.contracts.audit.AuditChange.Withheld;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * What differs between two states of a record, in the shop's words. Only the values that are named here are looked at,
 * so a field that is added later, such as a secret, never reaches the log by itself.
 *
 * <pre>{@code
 * Changes.between(before, after).of("Name", Box::name).of("Weight", box -> box.grams() + " g")
 * }</pre>
 */
public final class Changes<T> {

    private static final int MOST = 50;
    private static final int LONGEST_VALUE = 2000;

    /** As a change is stored. */
    record Stored(
            String what,
            @Nullable String from,
            @Nullable String to,
            @Nullable Withheld withheld,
            boolean personal) {

        AuditChange toContract() {
            return new AuditChange(what, from, to, withheld);
        }
    }

    private final @Nullable T before;
    private final @Nullable T after;
    private final List<Stored> found = new ArrayList<>();

    private Changes(@Nullable T before, @Nullable T after) {
        this.before = before;
        this.after = after;
    }

    /** What was just made has no before, and what was deleted no after. Neither may be changed in place meanwhile. */
    public static <T> Changes<T> between(@Nullable T before, @Nullable T after) {
        return new Changes<>(before, after);
    }

    /** To start from where only secrets change. */
    public static Changes<Object> none() {
        return between(null, null);
    }

    /** A single value. */
    public static Changes<Object> one(String what, @Nullable Object from, @Nullable Object to) {
        return Changes.<Object>between(from, to).of(what, value -> value);
    }

    /** A boolean reads as yes or no, an enum as words, and a collection as a list. */
    public Changes<T> of(String what, Function<? super T, ? extends @Nullable Object> value) {
        return compare(what, value, false);
    }

    /** A customer's detail. It is erased with the entry's subject, which must be the id of an order or a shipment. */
    public Changes<T> personal(String what, Function<? super T, ? extends @Nullable Object> value) {
        return compare(what, value, true);
    }

    /** Says that a secret was replaced. It takes no value, so none can be stored. */
    public Changes<T> secret(String what, boolean replaced) {
        if (replaced) {
            found.add(new Stored(what, null, null, Withheld.SECRET, false));
        }
        return this;
    }

    List<Stored> stored() {
        if (found.size() <= MOST) {
            return found;
        }
        List<Stored> first = new ArrayList<>(found.subList(0, MOST));
        first.add(new Stored("Further changes", null, String.valueOf(found.size() - MOST), null, false));
        return first;
    }

    private Changes<T> compare(String what, Function<? super T, ? extends @Nullable Object> value, boolean personal) {
        String from = before == null ? null : wordsFor(value.apply(before));
        String to = after == null ? null : wordsFor(value.apply(after));
        if (!Objects.equals(from, to)) {
            found.add(new Stored(what, shortened(from), shortened(to), null, personal));
        }
        return this;
    }

    private static @Nullable String wordsFor(@Nullable Object value) {
        String words;
        if (value instanceof Boolean yes) {
            words = yes ? "Yes" : "No";
        } else if (value instanceof WireName name) {
            words = StringUtils.capitalize(name.wireName().replace('_', ' '));
        } else if (value instanceof Collection<?> values) {
            words = values.stream()
                    .map(Changes::wordsFor)
                    .filter(Objects::nonNull)
                    .collect(joining(", "));
        } else {
            words = Objects.toString(value, "");
        }
        return words.isEmpty() ? null : words;
    }

    private static @Nullable String shortened(@Nullable String words) {
        return words == null || words.codePointCount(0, words.length()) <= LONGEST_VALUE
                ? words
                : words.substring(0, words.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
    }
}
