package dev.waybill.testkit;

/** The size of a scenario: small every day, full under {@code ./waybill test --long}. */
public final class Scale {

    private Scale() {}

    public static boolean isFull() {
        return Boolean.getBoolean("waybill.long");
    }

    public static int of(int small, int full) {
        return isFull() ? full : small;
    }

    public static <T> T of(T small, T full) {
        return isFull() ? full : small;
    }
}
