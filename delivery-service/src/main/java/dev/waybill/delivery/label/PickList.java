package dev.waybill.delivery.label;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.delivery.label.sheet.Paper;
import dev.waybill.delivery.label.sheet.Paper.Column;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to fetch from the shelves for several parcels.
 *
 * @param parcels what the shop calls those that it is for
 * @param leftOut the others, each with the reason
 */
public record PickList(
        String title,
        LocalDate date,
        @Nullable Address shop,
        List<Product> products,
        List<String> parcels,
        List<String> leftOut) {

    private static final List<Column> COLUMNS = List.of(
            new Column("Units", 0.1f, true),
            new Column("SKU", 0.22f, false),
            new Column("Product", 0.39f, false),
            new Column("Barcode", 0.2f, false),
            new Column("Parcels", 0.09f, true));

    /**
     * One product, with the units of all parcels.
     *
     * @param parcels how many of them hold it
     */
    public record Product(BenchLine sum, int parcels) {

        private List<String> row() {
            return List.of(
                    sum.quantity() + " ×",
                    sum.sku(),
                    sum.name(),
                    requireNonNullElse(sum.barcode(), ""),
                    Integer.toString(parcels));
        }
    }

    void writeOn(Paper paper) {
        paper.title(title);
        paper.panels(List.of("DATE", "PARCELS"), List.of(date.toString(), Integer.toString(parcels.size())));
        long units =
                products.stream().mapToLong(product -> product.sum().quantity()).sum();
        paper.table(
                COLUMNS,
                products.stream().map(Product::row).toList(),
                List.of(Long.toString(units), "in all", "", "", ""));
        if (!parcels.isEmpty()) {
            paper.note("For " + String.join(", ", parcels) + ".");
        }
        if (!leftOut.isEmpty()) {
            paper.note("Nothing is picked for " + String.join(", ", leftOut) + ".");
        }
        paper.finish(title);
    }
}
