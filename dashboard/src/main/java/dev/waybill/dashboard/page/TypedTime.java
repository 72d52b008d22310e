package dev.waybill.dashboard.page;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A time in a form has no zone, and means the reader's. */
public final class TypedTime {

    private TypedTime() {}

    public static @Nullable Instant in(ZoneId zone, @Nullable LocalDateTime typed) {
        return typed == null ? null : typed.atZone(zone).toInstant();
    }
}
