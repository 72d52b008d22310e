package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.orders.Shop;
import dev.waybill.orders.erasure.EraseCustomers;
import dev.waybill.orders.sale.admission.ConfirmWinners;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RejectedBuyersTest {

    private final Shop shop = Shop.shared();
    private final Stall sale = Stall.open(shop, 1);

    @Test
    void an_erasure_reaches_a_buyer_who_was_rejected_and_no_winner_whom_it_does_not_name() {
        sale.admit("ada");
        arriveLate("bob@example.com", 2, Instant.now());
        shop.api().post("/erasures", Map.of("email", "cy@example.com")).expect(200);
        assertThat(rejected()).as("while the sale must remember its answers").containsExactly("bob@example.com");
        close();

        shop.api().post("/erasures", Map.of("email", "bob@example.com")).expect(200);

        assertThat(rejected()).singleElement().asString().startsWith("erased-");
        assertThat(sale.winners()).containsExactly("ada");
    }

    @Test
    void retention_erases_the_rejected_buyers_that_are_old_enough() {
        Instant longAgo = Instant.parse("2001-01-01T00:00:00Z");
        sale.admit("ada");
        arriveLate("bob", 2, longAgo);
        arriveLate("cy", 3, Instant.now());
        close();

        shop.bean(EraseCustomers.class).erasePlacedBefore(longAgo.plusSeconds(1));

        assertThat(rejected()).hasSize(2).doesNotContain("bob").contains("cy");
    }

    /** With a ticket from a copy that Redis has lost since. */
    private void arriveLate(String buyerId, long position, Instant admittedAt) {
        var winner =
                Map.of("ticket", new Ticket(1, position, admittedAt.toEpochMilli()), "entry", Stall.entry(buyerId, 1));
        Message message = ConfirmWinners.messageOf(
                UUID.fromString(sale.id()), JsonMapper.shared().writeValueAsString(winner));
        shop.bean(ParkedMessages.class).park("sales", message, "Late");
        shop.api().post("/messages/parked/replay", Map.of("cause", "Late")).expect(200);
        assertThat(rejected()).contains(buyerId);
    }

    private void close() {
        sale.end();
        Shop.eventually(() -> assertThat(sale.read().text("/closedAt")).isNotEmpty());
    }

    private List<String> rejected() {
        return shop.api().get(sale.path() + "/entries?rejected=true").json().findValuesAsString("buyerId");
    }
}
