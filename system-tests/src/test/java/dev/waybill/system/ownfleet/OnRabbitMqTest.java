package dev.waybill.system.ownfleet;

import static dev.waybill.launcher.Part.DELIVERY_SERVICE;
import static dev.waybill.launcher.Part.ORDER_SERVICE;
import static dev.waybill.launcher.Part.RABBITMQ;
import static dev.waybill.system.Site.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.Delivery;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Customers;
import dev.waybill.system.Range;
import dev.waybill.testkit.Api;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OnRabbitMqTest extends OnEitherTransport {

    private static final String LABELLED = "accepted, labelled";
    private static final String DELIVERY_QUEUE = "waybill.delivery.orders";

    private final Range range = site.newRange();

    OnRabbitMqTest() {
        super(Transport.RABBITMQ, RABBITMQ);
    }

    @Override
    void whileTheTransportIsStopped(Customers customers) {
        customers.awaitMore(40);
        new Api(site.part(ORDER_SERVICE).url(), "")
                .withoutKey()
                .get("/actuator/health/readiness")
                .expect(200);
    }

    @Override
    int purgeTheReports() throws Exception {
        try (var operator = new BrokerClient(site)) {
            return operator.session.queuePurge(REPORTS).getMessageCount();
        }
    }

    @Test
    void orders_taken_without_a_broker_survive_a_kill_and_need_no_new_traffic() {
        site.part(RABBITMQ).kill();
        List<String> ids = range.place(500);
        site.part(ORDER_SERVICE).kill();

        site.heal();

        range.awaitExactly(Range.all(ids, LABELLED));
    }

    @Test
    void orders_and_cancels_in_a_broker_that_is_erased_still_take_effect() {
        List<String> cancelled = range.place(20);
        range.awaitLabels();
        site.part(DELIVERY_SERVICE).stop();
        Map<String, String> expected = Range.all(range.place(MANY), LABELLED);
        cancelled.forEach(id -> site.orders().post("/orders/" + id + "/cancel").expect(202));
        site.awaitEmptyOutbox(ORDER_SERVICE);

        site.part(RABBITMQ).erase();
        site.heal();

        expected.putAll(Range.all(cancelled, "cancelled, voided"));
        range.awaitExactly(expected);
        range.assertStock(MANY, 0);
    }

    @Test
    void scans_in_a_broker_that_is_erased_still_reach_their_orders() {
        List<String> ids = range.place(MANY);
        List<JsonNode> labelled = range.awaitLabels();
        site.part(ORDER_SERVICE).freeze();
        site.scan(labelled, "delivered");
        site.awaitEmptyOutbox(DELIVERY_SERVICE);

        site.part(RABBITMQ).erase();
        site.heal();

        range.awaitExactly(Range.all(ids, "delivered, delivered"));
        range.assertStock(0, MANY);
    }

    @Test
    void removing_the_binding_and_then_the_queue_under_load_loses_no_order() throws Exception {
        try (var operator = new BrokerClient(site);
                var customers = new Customers(site, range)) {
            customers.awaitMore(20);
            operator.session.queueUnbind(DELIVERY_QUEUE, "waybill.orders", "order.accepted");
            customers.awaitMore(40);
            operator.session.queueDelete(DELIVERY_QUEUE);
            customers.awaitMore(40);

            customers.finishAndCheck();
        }
    }

    @Test
    void an_orders_messages_reversed_and_repeated_change_nothing() throws Exception {
        try (var subscriber = new BrokerClient(site)) {
            List<Delivery> heard = subscriber.subscribe();
            String id = range.place(1).get(0);
            List<JsonNode> labelled = range.awaitLabels();
            site.scan(labelled, "in_transit");
            site.scan(labelled, "delivered");
            eventually()
                    .untilAsserted(() -> assertThat(heard)
                            .filteredOn(
                                    message -> id.equals(message.getProperties().getCorrelationId()))
                            .extracting(message -> message.getEnvelope().getRoutingKey())
                            .contains(
                                    "order.accepted",
                                    "shipment.updated",
                                    "order.labelled",
                                    "order.shipped",
                                    "order.delivered"));
            String before = storyOf(id);

            List<Delivery> backwards = new ArrayList<>(heard);
            backwards.addAll(List.copyOf(backwards));
            Collections.reverse(backwards);
            subscriber.session.confirmSelect();
            for (Delivery message : backwards) {
                subscriber.publishAgain(message);
            }
            subscriber.session.waitForConfirmsOrDie();

            // Its messages travel behind the repeats, in both directions.
            Map<String, String> expected = Range.all(range.place(1), LABELLED);
            expected.put(id, "delivered, delivered");
            range.awaitExactly(expected);
            assertThat(storyOf(id)).isEqualTo(before);
            range.assertStock(1, 1);
        }
    }

    @Test
    void what_a_service_cannot_read_is_parked_for_an_operator() throws Exception {
        try (var stranger = new BrokerClient(site)) {
            stranger.session.basicPublish("waybill.orders", "order.accepted", null, "<order/>".getBytes(UTF_8));
            stranger.session.basicPublish("waybill.shipments", "shipment.updated", null, "<order/>".getBytes(UTF_8));

            for (Api service : List.of(site.orders(), site.delivery())) {
                JsonNode parked = eventually()
                        .until(() -> service.getAll("/messages/parked"), list -> !list.isEmpty())
                        .get(0);
                String path = "/messages/parked/" + parked.get("id");
                assertThat(parked.get("preview").asString()).isEqualTo("<order/>");
                assertThat(service.post(path + "/replay").expect(409).text("/detail"))
                        .contains("not valid JSON");
                service.post(path + "/discard").expect(200);
            }
        }
    }

    private String storyOf(String orderId) {
        return site.orders().get("/orders/" + orderId).body()
                + site.orders().get("/orders/" + orderId + "/timeline").body()
                + site.delivery().get("/shipments?orderId=" + orderId).body();
    }
}
