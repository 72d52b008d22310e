package dev.waybill.contracts;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that is spelled in lower snake case in JSON, in URLs and in the database. */
public interface WireName {

    String name();

    @JsonValue
    default String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E> & WireName> E parse(Class<E> type, String wireName) {
        return Enum.valueOf(type, wireName.toUpperCase(Locale.ROOT));
    }
}
