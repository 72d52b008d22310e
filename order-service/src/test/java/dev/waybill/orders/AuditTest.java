package dev.waybill.orders;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AuditTest {

    private final Shop shop = Shop.shared();
    private final Api api = shop.api();
    private final String sku = shop.product(100);

    @Test
    void an_entry_says_what_changed_from_what_to_what_and_nothing_else() {
        api.put("/products/" + sku, Map.of("name", "Mug", "weightGrams", 300)).expect(200);
        api.put("/products/" + sku, Map.of("name", "Mug", "weightGrams", 350, "onHand", 90))
                .expect(200);

        assertThat(changesIn(api.get("/audit?subject=" + sku), 0))
                .containsExactly("Weight: 300 g -> 350 g", "On hand: 100 -> 90");
    }

    @Test
    void entries_are_found_by_person_kind_and_time() {
        api.post("/products/" + sku + "/adjustments", Map.of("delta", -1, "reason", "Broken"))
                .expect(200);
        Reply all = api.get("/audit?subject=" + sku);
        String actor = all.text("/items/0/actor");
        Instant adjusted = Instant.parse(all.text("/items/0/at"));

        assertThat(actions("&actor=" + actor.toUpperCase(Locale.ROOT))).containsExactly("stock.adjust", "product.put");
        assertThat(actions("&actor=nobody")).isEmpty();
        assertThat(actions("&kind=product&kind=sale")).containsExactly("product.put");
        assertThat(actions("&since=" + adjusted)).containsExactly("stock.adjust");
        assertThat(actions("&until=" + adjusted)).containsExactly("product.put");
        assertThat(actions("&belowId=" + all.text("/items/0/id"))).containsExactly("product.put");
        api.get("/audit?since=yesterday").expect(422);
    }

    @Test
    void an_erasure_takes_the_customers_details_and_leaves_who_did_what() {
        String email = Shop.unique("grace") + "@example.com";
        String order = shop.placed(anOrder()
                .line(sku, 1)
                .with("/customer/email", email)
                .with("/holdUntil", Instant.now().plusSeconds(3600).toString()));
        var moved = Map.of(
                "name",
                "Grace Hidden",
                "street1",
                "7 Secret Lane",
                "city",
                "Portland",
                "region",
                "ME",
                "postcode",
                "04101",
                "country",
                "US");
        api.put("/orders/" + order + "/ship-to", moved).expect(200);
        api.post("/products/" + sku + "/adjustments", Map.of("delta", -1, "reason", "Gift to " + email))
                .expect(200);
        api.post("/orders/" + order + "/cancel").expect(202);
        assertThat(api.get("/audit?subject=" + order).text("/items/1/changes/0/to"))
                .contains("Secret Lane");

        api.post("/erasures", Map.of("email", email)).expect(200);

        Reply entries = api.get("/audit?subject=" + order);
        assertThat(changesIn(entries, 0)).containsExactly("Status: On hold -> Cancelled");
        assertThat(entries.text("/items/1/changes/0/what")).isEqualTo("Address");
        assertThat(entries.text("/items/1/changes/0/withheld")).isEqualTo("erased");
        assertThat(shop.db()
                        .sql("select string_agg(audit::text, '') from service_kit.audit")
                        .query(String.class)
                        .single())
                .doesNotContain("Secret Lane", "Grace Hidden", email);
    }

    @Test
    void an_entry_of_release_1_is_listed_as_it_was() {
        shop.db()
                .sql(
                        "insert into service_kit.audit (actor, key_name, action, subject, detail) values ('ada', 'admin', 'product.put', ?, 'on hand: 5')")
                .param(sku)
                .update();

        Reply entries = api.get("/audit?actor=ada&subject=" + sku);

        assertThat(entries.text("/items/0/detail")).isEqualTo("on hand: 5");
        assertThat(entries.at("/items/0/changes").toString()).isEqualTo("[]");
    }

    private List<String> actions(String filter) {
        return api.get("/audit?subject=" + sku + filter).expect(200).json().findValuesAsString("action");
    }

    private static List<String> changesIn(Reply entries, int index) {
        return entries.at("/items/" + index + "/changes")
                .valueStream()
                .map(change -> change.get("what").asString() + ": "
                        + change.get("from").asString() + " -> "
                        + change.get("to").asString())
                .toList();
    }
}
