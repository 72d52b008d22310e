package dev.waybill.messaging.budget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.jdbc.core.RowMapper;

/**
 * The first rows of a query, as many as fit the {@link ByteBudget}, and at least one if it found any.
 *
 * @param cutShort whether the query found further rows
 */
public record Portion<T>(List<T> rows, boolean cutShort) {

    /** Reads the result of a query that went through {@link ByteBudget#limit}. */
    public static <T> ResultSetExtractor<Portion<T>> of(RowMapper<T> mapper) {
        return result -> {
            List<T> rows = new ArrayList<>();
            boolean followed = false;
            while (result.next()) {
                rows.add(mapper.mapRow(result, rows.size()));
                followed = result.getBoolean("followed");
            }
            return new Portion<>(rows, followed);
        };
    }

    /** All that the query found, or else {@link BatchTooLarge}. */
    public List<T> whole() {
        if (cutShort) {
            throw new BatchTooLarge();
        }
        return rows;
    }

    public <R> Portion<R> map(Function<T, R> change) {
        return new Portion<>(rows.stream().map(change).toList(), cutShort);
    }
}
