package dev.waybill.delivery.setup;

import dev.waybill.servicekit.web.EntityTags;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** A record's version as the entity tag of a request and its reply. */
final class Tagged {

    private Tagged() {}

    static void requireUnchanged(@Nullable String ifMatch, Edited edited) {
        // Version 0 is a tag too: that of the settings, which hold until the first edit.
        long version = edited.version();
        EntityTags.requireUnchanged(ifMatch, version == 0 && "*".equals(ifMatch) ? null : version);
    }

    /** 201 for a record's first version. */
    static <T> ResponseEntity<T> stored(T body, long version) {
        return ResponseEntity.status(version == 1 ? HttpStatus.CREATED : HttpStatus.OK)
                .eTag(String.valueOf(version))
                .body(body);
    }
}
