package dev.waybill.orders.store.woocommerce;

import static dev.waybill.orders.ConnectedShop.SHOP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.orders.Receiver;
import dev.waybill.orders.store.Connected;
import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.Readings;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreSites;
import dev.waybill.orders.store.Storefront;
import dev.waybill.orders.store.connection.Connections;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Recipient;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WooStoreTest {

    @AutoClose
    private final Connected store = new Connected();

    private final Storefront front =
            SHOP.bean(Connections.class).get(UUID.fromString(store.id)).front();

    @Test
    void no_open_order_is_skipped_when_earlier_ones_leave_the_list_between_two_pages() {
        List<String> all = Stream.generate(() -> "" + store.keeper.place(store.usual()))
                .limit(60)
                .toList();
        List<String> listed = new ArrayList<>();

        String cursor = null;
        do {
            Listing<Sighting> page = front.openOrders(cursor, 10);
            page.items().forEach(order -> listed.add(order.id()));
            if (listed.size() == 30 && !page.items().isEmpty()) {
                all.subList(5, 25).forEach(id -> store.keeper.cancel(Long.parseLong(id)));
            }
            cursor = page.next();
        } while (cursor != null);

        assertThat(listed).isEqualTo(all);
    }

    @Test
    void a_404_that_is_not_woocommerces_own_deletes_no_order() {
        try (Receiver proxy = new Receiver().answering(Receiver.status(404)).start()) {
            Storefront behind =
                    new WooCommerce().open(SHOP.bean(StoreSites.class).at(proxy.url()), "key", "secret", "");

            Readings readings = behind.orders(List.of("14"));

            assertThat(readings.deleted()).isEmpty();
            assertThat(readings.failed()).containsOnlyKeys("14");
        }
    }

    @Test
    void a_reply_that_never_ends_is_given_up_and_fails_only_its_own_order() {
        long endless = store.keeper.place(store.usual().to(Recipient.ADA.named("Endless", "Eddie")));
        long sound = store.keeper.place(store.usual());
        store.keeper.mishap(Mishap.ENDLESS_REPLY, "Eddie");

        assertThat(front.orders(List.of("" + endless)).failed().get("" + endless))
                .hasMessageContaining("No reply came in time");
        assertThat(front.orders(List.of("" + sound)).orders()).hasSize(1);
    }

    @Test
    void an_address_is_read_as_the_customer_typed_it() {
        long id = store.keeper.place(store.usual()
                .to(Recipient.ADA
                        .named("Ada & Bob", "<Example>")
                        .company("Example & Sons")
                        .street("1 B&O St")));

        Address to = front.orders(List.of("" + id)).orders().get(0).shipTo();

        assertThat(List.of(to.name(), to.company(), to.street1()))
                .containsExactly("Ada & Bob <Example>", "Example & Sons", "1 B&O St");
    }

    @Test
    void cash_on_delivery_is_ready_and_says_what_is_due() {
        long id = store.keeper.place(
                store.usual().payment(NewOrder.Payment.CASH_ON_DELIVERY).with(NewOrder.Trait.BILLING_ONLY));

        StoreOrder order = front.orders(List.of("" + id)).orders().get(0);

        assertThat(order.state()).isEqualTo(StoreOrder.State.READY);
        assertThat(order.collect()).isGreaterThanOrEqualTo(new BigDecimal("10.50"));
        assertThat(order.shipTo().street1()).isEqualTo("1 Main St");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 100})
    void each_sound_order_is_listed_once_among_those_that_the_store_dies_on(int limit) {
        List<String> sound = new ArrayList<>();
        for (int place = 0; place < 130; place++) {
            if (place == 0 || (place >= 92 && place < 104) || place == 129) {
                store.keeper.place(store.usual().to(Recipient.ADA.named("Fatal", "Fred")));
            } else {
                sound.add("" + store.keeper.place(store.usual()));
            }
        }
        store.keeper.mishap(Mishap.FATAL_ERROR, "Fatal");

        Listing<Sighting> page = front.openOrders(null, limit);
        assertThat(page.gap()).contains("an order before " + sound.get(0));
        List<Sighting> listed = new ArrayList<>(page.items());
        while (page.next() != null) {
            page = front.openOrders(page.next(), limit);
            listed.addAll(page.items());
        }

        assertThat(listed).extracting(Sighting::id).isEqualTo(sound);
    }
}
