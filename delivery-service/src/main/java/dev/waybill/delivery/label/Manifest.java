package dev.waybill.delivery.label;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.delivery.label.sheet.Paper;
import dev.waybill.delivery.label.sheet.Paper.Column;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sheet that a driver signs for the day's parcels.
 *
 * @param carrier as people call it
 */
public record Manifest(
        String number,
        LocalDate date,
        String carrier,
        @Nullable Address from,
        List<Parcel> parcels) {

    private static final List<Column> COLUMNS = List.of(
            new Column("No.", 0.07f, true),
            new Column("Tracking code and order", 0.29f, false),
            new Column("Recipient", 0.36f, false),
            new Column("Weight", 0.14f, true),
            new Column("To collect", 0.14f, true));

    /** What is to be collected at the door is written as in "12.50 USD". */
    public record Parcel(
            String trackingCode,
            String reference,
            Address to,
            long weightGrams,
            @Nullable String collect) {}

    void writeOn(Paper paper) {
        paper.title("Manifest");
        paper.panels(
                List.of("FROM", "HANDED TO", "DATE AND NUMBER"),
                List.of(
                        from == null ? "" : String.join("\n", AddressFormat.linesOf(from)),
                        carrier,
                        date + "\n" + number));
        paper.table(
                COLUMNS,
                IntStream.range(0, parcels.size()).mapToObj(this::row).toList(),
                List.of(
                        "",
                        parcels.size() + (parcels.size() == 1 ? " parcel" : " parcels"),
                        "",
                        Weights.kilograms(
                                parcels.stream().mapToLong(Parcel::weightGrams).sum()),
                        ""));
        paper.blanks(List.of("Handed over by", "Received by", "Date and time"));
        paper.finish("Manifest " + number);
    }

    private List<String> row(int index) {
        Parcel parcel = parcels.get(index);
        Address to = parcel.to();
        String place = requireNonNullElse(to.postcode(), "") + " " + to.city() + " " + to.country();
        return List.of(
                Integer.toString(index + 1),
                parcel.trackingCode() + "\n" + parcel.reference(),
                to.name() + "\n" + place,
                Weights.kilograms(parcel.weightGrams()),
                requireNonNullElse(parcel.collect(), ""));
    }
}
