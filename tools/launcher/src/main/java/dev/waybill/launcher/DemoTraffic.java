package dev.waybill.launcher;

import static java.util.Objects.requireNonNull;

import dev.waybill.servers.ServerFailure;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Random;

/** Plays the demo's shop: an order every two seconds, and now and then a cancel or a buyer in the sale. */
final class DemoTraffic {

    static final String URL = "WAYBILL_ORDER_URL";
    static final String KEY = "WAYBILL_TRAFFIC_KEY";

    private static final Duration PACE = Duration.ofSeconds(2);

    private final OrderApi api;
    private final DemoCatalogue catalogue;
    private final DemoOrders orders = new DemoOrders(new Random());

    private DemoTraffic(OrderApi api) {
        this.api = api;
        this.catalogue = new DemoCatalogue(api);
    }

    public static void main(String[] arguments) throws InterruptedException {
        var traffic = new DemoTraffic(
                new OrderApi(requireNonNull(System.getenv(URL), URL), requireNonNull(System.getenv(KEY), KEY)));
        for (long turn = 0; ; turn++) {
            try {
                traffic.play(turn);
            } catch (ServerFailure e) {
                // Visitors stop parts to see what happens. A shop would carry on too.
                System.out.println(Instant.now() + " " + e.getMessage());
            }
            Thread.sleep(PACE.toMillis());
        }
    }

    private void play(long turn) {
        if (turn % 25 == 0) {
            catalogue.stock();
            catalogue.refill();
        }
        var id = api.send("POST", "/orders", orders.order(turn)).path("id").asString();
        if (turn % 15 == 4) {
            api.send("POST", "/orders/" + id + "/cancel", Map.of());
        }
        if (turn % 6 == 1) {
            api.send("POST", "/sales/" + catalogue.openSale() + "/entries", orders.saleEntry());
        }
    }
}
