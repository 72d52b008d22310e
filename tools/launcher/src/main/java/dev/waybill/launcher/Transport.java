package dev.waybill.launcher;

import java.util.Locale;

/** What carries messages between the services. */
public enum Transport {
    RABBITMQ,
    QUEUE_TABLE;

    /** The value of {@code waybill.transport}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
