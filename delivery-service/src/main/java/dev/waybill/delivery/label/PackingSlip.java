package dev.waybill.delivery.label;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.delivery.label.sheet.Paper;
import dev.waybill.delivery.label.sheet.Paper.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sheet that a parcel is packed from. It shows no price, since it may go in the box.
 *
 * @param code what its barcode says
 * @param place where the parcel stands in a batch
 * @param note for the packer
 */
public record PackingSlip(
        String code,
        String reference,
        @Nullable String place,
        boolean express,
        @Nullable Address from,
        Address to,
        @Nullable String note,
        List<BenchLine> lines) {

    private static final List<Column> COLUMNS = List.of(
            new Column("Line", 0.07f, true),
            new Column("Units", 0.1f, true),
            new Column("Product", 0.41f, false),
            new Column("SKU", 0.22f, false),
            new Column("Barcode", 0.2f, false));

    void writeOn(Paper paper) {
        paper.title("Packing slip" + (express ? " · EXPRESS" : ""));
        paper.barcode(code);
        paper.panels(
                List.of("ORDER", "SHIP TO", "FROM"),
                List.of(
                        reference + (place == null ? "" : "\n" + place),
                        linesOf(to),
                        from == null ? "" : linesOf(from)));
        if (note != null) {
            paper.panels(List.of("NOTE"), List.of(note));
        }
        paper.table(
                COLUMNS,
                lines.stream().map(PackingSlip::row).toList(),
                List.of(
                        "",
                        Long.toString(
                                lines.stream().mapToLong(BenchLine::quantity).sum()),
                        "in all",
                        "",
                        ""));
        paper.finish("Packing slip for order " + reference);
    }

    private static List<String> row(BenchLine line) {
        return List.of(
                Integer.toString(line.number()),
                line.quantity() + " ×",
                line.name(),
                line.sku(),
                requireNonNullElse(line.barcode(), ""));
    }

    private static String linesOf(Address address) {
        return String.join("\n", AddressFormat.linesOf(address));
    }
}
