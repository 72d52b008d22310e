package dev.waybill.system.sandbox;

import static dev.waybill.system.Site.eventually;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A fifth of the carrier's replies are lost and the delivery service crashes. The carrier's own ledger is the judge. */
class OneLabelTest {

    private static final int PACKERS = 9;

    /** What happens to a parcel while its first label is being bought. */
    private enum Turn {
        PACKED_AGAIN,
        SENT_BY_COURIER,
        SENT_BY_VAN,
        CANCELLED;

        static Turn of(int parcel) {
            return values()[parcel % values().length];
        }
    }

    private final Site site = Site.withSandbox();
    private final Range range = site.newRange();
    private final Api carrier = new Api(site.installation().url(Part.SANDBOX), "");
    private final Clerk orders = new Clerk(site.orders());
    private final Clerk delivery = new Clerk(site.delivery());

    @BeforeEach
    @AfterEach
    void calmTheCarrier() {
        carrier.put("/faults", Map.of()).expect(200);
        carrier.put("/controls", Map.of("paceMs", 0, "latencyMs", 0, "purchaseMs", 0))
                .expect(200);
    }

    @Test
    void parcels_that_are_packed_twice_change_their_method_or_are_cancelled_end_with_one_live_label_or_none() {
        List<JsonNode> parcels = parcelsToPack(Scale.of(24, 500));
        troubleTheCarrier();
        var turned = new AtomicInteger();
        var inMidPurchase = new AtomicInteger();

        var packers = CompletableFuture.supplyAsync(() -> AtOnce.run(PACKERS, packer -> {
            for (int n = packer; n < parcels.size(); n += PACKERS) {
                if (packAndTurn(parcels.get(n), Turn.of(n))) {
                    inMidPurchase.incrementAndGet();
                }
                turned.incrementAndGet();
            }
            return packer;
        }));
        eventually()
                .pollInterval(Duration.ofMillis(20))
                .until(() -> turned.get() >= parcels.size() / 3 || packers.isDone());
        crashDelivery();
        packers.join();

        assertThat(inMidPurchase).as("turns that met a purchase").hasValueGreaterThan(parcels.size() / 4);
        eventually().pollInterval(Duration.ofSeconds(1)).untilAsserted(() -> {
            Map<String, List<JsonNode>> live = liveLabels(1);
            Map<String, List<JsonNode>> now = range.shipments().stream().collect(groupingBy(it -> text(it, "orderId")));
            for (int n = 0; n < parcels.size(); n++) {
                String order = text(parcels.get(n), "orderId");
                assertEnded(Turn.of(n), now.get(order).get(0), live.getOrDefault(order, List.of()));
            }
        });
        Map<String, String> expected = new HashMap<>();
        range.shipments()
                .forEach(it -> expected.put(
                        text(it, "orderId"),
                        text(it, "status").equals("voided") ? "cancelled, voided" : "accepted, labelled"));
        site.awaitEmptyOutbox(Part.DELIVERY_SERVICE);
        eventually().untilAsserted(() -> range.awaitExactly(expected));
        range.assertStock(Collections.frequency(expected.values(), "accepted, labelled"), 0);
    }

    @Test
    void return_labels_and_manifests_are_made_once() {
        int each = Scale.of(6, 50);
        range.place(2 * each);
        List<JsonNode> labelled = range.awaitLabels();
        List<JsonNode> comingBack = labelled.subList(0, each);
        List<String> leaving = labelled.subList(each, 2 * each).stream()
                .map(order -> order.at("/shipment/trackingCode").asString())
                .toList();
        var toPrint = labelled.subList(each, 2 * each).stream()
                .map(order -> order.at("/shipment/id").asString())
                .toList();
        site.delivery().post("/labels", Map.of("ids", toPrint)).expect(200);
        site.scan(comingBack, "delivered");
        eventually()
                .until(() -> range.orders().stream()
                                .filter(order -> text(order, "status").equals("delivered"))
                                .count()
                        == each);
        troubleTheCarrier();
        carrier.post("/faults/next", Map.of("operation", "create_scan_form", "fault", "drop_reply", "count", 1))
                .expect(200);

        var oneMug =
                Map.of("lines", List.of(Map.of("sku", range.sku(), "quantity", 1)), "reason", "Chipped", "label", true);
        comingBack.forEach(order ->
                orders.post("/orders/" + text(order, "id") + "/returns", oneMug).expect(202));
        eventually()
                .pollInterval(Duration.ofMillis(50))
                .until(() -> comingBack.stream().anyMatch(order -> liveLabels(2).containsKey(text(order, "id"))));
        AtOnce.run(3, clerk -> delivery.post("/manifests", Map.of()).expect(202));
        crashDelivery();
        delivery.post("/manifests", Map.of()).expect(202);

        eventually().untilAsserted(() -> {
            Map<String, List<JsonNode>> live = liveLabels(2);
            assertThat(range.shipments())
                    .filteredOn(parcel -> text(parcel, "kind").equals("return"))
                    .hasSize(each)
                    .allSatisfy(parcel -> assertHasOnly(parcel, live.getOrDefault(text(parcel, "orderId"), List.of())));
            assertThat(site.delivery().getAll("/manifests"))
                    .allMatch(manifest -> text(manifest, "status").equals("ready"));
        });
        Set<String> returning =
                comingBack.stream().map(order -> text(order, "id")).collect(Collectors.toSet());
        assertThat(purchases())
                .as("return labels, refunded ones too")
                .filteredOn(label -> returning.contains(text(label, "orderId"))
                        && label.get("sequence").asInt() == 2)
                .hasSize(each);
        assertThat(carrier.get("/ledger")
                        .at("/scanForms")
                        .valueStream()
                        .flatMap(form -> form.get("trackingCodes").valueStream())
                        .map(JsonNode::asString))
                .containsAll(leaving)
                .doesNotHaveDuplicates();
    }

