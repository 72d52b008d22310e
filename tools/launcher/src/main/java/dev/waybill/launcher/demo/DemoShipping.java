package dev.waybill.launcher.demo;

import dev.waybill.launcher.JsonApi;
import java.util.List;
import java.util.Map;

/** The demo shop's boxes and methods. None is the default, so an order that names none gets its label on arrival. */
record DemoShipping(JsonApi delivery) {

    static final String STANDARD = "Standard";
    static final String EXPRESS = "Express";
    static final String WEIGHED = "Weighed post";
    static final String VAN = "Local delivery";
    static final String BOX = "Medium";
    static final int BOX_GRAMS = 180;

    /** A shop that has any method is left as its visitor has made it. */
    void setUp() {
        if (delivery.get("/shipping-methods").path("items").isEmpty()) {
            put("/boxes/", "Small", Map.of("lengthCm", 20, "widthCm", 15, "heightCm", 10, "grams", 90));
            put("/boxes/", BOX, Map.of("lengthCm", 35, "widthCm", 25, "heightCm", 15, "grams", BOX_GRAMS));
            method(STANDARD, Map.of("carrier", "easypost", "aliases", List.of("Flat rate", "Free shipping")));
            method(EXPRESS, Map.of("carrier", "easypost", "rule", "fastest"));
            method(VAN, Map.of("carrier", "own_fleet"));
            method(
                    WEIGHED,
                    Map.of(
                            "carrier",
                            "easypost",
                            "buy",
                            "at_packing",
                            "box",
                            BOX,
                            "maxPrice",
                            Map.of("amount", "25.00", "currency", "USD")));
        }
    }

    private void method(String name, Map<String, Object> method) {
        put("/shipping-methods/", name, method);
    }

    private void put(String folder, String name, Map<String, Object> body) {
        delivery.send("PUT", folder + name.replace(" ", "%20"), body);
    }
}
