package dev.waybill.launcher.demo;

import dev.waybill.launcher.JsonApi;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Plays the packer, the driver and the returns desk for the orders that it is given. All others wait for the visitor.
 * What was weighed comes back on a return label once it has been delivered.
 */
final class DemoStaff {

    /** An older one has ended, or a visitor has taken it over. */
    private static final int MOST_IN_HAND = 8;

    private final JsonApi orders;
    private final JsonApi delivery;
    private final Deque<String> references = new ArrayDeque<>();

    DemoStaff(JsonApi orders, JsonApi delivery) {
        this.orders = orders;
        this.delivery = delivery;
    }

    void takeOn(String reference) {
        references.addLast(reference);
        if (references.size() > MOST_IN_HAND) {
            references.removeFirst();
        }
    }

    /** Takes the next step with one order, and puts it at the back of the line unless that was its last. */
    void work() {
        String reference = references.poll();
        if (reference != null) {
            JsonNode order = orders.get("/orders?reference=" + reference).at("/items/0");
            if (!text(order, "status").matches("returned|cancelled") && !hasArrivedByVan(order)) {
                takeOn(reference);
                order.path("shipments").forEach(parcel -> advance(order, parcel));
            }
        }
    }

    private void advance(JsonNode order, JsonNode parcel) {
        String path = "/shipments/" + text(parcel, "id");
        String status = text(parcel, "status");
        if (status.equals("packing")) {
            int grams = delivery.get(path).path("weightGrams").asInt() + DemoShipping.BOX_GRAMS;
            delivery.send("POST", path + "/pack", Map.of("box", DemoShipping.BOX, "weightGrams", grams));
        } else if (isByVan(parcel) && status.equals("labelled")) {
            delivery.send("POST", path + "/scans", Map.of("status", "out_for_delivery"));
        } else if (isByVan(parcel) && status.equals("out_for_delivery")) {
            delivery.send("POST", path + "/scans", Map.of("status", "delivered", "signedBy", "A neighbour"));
        } else if (status.equals("delivered")) {
            takeBack(order, parcel);
        }
    }

    private void takeBack(JsonNode order, JsonNode parcel) {
        String returns = "/orders/" + text(order, "id") + "/returns";
        if (order.path("shipments").size() == 1) {
            orders.send(
                    "POST", returns, Map.of("lines", parcel.path("lines"), "reason", "Ordered twice", "label", true));
        } else if (text(parcel, "kind").equals("return")) {
            List<?> lines = parcel.path("lines")
                    .valueStream()
                    .map(line -> Map.of("sku", line.path("sku"), "quantity", line.path("quantity"), "restock", true))
                    .toList();
            orders.send("POST", returns + "/" + text(parcel, "sequence") + "/receive", Map.of("lines", lines));
        }
    }

    private static boolean hasArrivedByVan(JsonNode order) {
        return text(order, "status").equals("delivered") && isByVan(order.path("shipment"));
    }

    private static boolean isByVan(JsonNode parcel) {
        return text(parcel, "carrier").equals("own-fleet");
    }

    private static String text(JsonNode record, String field) {
        return record.path(field).asString("");
    }
}
