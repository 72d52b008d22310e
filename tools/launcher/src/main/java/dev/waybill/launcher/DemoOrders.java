package dev.waybill.launcher;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Made-up customers and their orders. The numbers and mail addresses are ones reserved for fiction. */
final class DemoOrders {

    private record Town(String city, String region, String postcode) {}

    private static final List<String> FIRST_NAMES = List.of(
            "Ada", "Bram", "Chloé", "Dev", "Elif", "Femi", "Greta", "Hugo", "Inés", "Jun", "Kofi", "Lena", "Noor",
            "Zoë");
    private static final List<String> LAST_NAMES =
            List.of("Example", "Sample", "Placeholder", "Specimen", "Muster", "Ejemplo", "Fictif", "Testwood");
    private static final List<String> STREETS =
            List.of("Main St", "Harbor Ave", "Maple Dr", "Mill Rd", "Orchard Way", "Station Sq", "Lakeview Blvd");
    private static final List<Town> TOWNS = List.of(
            new Town("Portland", "ME", "04101"),
            new Town("Austin", "TX", "78701"),
            new Town("Denver", "CO", "80202"),
            new Town("Madison", "WI", "53703"),
            new Town("Savannah", "GA", "31401"),
            new Town("Spokane", "WA", "99201"));

    /** The sandbox's carrier has trouble with these. */
    private static final List<String> AWKWARD_STREETS =
            List.of("Unknown Street", "Closed Gate Lane", "No Rate Road", "Return Road");

    private static final int AWKWARD_EVERY = 30;

    private final RandomGenerator random;

    DemoOrders(RandomGenerator random) {
        this.random = random;
    }

    /** The awkward ones come by count and not by chance, so that a visitor meets the first within seconds. */
    Map<String, Object> order(long number) {
        boolean awkward = number % AWKWARD_EVERY == 2;
        var order = buyer(
                awkward ? AWKWARD_STREETS.get((int) (number / AWKWARD_EVERY % AWKWARD_STREETS.size())) : any(STREETS));
        order.put("reference", "demo-" + Long.toString(System.currentTimeMillis(), Character.MAX_RADIX));
        order.put("currency", "USD");
        order.put("express", random.nextInt(8) == 0);
        order.put(
                "lines",
                Stream.generate(() -> any(DemoCatalogue.PRODUCTS))
                        .limit(random.nextInt(1, 4))
                        .distinct()
                        .map(it -> Map.of("sku", it.sku(), "quantity", random.nextInt(1, 3), "unitPrice", it.price()))
                        .toList());
        return order;
    }

    Map<String, Object> saleEntry() {
        var entry = buyer(any(STREETS));
        entry.put("buyerId", "buyer-" + random.nextInt(1_000_000));
        entry.put("quantity", 1);
        return entry;
    }

    private Map<String, Object> buyer(String street) {
        var name = any(FIRST_NAMES) + " " + any(LAST_NAMES);
        var town = any(TOWNS);
        int number = random.nextInt(10, 90);
        var customer = Map.of(
                "name",
                name,
                "email",
                "customer" + number + "@example.com",
                "phone",
                "+120255501" + number,
                "smsUpdates",
                random.nextBoolean());
        var address = Map.of(
                "name",
                name,
                "street1",
                random.nextInt(1, 900) + " " + street,
                "city",
                town.city(),
                "region",
                town.region(),
                "postcode",
                town.postcode(),
                "country",
                "US");
        return new HashMap<>(Map.of("customer", customer, "shipTo", address));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
