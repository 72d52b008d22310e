package dev.waybill.messaging.jobs.engine;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries instants to and from {@code timestamptz}. */
public final class SqlTimes {

    private SqlTimes() {}

    /** The driver has no array of times, so they travel as text. */
    public static <T> String[] array(Collection<T> items, Function<T, @Nullable Instant> time) {
        return items.stream()
                .map(item -> Objects.toString(time.apply(item), null))
                .toArray(String[]::new);
    }

    public static Instant read(ResultSet row, int column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant readNullable(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
