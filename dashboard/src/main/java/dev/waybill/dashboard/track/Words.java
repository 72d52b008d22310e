package dev.waybill.dashboard.track;

import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.tracking.TrackedParcel;
import dev.waybill.contracts.tracking.TrackedParcel.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a customer is told. The template knows it as {@code words}. */
public final class Words {

    public String of(ShipmentKind kind, Stage stage) {
        boolean back = kind == ShipmentKind.RETURN;
        return switch (stage) {
            case PREPARING -> back ? "Waiting to be sent" : "Being prepared";
            case IN_TRANSIT -> back ? "On its way to the shop" : "On its way";
            case OUT_FOR_DELIVERY -> back ? "Nearly at the shop" : "Out for delivery";
            case ATTEMPTED -> "Could not be delivered";
            case DELIVERED -> back ? "Arrived at the shop" : "Delivered";
            case RETURNING -> "On its way back";
            case RETURNED -> back ? "Back with its sender" : "Back at the shop";
            case LOST -> "Lost on the way";
            case CANCELLED -> "Cancelled";
        };
    }

    public @Nullable String advice(TrackedParcel parcel) {
        return switch (parcel.stage()) {
            case ATTEMPTED ->
                parcel.carrier() == null
                        ? "We missed you, and will come again."
                        : "The carrier can tell you what happens next.";
            case LOST, RETURNING, RETURNED -> "Please get in touch with the shop.";
            case CANCELLED -> "This parcel will not be sent.";
            case PREPARING, IN_TRANSIT, OUT_FOR_DELIVERY, DELIVERED -> null;
        };
    }

    public String tone(Stage stage) {
        return switch (stage) {
            case DELIVERED -> "good";
            case IN_TRANSIT, OUT_FOR_DELIVERY -> "busy";
            case ATTEMPTED, RETURNING, RETURNED, LOST -> "warn";
            case PREPARING, CANCELLED -> "off";
        };
    }

    /** Outbound parcels are counted as text messages count them: without those that were cancelled. */
    public String name(TrackedParcel parcel, TrackedParcel.Sibling one) {
        List<TrackedParcel.Sibling> counted = parcel.parcels().stream()
                .filter(other -> other.kind() == ShipmentKind.OUTBOUND && other.stage() != Stage.CANCELLED)
                .toList();
        return switch (one.kind()) {
            case OUTBOUND ->
                counted.contains(one) ? "Parcel " + (counted.indexOf(one) + 1) + " of " + counted.size() : "Parcel";
            case REPLACEMENT -> "Replacement";
            case RETURN -> "Return";
        };
    }
}
