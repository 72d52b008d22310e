package dev.waybill.delivery.carrier.easypost.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One page of EasyPost's list of what it has sold.
 *
 * @param tagged the labels that bear a tag, newest first
 * @param next the id before which the next page begins, or null after the last
 */
public record Purchases(List<Purchase> tagged, @Nullable String next) {

    public record Purchase(String id, ParcelTag tag, RemoteShipment.Postage postage) {}

    public static Purchases of(JsonNode page) {
        List<Purchase> tagged = new ArrayList<>();
        String last = null;
        for (JsonNode json : page.required("shipments").values()) {
            last = json.required("id").stringValue();
            Optional<ParcelTag> tag = ParcelTag.parse(json.path("reference").stringValue(""));
            RemoteShipment.Postage postage =
                    tag.isPresent() ? RemoteShipment.of(json).postage() : null;
            if (postage != null) {
                tagged.add(new Purchase(last, tag.orElseThrow(), postage));
            }
        }
        return new Purchases(tagged, page.required("has_more").booleanValue() ? last : null);
    }
}
