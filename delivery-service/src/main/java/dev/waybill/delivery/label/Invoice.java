package dev.waybill.delivery.label;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.delivery.label.sheet.Paper;
import dev.waybill.delivery.label.sheet.Paper.Column;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The commercial invoice that goes with a parcel abroad.
 *
 * @param reference what the shop calls the order
 * @param signer who declares that it is true
 * @param returned whether the goods go back to their seller, so that no duty is owed again
 */
public record Invoice(
        String reference,
        LocalDate date,
        Address from,
        Address to,
        @Nullable String trackingCode,
        String currency,
        List<Line> lines,
        String signer,
        boolean returned) {

    /**
     * One product.
     *
     * @param weightGrams of all of its units
     * @param value of all of its units
     */
    public record Line(
            String description,
            @Nullable String hsCode,
            @Nullable String originCountry,
            int quantity,
            long weightGrams,
            BigDecimal value) {

        private List<String> row() {
            return List.of(
                    description,
                    requireNonNullElse(hsCode, ""),
                    originCountry == null ? "" : AddressFormat.countryName(originCountry),
                    Integer.toString(quantity),
                    Weights.kilograms(weightGrams),
                    value.divide(BigDecimal.valueOf(quantity), RoundingMode.HALF_UP)
                            .toPlainString(),
                    value.toPlainString());
        }
    }

    void writeOn(Paper paper) {
        paper.title("Commercial invoice");
        paper.panels(List.of("EXPORTER", "CONSIGNEE"), List.of(party(from), party(to)));
        paper.panels(List.of("ORDER", "DATE"), List.of(reference, date.toString()));
        paper.panels(
                List.of("TRACKING CODE", "REASON FOR EXPORT"),
                List.of(requireNonNullElse(trackingCode, ""), returned ? "Returned goods" : "Sale of goods"));
        paper.table(columns(), lines.stream().map(Line::row).toList(), totals());
        paper.note("I declare that this invoice is true, and that the parcel holds the goods that it lists.");
        paper.blanks(List.of("Signature of " + signer, "Place and date"));
        paper.finish("Commercial invoice for order " + reference);
    }

    private List<Column> columns() {
        return List.of(
                new Column("Description", 0.24f, false),
                new Column("HS code", 0.15f, false),
                new Column("Made in", 0.14f, false),
                new Column("Units", 0.08f, true),
                new Column("Net weight", 0.13f, true),
                new Column("Each, " + currency, 0.12f, true),
                new Column("Value, " + currency, 0.14f, true));
    }

    private List<String> totals() {
        return List.of(
                "Total",
                "",
                "",
                Long.toString(lines.stream().mapToLong(Line::quantity).sum()),
                Weights.kilograms(lines.stream().mapToLong(Line::weightGrams).sum()),
                "",
                lines.stream()
                        .map(Line::value)
                        .reduce(BigDecimal.ZERO, BigDecimal::add)
                        .toPlainString());
    }

    private static String party(Address address) {
        return String.join("\n", AddressFormat.linesOf(address))
                + (address.phone() == null ? "" : "\nTel. " + address.phone());
    }
}
