package dev.waybill.drill.check;

import dev.waybill.testkit.Api;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The drill's products, its sale and its shipping methods. One product runs out, and one has no stock until it is supplied. */
public record Catalogue(Map<String, Long> initialStock, String saleId, long saleQuantity) {
    public static final List<String> SKUS = List.of("MUG", "TEA", "SCARCE");
    public static final String AWAITED_SKU = "AWAITED";
    public static final String SALE_SKU = "ON-SALE";
    public static final String POSTED = "Post";
    /** Its labels are bought at packing. */
    public static final String WEIGHED = "Weighed";

    public static Catalogue create(Api orders, Api delivery, int faults) {
        delivery.put("/shipping-methods/" + POSTED, Map.of("carrier", "easypost"))
                .expect(201);
        delivery.put("/shipping-methods/" + WEIGHED, Map.of("carrier", "easypost", "buy", "at_packing"))
                .expect(201);
        long onSale = 2L * faults + 5;
        var stock = Map.of(
                "MUG",
                10_000_000L,
                "TEA",
                10_000_000L,
                "SCARCE",
                3L * faults + 5,
                AWAITED_SKU,
                0L,
                SALE_SKU,
                onSale + 10);
        stock.forEach(
                (sku, units) -> orders.put("/products/" + sku, Map.of("name", sku, "weightGrams", 300, "onHand", units))
                        .expect(200));
        Instant now = Instant.now();
        var sale = Map.of(
                "sku",
                SALE_SKU,
                "quantity",
                onSale,
                "unitPrice",
                "5.00",
                "currency",
                "USD",
                "perBuyerLimit",
                2,
                "startsAt",
                now.minusSeconds(1),
                "endsAt",
                now.plus(Duration.ofDays(7)));
        return new Catalogue(stock, orders.post("/sales", sale).expect(201).text("/id"), onSale);
    }
}
