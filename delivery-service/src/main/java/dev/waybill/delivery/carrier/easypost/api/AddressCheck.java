package dev.waybill.delivery.carrier.easypost.api;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.customs.Regions;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What EasyPost's verification made of an address.
 *
 * @param fields the address as EasyPost would write it, by its names for the fields
 */
public record AddressCheck(Verdict verdict, String said, Map<String, String> fields) {

    private static final List<String> FIELDS = List.of("street1", "street2", "city", "state", "zip");

    /** The last two say nothing about the address. */
    public enum Verdict {
        PASSED,
        REFUSED,
        UNAVAILABLE,
        NOT_OFFERED;

        public static Verdict ofCode(String code) {
            if (code.endsWith("UNAVAILABLE") || code.endsWith("TIMED_OUT")) {
                return UNAVAILABLE;
            }
            return code.endsWith("INTL_NOT_ENABLED") || code.endsWith("COUNTRY.UNSUPPORTED") ? NOT_OFFERED : REFUSED;
        }
    }

    public static AddressCheck of(JsonNode address) {
        JsonNode check = address.at("/verifications/delivery");
        if (check.path("success").booleanValue(true)) {
            return new AddressCheck(Verdict.PASSED, "", Map.of());
        }
        Map<String, String> fields = new HashMap<>();
        FIELDS.forEach(
                field -> fields.put(field, CarrierText.clean(address.path(field).stringValue(""))));
        Collection<JsonNode> errors = check.path("errors").values();
        for (JsonNode error : errors) {
            String suggestion = CarrierText.orNull(error.path("suggestion").stringValue(null));
            if (suggestion != null) {
                fields.replace(error.path("field").stringValue(""), suggestion);
            }
        }
        Verdict verdict = errors.stream()
                .map(error -> Verdict.ofCode(error.path("code").stringValue("")))
                .min(Comparator.naturalOrder())
                .orElse(Verdict.REFUSED);
        return new AddressCheck(verdict, CarrierText.messagesIn(check.path("errors")), fields);
    }

    /** Null unless it differs from what was written by more than its case. */
    public @Nullable Address suggestionFor(Address written) {
        String street = field("street1");
        if (street == null) {
            return null;
        }
        var suggested = new Address(
                written.name(),
                street,
                field("street2"),
                requireNonNullElse(field("city"), requireNonNullElse(written.city(), "")),
                field("state"),
                field("zip"),
                written.country(),
                written.company(),
                written.phone());
        return placeOf(suggested).equalsIgnoreCase(placeOf(written)) ? null : suggested;
    }

    private @Nullable String field(String name) {
        return CarrierText.orNull(fields.get(name));
    }

    private static String placeOf(Address address) {
        return Stream.of(
                        address.street1(),
                        address.street2(),
                        address.city(),
                        Regions.codeOf(address),
                        address.postcode())
                .map(part -> part == null ? "" : part.strip())
                .collect(joining("\n"));
    }
}
