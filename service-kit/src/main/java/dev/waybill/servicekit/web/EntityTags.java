package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.Refusal;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** The version of a record that people edit, as {@code ETag} and {@code If-Match} carry it. */
public final class EntityTags {

    private EntityTags() {}

    public static <T> ResponseEntity<T> tagged(T body, long version) {
        return ResponseEntity.ok().eTag(tagOf(version)).body(body);
    }

    /** A request without the header applies to any version. The current one is null if there is no such record. */
    public static void requireUnchanged(@Nullable String ifMatch, @Nullable Long current) {
        if (ifMatch != null
                && (current == null
                        || Stream.of(ifMatch.split(","))
                                .map(String::strip)
                                .noneMatch(tag -> tag.equals("*") || tag.equals(tagOf(current))))) {
            throw Refusal.of(
                    HttpStatus.PRECONDITION_FAILED,
                    "changed_meanwhile",
                    "Somebody has changed this since you read it. Read it again, and repeat your change.");
        }
    }

    private static String tagOf(long version) {
        return "\"" + version + "\"";
    }
}
