package dev.waybill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.system.Range;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Somebody else changes a record while its page is open. */
class StalePagesTest extends AtTheDashboard {

    @Test
    void the_second_to_edit_an_address_sees_the_firsts_change_and_both_stand() {
        String order = "/orders/" + placeTo("1 Main St", site.newRange().draft());
        ada.open(order + "/address");
        ada.fill("Recipient", "Grace Example");
        site.orders()
                .put(order + "/ship-to", address("Ada Example", "2 Side St"))
                .expect(200);

        ada.press("Save the address");
        ada.sees("Street was “1 Main St”, and is now “2 Side St”.");
        assertThat(site.orders().get(order).text("/shipTo/name")).isEqualTo("Ada Example");

        ada.press("Save the address");
        ada.isTold("The address is corrected.");
        Reply saved = site.orders().get(order);
        assertThat(List.of(saved.text("/shipTo/name"), saved.text("/shipTo/street1")))
                .containsExactly("Grace Example", "2 Side St");
    }

    @Test
    void typed_items_stay_with_their_products_when_the_lines_have_moved() {
        Range range = site.newRange();
        String other = site.newRange().sku();
        String order = "/orders/" + range.place(1).get(0);
        ada.open(order + "/lines");
        ada.fill("Quantity", "4");
        site.orders()
                .put(order + "/lines", Map.of("lines", List.of(line(other), line(range.sku()))))
                .expect(202);

        ada.press("Save the items");
        ada.sees("Mug was added.");
        ada.press("Save the items");

        ada.isTold("The items are changed.");
        assertThat(site.orders().get(order).at("/lines").valueStream())
                .extracting(line -> line.get("sku").asString() + " " + line.get("quantity"))
                .containsExactly(other + " 1", range.sku() + " 4");
    }

    @Test
    void a_cancel_is_refused_if_the_order_has_changed_under_its_question() {
        String order = "/orders/" + placeTo("1 Main St", site.newRange().draft());
        ada.open(order);
        ada.press("Cancel order");
        site.orders()
                .put(order + "/ship-to", address("Ada Example", "2 Side St"))
                .expect(200);

        ada.confirm("Cancel this order?");

        ada.isTold("Nothing was done, because this was changed meanwhile.");
        ada.sees("2 Side St");
        assertThat(site.orders().get(order).text("/status")).isEqualTo("accepted");
    }

    @Test
    void an_empty_or_stale_count_is_refused_and_a_saved_one_keeps_what_was_typed_beside_it() {
        String sku = site.newRange().sku();
        ada.open("/products/edit?sku=" + sku);
        ada.fill("Name", "Big mug");
        ada.field("Units on the shelf").evaluate("field => field.required = false");
        ada.press("Set the count");
        ada.sees("Must be filled in");

        ada.fill("Units on the shelf", "40");
        site.orders()
                .post("/products/" + sku + "/counts", Map.of("onShelf", 50))
                .expect(200);
        ada.press("Set the count");
        ada.sees("On hand was “1,000,000”, and is now “50”.");

        ada.press("Set the count");
        ada.isTold("The count is set. On hand: 40.");
        expect(ada.field("Name")).hasValue("Big mug");
    }

    private static Map<String, Object> line(String sku) {
        return Map.of("sku", sku, "quantity", 1, "unitPrice", "12.50");
    }
}
