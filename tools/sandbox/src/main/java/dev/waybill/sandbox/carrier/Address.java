package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * An address as the carrier keeps it.
 *
 * @param verified whether the client asked for it to be verified
 */
record Address(String id, Map<String, String> fields, boolean verified, Instant at) {

    static final List<String> FIELDS =
            List.of("name", "company", "street1", "street2", "city", "state", "zip", "country", "phone", "email");

    static Address of(JsonNode json, boolean verified) {
        var fields = new HashMap<>(Map.of("country", "US"));
        FIELDS.stream()
                .filter(json::hasNonNull)
                .forEach(name -> fields.put(name, json.get(name).asString()));
        return new Address(Ids.random("adr_"), fields, verified, Instant.now());
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    Fate fate() {
        return field("street1").isBlank() || field("city").isBlank() ? Fate.REFUSED : Fate.of(field("street1"));
    }
}
