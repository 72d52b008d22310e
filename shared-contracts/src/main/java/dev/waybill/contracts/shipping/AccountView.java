package dev.waybill.contracts.shipping;

/**
 * What is known of the EasyPost account. Its secrets are never returned.
 *
 * @param test whether the key looks like a test key, whose labels no carrier takes
 * @param version its {@code ETag}, without the quotes; 0 while the settings hold
 */
public record AccountView(boolean hasApiKey, boolean hasWebhookSecret, boolean test, long version) {}
