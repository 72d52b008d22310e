package dev.waybill.orders.order;

import static dev.waybill.orders.order.PostalRules.strippedOrNull;

import dev.waybill.contracts.OrderSnapshot;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a shop may say of an order beside its customer and its lines. {@link OrderSnapshot} explains each. */
public record Particulars(
        @Nullable String shippingMethod,
        @Nullable String note,
        @Nullable String instructions,
        boolean collect,
        Map<String, String> metadata) {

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

    public static Particulars of(OrderSnapshot order) {
        return new Particulars(
                order.shippingMethod(), order.note(), order.instructions(), order.collect(), order.metadata());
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
        return new Particulars(shippingMethod, null, null, collect, Map.of());
    }
}
