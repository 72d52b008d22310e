package dev.waybill.delivery.label;

import org.springframework.http.MediaType;

/** One label or many, ready to print. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on, and never compared.
public record LabelFile(MediaType type, byte[] content) {}
