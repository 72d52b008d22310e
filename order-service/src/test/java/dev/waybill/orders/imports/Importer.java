package dev.waybill.orders.imports;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Uploads files as a shop does, and waits for their end. */
public final class Importer {

    public static final String HEADER =
            "reference,name,email,phone,street1,street2,city,region,postcode,country,currency,sku,quantity,unit_price\n";

    private final Api api;

    public Importer(Shop shop) {
        this.api = shop.api();
    }

    /** A valid row of Waybill's own layout. */
    public static String row(String reference, String sku, Object quantity) {
        return reference + ",Ada Example,ada@example.com,,1 Main St,,Portland,ME,04101,US,USD," + sku + "," + quantity
                + ",12.50\n";
    }

    /** One order for one unit in each row. */
    static String orders(String prefix, int count, String sku) {
        return IntStream.range(0, count)
                .mapToObj(n -> row(prefix + "-" + n, sku, 1))
                .collect(joining("", HEADER, ""));
    }

    Reply upload(String query, String contentType, Object file) {
        return api.withHeader("Content-Type", contentType).post("/imports" + query, file);
    }

    String start(String query, Object file) {
        return upload(query, "text/csv", file).expect(202).text("/id");
    }

    public Result run(Object file) {
        return run("", file);
    }

    public Result run(String query, Object file) {
        return awaitEnd(start(query, file));
    }

    Result awaitEnd(String id) {
        Shop.eventually(
                () -> assertThat(api.get("/imports/" + id).text("/status")).isIn("done", "failed"));
        return new Result(api.get("/imports/" + id), api.getAll("/imports/" + id + "/problems"));
    }

    /** The one order that has the reference. */
    public JsonNode order(String reference) {
        List<JsonNode> found = withReference(reference);
        assertThat(found).as(reference).hasSize(1);
        return found.get(0);
    }

    List<JsonNode> withReference(String reference) {
        return api.get("/orders?reference=" + Api.encode(reference)).expect(200).items();
    }

    public record Result(Reply summary, List<JsonNode> problems) {

        /** The counts that are not zero, such as {@code "2 created, 1 rejected"}. */
        public String counts() {
            assertThat(summary.text("/status")).as(summary::toString).isEqualTo("done");
            return Stream.of("created", "updated", "duplicate", "skipped", "rejected")
                    .filter(count -> summary.number("/" + count) > 0)
                    .map(count -> summary.number("/" + count) + " " + count)
                    .collect(joining(", "));
        }

        /** Each problem as its row, column and code. */
        public List<String> places() {
            return problems.stream()
                    .map(problem -> problem.get("row").asInt() + " "
                            + (problem.get("column").isNull()
                                    ? "-"
                                    : problem.get("column").asString()) + " "
                            + problem.get("code").asString())
                    .toList();
        }

        String reason(int problem) {
            return problems.get(problem).get("reason").asString();
        }
    }
}
