package dev.waybill.contracts.sms;

/**
 * A template as it was saved.
 *
 * @param waiting the messages that were written before, and will go out as they were written
 * @param skipped those that waited, and will now not be sent
 */
public record SavedTemplate(Update event, String text, boolean enabled, long version, long waiting, long skipped) {}