    private List<JsonNode> parcelsToPack(int count) {
        Api setup = site.delivery();
        setup.put("/boxes/Small", Map.of("lengthCm", 20, "widthCm", 15, "heightCm", 10, "grams", 90));
        setup.put("/shipping-methods/Post", Map.of("carrier", "easypost", "buy", "at_packing", "rule", "cheapest"))
                .expect(201);
        setup.put("/shipping-methods/Courier", Map.of("carrier", "easypost", "rule", "fastest"))
                .expect(201);
        setup.put("/shipping-methods/Van", Map.of("carrier", "own_fleet")).expect(201);
        List<Map<String, Object>> drafts =
                Stream.generate(range::draft).limit(count).toList();
        drafts.forEach(draft -> draft.put("shippingMethod", "post"));
        site.orders().post("/orders/batch", Map.of("orders", drafts)).expect(200);
        return eventually()
                .until(
                        range::shipments,
                        all -> all.stream()
                                        .filter(it -> text(it, "status").equals("packing"))
                                        .count()
                                == count);
    }

    /** Returns whether the first label was still being bought just before the turn. */
    private boolean packAndTurn(JsonNode parcel, Turn turn) {
        String path = "/shipments/" + text(parcel, "id");
        delivery.post(path + "/pack", Map.of("box", "Small", "weightGrams", 454))
                .expect(202);
        String story = eventually()
                .pollInterval(Duration.ofMillis(100))
                .until(() -> delivery.get(path + "/timeline").body(), told -> told.contains("quoted"));
        Reply reply = switch (turn) {
            case PACKED_AGAIN -> delivery.post(path + "/pack", Map.of("box", "Small", "weightGrams", 907));
            case SENT_BY_COURIER -> delivery.post(path + "/method", Map.of("method", "Courier"));
            case SENT_BY_VAN -> delivery.post(path + "/method", Map.of("method", "Van"));
            case CANCELLED -> orders.post("/orders/" + text(parcel, "orderId") + "/cancel", Map.of());
        };
        reply.expect(202);
        return !story.contains("labelled");
    }

    private static void assertEnded(Turn turn, JsonNode parcel, List<JsonNode> live) {
        assertThat(parcel.get("attention").isNull())
                .as("%s needs nobody", parcel)
                .isTrue();
        switch (turn) {
            case PACKED_AGAIN -> {
                assertHasOnly(parcel, live);
                assertThat(live.get(0).get("weightOunces").asDouble())
                        .as("%s", parcel)
                        .isBetween(31.9, 32.1);
            }
            case SENT_BY_COURIER -> {
                assertHasOnly(parcel, live);
                assertThat(text(live.get(0), "service")).as("%s", parcel).isEqualTo("Express");
            }
            case SENT_BY_VAN -> {
                assertThat(text(parcel, "status") + " " + text(parcel, "carrier"))
                        .as("%s", parcel)
                        .isEqualTo("labelled own-fleet");
                assertThat(live).as("%s", parcel).isEmpty();
            }
            case CANCELLED -> {
                assertThat(text(parcel, "status")).as("%s", parcel).isEqualTo("voided");
                assertThat(live).as("%s", parcel).isEmpty();
            }
        }
    }

    private static void assertHasOnly(JsonNode parcel, List<JsonNode> live) {
        assertThat(text(parcel, "status")).as("%s", parcel).isEqualTo("labelled");
        assertThat(live)
                .as("%s", parcel)
                .map(label -> text(label, "trackingCode"))
                .containsExactly(text(parcel, "trackingCode"));
    }

    private void troubleTheCarrier() {
        carrier.put("/faults", Map.of("dropReply", 0.2)).expect(200);
        carrier.put("/controls", Map.of("latencyMs", 50, "purchaseMs", 1000)).expect(200);
    }

    private void crashDelivery() {
        site.installation().instances(Part.DELIVERY_SERVICE).forEach(Instance::kill);
        site.heal();
    }

    /** By order. */
    private Map<String, List<JsonNode>> liveLabels(int sequence) {
        return purchases().stream()
                .filter(label -> label.get("sequence").asInt() == sequence
                        && !label.get("refunded").asBoolean())
                .collect(groupingBy(label -> text(label, "orderId")));
    }

    private List<JsonNode> purchases() {
        return carrier.get("/ledger").at("/purchases").valueStream().toList();
    }

    private static String text(JsonNode record, String field) {
        return record.path(field).asString("");
    }
}
