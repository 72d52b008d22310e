package dev.waybill.sandbox.store;

import java.time.Instant;

/**
 * A simple product, or one variant.
 *
 * @param parentId shared by the variants of one product; 0 for a simple one
 */
public record Product(long id, long parentId, NewProduct details, Instant at, boolean deleted) {

    public String fullName() {
        return parentId == 0 ? details.name() : details.name() + " - " + details.variant();
    }
}
