package dev.waybill.servicekit.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.messaging.Channel;
import dev.waybill.messaging.Message;
import dev.waybill.servicekit.BareService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Subscribers, and messages that wait through an upgrade, rely on these. Add to them; never change or remove one. */
class PublishedMessagesTest {

    private static final Path SAMPLES = Path.of(System.getProperty("waybill.root"), "docs", "samples");

    private final JsonMapper json = BareService.bean(JsonMapper.class);

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void a_sample_is_still_read_and_every_field_of_it_is_still_written(Path file) {
        JsonNode sample = json.readTree(file);

        assertThat(leavesOf(readAndWrite(sample))).containsAllEntriesOf(leavesOf(sample));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void fields_from_a_newer_sender_are_ignored(Path file) {
        JsonNode sample = json.readTree(file);
        ObjectNode newer = ((ObjectNode) sample.deepCopy()).put("extension", "x");
        newer.withObject("/data").put("giftWrap", true).withObject("/shipTo").put("floor", 3);

        assertThat(readAndWrite(newer)).isEqualTo(readAndWrite(sample));
    }

    @Test
    void exchanges_queues_and_topics_keep_their_names() {
        assertThat(namesOf(WaybillChannels.ORDERS))
                .contains("exchange waybill.orders", "queue waybill.delivery.orders")
                .contains(
                        "order.accepted", "order.corrected", "order.cancel_requested", "order.erased", "order.queried");
        assertThat(namesOf(WaybillChannels.SHIPMENTS))
                .contains("exchange waybill.shipments", "queue waybill.order.shipments", "shipment.updated");
        assertThat(Stream.of(OrderEvent.values()).map(OrderEvent::topic))
                .contains(
                        "order.held",
                        "order.cancel_failed",
                        "order.cancelled",
                        "order.labelled",
                        "order.attention_needed")
                .contains("order.shipped", "order.out_for_delivery", "order.delivered", "order.returned", "order.lost");
    }

    /**
     * A receiver of the last release would park a status that it does not know, so an added one breaks too, unless that
     * receiver is never sent it: only an order with a plan of its own is backordered or partly shipped, and only
     * a parcel whose shipping method says so waits for a packer.
     */
    @Test
    void statuses_keep_their_names() {
        assertThat(json.convertValue(OrderStatus.values(), String[].class))
                .containsExactlyInAnyOrder(
                        "on_hold",
                        "backordered",
                        "accepted",
                        "partly_shipped",
                        "shipped",
                        "delivered",
                        "returned",
                        "cancel_pending",
                        "cancelled");
        assertThat(json.convertValue(ShipmentStatus.values(), String[].class))
                .containsExactlyInAnyOrder(
                        "pending",
                        "packing",
                        "booking",
                        "labelled",
                        "in_transit",
                        "out_for_delivery",
                        "delivered",
                        "returning",
                        "returned",
                        "lost",
                        "voiding",
                        "voided");
    }

    private JsonNode readAndWrite(JsonNode sample) {
        String topic = sample.get("type").asString().replace("dev.waybill.", "");
        boolean order = topic.startsWith("order.");
        var envelopes =
                new Envelopes(json, BareService.bean(Traces.class), order ? "order-service" : "delivery-service");
        Class<?> type = order ? OrderSnapshot.class : ShipmentSnapshot.class;
        CloudEvent<?> event = envelopes.read(new Message(topic, "", json.writeValueAsBytes(sample)), type);
        long version = sample.at("/data/version").longValue();
        return json.readTree(envelopes
                .write(topic, event.subject(), version, event.time(), event.traceparent(), event.data())
                .body());
    }

    private static List<String> namesOf(Channel channel) {
        return Stream.concat(
                        Stream.of("exchange " + channel.exchange(), "queue " + channel.queue()),
                        channel.topics().stream())
                .toList();
    }

    private static Map<String, JsonNode> leavesOf(JsonNode node) {
        Map<String, JsonNode> leaves = new TreeMap<>();
        collect("", node, leaves);
        return leaves;
    }

    private static void collect(String pointer, JsonNode node, Map<String, JsonNode> leaves) {
        if (node.isObject()) {
            node.properties().forEach(field -> collect(pointer + "/" + field.getKey(), field.getValue(), leaves));
        } else if (node.isArray()) {
            IntStream.range(0, node.size()).forEach(i -> collect(pointer + "/" + i, node.get(i), leaves));
        } else {
            leaves.put(pointer, node);
        }
    }
}
