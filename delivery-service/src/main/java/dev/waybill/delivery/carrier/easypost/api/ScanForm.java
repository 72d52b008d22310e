package dev.waybill.delivery.carrier.easypost.api;

import static java.util.stream.Collectors.toSet;

import dev.waybill.delivery.shipment.Label;
import java.net.URI;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * EasyPost's manifest.
 *
 * @param file null until it is made
 * @param failure why it was not made, if so
 */
public record ScanForm(
        String id,
        Set<String> trackingCodes,
        @Nullable URI file,
        @Nullable String failure) {

    public static ScanForm of(JsonNode json) {
        String url = json.path("form_url").stringValue("");
        return new ScanForm(
                json.required("id").stringValue(),
                json.path("tracking_codes").values().stream()
                        .map(code -> Label.codeAsTyped(code.stringValue("")))
                        .collect(toSet()),
                url.isEmpty() ? null : URI.create(url),
                json.path("status").stringValue("").equals("failed")
                        ? CarrierText.clean(json.path("message").stringValue(""))
                        : null);
    }
}
