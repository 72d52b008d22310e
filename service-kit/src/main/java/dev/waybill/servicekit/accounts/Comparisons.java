package dev.waybill.servicekit.accounts;

import dev.waybill.servicekit.commit.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The one stored {@link Comparison}. */
@Repository
class Comparisons {

    private static final String READ =
            "select revision, theirs, compared_at, asked_at, unanswered from service_kit.roster";

    private final JdbcClient db;

    Comparisons(JdbcClient db) {
        this.db = db;
    }

    Comparison read() {
        return db.sql(READ).query(Comparison.class).single();
    }

    /** Until the transaction ends, nobody else changes the roster. */
    Comparison lock() {
        return db.sql(READ + " for update").query(Comparison.class).single();
    }

    void noteAsked(Instant at, int unanswered) {
        db.sql("update service_kit.roster set asked_at = ?::timestamptz, unanswered = ?")
                .params(at.toString(), unanswered)
                .update();
    }

    void noteHeard(Held theirs) {
        db.sql("""
                update service_kit.roster
                set theirs = :digest, their_words = :words, compared_at = greatest(compared_at, :answers::timestamptz),
                    unanswered = case when :answers::timestamptz is null then unanswered else 0 end
                """)
                .param("digest", theirs.roster().digest())
                .param("words", StoredJson.write(theirs))
                .param("answers", Objects.toString(theirs.answers(), null))
                .update();
    }

    /** What the other service last said that it holds. */
    Roster theirs() {
        return db.sql("select their_words from service_kit.roster")
                .query(String.class)
                .optional()
                .map(words -> StoredJson.read(words, Held.class).roster())
                .orElseGet(() -> new Roster(List.of(), List.of()));
    }
}
