package dev.waybill.drill;

import dev.waybill.drill.check.History;
import dev.waybill.drill.stage.Stage;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.SplittableRandom;
import tools.jackson.databind.JsonNode;

/** Works at the bench all the while. After a refusal or an outage, a packer looks at the screen and goes on from there. */
final class Packer implements AutoCloseable {
    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(700);
    private static final int MOST_STEPS = 10;

    private final Stage stage;
    private final History history;
    private final SplittableRandom random;
    private final Thread bench = new Thread(this::work, "packer");
    private volatile boolean working = true;

    Packer(Stage stage, History history, long seed) {
        this.stage = stage;
        this.history = history;
        this.random = new SplittableRandom(seed);
        bench.start();
    }

    @Override
    public void close() {
        working = false;
    }

    private void work() {
        for (int turn = 0; working; turn++) {
            try {
                Api delivery = stage.delivery(turn);
                pullWhatIsCalledBack(delivery);
                packABatch(delivery);
            } catch (UncheckedIOException noReply) {
                // The other instance is next.
            }
            Caller.pause(BETWEEN_BATCHES);
        }
    }

    private void pullWhatIsCalledBack(Api delivery) {
        for (JsonNode called : noted(delivery.get("/call-backs")).at("/items")) {
            noted(delivery.post(
                    "/call-backs/" + called.path("shipmentId").asString() + "/pulled",
                    Map.of("reason", called.path("reason"))));
        }
    }

    private void packABatch(Api delivery) {
        Reply batch = noted(delivery.post("/bench/batches", Map.of("size", 10)));
        if (batch.status() == 409 && batch.code().equals("batch_unfinished")) {
            batch = noted(delivery.get("/bench/batches/current"));
        }
        if (batch.status() < 300) {
            for (JsonNode parcel : batch.at("/parcels")) {
                pack(delivery, "/bench/parcels/" + parcel.path("shipmentId").asString());
            }
            noted(delivery.post("/bench/batches/" + batch.number("/number") + "/give-back"));
        }
    }

    private void pack(Api delivery, String path) {
        Reply screen = noted(delivery.get(path));
        for (int steps = 0; steps < MOST_STEPS && screen.status() < 300; steps++) {
            Api bound = delivery.withHeader("If-Match", "\"" + screen.number("/version") + "\"");
            switch (screen.text("/step")) {
                case "check" -> screen = noted(bound.post(path + "/checks", nextLineOf(screen)));
                case "weigh" ->
                    screen = noted(bound.post(
                            path + "/pack", screen.at("/labelledGrams").isNumber() ? Map.of() : weight()));
                case "print" -> screen = noted(bound.post(path + "/print"));
                // Now and then the weight is corrected while its label is being bought.
                case "await_label" -> {
                    if (random.nextInt(5) == 0) {
                        noted(bound.post(path + "/pack", weight()));
                    }
                    return;
                }
                default -> {
                    return;
                }
            }
        }
    }

    private static Map<String, Long> nextLineOf(Reply screen) {
        JsonNode line = screen.at("/lines")
                .valueStream()
                .filter(each ->
                        each.path("checked").asLong() < each.path("quantity").asLong())
                .findFirst()
                .orElseThrow();
        return Map.of(
                "line",
                line.path("number").asLong(),
                "quantity",
                line.path("quantity").asLong() - line.path("checked").asLong());
    }

    private Map<String, Integer> weight() {
        return Map.of("weightGrams", random.nextInt(400, 3000));
    }

    private Reply noted(Reply reply) {
        if (reply.status() >= 500 && !reply.asksForARepeat()) {
            history.surprise(reply);
        }
        return reply;
    }
}
