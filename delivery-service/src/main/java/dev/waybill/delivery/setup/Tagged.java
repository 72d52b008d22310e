package dev.waybill.delivery.setup;

import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** Replies with a record and its {@code ETag}. */
final class Tagged {

    private Tagged() {}

    static <T> ResponseEntity<T> ok(T body, long version) {
        return ResponseEntity.ok().eTag(String.valueOf(version)).body(body);
    }

    /** 201 for a record's first version. */
    static <T> ResponseEntity<T> stored(T body, long version) {
        return ResponseEntity.status(version == 1 ? HttpStatus.CREATED : HttpStatus.OK)
                .eTag(String.valueOf(version))
                .body(body);
    }
}
