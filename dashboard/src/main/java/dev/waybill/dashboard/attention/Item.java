package dev.waybill.dashboard.attention;

import dev.waybill.dashboard.packing.Labelling;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is stuck.
 *
 * @param about a few more words that tell it from the others
 * @param content a job's payload or the start of a message
 * @param labelling of a shipment, which has further remedies of its own
 */
record Item(
        String id,
        String name,
        @Nullable String link,
        String about,
        String reason,
        @Nullable String content,
        @Nullable Instant at,
        List<Fix> fixes,
        @Nullable Labelling labelling) {

    Item(
            String id,
            String name,
            @Nullable String link,
            String about,
            String reason,
            @Nullable String content,
            @Nullable Instant at,
            List<Fix> fixes) {
        this(id, name, link, about, reason, content, at, fixes, null);
    }

    /** Where a fix that takes a form is done. Only shipments have such fixes, and they link to their orders. */
    public String formFor(Fix fix) {
        return link + (fix == Fix.REPLACE ? "/replace?fromList=true&shipment=" + id : "/address?fromList=true");
    }
}
