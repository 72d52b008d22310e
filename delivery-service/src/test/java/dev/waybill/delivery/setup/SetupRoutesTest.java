package dev.waybill.delivery.setup;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.method.Setups;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionOperations;

class SetupRoutesTest {

    private static final Map<String, Object> VAN = Map.of("carrier", "own_fleet");

    private final Depot depot = Depot.ownFleet();
    private final Api api = depot.api();
    private final Setting setting = new Setting(depot);

    @AfterEach
    void putBack() {
        setting.putBack();
    }

    @Test
    void without_methods_an_order_ships_whatever_it_names_and_a_plain_one_stores_nothing_new() {
        TestOrder named = depot.labelled(anOrder().by("Flat rate"));
        TestOrder plain = depot.labelled(anOrder());

        assertThat(depot.field(named, "shippingMethod")).isEqualTo("Flat rate");
        assertThat(depot.field(named, "method")).isEmpty();
        assertThat(depot.db()
                        .sql("select concat(consignment, handling, booking) from shipments where order_id = ?")
                        .param(plain.id())
                        .query(String.class)
                        .single())
                .doesNotContain("contents", "wishes", "route", "return", "barcode", "sale");
    }

    @Test
    void a_method_is_found_by_its_name_or_an_alias_in_any_case_and_the_default_takes_the_rest() {
        setting.method("Van", Map.of("carrier", "own_fleet", "aliases", List.of("Local delivery")));
        setting.method("Bike", Map.of("carrier", "own_fleet", "default", true));

        assertThat(Stream.of(anOrder().by("VAN"), anOrder().by(" local  Delivery"), anOrder())
                        .map(order -> depot.field(depot.labelled(order), "method")))
                .containsExactly("Van", "Van", "Bike");
    }

    @Test
    void an_unknown_name_waits_until_it_is_mapped_for_all_its_orders() {
        setting.method("Van", VAN);
        List<TestOrder> orders = List.of(anOrder().by("Courier"), anOrder().by("courier"));
        TestOrder other = anOrder().by("Pigeon");
        depot.send(orders.get(0).accepted(), orders.get(1).accepted(), other.accepted());

        assertThat(depot.awaitAttention(other, "unknown_method")).contains("Pigeon");
        assertThat(api.get("/unknown-methods").items())
                .extracting(name -> name.get("count").asInt())
                .containsExactlyInAnyOrder(2, 1);

        Reply mapped = api.post("/unknown-methods/map", Map.of("name", "COURIER", "method", "van"))
                .expect(200);

        assertThat(mapped.json().get("parcels").asInt()).isEqualTo(2);
        assertThat(orders).allMatch(order -> depot.field(order, "status").equals("labelled"));
        assertThat(depot.field(other, "attentionCause")).isEqualTo("unknown_method");

        setting.method("Pigeon", VAN);

        depot.awaitStatus(other, "labelled");
    }

    @Test
    void a_stale_edit_is_refused_and_there_is_one_default() {
        Reply first = api.put("/shipping-methods/Van", Map.of("carrier", "own_fleet", "default", true))
                .expect(201);
        Api fromTheFirst = api.withHeader("If-Match", "\"" + first.json().get("version") + "\"");
        setting.method("Bike", Map.of("carrier", "own_fleet", "default", true));

        fromTheFirst.put("/shipping-methods/Van", VAN).expect(412, "changed_meanwhile");
        fromTheFirst.delete("/shipping-methods/Van").expect(412, "changed_meanwhile");
        fromTheFirst
                .put("/shipping-methods/bike", Map.of("carrier", "own_fleet", "default", true))
                .expect(200);
        assertThat(api.get("/shipping-methods").items())
                .extracting(method ->
                        method.get("name").stringValue() + " " + method.get("default") + " " + method.get("version"))
                .containsExactly("Bike true 2", "Van false 2");
    }

    @Test
    void what_would_leave_a_parcel_without_a_way_is_refused() {
        setting.box("Small", 20, 100);
        setting.method("Van", Map.of("carrier", "own_fleet", "buy", "at_packing", "box", "small"));
        TestOrder order = anOrder().by("Van");
        depot.send(order.accepted());

        api.put("/shipping-methods/Bike", Map.of("carrier", "own_fleet", "aliases", List.of("van")))
                .expect(409, "name_taken");
        api.put("/shipping-methods/Bike", Map.of("carrier", "own_fleet", "box", "Huge"))
                .expect(422);
        api.put("/shipping-methods/Post", Map.of("carrier", "easypost")).expect(409, "carrier_not_set_up");
        api.put("/boxes/Flat", Map.of("lengthCm", 0, "widthCm", 1, "heightCm", 1, "grams", 1))
                .expect(422);
        api.delete("/boxes/Small").expect(409, "in_use");
        api.delete("/shipping-methods/Van").expect(409, "in_use");

        depot.send(order.cancelled());

        api.delete("/shipping-methods/Van").expect(204);
        api.delete("/boxes/Small").expect(204);
    }

    @Test
    void a_transaction_that_has_read_the_setup_sees_an_edit_that_is_answered_meanwhile() {
        Setups setups = depot.bean(Setups.class);
        setting.box("Small", 20, 90);

        depot.bean(TransactionOperations.class).executeWithoutResult(transaction -> {
            assertThat(setups.current().box("Small")).map(Box::grams).hasValue(90);
            setting.box("Small", 20, 120);
            assertThat(setups.current().box("Small")).map(Box::grams).hasValue(120);
        });
    }

    @Test
    void the_settings_give_the_sender_until_a_person_does() throws Exception {
        assertThat(api.get("/ship-from").text("/address/name")).isEqualTo("Harbour Goods");

        api.put("/ship-from", Map.of("name", "Hill Goods", "street1", "3 Hill Rd", "city", "Salem", "country", "US"))
                .expect(200);

        assertThat(Pdfs.text(api.get(depot.path(depot.labelled(anOrder())) + "/label")
                        .bytes()))
                .contains("Hill Goods");
    }
}
