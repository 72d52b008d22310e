package dev.waybill.servicekit.problem;

import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.util.ClassUtils;

/** Describes the values of a Java type to somebody who writes JSON or a URL. */
final class Expected {

    private static final Map<Class<?>, String> SCALARS = Map.of(
            String.class, "a string, in quotes",
            Integer.class, "a whole number",
            Long.class, "a whole number",
            Double.class, "a number",
            Boolean.class, "true or false",
            UUID.class, "a UUID",
            Instant.class, "an RFC 3339 time with its offset, such as 2027-01-31T09:00:00Z");

    private Expected() {}

    static String valueOf(Class<?> type) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "an array";
        }
        String other = type.isRecord() ? "an object" : "a valid value for this field";
        return SCALARS.getOrDefault(ClassUtils.resolvePrimitiveIfNecessary(type), other);
    }
}
