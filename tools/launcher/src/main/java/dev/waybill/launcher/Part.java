package dev.waybill.launcher;

import java.util.Locale;

/** The programs that an installation is made of. */
public enum Part {
    POSTGRES(5432),
    RABBITMQ(5672),
    REDIS(6379),
    ORDER_SERVICE(8081),
    DELIVERY_SERVICE(8082),
    DASHBOARD(8080),
    SANDBOX(8090),
    /** The demo's trickle of orders. */
    TRAFFIC(0);

    private final int usualPort;

    Part(int usualPort) {
        this.usualPort = usualPort;
    }

    public int usualPort() {
        return usualPort;
    }

    public boolean isServer() {
        return this == POSTGRES || this == RABBITMQ || this == REDIS;
    }

    public boolean hasDatabase() {
        return this == ORDER_SERVICE || this == DELIVERY_SERVICE;
    }

    public boolean usesSpring() {
        return hasDatabase() || this == DASHBOARD;
    }

    /** As on the command line, and in the names of its files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
