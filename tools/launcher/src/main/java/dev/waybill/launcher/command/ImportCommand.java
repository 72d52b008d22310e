package dev.waybill.launcher.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.JsonApi;
import dev.waybill.launcher.Part;
import dev.waybill.servers.Patience;
import dev.waybill.servers.ServerFailure;
import java.io.FileNotFoundException;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Uploads a file to the running order service and follows its import. */
@Command(name = "import", description = "Import a CSV file or an Excel workbook into the running installation.")
final class ImportCommand implements Callable<Integer> {

    private static final int PROBLEMS_SHOWN = 15;

    @Parameters(
            paramLabel = "FILE",
            description = "Orders or products, in Waybill's layout, a store's, or one whose columns were matched.")
    Path file = Path.of("");

    @Option(names = "--dry-run", description = "Check the file and change nothing.")
    boolean dryRun;

    @Option(names = "--create-products", description = "Add the products that the orders name and Waybill lacks.")
    boolean createProducts;

    @Option(names = "--cash-on-delivery", description = "Take Shopify's orders that are to be paid at the door.")
    boolean cashOnDelivery;

    @Option(names = "--sheet", paramLabel = "NAME", description = "Of a workbook that has several.")
    String sheet = "";

    @Option(names = "--currency", paramLabel = "CODE", description = "For rows that name none.")
    String currency = "";

    @Option(names = "--charset", paramLabel = "NAME", description = "A CSV file's encoding, UTF-8 by default.")
    Charset charset = UTF_8;

    @Override
    public Integer call() {
        var plan = Homes.theOne().plan();
        var api = JsonApi.ofOrders(plan);
        var path = "/imports/" + upload(api).path("id").asString();
        var result = follow(api, path);
        var problemsUrl = plan.url(Part.ORDER_SERVICE) + "/api/v1" + path + "/problems";
        // Without a layout the file was not read, and the error says all.
        if (result.hasNonNull("layout")) {
            if (dryRun) {
                printSample(api.get(path + "/sample"));
            }
            print(summary(result));
            if (result.hasNonNull("warning")) {
                print(result.path("warning").asString());
            }
            result.path("ignoredColumns").forEach(name -> print("Ignored the column " + name));
            // Apart, so that hundreds of orders with nothing to ship do not hide one that needs correcting.
            for (var outcome : List.of("skipped", "rejected")) {
                var query = "?outcome=" + outcome;
                var shown = api.get(path + "/problems" + query + "&limit=" + PROBLEMS_SHOWN)
                        .path("items");
                shown.forEach(problem -> print(describe(problem)));
                if (count(result, outcome) > shown.size()) {
                    print("  All %d %s are at %s".formatted(count(result, outcome), outcome, problemsUrl + query));
                }
            }
            if (result.path("rejectedRowsKept").asBoolean(false)) {
                print("The rejected rows can be downloaded on the dashboard's Import page, mended and sent again.");
            }
        }
        if (result.path("status").asString().equals("failed")) {
            throw new ServerFailure(
                    "The import failed. " + plain(result.path("error").asString("")));
        }
        return count(result, "rejected") == 0 ? 0 : 1;
    }

    private JsonNode upload(JsonApi api) {
        var query = "?dryRun=%b&createProducts=%b&fileName=%s"
                        .formatted(dryRun, createProducts, URLEncoder.encode(String.valueOf(file.getFileName()), UTF_8))
                + (cashOnDelivery ? "&cashOnDelivery=true" : "")
                + (sheet.isEmpty() ? "" : "&sheet=" + URLEncoder.encode(sheet, UTF_8))
                + (currency.isEmpty() ? "" : "&currency=" + URLEncoder.encode(currency, UTF_8));
        try {
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                throw new ServerFailure(file + " is not a file that can be read.");
            }
            System.out.println("Sending " + file);
            var type = "text/csv; charset=" + charset.name();
            return api.send("POST", "/imports" + query, type, BodyPublishers.ofFile(file), Duration.ofMinutes(10));
        } catch (FileNotFoundException e) {
            throw new ServerFailure("Cannot read " + file, e);
        }
    }

    /** An import survives a restart of the service, so the wait does too. */
    private static JsonNode follow(JsonApi api, String path) {
        var latest = new AtomicReference<JsonNode>(JsonMapper.shared().missingNode());
        var shown = new AtomicReference<>("");
        Patience.await(Duration.ofDays(1), Duration.ofSeconds(1), () -> {
            String line;
            try {
                var state = api.get(path);
                latest.set(state);
                if (!state.path("status").asString().equals("running")) {
                    return true;
                }
                line = "  %3d%%  %s, %d rows"
                        .formatted(count(state, "percent"), state.path("phase").asString(""), count(state, "rows"));
            } catch (ServerFailure e) {
                if (e instanceof JsonApi.Refused refused && refused.status() < 429) {
                    throw e;
                }
                line = "  Waiting for the order service. The import goes on when it is back.";
            }
            if (!line.equals(shown.getAndSet(line))) {
                System.out.println(line);
            }
            return false;
        });
        return requireNonNull(latest.get());
    }

    private String summary(JsonNode result) {
        boolean products = result.path("layout").asString("").equals("products");
        var counts = Stream.of("created", "updated", "duplicate", "skipped", "rejected")
                .filter(name -> products || !name.equals("updated"))
                .map(name -> count(result, name) + " " + name)
                .collect(joining(", "));
        return "%d rows. %s: %s.%s"
                .formatted(
                        count(result, "rows"),
                        products ? "Products" : "Orders",
                        counts,
                        dryRun ? " A dry run: nothing was changed." : "");
    }

    private static void printSample(JsonNode sample) {
        sample.path("orders")
                .forEach(order -> print("Read %s for %s, %s, %s"
                        .formatted(
                                order.path("reference").asString(),
                                order.at("/shipTo/name").asString(""),
                                order.at("/shipTo/street1").asString(""),
                                order.at("/shipTo/city").asString(""))));
        sample.path("products")
                .forEach(product -> print("Read %s as %s, %d g"
                        .formatted(
                                product.path("sku").asString(),
                                product.path("name").asString(),
                                count(product, "weightGrams"))));
    }

    private static String describe(JsonNode problem) {
        var column = problem.path("column").asString("");
        return "  %s, row %d%s: %s"
                .formatted(
                        (problem.path("outcome").asString() + " "
                                        + problem.path("reference").asString(""))
                                .strip(),
                        count(problem, "row"),
                        column.isEmpty() ? "" : ", " + column,
                        problem.path("reason")
                                .asString()
                                .replace("with createProducts", "with --create-products")
                                .replace("with cashOnDelivery", "with --cash-on-delivery"));
    }

    private static void print(String line) {
        System.out.println(plain(line));
    }

    /** A file's text must not steer the terminal. */
    private static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    private static long count(JsonNode result, String name) {
        return result.path(name).asLong(0);
    }
}
