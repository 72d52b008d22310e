package dev.waybill.launcher.demo;

import static java.util.Objects.requireNonNull;

import dev.waybill.launcher.JsonApi;
import dev.waybill.launcher.Part;
import dev.waybill.servers.ServerFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;

/**
 * Plays the demo's customers: an order in its store every two seconds, and now and then a cancel or a buyer in the sale.
 * Of the orders that need a packer or a driver, its {@link DemoStaff} takes every other one.
 */
public final class DemoTraffic {

    public static final String URL = "WAYBILL_ORDER_URL";
    public static final String DELIVERY_URL = "WAYBILL_DELIVERY_URL";
    public static final String KEY = "WAYBILL_TRAFFIC_KEY";
    public static final String SANDBOX_URL = "WAYBILL_SANDBOX_URL";

    private static final Duration PACE = Duration.ofSeconds(2);

    private final JsonApi api;
    private final JsonApi sandbox;
    private final DemoStore store;
    private final DemoCatalogue catalogue;
    private final DemoStaff staff;
    private final DemoOrders orders = new DemoOrders(new Random());

    private long placed;
    private long impatient;

    private DemoTraffic(JsonApi api, JsonApi delivery, String sandboxUrl) {
        this.api = api;
        this.sandbox = JsonApi.ofSandbox(sandboxUrl);
        this.store = DemoStore.wooCommerce(sandboxUrl);
        this.catalogue = new DemoCatalogue(api);
        this.staff = new DemoStaff(api, delivery);
    }

    /** With {@code --open-shop} it first does what {@code waybill demo} does after a start, for Compose. */
    public static void main(String[] arguments) throws InterruptedException {
        var api = JsonApi.ofService(Part.ORDER_SERVICE, variable(URL), variable(KEY));
        var delivery = JsonApi.ofService(Part.DELIVERY_SERVICE, variable(DELIVERY_URL), variable(KEY));
        var traffic = new DemoTraffic(api, delivery, variable(SANDBOX_URL));
        boolean open = !List.of(arguments).contains("--open-shop");
        while (true) {
            try {
                if (!open) {
                    DemoPeople.hire(api, variable(KEY));
                    new OpenShop(api, delivery, variable(SANDBOX_URL)).run();
                    open = true;
                }
                traffic.play();
            } catch (ServerFailure e) {
                // Visitors stop parts to see what happens. A shop would carry on too.
                System.out.println(Instant.now() + " " + e.getMessage());
            }
            Thread.sleep(PACE.toMillis());
        }
    }

    private void play() {
        long turn = placed;
        if (turn % 15 == 4) {
            impatient = store.place(sandbox, orders.soldOut());
        } else if (turn % 15 < 2) {
            long id = store.place(sandbox, turn % 15 == 0 ? orders.toWeigh() : orders.byVan());
            if (turn % 30 < 2) {
                staff.takeOn(DemoStore.CONNECTED_AS + "/" + id);
            }
        } else {
            store.place(sandbox, turn % 15 == 3 ? orders.abroad() : orders.order(turn));
        }
        placed++;
        if (turn % 15 == 9) {
            store.cancel(sandbox, impatient);
        }
        if (turn % 25 == 0) {
            catalogue.stock();
            catalogue.refill();
        }
        if (turn % 6 == 1) {
            api.send("POST", "/sales/" + catalogue.openSale() + "/entries", orders.saleEntry());
        }
        staff.work();
    }

    private static String variable(String name) {
        return requireNonNull(System.getenv(name), name);
    }
}
