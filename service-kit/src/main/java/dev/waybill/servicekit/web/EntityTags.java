package dev.waybill.servicekit.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.function.Supplier;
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

    /** A tag for a record that keeps no version. */
    public static String digestOf(Object... editable) {
        return '"'
                + Sha256.hex(StoredJson.write(List.of(editable)).getBytes(UTF_8))
                        .substring(0, 16)
                + '"';
    }

    /** A request without the header applies to any version. The current one is null if there is no such record. */
    public static void requireUnchanged(@Nullable String ifMatch, @Nullable Long current) {
        requireTag(ifMatch, () -> current == null ? null : tagOf(current));
    }

    /** As {@link #requireUnchanged}. The tag is worked out only for a request that has the header. */
    public static void requireTag(@Nullable String ifMatch, Supplier<@Nullable String> currentTag) {
        if (ifMatch == null) {
            return;
        }
        String current = currentTag.get();
        if (current == null
                || Stream.of(ifMatch.split(","))
                        .map(String::strip)
                        .noneMatch(tag -> tag.equals("*") || tag.equals(current))) {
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
