package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.carrier.Address.Objection;
import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Verification;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the addresses of requests, and verifies those for which that is asked. */
final class Addresses {

    private static final Pattern MISSPELT = Pattern.compile("Mian(?= St)", Pattern.CASE_INSENSITIVE);

    private final Map<String, Address> stored = new ConcurrentHashMap<>();
    private final Controls controls;

    Addresses(Controls controls) {
        this.controls = controls;
    }

    Address store(Address address) {
        stored.put(address.id(), address);
        return address;
    }

    Address read(JsonNode json, JsonNode options) {
        if (json.hasNonNull("id")) {
            return Optional.ofNullable(stored.get(json.path("id").asString())).orElseThrow(Carrier::notFound);
        }
        var address = Address.of(json);
        boolean strict = isSet(options.path("verify_strict"));
        if (!strict && !isSet(options.path("verify"))) {
            return address;
        }
        var objection = objectionTo(address);
        if (strict && objection != null) {
            var code = objection.code().startsWith("E.") ? "ADDRESS.VERIFY.FAILURE" : objection.code();
            throw EasyPostErrors.of(422, code, "Unable to verify address.", ShipmentJson.objection(objection));
        }
        return address.verifiedWith(objection);
    }

    private @Nullable Objection objectionTo(Address address) {
        var state = controls.currentVerification();
        if (state == Verification.UPSTREAM_UNAVAILABLE) {
            throw EasyPostErrors.refusal(
                    "ADDRESS.VERIFY.UPSTREAM_UNAVAILABLE", "The verification service is not answering.");
        }
        if (state == Verification.UNAVAILABLE) {
            return new Objection("ADDRESS.VERIFY.UNAVAILABLE", "address", "Verification is not available", null);
        }
        if (state == Verification.DOMESTIC_ONLY && !Borders.isServedByUsps(address)) {
            return new Objection(
                    "ADDRESS.VERIFY.INTL_NOT_ENABLED", "address", "International verification is not enabled", null);
        }
        var typo = MISSPELT.matcher(address.field("street1"));
        if (typo.find()) {
            return new Objection("E.STREET.INVALID", "street1", "Street is invalid", typo.replaceFirst("Main"));
        }
        return address.fate() == Fate.REFUSED
                ? new Objection("E.ADDRESS.NOT_FOUND", "address", "Address not found", null)
                : null;
    }

    /** A verification is asked for with {@code true} or with a list of its kinds. */
    private static boolean isSet(JsonNode option) {
        return option.asBoolean(false) || !option.isEmpty();
    }
}
