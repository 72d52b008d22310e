package dev.waybill.delivery.label;

import org.springframework.http.MediaType;

/** One label or paper, or many, ready to print. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on, and never compared.
public record LabelFile(MediaType type, byte[] content) {

    public static final MediaType ZPL = MediaType.valueOf("application/zpl");
}
