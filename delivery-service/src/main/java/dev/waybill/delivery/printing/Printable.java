package dev.waybill.delivery.printing;

import dev.waybill.delivery.label.LabelFile;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;

/** Answers a request with something to print. */
public final class Printable {

    private Printable() {}

    public static ResponseEntity<byte[]> reply(String name, LabelFile file) {
        return headers(name, file).body(file.content());
    }

    static ResponseEntity.BodyBuilder headers(String name, LabelFile file) {
        var disposition = ContentDisposition.inline()
                .filename(name + "." + file.type().getSubtype())
                .build();
        return ResponseEntity.ok()
                .contentType(file.type())
                .header(HttpHeaders.CONTENT_DISPOSITION, disposition.toString())
                .cacheControl(CacheControl.noStore());
    }
}
