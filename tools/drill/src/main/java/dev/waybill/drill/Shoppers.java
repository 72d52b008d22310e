package dev.waybill.drill;

import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/** A steady stream of customers, of those who come back with a return, and of the supplier's deliveries. */
final class Shoppers {
    private static final int MOST_AT_ONCE = 24;
    private static final Duration BETWEEN_CUSTOMERS = Duration.ofMillis(150);
    private static final int CUSTOMERS_FOR_A_RETURN = 3;
    private static final int CUSTOMERS_FOR_A_SUPPLY = 20;
    /** A little less than those customers want, so that orders wait for it to the end. */
    private static final long SUPPLY = 3;

    private final Stage stage;
    private final Catalogue catalogue;
    private final History history;
    private final long seed;
    private final Semaphore room = new Semaphore(MOST_AT_ONCE);
    private final Queue<Customer> comingBack = new ConcurrentLinkedQueue<>();
    private final Thread door = new Thread(this::letCustomersIn, "shoppers");
    private volatile boolean open = true;

    Shoppers(Stage stage, Catalogue catalogue, History history, long seed) {
        this.stage = stage;
        this.catalogue = catalogue;
        this.history = history;
        this.seed = seed;
        door.start();
    }

    /** No more come in. Those inside finish what they began. */
    void leave() {
        open = false;
    }

    void awaitGone() throws InterruptedException {
        door.join();
        room.acquire(MOST_AT_ONCE);
    }

    private void letCustomersIn() {
        var seeds = new SplittableRandom(seed);
        for (int number = 1; open; number++) {
            var customer = new Customer("Customer " + number, seeds.split(), stage, catalogue, history);
            letIn(() -> expectBack(customer, customer.shop()));
            Customer earlier = number % CUSTOMERS_FOR_A_RETURN == 0 ? comingBack.poll() : null;
            if (earlier != null) {
                letIn(() -> expectBack(earlier, earlier.sendBack()));
            }
            if (number % CUSTOMERS_FOR_A_SUPPLY == 0) {
                int note = number / CUSTOMERS_FOR_A_SUPPLY;
                letIn(() -> supply(note));
            }
            Caller.pause(BETWEEN_CUSTOMERS);
        }
    }

    private void expectBack(Customer customer, boolean willCome) {
        if (willCome) {
            comingBack.add(customer);
        }
    }

    /** It never gives up, since the stock could not be judged with a delivery in doubt. */
    private void supply(int note) {
        var body = Map.of("delta", SUPPLY, "reason", "Delivery note " + note);
        new Caller(stage, note)
                .insist(api -> api.withHeader("Idempotency-Key", "Delivery note " + note)
                        .post("/products/" + Catalogue.AWAITED_SKU + "/adjustments", body))
                .orElseThrow(() -> new IllegalStateException("Delivery note " + note + " got no answer for minutes"))
                .expect(200);
        history.supplied(Units.of(Catalogue.AWAITED_SKU, SUPPLY));
    }

    private void letIn(Runnable visit) {
        room.acquireUninterruptibly();
        new Thread(() -> {
                    try {
                        visit.run();
                    } catch (RuntimeException | AssertionError failure) {
                        history.surprise(failure);
                    } finally {
                        room.release();
                    }
                })
                .start();
    }
}
