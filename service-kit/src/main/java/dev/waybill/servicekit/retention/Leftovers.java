package dev.waybill.servicekit.retention;

import dev.waybill.messaging.inbox.ParkedMessages;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the messaging tables may still hold about an order: its jobs, with their errors, and its parked messages. */
@Component
public class Leftovers {
    private final JdbcClient db;
    private final ParkedMessages parked;

    Leftovers(JdbcClient db, ParkedMessages parked) {
        this.db = db;
        this.parked = parked;
    }

    /**
     * Removes the failed and waiting jobs whose payload names one of the ids, and the messages about them.
     *
     * @param contacts find a message that is too broken to have a subject
     */
    public void erase(Collection<UUID> ids, List<String> contacts) {
        List<String> names = ids.stream().map(UUID::toString).toList();
        parked.discardAbout(names, contacts);
        db.sql("""
                with failed as (
                    delete from messaging.failed_jobs
                    where exists (select from regexp_matches(payload, :uuid, 'g') as id where id[1] = any (:ids::text[])))
                delete from messaging.jobs
                where token is null
                  and exists (select from regexp_matches(payload, :uuid, 'g') as id where id[1] = any (:ids::text[]))
                """)
                .param("uuid", "[0-9a-f]{8}-[0-9a-f-]{27}")
                .param("ids", names.toArray(String[]::new))
                .update();
    }
}
