package dev.waybill.servicekit.commit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a list of rows into one array for each column, so that a statement with {@code unnest} takes a whole batch. */
public final class Columns<T> {

    private final Collection<? extends T> rows;
    private final List<Object> arrays = new ArrayList<>();

    private Columns(Collection<? extends T> rows) {
        this.rows = rows;
    }

    public static <T> Columns<T> of(Collection<? extends T> rows) {
        return new Columns<>(rows);
    }

    /** A column of values that PostgreSQL reads from their text: strings, UUIDs, numbers, booleans and instants. */
    public Columns<T> and(Function<? super T, ? extends @Nullable Object> column) {
        arrays.add(rows.stream()
                .map(row -> Objects.toString(column.apply(row), null))
                .toArray(String[]::new));
        return this;
    }

    /** The parameters, in the order in which the columns were named. */
    public List<Object> arrays() {
        return arrays;
    }
}
