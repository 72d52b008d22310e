package dev.waybill.messaging.budget;

import java.util.List;
import java.util.function.Consumer;

/**
 * How much is held in memory at once. A batch ends with the item that uses the budget up, so one that is larger than
 * all of it still goes through.
 *
 * <p>A page or a sweep reads a {@link Portion}, and goes on from its last row. Work on a given list asks for {@link
 * Portion#whole}, and runs {@link #inParts}.
 */
public final class ByteBudget {

    public static final int BYTES = 2 * 1024 * 1024;

    private ByteBudget() {}

    /**
     * Limits a query to its first rows that fit, in the same statement. Read the result with {@link Portion#of}. A query
     * that locks still locks all that it finds.
     *
     * @param bytesOfRow SQL for the size of a row, from the query's columns. The {@code pg_column_size} of a bare column
     *     will not do: it is the size after compression.
     */
    public static String limit(String bytesOfRow, String query) {
        return """
                select * from (
                    select *, sum(%s) over earlier as bytes_before, lead(true) over earlier as followed
                    from (%s) found
                    window earlier as (rows between unbounded preceding and 1 preceding)) sized
                where coalesce(bytes_before, 0) < %d
                """.formatted(bytesOfRow, query, BYTES);
    }

    /**
     * Does the work on all items at once, or, if that throws {@link BatchTooLarge}, on each half in turn. The work must
     * leave nothing behind when it throws: it reads before it writes, or has a transaction of its own.
     */
    public static <T> void inParts(List<T> items, Consumer<List<T>> work) {
        try {
            work.accept(items);
        } catch (BatchTooLarge tooLarge) {
            if (items.size() < 2) {
                throw tooLarge;
            }
            int middle = items.size() / 2;
            inParts(items.subList(0, middle), work);
            inParts(items.subList(middle, items.size()), work);
        }
    }
}
