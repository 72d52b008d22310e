package dev.waybill.orders.reindex;

import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class IndexAgainTest {

    private final Shop shop = Shop.shared();
    private final String mug = shop.product(100);

    @Test
    void what_was_stored_before_the_upgrade_is_found_throughout_and_in_the_new_ways_afterwards() {
        String id =
                shop.placed(anOrder().with("/customer/name", "Bjørn Ødegårdsen").line(mug, 1));
        shop.delivery().reportWith(id, 1, LABELLED, Map.of("trackingCode", "FIRST771"));
        shop.delivery().reportWith(id, 1, LABELLED, Map.of("trackingCode", "SECOND 771"));
        asBeforeTheUpgrade(id, "bjørn ødegardsen");
        shop.db()
                .sql("update products set name = 'Smørrebrød board', words = null where sku = ?")
                .param(mug)
                .update();
        assertThat(found("/orders", "id", "Ødegård")).containsExactly(id);
        assertThat(found("/products", "sku", "smørrebrød")).containsExactly(mug);

        assertThat(shop.bean(IndexAgain.class).indexSome()).isFalse();

        for (String typed : List.of("odegardsen bjorn", "first771", "second771")) {
            assertThat(found("/orders", "id", typed)).as(typed).containsExactly(id);
        }
        assertThat(found("/products", "sku", "board smorrebrod")).containsExactly(mug);
    }

    @Test
    void an_erasure_finds_an_order_that_has_yet_to_be_indexed_again_and_leaves_none_of_its_old_words() {
        String id = shop.placed(
                anOrder().with("/customer/email", "not.yet@example.org").line(mug, 1));
        shop.api().post("/orders/" + id + "/cancel").expect(202);
        shop.delivery().report(id, VOIDED);
        asBeforeTheUpgrade(id, "not.yet@example.org");

        assertThat(shop.api()
                        .post("/erasures", Map.of("email", "Not.Yet@example.org"))
                        .expect(200)
                        .text("/orderIds/0"))
                .isEqualTo(id);

        assertThat(found("/orders", "id", "not.yet@example.org")).isEmpty();
    }

    private void asBeforeTheUpgrade(String id, String words) {
        shop.db()
                .sql("""
                with words as (delete from order_search where order_id = :id),
                     codes as (delete from other_tracking_codes where order_id = :id)
                insert into old_order_search values (:id, :words)
                """)
                .param("id", UUID.fromString(id))
                .param("words", words)
                .update();
    }

    private List<String> found(String list, String key, String typed) {
        return shop.api().getAll(list + "?q=" + Api.encode(typed)).stream()
                .map(item -> item.get(key).asString())
                .toList();
    }
}
