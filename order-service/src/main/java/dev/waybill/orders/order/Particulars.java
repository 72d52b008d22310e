package dev.waybill.orders.order;

import static dev.waybill.orders.order.PostalRules.strippedOrNull;

import dev.waybill.contracts.OrderSnapshot;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a shop may say of an order beside its customer and its lines. {@link OrderSnapshot} explains each. */
public record Particulars(
        @Nullable String shippingMethod,
        @Nullable String note,
        @Nullable String instructions,
        boolean collect,
        Map<String, String> metadata,
        @Nullable String collectExtra) {

    public static final int MAX_METHOD_LENGTH = 200;
    public static final int MAX_NOTE_LENGTH = 2000;
    public static final int MAX_INSTRUCTIONS_LENGTH = 500;
    public static final int MAX_METADATA_PAIRS = 20;
    public static final int MAX_KEY_LENGTH = 100;
    public static final int MAX_VALUE_LENGTH = 500;

    public static final Particulars NONE = new Particulars(null, null, null, false, Map.of());

    public Particulars {
        shippingMethod = strippedOrNull(shippingMethod);
        note = note == null || note.isBlank() ? null : note;
        instructions = instructions == null || instructions.isBlank() ? null : instructions;
        metadata = Objects.requireNonNullElse(metadata, Map.of());
    }

    /** Where nothing is collected beside the total. */
    public Particulars(
            @Nullable String shippingMethod,
            @Nullable String note,
            @Nullable String instructions,
            boolean collect,
            Map<String, String> metadata) {
        this(shippingMethod, note, instructions, collect, metadata, null);
    }

    public static Particulars of(OrderSnapshot order) {
        return new Particulars(
                order.shippingMethod(),
                order.note(),
                order.instructions(),
                order.collect(),
                order.metadata(),
                order.collectExtra());
    }

    /** Collects so much beside the total, if it collects at all. */
    public Particulars withExtra(BigDecimal extra) {
        return new Particulars(
                shippingMethod,
                note,
                instructions,
                collect,
                metadata,
                collect && extra.signum() != 0 ? extra.toPlainString() : null);
    }

    public Particulars withExtra(String decimal) {
        return withExtra(new BigDecimal(decimal));
    }

    /** Of its texts together. */
    public int length() {
        return Objects.toString(note, "").length()
                + Objects.toString(instructions, "").length()
                + metadata.entrySet().stream()
                        .mapToInt(
                                pair -> pair.getKey().length() + pair.getValue().length())
                        .sum();
    }

    /** Free text can say anything of the customer. */
    Particulars erased() {
        return new Particulars(shippingMethod, null, null, collect, Map.of(), collectExtra);
    }
}
