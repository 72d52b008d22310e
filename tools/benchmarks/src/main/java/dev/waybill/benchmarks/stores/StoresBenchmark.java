package dev.waybill.benchmarks.stores;

import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.orders.Memory;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A store of each kind in the sandbox, followed with the default settings and heap. */
@Command(name = "stores", description = "A first connection to a large store, and how soon a paid order arrives.")
public final class StoresBenchmark implements Callable<Integer> {

    private static final Duration PATIENCE = Duration.ofMinutes(15);
    private static final int GLANCE_MS = 100;

    @Option(names = "--old-orders", description = "Completed orders in each store.")
    int oldOrders = 100_000;

    @Option(names = "--products", description = "Products in each store.")
    int products = 10_000;

    @Option(names = "--open-orders", description = "Paid orders that wait in each store when it is connected.")
    int openOrders = 100;

    @Option(names = "--points", description = "Shopify's query points a second. Its standard plan has 100.")
    int points = 1000;

    @Option(names = "--sales", description = "Orders that are timed in each store, one a second.")
    int sales = 25;

    @Override
    public Integer call() throws InterruptedException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = Installation.builder()
                .transport(Transport.QUEUE_TABLE)
                .with(Part.SANDBOX)
                .instances(Part.DELIVERY_SERVICE, 0)
                .start()) {
            List<SandboxStore> stores =
                    List.of(SandboxStore.wooCommerce(waybill), SandboxStore.shopify(waybill, points));

            var first = new Table(
                    "Store",
                    "Open orders here, s",
                    "Catalogue read, s",
                    "Calls",
                    "Orders read",
                    "Products read",
                    "Process, MB (live heap)");
            for (SandboxStore store : stores) {
                connect(store, waybill, first);
            }
            var arrivals = new Table("Store", "Webhooks", "Median, s", "Slowest, s");
            timeSales(stores, "no", arrivals);
            stores.forEach(SandboxStore::turnOnWebhooks);
            timeSales(stores, "yes", arrivals);
            System.out.printf("%n%s%n%s", first, arrivals);
        }
        return 0;
    }

    private void connect(SandboxStore store, Installation waybill, Table figures) throws InterruptedException {
        store.fill(oldOrders, products, openOrders);
        Instant started = store.connect();
        double orders = Double.NaN;
        double catalogue = Double.NaN;
        while (Double.isNaN(orders + catalogue)) {
            glanceAgain(started);
            Reply view = store.view();
            if (Double.isNaN(orders)
                    && view.number("/progress/ordersToRead") == 0
                    && store.newestHere(openOrders).size() == openOrders) {
                orders = secondsSince(started);
            }
            if (Double.isNaN(catalogue) && view.at("/progress/done").asBoolean()) {
                catalogue = secondsSince(started);
            }
        }
        Reply ledger = store.ledger();
        System.out.println("Connected " + store);
        figures.row(
                store,
                orders,
                catalogue,
                ledger.number("/requests"),
                ledger.number("/ordersRead"),
                ledger.number("/productsRead"),
                Memory.of(waybill.part(Part.ORDER_SERVICE).pid()));
    }

    /** The sales span more than the wait between two polls, so one of them has just missed a poll. */
    private void timeSales(List<SandboxStore> stores, String webhooks, Table figures) throws InterruptedException {
        Map<SandboxStore, Map<String, Instant>> waiting = new HashMap<>();
        Map<SandboxStore, List<Double>> took = new HashMap<>();
        Instant started = Instant.now();
        int sold = 0;
        while (sold < sales || waiting.values().stream().anyMatch(orders -> !orders.isEmpty())) {
            boolean due = sold < sales && secondsSince(started) >= sold;
            sold += due ? 1 : 0;
            for (SandboxStore store : stores) {
                Map<String, Instant> orders = waiting.computeIfAbsent(store, none -> new HashMap<>());
                if (due) {
                    Instant now = Instant.now();
                    orders.put(store.sell(now), now);
                }
                for (String id : orders.isEmpty() ? List.<String>of() : store.newestHere(sales)) {
                    Instant paid = orders.remove(id);
                    if (paid != null) {
                        took.computeIfAbsent(store, none -> new ArrayList<>()).add(secondsSince(paid));
                    }
                }
            }
            glanceAgain(started);
        }
        for (SandboxStore store : stores) {
            List<Double> sorted =
                    took.getOrDefault(store, List.of()).stream().sorted().toList();
            figures.row(store, webhooks, sorted.get(sales / 2), sorted.get(sales - 1));
        }
    }

    private static void glanceAgain(Instant started) throws InterruptedException {
        if (started.plus(PATIENCE).isBefore(Instant.now())) {
            throw new IllegalStateException("The store was not read within " + PATIENCE.toMinutes() + " minutes");
        }
        Thread.sleep(GLANCE_MS);
    }

    private static double secondsSince(Instant time) {
        return Duration.between(time, Instant.now()).toMillis() / 1000.0;
    }
}
