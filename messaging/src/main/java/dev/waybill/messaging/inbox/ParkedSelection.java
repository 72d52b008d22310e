package dev.waybill.messaging.inbox;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;

/** Which parked messages are meant. A part that is null does not narrow it. */
public record ParkedSelection(
        @Nullable List<Long> ids, @Nullable String cause) {

    static final String CONDITION = "(cast(:ids as bigint[]) is null or id = any (cast(:ids as bigint[])))"
            + " and (cast(:cause as text) is null or cause = :cause)";

    public static ParkedSelection of(long id) {
        return new ParkedSelection(List.of(id), null);
    }

    /** The values for {@link #CONDITION}. */
    MapSqlParameterSource parameters() {
        return new MapSqlParameterSource()
                .addValue("ids", ids == null ? null : ids.toArray(Long[]::new))
                .addValue("cause", cause);
    }
}
