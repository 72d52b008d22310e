package dev.waybill.contracts.imports;

import dev.waybill.contracts.Address;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some of what a dry run has read: the first five, and five more with letters that a wrong encoding would garble. */
public record ImportSample(List<SampledOrder> orders, List<SampledProduct> products) {

    public static final ImportSample EMPTY = new ImportSample(List.of(), List.of());

    /**
     * An order as it was read, before it was checked.
     *
     * @param lines the first few of {@code lineCount}
     */
    public record SampledOrder(
            int row,
            String reference,
            String customer,
            Address shipTo,
            String currency,
            List<SampledLine> lines,
            int lineCount,
            @Nullable String shippingMethod,
            @Nullable String note,
            boolean collect) {}

    public record SampledLine(String sku, int quantity, String unitPrice) {}

    /** A product as it would be. Its {@code onHand} is null if the file gives no count. */
    public record SampledProduct(
            int row,
            String sku,
            String name,
            int weightGrams,
            @Nullable Long onHand) {}
}
