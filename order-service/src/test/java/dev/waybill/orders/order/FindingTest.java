package dev.waybill.orders.order;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FindingTest {
    private final Shop shop = Shop.shared();
    private final String mug = shop.product(100);

    @Test
    void one_search_finds_an_order_by_any_of_its_names() {
        String id = shop.placed(anOrder()
                .with("/reference", "find-100%_me")
                .with("/customer/name", "Zoë Findable")
                .with("/customer/email", "findable@example.org")
                .with("/customer/phone", "+1 (202) 555-0177")
                .line(mug, 1));
        shop.delivery().report(id, ShipmentStatus.LABELLED);
        String trackingCode = shop.order(id).text("/shipment/trackingCode").toLowerCase(Locale.ROOT);

        for (String text :
                List.of("100%_me", "ZOE find", "zoë findable", "Findable@Example.org", "202.555.0177", trackingCode)) {
            assertThat(ids("q=" + Api.encode(text))).as(text).containsExactly(id);
        }
        assertThat(ids("q=" + Api.encode("find%me"))).isEmpty();
        assertThat(ids("q=" + Api.encode("' or true --"))).isEmpty();
        assertThat(ids("reference=" + Api.encode("find-100%_me"))).containsExactly(id);
    }

    @Test
    void filters_combine_and_pages_run_from_the_newest_order() {
        String name = Shop.unique("pager");
        var placed = Stream.generate(
                        () -> shop.place(anOrder().with("/customer/name", name).line(mug, 1)))
                .limit(3)
                .toList();
        List<String> ids = placed.stream().map(order -> order.text("/id")).toList();
        shop.api().post("/orders/" + ids.get(1) + "/cancel");
        String middle = placed.get(1).text("/createdAt");

        Reply first = shop.api().get("/orders?limit=2&q=" + name);

        assertThat(first.items())
                .extracting(order -> order.get("id").asString())
                .containsExactly(ids.get(2), ids.get(1));
        assertThat(ids("q=" + name + "&cursor=" + first.text("/next"))).containsExactly(ids.get(0));
        assertThat(ids("q=" + name + "&status=cancel_pending")).containsExactly(ids.get(1));
        assertThat(ids("q=" + name + "&from=" + middle)).containsExactly(ids.get(2), ids.get(1));
        assertThat(ids("q=" + name + "&to=" + middle)).containsExactly(ids.get(0));
    }

    @Test
    void a_query_that_is_not_utf_8_is_refused_as_unreadable() {
        assertThat(shop.api().get("/orders?q=Zo%EB").expect(400, "unreadable").text("/detail"))
                .contains("UTF-8");
    }

    private List<String> ids(String query) {
        return shop.api().getAll("/orders?" + query).stream()
                .map(order -> order.get("id").asString())
                .toList();
    }
}
