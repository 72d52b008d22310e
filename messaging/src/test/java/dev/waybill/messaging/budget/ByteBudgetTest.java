package dev.waybill.messaging.budget;

import static dev.waybill.messaging.budget.ByteBudget.BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class ByteBudgetTest {

    private static final Database DATABASE = TestServers.newDatabase();

    private final JdbcClient db = JdbcClient.create(
            new DriverManagerDataSource(DATABASE.jdbcUrl(), DATABASE.username(), DATABASE.password()));

    @Test
    void rows_that_fit_all_come_in_their_order() {
        assertThat(read(List.of(3, 1, 2)).whole()).containsExactly(3, 1, 2);
        assertThat(read(List.of()).whole()).isEmpty();
    }

    @Test
    void a_portion_ends_with_the_row_that_uses_the_budget_up() {
        assertThat(read(List.of(BYTES - 2, 1, 5, 7))).isEqualTo(new Portion<>(List.of(BYTES - 2, 1, 5), true));
        assertThat(read(List.of(BYTES - 2, 1, 5))).isEqualTo(new Portion<>(List.of(BYTES - 2, 1, 5), false));
    }

    @Test
    void a_row_that_is_larger_than_the_budget_comes_alone() {
        assertThat(read(List.of(3 * BYTES)).whole()).containsExactly(3 * BYTES);
        assertThat(read(List.of(3 * BYTES, 1))).isEqualTo(new Portion<>(List.of(3 * BYTES), true));
    }

    @Test
    void work_is_split_only_where_its_rows_do_not_fit() {
        List<List<Integer>> parts = new ArrayList<>();

        ByteBudget.inParts(
                List.of(BYTES, BYTES, 1, 2, 3, 4, 5, 6),
                part -> parts.add(read(part).whole()));

        assertThat(parts).isEqualTo(List.of(List.of(BYTES), List.of(BYTES), List.of(1, 2), List.of(3, 4, 5, 6)));
    }

    @Test
    void work_that_is_too_large_for_a_single_item_fails() {
        assertThatThrownBy(() -> ByteBudget.inParts(
                        List.of(1, 2), part -> read(List.of(BYTES, BYTES)).whole()))
                .isInstanceOf(BatchTooLarge.class);
    }

    private Portion<Integer> read(List<Integer> sizes) {
        return db.sql(ByteBudget.limit("size", "select size from unnest(?::integer[]) size"))
                .param(sizes.toArray(Integer[]::new))
                .query(Portion.of((row, number) -> row.getInt("size")));
    }
}
