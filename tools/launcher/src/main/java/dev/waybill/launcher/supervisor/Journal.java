package dev.waybill.launcher.supervisor;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The supervisor's log. A line that a full disk cannot take stops nothing. */
final class Journal {

    private Journal() {}

    static void say(String text) {
        System.out.println(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + text);
    }
}
