package dev.waybill.orders.search;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import org.junit.jupiter.api.Test;

class MergeEntriesTest {
    private final Shop shop = Shop.shared();

    @Test
    void intake_finds_the_list_of_new_entries_emptied_for_it() {
        MergeEntries merge = shop.bean(MergeEntries.class);
        shop.placed(anOrder().line(shop.product(1), 1));

        merge.added(MergeEntries.ORDERS);
        merge.whenDue();

        assertThat(shop.db()
                        .sql("select gin_clean_pending_list('order_search_by_trigram')")
                        .query(Long.class)
                        .single())
                .as("pages that were left")
                .isZero();
    }
}
