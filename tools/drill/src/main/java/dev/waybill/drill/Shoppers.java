package dev.waybill.drill;

import dev.waybill.drill.Purchase.Answer;
import dev.waybill.drill.Purchase.Cancel;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;

/** A steady stream of customers. They order, enter the sale, change their minds, and repeat what got no answer. */
final class Shoppers {
    private static final int MOST_AT_ONCE = 24;
    private static final Duration BETWEEN_CUSTOMERS = Duration.ofMillis(150);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(300);
    private static final int MOST_TRIES = 400;

    private final Stage stage;
    private final Catalogue catalogue;
    private final History history;
    private final long seed;
    private final Semaphore room = new Semaphore(MOST_AT_ONCE);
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
            room.acquireUninterruptibly();
            new Thread(new Visit("Customer " + number, seeds.split())).start();
            pause(BETWEEN_CUSTOMERS);
        }
    }

    private static void pause(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }

    private final class Visit implements Runnable {
        private final String name;
        private final SplittableRandom random;
        private boolean doubt;

        Visit(String name, SplittableRandom random) {
            this.name = name;
            this.random = random;
        }

        @Override
        public void run() {
            try {
                history.update(name, purchase -> purchase);
                (random.nextInt(5) == 0 ? enterTheSale() : order()).ifPresent(this::thinkAgain);
            } catch (RuntimeException | AssertionError failure) {
                history.surprise(failure);
            } finally {
                room.release();
            }
        }

        private Optional<String> order() {
            Map<String, Object> order = new HashMap<>(
                    Map.of("currency", "USD", "customer", Map.of("name", name), "shipTo", address("1 Main St")));
            order.put(
                    "lines",
                    Stream.generate(this::line).limit(random.nextInt(1, 3)).toList());
            boolean byKey = random.nextBoolean();
            if (!byKey) {
                order.put("reference", name);
            }
            Function<Api, Reply> place =
                    api -> (byKey ? api.withHeader("Idempotency-Key", name) : api).post("/orders", order);
            int tries = random.nextInt(10) == 0 ? 1 : MOST_TRIES;
            Optional<String> id = insist(place, tries).flatMap(this::noteOrder);
            if (id.isPresent() && random.nextInt(10) == 0) {
                insist(place, MOST_TRIES)
                        .ifPresent(
                                again -> accept(again.expect(byKey ? 201 : 200).text("/id")));
            }
            return id;
        }

        private Optional<String> noteOrder(Reply reply) {
            if (reply.status() < 300) {
                return accept(reply.text("/id"));
            }
            noteRefusal(reply, "out_of_stock");
            return Optional.empty();
        }

        private Optional<String> enterTheSale() {
            String entries = "/sales/" + catalogue.saleId() + "/entries";
            var entry = Map.of(
                    "buyerId",
                    name,
                    "quantity",
                    random.nextInt(1, 3),
                    "customer",
                    Map.of("name", name),
                    "shipTo",
                    address("1 Main St"));
            int flushes = history.flushes();
            Optional<Reply> reply = insist(api -> api.post(entries, entry), MOST_TRIES);
            if (reply.isEmpty() || reply.get().status() != 202) {
                reply.ifPresent(refusal -> noteRefusal(refusal, "sold_out"));
                return Optional.empty();
            }
            history.admitted(name, flushes);
            pause(Duration.ofSeconds(1));
            return insist(api -> api.get(entries + "/" + Api.encode(name)), MOST_TRIES)
                    .filter(state ->
                            state.status() == 200 && state.text("/status").equals("ordered"))
                    .flatMap(state -> accept(state.text("/orderId")));
        }

        private Optional<String> accept(String orderId) {
            history.update(name, purchase -> purchase.acceptedAs(orderId));
            return Optional.of(orderId);
        }

        /** An earlier try that got no answer may still be carried out after the refusal. */
        private void noteRefusal(Reply reply, String code) {
            reply.expect(409, code);
            history.update(name, purchase -> purchase.answered(doubt ? Answer.UNKNOWN : Answer.REFUSED));
        }

        /** Timed so that it meets the purchase of the label, or the parcel's departure. */
        private void thinkAgain(String orderId) {
            int wish = random.nextInt(10);
            if (wish < 3) {
                pause(Duration.ofMillis(random.nextInt(random.nextBoolean() ? 200 : 4000)));
            }
            if (wish == 0 || wish == 1) {
                insist(api -> api.put("/orders/" + orderId + "/ship-to", address("2 Elm St")), MOST_TRIES)
                        .filter(reply -> wasTaken(reply, "not_correctable"))
                        .ifPresent(taken -> history.update(name, purchase -> purchase.correctedTo("2 Elm St")));
            }
            if (wish == 1 || wish == 2) {
                history.update(name, purchase -> purchase.withCancel(Cancel.ASKED));
                insist(api -> api.post("/orders/" + orderId + "/cancel"), MOST_TRIES)
                        .filter(reply -> wasTaken(reply, "not_cancellable"))
                        .ifPresent(taken -> history.update(name, purchase -> purchase.withCancel(Cancel.ACCEPTED)));
            }
        }

        private boolean wasTaken(Reply reply, String tooLate) {
            if (reply.status() >= 300) {
                reply.expect(409, tooLate);
            }
            return reply.status() < 300;
        }

        /** Tries the instances in turn, as a client behind a load balancer would, until one gives a clear answer. */
        private Optional<Reply> insist(Function<Api, Reply> request, int tries) {
            int first = random.nextInt(2);
            for (int turn = first; turn < first + tries; turn++) {
                try {
                    Reply reply = request.apply(stage.orders(turn));
                    if (!reply.asksForARepeat()) {
                        return Optional.of(reply);
                    }
                    doubt = true;
                } catch (UncheckedIOException noReply) {
                    doubt = true;
                }
                pause(BETWEEN_TRIES);
            }
            return Optional.empty();
        }

        private Map<String, Object> line() {
            return Map.of(
                    "sku",
                    Catalogue.SKUS.get(random.nextInt(3)),
                    "quantity",
                    random.nextInt(1, 4),
                    "unitPrice",
                    "9.50");
        }

        private Map<String, String> address(String street) {
            return Map.of(
                    "name",
                    name,
                    "street1",
                    street,
                    "city",
                    "Portland",
                    "region",
                    "ME",
                    "postcode",
                    "04101",
                    "country",
                    "US");
        }
    }
}
