package dev.waybill.benchmarks.orders;

import dev.waybill.testkit.Api;
import java.util.List;
import java.util.Map;

/** The catalogue and the orders that are measured: two lines of tracked stock each, and no two customers alike. */
public final class SampleOrders {

    /** What each order reserves. */
    static final int UNITS = 3;

    private static final int PRODUCTS = 100;
    private static final List<String> FIRST_NAMES = List.of("Ada", "Björn", "Chen", "Dara", "Emeka", "Farah", "Grace");
    private static final List<String> LAST_NAMES = List.of("Example", "Muster", "Okafor", "Rossi", "Silva");

    private SampleOrders() {}

    /** Takes an API whose paths start after {@code /api/v1}. */
    public static void stock(Api orderService) {
        for (int n = 0; n < PRODUCTS; n++) {
            var product = Map.of("name", "Enamel mug, pattern " + n, "weightGrams", 350, "onHand", 100_000_000);
            orderService.put("/products/" + sku(n), product).expect(200);
        }
    }

    public static String reference(long number) {
        return "web-" + number;
    }

    public static String json(long number) {
        return "{\"reference\":\"" + reference(number) + "\"," + customerAndAddress(number)
                + ",\"currency\":\"USD\",\"lines\":[{\"sku\":\"" + sku(number)
                + "\",\"quantity\":2,\"unitPrice\":\"12.50\"},{\"sku\":\"" + sku(number * 7 + 1)
                + "\",\"quantity\":1,\"unitPrice\":\"8.00\"}]}";
    }

    /** The two fields, to go between the braces of a JSON object. */
    public static String customerAndAddress(long number) {
        String name = name(number);
        return "\"customer\":{\"name\":\"" + name + "\",\"email\":\"buyer" + number
                + "@example.com\",\"phone\":\"+1202555" + (1_000 + number % 9_000)
                + "\"},\"shipTo\":{\"name\":\"" + name + "\",\"street1\":\"" + (1 + number % 999)
                + " Main St\",\"city\":\"Portland\",\"region\":\"ME\",\"postcode\":\"04101\",\"country\":\"US\"}";
    }

    public static String name(long number) {
        return pick(FIRST_NAMES, number) + " " + pick(LAST_NAMES, number);
    }

    public static String sku(long number) {
        return "MUG-" + number % PRODUCTS;
    }

    private static String pick(List<String> choices, long number) {
        return choices.get((int) (number % choices.size()));
    }
}
