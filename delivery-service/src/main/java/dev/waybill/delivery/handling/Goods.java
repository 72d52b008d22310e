package dev.waybill.delivery.handling;

import dev.waybill.contracts.OrderLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an order says of a parcel's products that customs asks about. */
public record Goods(String currency, List<Line> lines) {

    /**
     * The parcel's share of one of the order's lines.
     *
     * @param weightGrams of one unit
     * @param value of all its units, as a decimal
     */
    public record Line(
            String sku,
            int weightGrams,
            String value,
            @Nullable String hsCode,
            @Nullable String originCountry) {}

    public static Goods of(String currency, List<OrderLine> share) {
        return new Goods(
                currency,
                share.stream()
                        .map(line -> new Line(
                                line.sku(), line.weightGrams(), line.total(), line.hsCode(), line.originCountry()))
                        .toList());
    }
}
