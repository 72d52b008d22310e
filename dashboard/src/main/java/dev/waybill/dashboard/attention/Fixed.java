package dev.waybill.dashboard.attention;

import dev.waybill.dashboard.services.Refused;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a fix went.
 *
 * @param firstRefusal why the first of those that were not fixed was not, if a service said
 */
record Fixed(long done, long notDone, @Nullable String firstRefusal) {

    static final Fixed NOTHING = new Fixed(0, 0, null);

    static Fixed some(long done, List<String> of) {
        return new Fixed(done, of.size() - done, null);
    }

    /** For a service that takes them singly. One refusal does not stop the others. */
    static Fixed oneByOne(List<String> ids, Consumer<String> fix) {
        Fixed total = NOTHING;
        for (String id : ids) {
            try {
                fix.accept(id);
                total = total.plus(new Fixed(1, 0, null));
            } catch (Refused refused) {
                total = total.plus(new Fixed(0, 1, refused.problem().detail()));
            }
        }
        return total;
    }

    Fixed plus(Fixed more) {
        return new Fixed(
                done + more.done, notDone + more.notDone, firstRefusal != null ? firstRefusal : more.firstRefusal);
    }

    long tried() {
        return done + notDone;
    }
}
