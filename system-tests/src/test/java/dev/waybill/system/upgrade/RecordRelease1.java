package dev.waybill.system.upgrade;

import static dev.waybill.system.upgrade.StoredRelease1Test.STORED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.PrivateFiles;
import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes the files that {@link StoredRelease1Test} opens. It runs only when it is named, after the {@link InventedShop}
 * has gained something: {@code ./waybill test -Dtest=RecordRelease1}. It needs {@code pg_dump} 15, whose output every
 * later PostgreSQL reads.
 */
class RecordRelease1 {

    /** Leaves out the dump's headings, and the commands that only psql reads. */
    private static final String DUMP = """
            set -o pipefail
            pg_dump --no-owner --inserts '%s' | grep -Ev '^(\\\\(un)?restrict .*|--( .*)?|)$' >'%s'
            """;

    @Test
    void record() throws IOException, SQLException {
        PrivateFiles.delete(STORED);
        try (var release = Release1.unpack();
                var neighbours = new Neighbours(STORED.resolve("sandbox"))) {
            var home = new LaunchedHome(release, release.file(".waybill"));
            try (var shop = new InventedShop(home, neighbours)) {
                Answers answers = shop.fill("--embedded");
                JsonMapper.shared()
                        .writerWithDefaultPrettyPrinter()
                        .writeValue(STORED.resolve("answers.json"), answers);
                for (String database : StoredRelease1Test.DATABASES) {
                    home.sh(DUMP.formatted(home.urlOf(database), STORED.resolve(database + ".sql")));
                }
            }
        }
        assertThat(STORED.resolve("orders.sql")).content().contains("INSERT INTO messaging.outbox");
        assertThat(STORED.resolve("delivery.sql")).content().contains("INSERT INTO messaging.outbox");
        assertThat(STORED.resolve("queue.sql")).content().contains("INSERT INTO queue_table.messages");
    }
}
