package dev.waybill.launcher.demo;

import dev.waybill.launcher.JsonApi;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** The demo shop's products, and its flash sale. */
public final class DemoCatalogue {

    /** Its {@code onHand} is the stock to begin with and to refill by, or null if it is not tracked. */
    public record Product(
            String sku,
            String name,
            int weightGrams,
            String price,
            String hsCode,
            String originCountry,
            @Nullable Integer onHand) {

        /** An EAN-8 of the range that shops use within their own walls. The card has none, to be checked by hand. */
        @Nullable
        String barcode() {
            if (onHand == null) {
                return null;
            }
            String digits = Integer.toString(2_000_000 + Math.floorMod(sku.hashCode(), 1_000_000));
            int sum = IntStream.range(0, digits.length())
                    .map(i -> (digits.charAt(i) - '0') * (i % 2 == 0 ? 3 : 1))
                    .sum();
            return digits + Math.floorMod(-sum, 10);
        }
    }

    public static final List<Product> PRODUCTS = List.of(
            new Product("MUG-BLUE", "Blue enamel mug", 320, "12.50", "7323.94", "PL", 5000),
            new Product("KETTLE", "Stovetop kettle", 1100, "48.00", "7323.93", "DE", 400),
            new Product("TEA-ASSAM", "Assam tea, 250 g", 270, "9.80", "0902.30", "IN", 2000),
            new Product("TEA-SENCHA", "Sencha tea, 100 g", 120, "11.20", "0902.10", "JP", 2000),
            new Product("BEANS-1KG", "House coffee beans, 1 kg", 1030, "24.00", "0901.21", "US", 1200),
            new Product("GRINDER", "Hand grinder", 640, "69.00", "8210.00", "DE", 150),
            new Product("TOWEL", "Linen tea towel", 90, "14.00", "6302.99", "LT", 800),
            new Product("CARD", "Greeting card", 15, "3.50", "4909.00", "US", null));

    /** Never refilled, so an order for it waits. */
    static final Product SOLD_OUT = new Product("CARAFE", "Glass carafe", 480, "22.00", "7013.49", "CZ", 0);

    static final List<Product> IN_STORES =
            Stream.concat(PRODUCTS.stream(), Stream.of(SOLD_OUT)).toList();

    private static final Product ON_SALE =
            new Product("TEAPOT-LTD", "Numbered teapot", 900, "39.00", "6911.10", "PT", 500);
    private static final int SALE_UNITS = 50;

    private final JsonApi api;

    DemoCatalogue(JsonApi api) {
        this.api = api;
    }

    /** Adds what is missing, and leaves alone what a visitor has changed. */
    void stock() {
        IN_STORES.forEach(this::addIfAbsent);
        addIfAbsent(ON_SALE);
    }

    /** Refills the products that are running low. */
    void refill() {
        Stream.concat(PRODUCTS.stream(), Stream.of(ON_SALE)).forEach(product -> {
            var path = "/products/" + product.sku();
            var available = api.get(path).path("available");
            if (product.onHand() != null && available.isNumber() && available.asLong() < 2 * SALE_UNITS) {
                api.send("POST", path + "/adjustments", Map.of("delta", product.onHand(), "reason", "Goods received"));
            }
        });
    }

    /** The id of the sample sale. A new one begins when the last has ended or sold out. */
    String openSale() {
        for (var sale : api.get("/sales?sku=" + ON_SALE.sku()).path("items")) {
            if (sale.path("status").asString("").matches("scheduled|open")) {
                return sale.path("id").asString();
            }
        }
        var now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        var sale = Map.of(
                "sku", ON_SALE.sku(),
                "quantity", SALE_UNITS,
                "unitPrice", ON_SALE.price(),
                "currency", "USD",
                "perBuyerLimit", 2,
                "startsAt", now.toString(),
                "endsAt", now.plus(Duration.ofDays(1)).toString());
        return api.send("POST", "/sales", sale).path("id").asString();
    }

    private void addIfAbsent(Product product) {
        var path = "/products/" + product.sku();
        try {
            api.get(path);
        } catch (JsonApi.Refused e) {
            if (e.status() != HttpURLConnection.HTTP_NOT_FOUND) {
                throw e;
            }
            var details = JsonMapper.shared()
                    .createObjectNode()
                    .put("name", product.name())
                    .put("weightGrams", product.weightGrams())
                    .put("hsCode", product.hsCode())
                    .put("originCountry", product.originCountry())
                    .put("barcode", product.barcode())
                    .put("onHand", product.onHand());
            api.send("PUT", path, details);
        }
    }
}
