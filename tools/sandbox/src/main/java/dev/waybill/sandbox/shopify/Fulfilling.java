package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Line;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Trail;
import graphql.schema.DataFetchingEnvironment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The two mutations. Neither notices a repeat: as long as units remain, the same tracking number takes more of them. */
record Fulfilling(Shop shop) {

    private static final int MOST_LINES = 512;

    /** Becomes the one entry of {@code userErrors}. */
    private static final class UserError extends RuntimeException {
        UserError(String message) {
            super(message, null, false, false);
        }
    }

    /** A line has another id in its fulfillment order than in its order. */
    static long workLineId(Line line) {
        return line.id() * 2;
    }

    Fields create(DataFetchingEnvironment asked) {
        return answer(asked, arguments -> {
            var input = arguments.path("fulfillment");
            var parts = input.path("lineItemsByFulfillmentOrder");
            var changed = shop.store().change(workOf(parts.path(0)).sale().id(), sale -> fulfilled(sale, input));
            return new Shipped(changed, changed.trail().fulfillments().size() - 1);
        });
    }

    Fields updateTracking(DataFetchingEnvironment asked) {
        return answer(asked, arguments -> {
            var shipped = Shipped.find(
                            shop,
                            Gid.idOf(
                                    "Fulfillment",
                                    arguments.path("fulfillmentId").asString()))
                    .orElseThrow(() -> new UserError("Fulfillment does not exist."));
            var tracking = trackingIn(arguments.path("trackingInfoInput"));
            var changed = shop.store()
                    .change(
                            shipped.sale().id(),
                            sale -> notifying(
                                    sale.with(sale.trail().retracked(shipped.index(), tracking)), arguments, tracking));
            return new Shipped(changed, shipped.index());
        });
    }

    private Fields answer(DataFetchingEnvironment asked, Function<JsonNode, Shipped> mutation) {
        shop.require(Shop.FULFILLING, asked.getField().getName());
        try {
            var shipped = mutation.apply(Json.MAPPER.valueToTree(asked.getArguments()));
            return Fields.of("fulfillment", new OrderFields(shop, shipped.sale()).fulfillment(shipped))
                    .with("userErrors", List.of());
        } catch (UserError error) {
            return Fields.of("fulfillment", null)
                    .with(
                            "userErrors",
                            List.of(Fields.of("field", List.of("fulfillment")).with("message", error.getMessage())));
        }
    }

    /** Runs under the store's lock, so that two calls cannot both take the last unit. */
    private Sale fulfilled(Sale sale, JsonNode input) {
        var parts = input.path("lineItemsByFulfillmentOrder");
        var location = workOf(parts.path(0)).location();
        var units = new LinkedHashMap<Long, Integer>();
        for (var part : parts) {
            var work = workOf(part);
            if (work.sale().id() != sale.id() || work.location() != location) {
                throw new UserError("All fulfillment orders must belong to the same order and location.");
            }
            if (!work.actions().contains("CREATE_FULFILLMENT")) {
                throw new UserError("Fulfillment order %d has an unfulfillable status= %s."
                        .formatted(work.id(), work.status().toLowerCase(Locale.ROOT)));
            }
            take(work, part.path("fulfillmentOrderLineItems"), units);
        }
        var tracking = trackingIn(input.path("trackingInfo"));
        var after = notifying(
                sale.after(new Trail.Fulfillment(shop.store().nextDetailId(), units, tracking, true)), input, tracking);
        return after.fulfilled() && !sale.fulfilled() ? after.with(after.trail().plusCompletion()) : after;
    }

    /** With no lines named, all that remains is taken. */
    private static void take(Work work, JsonNode named, Map<Long, Integer> units) {
        var sale = work.sale();
        if (named.size() > MOST_LINES) {
            throw new UserError("A fulfillment order takes at most 512 line items at once.");
        }
        if (named.isEmpty()) {
            work.lines().stream()
                    .filter(line -> sale.remaining(line) > 0)
                    .forEach(line -> units.put(line.id(), sale.remaining(line)));
        }
        var lines = work.lines().stream().collect(Collectors.toMap(Fulfilling::workLineId, line -> line));
        for (var item : named) {
            var line = lines.get(
                    Gid.idOf("FulfillmentOrderLineItem", item.path("id").asString()));
            int quantity = item.path("quantity").asInt();
            if (line == null || quantity < 1 || units.merge(line.id(), quantity, Integer::sum) > sale.remaining(line)) {
                throw new UserError("Invalid fulfillment order line item quantity requested.");
            }
        }
    }

    private Work workOf(JsonNode part) {
        return shop.work(Gid.idOf(
                        "FulfillmentOrder", part.path("fulfillmentOrderId").asString("")))
                .orElseThrow(() -> new UserError("Fulfillment order does not exist."));
    }

    private static Sale notifying(Sale sale, JsonNode input, List<Trail.Tracking> tracking) {
        var numbers = tracking.stream().map(Trail.Tracking::number).collect(Collectors.joining(", "));
        return input.path("notifyCustomer").asBoolean(false)
                ? sale.with(sale.trail().plusEmail("A shipment is on the way: " + numbers))
                : sale;
    }

    private static List<Trail.Tracking> trackingIn(JsonNode info) {
        var numbers = oneOrMany(info, "number");
        var urls = oneOrMany(info, "url");
        if (!urls.stream().allMatch(url -> url.matches("https?://\\S+"))) {
            throw new UserError("The tracking URL is not valid.");
        }
        return IntStream.range(0, numbers.size())
                .mapToObj(index -> new Trail.Tracking(
                        info.path("company").stringValue(null),
                        numbers.get(index),
                        index < urls.size() ? urls.get(index) : null))
                .toList();
    }

    private static List<String> oneOrMany(JsonNode info, String name) {
        return (info.hasNonNull(name)
                        ? Stream.of(info.path(name))
                        : info.path(name + "s").valueStream())
                .map(JsonNode::asString)
                .toList();
    }
}
