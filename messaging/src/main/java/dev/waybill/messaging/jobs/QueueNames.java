package dev.waybill.messaging.jobs;

import java.util.regex.Pattern;
import org.springframework.util.Assert;

/** What a queue may be called. */
public final class QueueNames {

    /** Continues the word "name". */
    public static final String RULE =
            "must have 1 to 100 letters, digits, dots, hyphens or underscores, and start with a letter or a digit";

    private static final Pattern VALID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");

    private QueueNames() {}

    public static boolean isValid(String name) {
        return VALID.matcher(name).matches();
    }

    /** Whether the queue is one that Waybill feeds and works itself. */
    public static boolean isInternal(String name) {
        return name.startsWith("waybill.");
    }

    public static String check(String name) {
        Assert.isTrue(isValid(name), () -> "The queue name '" + name + "' " + RULE);
        return name;
    }
}
