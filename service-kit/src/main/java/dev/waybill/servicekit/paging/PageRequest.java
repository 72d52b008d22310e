package dev.waybill.servicekit.paging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.Page;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.StorableText;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.DateTimeException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/**
 * Which page of a list a caller wants. A route gets it by declaring a parameter of this type.
 *
 * @param cursor the previous page's {@code next}
 */
@ParameterObject
public record PageRequest(
        @Schema(description = "The previous page's `next`") @Nullable
        String cursor,

        @Schema(defaultValue = "50", minimum = "1", maximum = "500")
        int limit) {

    static final int DEFAULT_LIMIT = 50;
    public static final int MAX_LIMIT = 500;

    public static PageRequest first(int limit) {
        return new PageRequest(null, limit);
    }

    /** The key of the last row that the caller has seen. */
    public <K> Optional<K> after(Function<String, K> parseKey) {
        try {
            return Optional.ofNullable(cursor).map(PageRequest::decode).map(parseKey);
        } catch (IllegalArgumentException | DateTimeException garbled) {
            throw Refusal.invalid("/cursor", "must be the next of an earlier page of this list");
        }
    }

    /** How many rows to select: one more than a page shows whether another follows. */
    public int fetchSize() {
        return limit + 1;
    }

    /** Makes the page of at most {@link #fetchSize()} rows. */
    public <T> Page<T> page(List<T> rows, Function<? super T, ?> key) {
        return page(new Portion<>(rows, false), key);
    }

    /** For rows that can be large: the page ends early where they used up their bytes. */
    public <T> Page<T> page(Portion<T> found, Function<? super T, ?> key) {
        List<T> rows = found.rows();
        if (rows.size() <= limit && !found.cutShort()) {
            return new Page<>(rows, null);
        }
        List<T> shown = rows.subList(0, Math.min(limit, rows.size()));
        String lastKey = String.valueOf(key.apply(shown.get(shown.size() - 1)));
        return new Page<>(shown, cursorOf(lastKey));
    }

    /** The {@code next} from which {@link #after} gives this key back. */
    public static String cursorOf(String key) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(key.getBytes(UTF_8));
    }

    private static String decode(String cursor) {
        String key = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
        StorableText.faultIn(key).ifPresent(fault -> {
            throw new IllegalArgumentException(fault);
        });
        return key;
    }
}
