package dev.waybill.dashboard.attention;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is stuck.
 *
 * @param about a few more words that tell it from the others
 * @param content a job's payload or the start of a message
 */
record Item(
        String id,
        String name,
        @Nullable String link,
        String about,
        String reason,
        @Nullable String content,
        @Nullable Instant at,
        List<Fix> fixes) {

    /** Where a fix that takes a form is done. Only shipments have such fixes, and they link to their orders. */
    public String formFor(Fix fix) {
        return link + (fix == Fix.REPLACE ? "/replace?fromList=true&shipment=" + id : "/address?fromList=true");
    }
}
