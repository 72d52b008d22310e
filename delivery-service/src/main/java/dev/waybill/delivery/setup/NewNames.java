package dev.waybill.delivery.setup;

import dev.waybill.delivery.method.Names;
import dev.waybill.delivery.rule.NotAllowed;
import dev.waybill.delivery.rule.Unacceptable;
import java.util.regex.Pattern;

/** What a new method or box may be called. */
final class NewNames {

    /** Every instance keeps all of them in memory. */
    private static final int MOST = 200;

    private static final Pattern FIT_FOR_A_PATH = Pattern.compile("(?!\\.+$)[^/\\\\\\p{Cc}]{1,100}");

    private NewNames() {}

    static String checked(String name, int existing, String kind) {
        if (Names.keyOf(name).isEmpty() || !FIT_FOR_A_PATH.matcher(name.strip()).matches()) {
            throw new Unacceptable("name", "must have 1 to 100 characters, and no slash");
        }
        if (existing >= MOST) {
            throw new NotAllowed("too_many", "There can be at most " + MOST + " " + kind + ". Delete one first.");
        }
        return name.strip();
    }
}
