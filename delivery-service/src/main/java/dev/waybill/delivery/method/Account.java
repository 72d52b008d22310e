package dev.waybill.delivery.method;

import org.jspecify.annotations.Nullable;

/**
 * The secrets of the EasyPost account. One that nobody has given is empty.
 *
 * @param unreadable why stored ones cannot be read, if so
 */
public record Account(
        String apiKey, String webhookSecret, @Nullable String unreadable) {

    /** Whether labels may have been bought, though the key may be out of reach. */
    public boolean exists() {
        return hasKey() || unreadable != null;
    }

    public boolean hasKey() {
        return !apiKey.isBlank();
    }

    public boolean isForTests() {
        return apiKey.startsWith("EZTK");
    }

    @Override
    public String toString() {
        return "Account[secret]";
    }
}
