package dev.waybill.drill;

import dev.waybill.drill.check.History;
import dev.waybill.drill.stage.Stage;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The person who confirms what a restore has left in doubt. Where there was none, nothing is touched. */
record Clerk(Stage stage, List<Storefront> stores, History history) {

    void confirmWhatWaits() {
        Api orders = stage.orders(0);
        Api delivery = stage.delivery(0);
        if (history.hasSeenARestore()) {
            for (JsonNode shipment : delivery.getAll("/shipments?needsAttention=true")) {
                String cause = shipment.path("attentionCause").asString();
                if (cause.equals("rebuilt") || cause.equals("restored")) {
                    note(delivery.post("/shipments/" + shipment.path("id").asString() + "/retry"));
                } else if (cause.equals("duplicate_reference")) {
                    note(orders.post("/orders/" + shipment.path("orderId").asString() + "/cancel"));
                    closeInItsStore(shipment.path("reference").asString(""));
                }
            }
        }
        if (history.mayHaveForgottenOrders()) {
            orders.getAll("/orders?status=on_hold")
                    .forEach(order ->
                            note(orders.post("/orders/" + order.path("id").asString() + "/release")));
        }
    }

    /** The parcel that has left is then known to neither service, so only a person can tell the store. */
    private void closeInItsStore(String reference) {
        if (history.mayHaveForgottenParcels()) {
            stores.forEach(store -> store.fulfilByHand(reference));
        }
    }

    /** What is refused, because things have moved on or the services still catch up, is looked at again. */
    private void note(Reply reply) {
        if (reply.status() >= 500 && !reply.asksForARepeat()) {
            history.surprise(reply);
        }
    }
}
