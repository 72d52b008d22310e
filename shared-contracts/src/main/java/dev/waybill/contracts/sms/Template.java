package dev.waybill.contracts.sms;

/**
 * The text of one order update.
 *
 * @param version its {@code ETag}, without the quotes
 */
public record Template(Update event, String text, boolean enabled, long version) {}
