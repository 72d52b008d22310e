package dev.waybill.servicekit.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class ListLimitTest {

    private static final int CROWD = 20;
    private static final int PLACES = 8;

    private final Api admin = BareService.api(TestKeys.ADMIN);

    @Test
    void lists_past_the_limit_are_refused_if_no_place_comes_free() throws SQLException {
        List<Reply> replies = new CopyOnWriteArrayList<>();
        CompletableFuture<?> crowd;

        try (var blocker = BareService.bean(DataSource.class).getConnection();
                var lock = blocker.prepareStatement("lock table service_kit.audit")) {
            blocker.setAutoCommit(false);
            lock.execute();
            crowd = CompletableFuture.runAsync(() -> AtOnce.run(CROWD, i -> replies.add(admin.get("/audit"))));

            await().until(() -> replies.size() == CROWD - PLACES);
            assertThat(replies).allSatisfy(reply -> reply.expect(429, "overloaded"));
            admin.post("/queues/beside-lists/next", "{}").expect(200);
        }

        crowd.join();
        assertThat(replies).filteredOn(reply -> reply.status() == 200).hasSize(PLACES);
        assertThat(AtOnce.run(CROWD, i -> admin.get("/audit").status())).containsOnly(200);
    }
}
