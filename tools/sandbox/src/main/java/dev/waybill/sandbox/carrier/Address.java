package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An address as the carrier keeps it.
 *
 * @param verified whether the client asked for it to be verified
 * @param objection why it did not pass
 */
record Address(
        String id,
        Map<String, String> fields,
        boolean verified,
        @Nullable Objection objection,
        Instant at) {

    static final List<String> FIELDS =
            List.of("name", "company", "street1", "street2", "city", "state", "zip", "country", "phone", "email");

    record Objection(
            String code,
            String field,
            String message,
            @Nullable String suggestion) {}

    static Address of(JsonNode json) {
        var fields = new HashMap<>(Map.of("country", "US"));
        FIELDS.stream()
                .filter(json::hasNonNull)
                .forEach(name -> fields.put(name, json.get(name).asString()));
        return new Address(Ids.random("adr_"), fields, false, null, Instant.now());
    }

    Address verifiedWith(@Nullable Objection found) {
        return new Address(id, fields, true, found, at);
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    /** A field as a code is compared. */
    String code(String name) {
        return field(name).strip().toUpperCase(Locale.ROOT);
    }

    boolean isOn(String street) {
        return code("street1").contains(street.toUpperCase(Locale.ROOT));
    }

    /** Abroad, some countries have no towns. */
    Fate fate() {
        boolean incomplete = field("street1").isBlank() || (field("city").isBlank() && Borders.isServedByUsps(this));
        return incomplete ? Fate.REFUSED : Fate.of(field("street1"));
    }

    List<String> lines() {
        var town = String.join(" ", field("city"), field("state"), field("zip")).strip();
        return Stream.of(field("name"), field("company"), field("street1"), field("street2"), town, field("country"))
                .filter(line -> !line.isBlank())
                .toList();
    }
}
