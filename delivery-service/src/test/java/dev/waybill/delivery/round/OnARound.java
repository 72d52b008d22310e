package dev.waybill.delivery.round;

import static dev.waybill.delivery.TestOrder.anOrder;

import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.servicekit.access.Role;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A driver of this test's own, with two parcels on a round. */
abstract class OnARound {
    final Depot depot = Depot.ownFleet();
    final TestOrder first = depot.labelled(anOrder().noting("Wrap it", "Ring twice"));
    final TestOrder second = depot.labelled(anOrder().at("2 Side St"));
    final String name = "driver-" + first.id();
    final Api driver = depot.as(name, Role.DRIVER);
    final String round = "/rounds/" + plan(name, second, first).expect(201).text("/id");

    final Reply plan(String who, TestOrder... orders) {
        return depot.api().post("/rounds", stops(who, orders));
    }

    final Map<String, Object> stops(String who, TestOrder... orders) {
        return Map.of(
                "driver", who, "shipmentIds", Stream.of(orders).map(this::idOf).toList());
    }

    final String idOf(TestOrder order) {
        return depot.field(order, "id");
    }

    Map<String, Object> report(TestOrder order, String status) {
        return new HashMap<>(Map.of(
                "shipmentId", idOf(order),
                "trackingCode", depot.field(order, "trackingCode"),
                "status", status,
                "at", Instant.now().toString()));
    }

    Reply send(Api sender, Map<String, Object> report) {
        return sender.put(round + "/reports/" + UUID.randomUUID(), report);
    }

    List<String> states() {
        return depot.api().get(round).expect(200).json().findValuesAsString("state");
    }

    boolean waits(TestOrder order) {
        return !depot.api()
                .getAll("/rounds/waiting?q=" + depot.field(order, "reference"))
                .isEmpty();
    }
}
