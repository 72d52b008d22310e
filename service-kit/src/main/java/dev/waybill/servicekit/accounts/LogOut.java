package dev.waybill.servicekit.accounts;

import java.util.Locale;

/**
 * A log-in to the dashboard that its user ended. The user may be one of the dashboard's settings.
 *
 * @param began the microsecond that tells it from the user's other log-ins
 */
public record LogOut(String name, long began) {

    public LogOut {
        name = name.toLowerCase(Locale.ROOT);
    }
}
