package dev.waybill.drill;

import dev.waybill.drill.check.Catalogue;
import dev.waybill.drill.check.History;
import dev.waybill.drill.check.Units;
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
    private static final int CUSTOMERS_FOR_ONE_IN_A_STORE = 8;
    private static final int CUSTOMERS_FOR_A_SUPPLY = 20;
    /** A little less than those customers want, so that orders wait for it to the end. */
    private static final long SUPPLY = 3;

    private final Act act;
    private final History history;
    private final long seed;
    private final Semaphore room = new Semaphore(MOST_AT_ONCE);
    private final Queue<Customer> comingBack = new ConcurrentLinkedQueue<>();
    private final Queue<Customer> unsure = new ConcurrentLinkedQueue<>();
    private final Thread door = new Thread(this::letCustomersIn, "shoppers");
    private volatile boolean open = true;

    Shoppers(Act act, long seed) {
        this.act = act;
        this.history = act.history();
        this.seed = seed;
        door.start();
    }

    /** No more come in. Those inside finish what they began. */
    void leave() {
        open = false;
    }

    void awaitGone() throws InterruptedException {
        door.join();
        awaitEmptyShop();
        sendLostOrdersAgain();
        awaitEmptyShop();
    }

    private void awaitEmptyShop() throws InterruptedException {
        room.acquire(MOST_AT_ONCE);
        room.release(MOST_AT_ONCE);
    }

    /** As a shop does, once it hears of a restore. */
    private void sendLostOrdersAgain() {
        while (!history.isForgetting() && !unsure.isEmpty()) {
            letIn(unsure.remove()::orderAgain);
        }
    }

    private void letCustomersIn() {
        var seeds = new SplittableRandom(seed);
        for (int number = 1; open; number++) {
            var customer = new Customer(act.name("Customer", number), seeds.split(), act);
            letIn(() -> {
                expectBack(customer, customer.shop());
                if (customer.mayBeForgotten()) {
                    unsure.add(customer);
                }
            });
            if (number % CUSTOMERS_FOR_ONE_IN_A_STORE == 0) {
                letIn(new StoreCustomer(act.name("Visitor", number), seeds.split(), act)::shop);
            }
            sendLostOrdersAgain();
            Customer earlier = number % CUSTOMERS_FOR_A_RETURN == 0 ? comingBack.poll() : null;
            if (earlier != null) {
                letIn(() -> expectBack(earlier, earlier.sendBack()));
            }
            if (number % CUSTOMERS_FOR_A_SUPPLY == 0) {
                String note = act.name("Delivery note", number / CUSTOMERS_FOR_A_SUPPLY);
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
    private void supply(String note) {
        var body = Map.of("delta", SUPPLY, "reason", note);
        new Caller(act.stage(), 0)
                .insist(api -> api.withHeader("Idempotency-Key", note)
                        .post("/products/" + Catalogue.AWAITED_SKU + "/adjustments", body))
                .orElseThrow(() -> new IllegalStateException(note + " got no answer for minutes"))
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
