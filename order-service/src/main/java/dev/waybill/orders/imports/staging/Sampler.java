package dev.waybill.orders.imports.staging;

import dev.waybill.contracts.imports.ImportSample;
import dev.waybill.contracts.imports.ImportSample.SampledLine;
import dev.waybill.contracts.imports.ImportSample.SampledOrder;
import dev.waybill.contracts.imports.ImportSample.SampledProduct;
import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.product.ProductEdit;
import java.util.ArrayList;
import java.util.List;

/** Chooses an {@link ImportSample} from a batch. Text that is all ASCII reads the same in most encodings, so it proves little. */
public final class Sampler {

    private static final int FIRST = 5;
    private static final int MOST = 10;
    private static final int LINES = 3;
    private static final int NOTE_LENGTH = 200;

    private final List<SampledOrder> orders = new ArrayList<>();
    private final List<SampledProduct> products = new ArrayList<>();

    public void offer(Item item, OrderRequest order) {
        List<SampledLine> lines = order.lines().stream()
                .limit(LINES)
                .map(line -> new SampledLine(line.sku(), line.quantity(), line.unitPrice()))
                .toList();
        String note = order.note();
        offer(
                orders,
                new SampledOrder(
                        item.rows().get(0).number(),
                        item.key(),
                        order.customer().name(),
                        order.shipTo(),
                        order.currency(),
                        lines,
                        order.lines().size(),
                        order.shippingMethod(),
                        note == null ? null : Excerpt.of(note, NOTE_LENGTH),
                        order.collect()));
    }

    public void offer(Item item, ProductEdit product) {
        offer(
                products,
                new SampledProduct(
                        item.rows().get(0).number(),
                        product.sku(),
                        product.name(),
                        product.weightGrams(),
                        product.count() == null ? null : product.count().onHand()));
    }

    /** The sample of the earlier batches and this one. */
    public ImportSample after(ImportSample earlier) {
        return new ImportSample(joined(earlier.orders(), orders), joined(earlier.products(), products));
    }

    private static <T extends Record> List<T> joined(List<T> earlier, List<T> later) {
        List<T> all = new ArrayList<>(earlier);
        later.forEach(entry -> offer(all, entry));
        return all;
    }

    private static <T extends Record> void offer(List<T> sample, T entry) {
        if (sample.size() < FIRST
                || (sample.size() < MOST && entry.toString().chars().anyMatch(c -> c > Byte.MAX_VALUE))) {
            sample.add(entry);
        }
    }
}
