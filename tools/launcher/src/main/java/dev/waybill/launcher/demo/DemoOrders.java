package dev.waybill.launcher.demo;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Made-up customers and their orders. The numbers and mail addresses are ones reserved for fiction. */
final class DemoOrders {

    private record Town(String city, String region, String postcode, String country) {}

    private static final List<String> FIRST_NAMES = List.of(
            "Ada", "Bram", "Chloé", "Dev", "Elif", "Femi", "Greta", "Hugo", "Inés", "Jun", "Kofi", "Lena", "Noor",
            "Zoë");
    private static final List<String> LAST_NAMES =
            List.of("Example", "Sample", "Placeholder", "Specimen", "Muster", "Ejemplo", "Fictif", "Testwood");
    private static final List<String> STREETS =
            List.of("Main St", "Harbor Ave", "Maple Dr", "Mill Rd", "Orchard Way", "Station Sq", "Lakeview Blvd");
    private static final List<Town> TOWNS = List.of(
            new Town("Portland", "ME", "04101", "US"),
            new Town("Austin", "TX", "78701", "US"),
            new Town("Denver", "CO", "80202", "US"),
            new Town("Madison", "WI", "53703", "US"),
            new Town("Savannah", "GA", "31401", "US"),
            new Town("Spokane", "WA", "99201", "US"));

    /** Where the shop is. */
    private static final Town HOME = new Town("Columbus", "OH", "43215", "US");

    private static final List<Town> ABROAD = List.of(
            new Town("Toronto", "ON", "M5H 1A1", "CA"),
            new Town("York", "", "YO1 7HH", "GB"),
            new Town("Köln", "", "50667", "DE"));

    /** The sandbox's carrier has trouble with these. */
    private static final List<String> AWKWARD_STREETS =
            List.of("Mian St", "Unknown Street", "Closed Gate Lane", "No Rate Road", "Return Road");

    private static final int AWKWARD_EVERY = 30;

    private final RandomGenerator random;

    DemoOrders(RandomGenerator random) {
        this.random = random;
    }

    /** The awkward ones come by count and not by chance, so that a visitor meets the first within seconds. */
    Map<String, Object> order(long number) {
        return number % AWKWARD_EVERY == 2
                ? checkout(AWKWARD_STREETS.get((int) (number / AWKWARD_EVERY % AWKWARD_STREETS.size())), any(TOWNS))
                : plain();
    }

    Map<String, Object> plain() {
        return checkout(any(STREETS), any(TOWNS));
    }

    Map<String, Object> byVan() {
        var order = checkout(any(STREETS), HOME);
        order.put("shippingMethod", DemoShipping.VAN);
        return order;
    }

    Map<String, Object> toWeigh() {
        return plainBut("shippingMethod", DemoShipping.WEIGHED);
    }

    Map<String, Object> abroad() {
        return checkout(any(STREETS), any(ABROAD));
    }

    Map<String, Object> unpaid() {
        return plainBut("payment", "unpaid");
    }

    Map<String, Object> risky() {
        return plainBut("traits", List.of("high_risk"));
    }

    Map<String, Object> soldOut() {
        return plainBut("lines", List.of(Map.of("sku", DemoCatalogue.SOLD_OUT.sku(), "quantity", 1)));
    }

    Map<String, Object> saleEntry() {
        var name = any(FIRST_NAMES) + " " + any(LAST_NAMES);
        var town = any(TOWNS);
        int number = random.nextInt(10, 90);
        return Map.of(
                "buyerId",
                "buyer-" + random.nextInt(1_000_000),
                "quantity",
                1,
                "customer",
                Map.of("name", name, "email", emailOf(number), "phone", phoneOf(number), "smsUpdates", true),
                "shipTo",
                Map.of(
                        "name",
                        name,
                        "street1",
                        houseIn(any(STREETS)),
                        "city",
                        town.city(),
                        "region",
                        town.region(),
                        "postcode",
                        town.postcode(),
                        "country",
                        "US"));
    }

    private Map<String, Object> plainBut(String field, Object value) {
        var order = plain();
        order.put(field, value);
        return order;
    }

    /** An order as the sandbox's stores take it. */
    private Map<String, Object> checkout(String street, Town town) {
        int number = random.nextInt(10, 90);
        var recipient = Map.of(
                "firstName", any(FIRST_NAMES),
                "lastName", any(LAST_NAMES),
                "street", houseIn(street),
                "city", town.city(),
                "state", town.region(),
                "postcode", town.postcode(),
                "country", town.country(),
                "email", emailOf(number),
                "phone", phoneOf(number));
        var lines = Stream.generate(() -> any(DemoCatalogue.PRODUCTS))
                .limit(random.nextInt(1, 4))
                .distinct()
                .map(it -> Map.of("sku", it.sku(), "quantity", random.nextInt(1, 3)))
                .toList();
        var method = random.nextInt(8) == 0 ? DemoShipping.EXPRESS : DemoShipping.STANDARD;
        return new HashMap<>(Map.of("recipient", recipient, "lines", lines, "shippingMethod", method));
    }

    private String houseIn(String street) {
        return random.nextInt(1, 900) + " " + street;
    }

    private static String emailOf(int number) {
        return "customer" + number + "@example.com";
    }

    private static String phoneOf(int number) {
        return "+120255501" + number;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
