package dev.waybill.orders.imports;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.imports.Results.Taken;
import dev.waybill.orders.imports.catalogue.ProductInFile;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.product.EditProducts;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.commit.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Imports a batch of products, in the caller's transaction. Counts are set and never added, so a repeat changes nothing. */
@Component
class ImportProducts {

    private final Stock stock;
    private final EditProducts products;

    ImportProducts(Stock stock, EditProducts products) {
        this.stock = stock;
        this.products = products;
    }

    private record Change(Item item, ProductEdit edit, Taken taken) {}

    Results take(List<Item> items, ImportOptions options) {
        var results = new Results();
        Map<String, StockLevel> known = stock.findAll(items.stream()
                .map(Item::key)
                .filter(sku -> Sku.faultIn(sku).isEmpty())
                .toList());
        List<Change> changes = new ArrayList<>();
        results.forEachSound(items, item -> {
            StockLevel before = known.get(item.key());
            ProductEdit edit = ProductInFile.read(item, before, options.createProducts());
            if (options.dryRun()) {
                results.sampler().offer(item, edit);
            }
            if (before != null && changesNothing(edit, before)) {
                results.add(Taken.DUPLICATE);
            } else {
                changes.add(new Change(item, edit, before == null ? Taken.CREATED : Taken.UPDATED));
            }
        });
        List<ProductEdit> edits = changes.stream().map(Change::edit).toList();
        List<Verdict<StockLevel>> verdicts = options.dryRun() ? rehearse(edits, known) : products.putAll(edits);
        for (int i = 0; i < changes.size(); i++) {
            Item item = changes.get(i).item();
            if (verdicts.get(i) instanceof Verdict.Refused<StockLevel> refused) {
                Problem why = refused.refusal().problem();
                results.add(item.problem(
                                item.rowOf(Field.ON_HAND),
                                Field.ON_HAND,
                                ImportProblem.Kind.REJECTED,
                                why.code(),
                                why.detail())
                        .problem());
            } else {
                results.add(changes.get(i).taken());
            }
        }
        return results;
    }

    private static boolean changesNothing(ProductEdit edit, StockLevel before) {
        return edit.name().equals(before.name())
                && edit.weightGrams() == before.weightGrams()
                && before.codes().editedBy(edit.codes()).equals(before.codes())
                && (edit.count() == null || Objects.equals(edit.count().onHand(), before.onHand()));
    }

    private static List<Verdict<StockLevel>> rehearse(List<ProductEdit> edits, Map<String, StockLevel> known) {
        return edits.stream()
                .map(edit -> Verdict.of(() -> EditProducts.after(edit, known.getOrDefault(edit.sku(), edit.asNew()))))
                .toList();
    }
}
