package dev.waybill.delivery.carrier.easypost.api;

import dev.waybill.delivery.shipment.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One page of EasyPost's list of what it has sold.
 *
 * @param live the labels that bear a tag and were not refunded, newest first
 * @param next the id before which the next page begins, or null after the last
 */
public record Purchases(List<Purchase> live, @Nullable String next) {

    public record Purchase(String id, ParcelTag tag, Label label) {}

    public static Purchases of(JsonNode page) {
        List<Purchase> live = new ArrayList<>();
        String last = null;
        for (JsonNode json : page.required("shipments").values()) {
            last = json.required("id").stringValue();
            Optional<ParcelTag> tag = ParcelTag.parse(json.path("reference").stringValue(""));
            RemoteShipment.Postage postage =
                    tag.isPresent() ? RemoteShipment.of(json).postage() : null;
            if (postage != null && !postage.refunded()) {
                live.add(new Purchase(last, tag.orElseThrow(), postage.label()));
            }
        }
        return new Purchases(live, page.required("has_more").booleanValue() ? last : null);
    }
}
