package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.flag;
import static dev.waybill.orders.store.shopify.ShopifyJson.text;

import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * A fulfillment order that is the shop's own to ship. One that is collected, or that a fulfillment service has, is none.
 *
 * @param id as Shopify spells it
 * @param items only those that need shipping
 */
record Task(String id, Status status, String location, JsonNode method, JsonNode destination, List<Item> items) {

    private static final Set<String> NOT_SENT = Set.of("PICK_UP", "RETAIL");
    private static final Set<String> NOT_HANDED_OVER = Set.of("UNSUBMITTED", "REJECTED", "CANCELLATION_ACCEPTED");

    enum Status {
        OPEN,
        HELD,
        /** It opens on a later day, as the next box of a subscription does. */
        SCHEDULED,
        /** Done, cancelled or moved, whatever its items say. */
        OVER
    }

    /**
     * The part of an order's line that is in this task.
     *
     * @param id as Shopify spells it
     */
    record Item(String id, String lineId, int remaining) {}

    static List<Task> of(JsonNode order) {
        return ShopifyJson.nodes(order, "fulfillmentOrders").stream()
                .filter(Task::isOwn)
                .map(Task::read)
                .filter(task -> !task.items().isEmpty())
                .toList();
    }

    /** Whether something of it is to be shipped now, or once its hold ends. */
    boolean isDue() {
        return (status == Status.OPEN || status == Status.HELD) && hasUnits();
    }

    boolean hasUnits() {
        return items.stream().anyMatch(item -> item.remaining() > 0);
    }

    private static boolean isOwn(JsonNode task) {
        return !NOT_SENT.contains(text(task.path("deliveryMethod"), "methodType"))
                && NOT_HANDED_OVER.contains(ShopifyJson.required(task, "requestStatus"))
                && ShopifyJson.list(task, "supportedActions").stream()
                        .noneMatch(supported -> text(supported, "action").equals("REQUEST_FULFILLMENT"));
    }

    private static Task read(JsonNode task) {
        return new Task(
                text(task, "id"),
                statusOf(task),
                text(task.path("assignedLocation"), "name"),
                task.path("deliveryMethod"),
                task.path("destination"),
                ShopifyJson.nodes(task, "lineItems").stream()
                        .filter(item -> flag(item.path("lineItem"), "requiresShipping"))
                        .map(item -> new Item(
                                text(item, "id"),
                                ShopifyJson.idOf(item.path("lineItem")),
                                ShopifyJson.count(item, "remainingQuantity")))
                        .toList());
    }

    /** A status that Shopify adds later may mean anything, so nothing ships in it. */
    private static Status statusOf(JsonNode task) {
        return switch (ShopifyJson.required(task, "status")) {
            case "OPEN", "IN_PROGRESS" -> Status.OPEN;
            case "SCHEDULED" -> Status.SCHEDULED;
            case "CLOSED", "CANCELLED", "INCOMPLETE" -> Status.OVER;
            default -> Status.HELD;
        };
    }
}
