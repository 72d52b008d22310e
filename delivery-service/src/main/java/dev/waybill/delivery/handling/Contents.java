package dev.waybill.delivery.handling;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderLine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What goes with a parcel's items, beside their weight. A plain order has none of it.
 *
 * @param unweighed the SKUs of the first few products that have no weight
 * @param collect at the door
 */
public record Contents(
        @Nullable List<String> unweighed,
        @Nullable Goods goods,
        @Nullable Money collect) {

    public static final Contents NONE = new Contents(null, null, null);

    private static final int MOST_NAMED = 5;

    public static Contents of(List<OrderLine> share, String currency, @Nullable Money collect) {
        List<String> unweighed = share.stream()
                .filter(line -> line.weightGrams() <= 0)
                .map(OrderLine::sku)
                .distinct()
                .limit(MOST_NAMED)
                .toList();
        return new Contents(unweighed.isEmpty() ? null : unweighed, Goods.of(currency, share), collect);
    }

    /** Goods that bear no code are of no use where no border is crossed. */
    public Contents atHome() {
        return goods == null || goods.lines().stream().anyMatch(line -> line.hsCode() != null)
                ? this
                : new Contents(unweighed, null, collect);
    }

    /** What is to be collected, if that is more than nothing. */
    public Optional<Money> cash() {
        return Optional.ofNullable(collect).filter(amount -> amount.decimal().signum() > 0);
    }

    public Contents anonymous() {
        return new Contents(unweighed, goods, null);
    }
}
