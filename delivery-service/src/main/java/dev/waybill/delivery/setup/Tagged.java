package dev.waybill.delivery.setup;

import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** Replies to the {@code PUT} of a record that may be new. */
final class Tagged {

    private Tagged() {}

    /** 201 for a record's first version. */
    static <T> ResponseEntity<T> stored(T body, long version) {
        return ResponseEntity.status(version == 1 ? HttpStatus.CREATED : HttpStatus.OK)
                .eTag(String.valueOf(version))
                .body(body);
    }
}
