package dev.waybill.dashboard.attention;

import dev.waybill.contracts.Page;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One kind of trouble in one service. */
interface Source {

    /** Part of the URL. */
    String id();

    Service service();

    List<Cause> causes();

    Page<Item> items(String cause, @Nullable String cursor, int limit);

    /** The fix is one that the cause offers. */
    Fixed apply(Fix fix, String cause, List<String> ids);

    /** How it stands for an item whose fix was begun. The words of a success are the fix's own, and so are not used. */
    default Outcome outcome(Fix fix, String cause, String id, Show show) {
        return Outcome.done("");
    }
}
