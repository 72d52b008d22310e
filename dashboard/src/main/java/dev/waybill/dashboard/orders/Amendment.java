package dev.waybill.dashboard.orders;

/** The changes of an order that go on after the order service has accepted them, and the words for each. */
public enum Amendment {
    CANCEL("cancel_failed", "Cancelling the order.", "The order is cancelled."),
    CANCEL_THE_REST("cancel_failed", "Cancelling what has not left.", "What had not left is cancelled."),
    HOLD("hold_failed", "Putting the order on hold.", "The order is on hold."),
    RELEASE("", "Releasing the order.", "The order is released."),
    CORRECT("correction_failed", "Correcting the address.", "The address is corrected."),
    EDIT("edit_failed", "Changing the items.", "The items are changed."),
    SPLIT("split_failed", "Splitting the order.", "The units are moved to a new parcel."),
    REPLACE("replacement_stopped", "Preparing the replacement.", "A replacement is planned."),
    RETURN("", "The return is expected.", "The return is expected.");

    /** The line of the timeline that says it was undone; empty where it cannot be. */
    final String failure;

    final String underWay;
    final String done;

    Amendment(String failure, String underWay, String done) {
        this.failure = failure;
        this.underWay = underWay;
        this.done = done;
    }
}
