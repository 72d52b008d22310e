package dev.waybill.orders.imports.table;

import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.orders.imports.layout.Unimportable;

/** A file fails over its header, and a person who matches the columns can put that right. */
public final class UnknownColumns extends Unimportable {

    private final transient FirstRows firstRows;
    private final boolean nearMiss;

    UnknownColumns(Unimportable cause, FirstRows firstRows, boolean nearMiss) {
        super(cause.problem());
        this.firstRows = firstRows;
        this.nearMiss = nearMiss;
    }

    public FirstRows firstRows() {
        return firstRows;
    }

    /** Whether the header has much of a layout that is known. */
    boolean isNearMiss() {
        return nearMiss;
    }
}
