package dev.waybill.delivery.setup;

import dev.waybill.servicekit.problem.Refusal;
import jakarta.persistence.MappedSuperclass;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** A record that people edit. Edits take turns, so its version needs no lock of its own. */
@MappedSuperclass
abstract class Edited {

    private long version;

    /** 0 until it is first stored. */
    long version() {
        return version;
    }

    /** Counts an edit, unless it was made from another version than this one. */
    void edit(@Nullable String ifMatch) {
        requireUnchanged(ifMatch);
        version++;
    }

    void requireUnchanged(@Nullable String ifMatch) {
        boolean matches = ifMatch == null
                || Stream.of(ifMatch.split(","))
                        .map(String::strip)
                        .anyMatch(tag -> tag.equals("\"" + version + "\"") || (tag.equals("*") && version > 0));
        if (!matches) {
            throw Refusal.of(
                    HttpStatus.PRECONDITION_FAILED,
                    "changed_meanwhile",
                    "Somebody has changed this since you read it. Read it again, and repeat your change.");
        }
    }
}
