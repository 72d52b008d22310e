package dev.waybill.dashboard.orders;

import static java.util.Objects.requireNonNull;

import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of an order's timeline.
 *
 * @param at null where no service keeps the time
 * @param parcel the sequence of the parcel that it is about, where the order has several
 */
record Event(
        @Nullable Instant at,
        String event,
        @Nullable String detail,
        @Nullable String actor,
        @Nullable Integer parcel) {

    private static final Pattern STATUS = Pattern.compile("[a-z_]+");

    Event about(int sequence) {
        return new Event(at, event, detail, actor, sequence);
    }

    Event as(String other) {
        return new Event(at, other, detail, actor, parcel);
    }

    public String words() {
        return switch (event) {
            case "backordered" -> "Waiting for stock";
            case "held" -> "Put on hold";
            case "edited" -> "Items changed";
            case "split" -> "Split into another parcel";
            case "edit_failed" -> "Change of items undone";
            case "split_failed" -> "Split undone";
            case "hold_failed" -> "Hold came too late";
            case "cancel_failed" -> "Not cancelled";
            case "correction_failed" -> "New address came too late";
            case "return_announced" -> "Return expected";
            case "return_labelled" -> "Return label made";
            case "return_moved" -> "News of a return";
            case "restated" -> "Details changed";
            case "linked" -> "Found in its store";
            case "not_textable" -> "Cannot be texted";
            case "restored" -> "Brought up to date after a restore";
            case "wait_received" -> "Told to wait";
            case "lines_changed" -> "Contents changed";
            case "scan_not_applied" -> "Scan changed nothing";
            default -> Show.words(event);
        };
    }

    /** Delivery names a scan by its status. */
    public @Nullable String explanation() {
        boolean namesAScan = event.startsWith("scan_")
                && detail != null
                && STATUS.matcher(detail).matches();
        return namesAScan ? "It said “" + Show.words(requireNonNull(detail)) + "”." : detail;
    }

    public String tone() {
        return switch (event) {
            case "attention_needed", "delivery_failed", "cancel_failed", "correction_failed", "lost", "sms_failed" ->
                "bad";
            case "edit_failed", "split_failed", "hold_failed" -> "bad";
            case "attempt_failed", "held", "returning", "returned", "sms_unknown", "not_textable" -> "warn";
            case "backordered", "scan_not_applied", "scan_taken_back", "restored", "everything_returned" -> "warn";
            case "delivered", "parcel_delivered", "everything_delivered" -> "good";
            default -> "plain";
        };
    }
}
