package dev.waybill.contracts.shipment;

import static dev.waybill.contracts.shipment.Action.ACCEPT_ADDRESS;
import static dev.waybill.contracts.shipment.Action.ACCEPT_PRICE;
import static dev.waybill.contracts.shipment.Action.CANCEL;
import static dev.waybill.contracts.shipment.Action.CHANGE_METHOD;
import static dev.waybill.contracts.shipment.Action.CHOOSE_RATE;
import static dev.waybill.contracts.shipment.Action.CLOSE_AS_LOST;
import static dev.waybill.contracts.shipment.Action.CORRECT_ADDRESS;
import static dev.waybill.contracts.shipment.Action.FILL_CUSTOMS;
import static dev.waybill.contracts.shipment.Action.MAP_METHOD;
import static dev.waybill.contracts.shipment.Action.PACK;
import static dev.waybill.contracts.shipment.Action.REPLACE;
import static dev.waybill.contracts.shipment.Action.RETRY;

import dev.waybill.contracts.WireName;
import java.util.List;

/** What a shipment's attention is about. */
public enum Cause implements WireName {
    BAD_ADDRESS(Kind.SETBACK, "The carrier does not know the address"),
    UNPRINTABLE(Kind.SETBACK, "The address cannot be printed"),
    NO_RATE(Kind.SETBACK, "No carrier offers a rate"),
    NEEDS_CUSTOMS(Kind.SETBACK, "The parcel needs customs papers"),
    UNKNOWN_METHOD(Kind.SETBACK, "The shipping method is not known"),
    TOO_EXPENSIVE(Kind.SETBACK, "The postage is over the highest price"),
    NO_WEIGHT(Kind.SETBACK, "The parcel's weight is not known"),
    NOT_COLLECTED(Kind.SETBACK, "No service collects the money at the door"),
    TEST_KEY(Kind.SETBACK, "A store's order gets no test label"),
    ITEM_MISSING(Kind.SETBACK, "The packer could not find an item"),
    PURCHASE_REFUSED(Kind.SETBACK, "The carrier refused to sell a label"),
    REFUND_REFUSED(Kind.SETBACK, "The carrier refused a refund"),
    NEVER_SCANNED(Kind.SETBACK, "The label was never scanned"),
    FAILED_DELIVERY(Kind.SETBACK, "The delivery failed"),
    STALLED(Kind.SETBACK, "The parcel has stopped moving"),
    REPACK(Kind.NOTICE, "A printed parcel must be pulled"),
    LOST(Kind.NOTICE, "The parcel is lost"),
    EMPTY_BALANCE(Kind.ACCOUNT, "The carrier account has no funds"),
    REFUSED_KEY(Kind.ACCOUNT, "The carrier refuses the API key"),
    CARRIER_UNAVAILABLE(Kind.ACCOUNT, "The carrier does not answer"),
    STRAY_SCAN(Kind.DOUBT, "A void label was scanned"),
    STRAY_LABEL(Kind.DOUBT, "An unwanted label was not refunded"),
    REFUNDED_BUT_LEFT(Kind.DOUBT, "The parcel left with a refunded label"),
    REBUILT(Kind.DOUBT, "The record was rebuilt from the order"),
    RESTORED(Kind.DOUBT, "The parcel may have left before a restore"),
    DUPLICATE_REFERENCE(Kind.DOUBT, "Another order had the same reference");

    /** A retry clears any kind. They differ in what else does, and in whether work goes on meanwhile. */
    public enum Kind {
        /** A person has something to do beside the parcel. Work goes on, and the parcel's next scan clears this. */
        NOTICE,
        /** A step did not succeed. Work stops until a cancel, a correction or a scan. */
        SETBACK,
        /** The carrier or its account is at fault, not this parcel. Work goes on, and its success clears this. */
        ACCOUNT,
        /** The record may not match the real parcel. Work stops, and only a person clears this. */
        DOUBT
    }

    private final Kind kind;
    private final String title;

    Cause(Kind kind, String title) {
        this.kind = kind;
        this.title = title;
    }

    public Kind kind() {
        return kind;
    }

    public String title() {
        return title;
    }

    /** What helps, the likeliest first. */
    public List<Action> remedies() {
        return switch (this) {
            case BAD_ADDRESS -> List.of(CORRECT_ADDRESS, ACCEPT_ADDRESS, RETRY, CANCEL);
            case UNPRINTABLE, NO_RATE, PURCHASE_REFUSED -> List.of(CORRECT_ADDRESS, RETRY, CHANGE_METHOD, CANCEL);
            case NEEDS_CUSTOMS -> List.of(FILL_CUSTOMS, CORRECT_ADDRESS, RETRY, CANCEL);
            case UNKNOWN_METHOD -> List.of(MAP_METHOD, CHANGE_METHOD, CANCEL);
            case TOO_EXPENSIVE -> List.of(ACCEPT_PRICE, CHOOSE_RATE, CHANGE_METHOD, RETRY, CANCEL);
            case NO_WEIGHT -> List.of(PACK, RETRY, CANCEL);
            case NOT_COLLECTED -> List.of(CHANGE_METHOD, RETRY, CANCEL);
            case TEST_KEY -> List.of(RETRY, CHANGE_METHOD, CANCEL);
            case DUPLICATE_REFERENCE -> List.of(CANCEL, RETRY);
            case ITEM_MISSING, REFUND_REFUSED, NEVER_SCANNED, RESTORED -> List.of(RETRY, CANCEL);
            case FAILED_DELIVERY, STALLED -> List.of(RETRY, CLOSE_AS_LOST);
            case LOST -> List.of(REPLACE, RETRY);
            case REPACK,
                    EMPTY_BALANCE,
                    REFUSED_KEY,
                    CARRIER_UNAVAILABLE,
                    STRAY_SCAN,
                    STRAY_LABEL,
                    REFUNDED_BUT_LEFT,
                    REBUILT -> List.of(RETRY);
        };
    }
}
