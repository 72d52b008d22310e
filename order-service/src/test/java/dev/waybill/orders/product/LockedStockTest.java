package dev.waybill.orders.product;

import static dev.waybill.orders.OrderDraft.anOrder;
import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Another transaction keeps the mug's stock row locked. Tea has nothing to do with it. */
class LockedStockTest {
    private static final int CROWD = 280;
    private static final int SEATS = 32;

    private final Shop shop = Shop.shared();
    private final String tea = shop.product(1000);
    private final String mug = shop.product(1000);
    private final ExecutorService clients = Executors.newCachedThreadPool();
    private Connection blocker;

    @BeforeEach
    void connect() throws SQLException {
        blocker = shop.database().connect();
        blocker.setAutoCommit(false);
    }

    @AfterEach
    void disconnect() throws SQLException {
        blocker.close();
        clients.shutdown();
    }

    @Test
    void only_its_orders_wait_and_few_of_them_and_not_for_ever() throws SQLException {
        OrderDraft earlier = anOrder().with("/reference", mug).line(mug, 1);
        shop.placed(earlier);
        lockTheMug();
        List<Reply> replies = new CopyOnWriteArrayList<>();

        var crowd = supplyAsync(
                () -> AtOnce.run(
                        CROWD,
                        i -> replies.add(shop.place(anOrder().line(tea, 1).line(mug, 1)))),
                clients);
        Shop.eventually(() -> assertThat(replies).hasSizeGreaterThanOrEqualTo(CROWD - SEATS));

        assertThat(AtOnce.run(40, i -> shop.place(anOrder().line(tea, 1))))
                .extracting(Reply::status)
                .containsOnly(201);
        shop.place(earlier).expect(200);
        Reply batch = shop.api()
                .post(
                        "/orders/batch",
                        Map.of(
                                "orders",
                                List.of(
                                        anOrder().line(mug, 1).json(),
                                        anOrder().line(tea, 1).json())));
        assertThat(batch.expect(200).json().findValuesAsString("status"))
                .startsWith("429")
                .contains("201");

        crowd.join();
        assertThat(replies).extracting(Reply::status).containsOnly(429);
        assertThat(replies.get(CROWD - 1).expect(429, "locked").text("/detail")).contains(mug);
        assertThat(List.of(shop.available(mug), shop.available(tea))).containsExactly(999L, 959L);
    }

    @Test
    void what_waits_is_done_once_when_the_lock_goes() throws SQLException {
        String held = shop.placed(
                anOrder().line(mug, 5).with("/holdUntil", Instant.now().plusSeconds(3600)));
        OrderDraft order = anOrder().with("/reference", mug).line(mug, 1);
        Shop twin = Shop.twin();
        lockTheMug();

        var here = supplyAsync(() -> shop.place(order), clients);
        var there = supplyAsync(() -> twin.place(order), clients);
        var cancel = supplyAsync(() -> shop.api().post("/orders/" + held + "/cancel"), clients);
        adjust().expect(429, "locked");
        shop.placed(anOrder().line(tea, 1));
        assertThat(List.of(here, there, cancel)).noneMatch(CompletableFuture::isDone);
        blocker.rollback();

        assertThat(List.of(here.join().status(), there.join().status())).containsExactlyInAnyOrder(200, 201);
        cancel.join().expect(202);
        assertThat(adjust().expect(200).number("/available")).isEqualTo(1000);
    }

    @Test
    void news_and_holds_of_other_products_go_on_and_its_own_follow_later() throws SQLException {
        String mugOrder = shop.placed(anOrder().line(mug, 1));
        String teaOrder = shop.placed(anOrder().line(tea, 1));
        Instant soon = Instant.now().plusSeconds(3);
        String mugHold = shop.placed(anOrder().line(mug, 2).with("/holdUntil", soon));
        String teaHold = shop.placed(anOrder().line(tea, 2).with("/holdUntil", soon));
        lockTheMug();

        shop.delivery().send(List.of(shop.delivery().snapshot(mugOrder, ShipmentStatus.IN_TRANSIT)));
        shop.delivery().report(teaOrder, ShipmentStatus.IN_TRANSIT);
        shop.delivery().awaitHandled();
        shop.awaitStatus(teaHold, "cancelled");
        assertThat(shop.db()
                        .sql(
                                "select ask_at < now() + interval '5 seconds' or questions > 0 from order_states where order_id = ?::uuid")
                        .param(mugOrder)
                        .query(Boolean.class)
                        .single())
                .as("delivery is asked again")
                .isTrue();
        assertThat(shop.api().get("/messages/parked").expect(200).body()).doesNotContain(mugOrder);
        blocker.rollback();

        shop.delivery().report(mugOrder, ShipmentStatus.IN_TRANSIT);
        shop.awaitStatus(mugHold, "cancelled");
        assertThat(List.of(shop.onHand(mug), shop.available(mug))).containsOnly(999L);
    }

    @Test
    void a_sale_goes_on_since_its_units_are_set_aside() throws SQLException {
        String sale = "/sales/"
                + shop.api()
                        .post(
                                "/sales",
                                Map.of(
                                        "sku",
                                        mug,
                                        "quantity",
                                        5,
                                        "unitPrice",
                                        "9.50",
                                        "currency",
                                        "USD",
                                        "perBuyerLimit",
                                        1,
                                        "startsAt",
                                        "2020-01-01T00:00:00Z",
                                        "endsAt",
                                        "2099-01-01T00:00:00Z"))
                        .expect(201)
                        .text("/id");
        var buyer = anOrder().json();
        lockTheMug();

        shop.api()
                .post(
                        sale + "/entries",
                        Map.of(
                                "buyerId",
                                "ada",
                                "quantity",
                                1,
                                "customer",
                                buyer.get("customer"),
                                "shipTo",
                                buyer.get("shipTo")))
                .expect(202);
        shop.api().post(sale + "/end").expect(200);
        blocker.rollback();

        Shop.eventually(() -> assertThat(shop.available(mug)).isEqualTo(999));
    }

    private void lockTheMug() throws SQLException {
        try (var lock = blocker.prepareStatement("select from stock where sku = ? for update")) {
            lock.setString(1, mug);
            lock.execute();
        }
    }

    private Reply adjust() {
        return shop.api().post("/products/" + mug + "/adjustments", Map.of("delta", 1, "reason", "Found"));
    }
}
