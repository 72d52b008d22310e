package dev.waybill.delivery.handling;

import org.jspecify.annotations.Nullable;

/** Jackson's filter that leaves a value out of a stored row when it says nothing. */
public final class Unstated {

    @Override
    public boolean equals(@Nullable Object value) {
        return Contents.NONE.equals(value) || Wishes.NONE.equals(value);
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
