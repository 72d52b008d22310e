package dev.waybill.orders.intake;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class OverloadTest {
    private static final int CROWD = 280;
    private static final int PLACES = 256;

    private final Shop shop = Shop.shared();

    @Test
    void while_commits_are_held_up_requests_past_the_limit_are_refused_and_reads_go_on() throws SQLException {
        String mug = shop.product(CROWD);
        List<Reply> replies = new CopyOnWriteArrayList<>();
        CompletableFuture<?> crowd;

        try (var blocker = shop.bean(DataSource.class).getConnection();
                var lock = blocker.prepareStatement("lock table order_search")) {
            blocker.setAutoCommit(false);
            lock.execute();
            crowd = CompletableFuture.runAsync(() ->
                    AtOnce.run(CROWD, i -> replies.add(shop.place(anOrder().line(mug, 1)))));

            Shop.eventually(() -> assertThat(replies).hasSizeGreaterThanOrEqualTo(CROWD - PLACES));
            assertThat(replies)
                    .allSatisfy(
                            reply -> assertThat(reply.expect(429, "overloaded").header("Retry-After"))
                                    .isNotEmpty());
            assertThat(shop.available(mug)).isEqualTo(CROWD);
        }

        crowd.join();
        long accepted = replies.stream().filter(reply -> reply.status() == 201).count();
        assertThat(accepted).isPositive().isEqualTo(CROWD - shop.available(mug));
        shop.placed(anOrder().line(mug, 1));
    }
}
