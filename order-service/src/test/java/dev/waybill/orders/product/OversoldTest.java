package dev.waybill.orders.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Release 1 let open orders reserve nothing, and so could sell more than a later count. */
class OversoldTest {
    private final Database database = TestServers.newDatabase();
    private final DataSource source =
            new DriverManagerDataSource(database.jdbcUrl(), database.username(), database.password());
    private final JdbcClient db = JdbcClient.create(source);
    private final Stock stock = new Stock(db, new StockLocks(db));

    @BeforeEach
    void upgradeAShopThatHasOversold() throws IOException {
        Flyway.configure()
                .dataSource(source)
                .locations("classpath:db/order")
                .target("6")
                .load()
                .migrate();
        db.sql("""
                insert into products values ('MUG', 'Mug', 1), ('TEA', 'Tea', 1), ('EBOOK', 'Book', 0);
                insert into stock values ('MUG', 3, 3), ('TEA', 10, 0), ('EBOOK', null, 0)
                """).update();
        order("accepted", line("TEA", 1, "none"), line("MUG", 3, "stock"), line("TEA", 2, "none"));
        order("on_hold", line("MUG", 2, "none"), line("EBOOK", 5, "none"));
        order("cancel_pending", line("MUG", 1, "none"));
        order("shipped", line("MUG", 50, "none"));
        for (String migration :
                List.of("V8__open_orders_reserve", "V12__parcels", "V13__stock_ledger", "V16__particulars")) {
            db.sql(new ClassPathResource("db/order/" + migration + ".sql").getContentAsString(UTF_8))
                    .update();
        }
    }

    @Test
    void open_orders_take_up_their_units_and_no_count_changes() {
        assertThat(stock.findAll(List.of("MUG", "TEA", "EBOOK")).values())
                .containsExactlyInAnyOrder(
                        new StockLevel("MUG", "Mug", 1, 3L, 6, 0, 0, 0, ProductCodes.NONE),
                        new StockLevel("TEA", "Tea", 1, 10L, 3, 0, 0, 0, ProductCodes.NONE),
                        new StockLevel("EBOOK", "Book", 0, null, 5, 0, 0, 0, ProductCodes.NONE));
        assertThat(db.sql("""
                select concat_ws(' ', line ->> 'sku', line ->> 'quantity', line ->> 'source')
                from orders join order_states on order_id = id, jsonb_array_elements(lines) with ordinality as listed (line, n)
                order by status, n
                """).query(String.class).list())
                .containsExactly(
                        "TEA 1 stock",
                        "MUG 3 stock",
                        "TEA 2 stock",
                        "MUG 1 stock",
                        "MUG 2 stock",
                        "EBOOK 5 stock",
                        "MUG 50 none");
    }

    @Test
    void the_shortage_lets_every_order_ship_and_can_only_shrink() {
        assertThat(mug().canSpare(1)).isFalse();
        assertThatThrownBy(() -> mug().adjustedBy(-1)).isInstanceOf(ImpossibleCount.class);

        stock.setOnHand(List.of(mug().adjustedBy(1)));
        assertThatThrownBy(() -> stock.move(List.of(StockMove.reserving("MUG", 1))))
                .isInstanceOf(DataIntegrityViolationException.class);
        stock.move(List.of(new StockMove("MUG", -6, -6, 0, 0, 0, false)));
        assertThat(mug().onHand()).isEqualTo(-2);

        stock.setOnHand(List.of(mug().counted(0L)));
        assertThatThrownBy(() -> stock.move(List.of(StockMove.reserving("MUG", 1))))
                .isInstanceOf(DataIntegrityViolationException.class);
    }

    private StockLevel mug() {
        return stock.find("MUG").orElseThrow();
    }

    private void order(String status, String... lines) {
        db.sql("""
                insert into orders (id, customer, currency, lines, total, express, placed_by, created_at, version, status,
                                    ship_to, sent_version)
                values (gen_random_uuid(), '{}', 'USD', ?::jsonb, 0, false, 'shop', now(), 1, ?, '{}', 0)
                """).params("[" + String.join(",", lines) + "]", status).update();
    }

    private static String line(String sku, int quantity, String source) {
        return "{\"sku\": \"%s\", \"quantity\": %d, \"source\": \"%s\"}".formatted(sku, quantity, source);
    }
}
