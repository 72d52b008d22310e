package dev.waybill.dashboard.attention;

import dev.waybill.dashboard.services.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a service answered to a fix.
 *
 * @param begun the items whose fix goes on afterwards
 * @param firstRefusal why the first of those that were not fixed was not, if a service said
 */
record Fixed(
        long done,
        List<String> begun,
        long notDone,
        @Nullable String firstRefusal) {

    static final Fixed ONE = new Fixed(1, List.of(), 0, null);

    static Fixed some(long done, List<String> of) {
        return new Fixed(done, List.of(), of.size() - done, null);
    }

    static Fixed begun(List<String> ids) {
        return new Fixed(0, ids, 0, null);
    }

    static Fixed refused(String why) {
        return new Fixed(0, List.of(), 1, why);
    }

    /** For a service that takes them singly. One refusal does not stop the others. */
    static Fixed oneByOne(List<String> ids, Consumer<String> fix) {
        List<String> accepted = new ArrayList<>();
        String firstRefusal = null;
        for (String id : ids) {
            try {
                fix.accept(id);
                accepted.add(id);
            } catch (Refused refused) {
                firstRefusal =
                        firstRefusal != null ? firstRefusal : refused.problem().detail();
            }
        }
        return new Fixed(0, accepted, ids.size() - accepted.size(), firstRefusal);
    }
}
