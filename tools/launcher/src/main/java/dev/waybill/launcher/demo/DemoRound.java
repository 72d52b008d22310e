package dev.waybill.launcher.demo;

import dev.waybill.launcher.JsonApi;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** A round that waits for the demo's driver. It is planned once, and the next is the visitor's to plan. */
record DemoRound(JsonApi orders, JsonApi delivery) {
    private static final String DRIVER = "driver";
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration PACE = Duration.ofMillis(200);

    private record Stop(String name, String street, String instructions, boolean collect) {}

    private static final List<Stop> STOPS = List.of(
            new Stop("Greta Sample", "14 Maple Dr", "Side door. The dog is friendly.", false),
            new Stop("Kofi Example", "220 Harbor Ave", "Ring twice, and give him a minute.", true),
            new Stop("Noor Specimen", "8 Orchard Way", "May be left on the porch. Take a photo.", false),
            new Stop("Hugo Testwood", "51 Mill Rd", "The reception closes at 5.", true));

    void plan() {
        if (!delivery.get("/rounds?limit=1").path("items").isEmpty()) {
            return;
        }
        IntStream.range(0, STOPS.size()).forEach(this::place);
        // The labels, and the driver's account, reach the delivery service by message.
        Instant end = Instant.now().plus(PATIENCE);
        while (Instant.now().isBefore(end)) {
            List<String> parcels = delivery.get("/rounds/waiting?q=round-").findValuesAsString("shipmentId");
            boolean known =
                    delivery.get("/rounds/drivers").findValuesAsString("name").contains(DRIVER);
            if (known && parcels.size() >= STOPS.size()) {
                delivery.send("POST", "/rounds", Map.of("driver", DRIVER, "shipmentIds", parcels));
                return;
            }
            LockSupport.parkNanos(PACE.toNanos());
        }
        System.out.println("The demo's driver got no round. Plan one under Rounds.");
    }

    private void place(int number) {
        Stop stop = STOPS.get(number);
        String reference = "round-" + (number + 1);
        if (!orders.get("/orders?reference=" + reference).path("items").isEmpty()) {
            return;
        }
        DemoCatalogue.Product product = DemoCatalogue.PRODUCTS.get(number);
        var shipTo = Map.of(
                "name",
                stop.name(),
                "street1",
                stop.street(),
                "city",
                "Columbus",
                "region",
                "OH",
                "postcode",
                "43215",
                "country",
                "US");
        orders.send(
                "POST",
                "/orders",
                Map.of(
                        "reference",
                        reference,
                        "customer",
                        Map.of("name", stop.name(), "phone", "+1202555014" + number),
                        "shipTo",
                        shipTo,
                        "currency",
                        "USD",
                        "lines",
                        List.of(Map.of("sku", product.sku(), "quantity", 1, "unitPrice", product.price())),
                        "shippingMethod",
                        DemoShipping.VAN,
                        "instructions",
                        stop.instructions(),
                        "collect",
                        stop.collect()));
    }
}
