package dev.waybill.orders.sale.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.ReplayTarget;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.orders.sale.Attempt;
import dev.waybill.orders.sale.EntryRequest;
import dev.waybill.orders.sale.Ticket;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** Turns the stream's entries into orders. The parked list replays through it too, with or without Redis. */
@Component
public class ConfirmWinners {

    static final String SOURCE = "sales";

    /** As {@code admit.lua} writes it. */
    private record Winner(@Nullable Ticket ticket, @Nullable EntryRequest entry) {}

    private final DecideEntries decide;

    ConfirmWinners(DecideEntries decide) {
        this.decide = decide;
    }

    public static Message messageOf(UUID saleId, String body) {
        return new Message("sale.entry", saleId.toString(), body.getBytes(UTF_8));
    }

    @Bean
    ReplayTarget saleWinners() {
        return new ReplayTarget(
                SOURCE,
                messages -> decide.decideAll(messages.stream().map(this::read).toList()));
    }

    // The parser's own words are left out, because they quote the entry and so the buyer.
    private Attempt read(Message message) {
        Winner winner;
        try {
            winner = StoredJson.read(new String(message.body(), UTF_8), Winner.class);
        } catch (JacksonException unreadable) {
            throw new UnusableMessage("It is not a sale's entry: its JSON cannot be read.");
        }
        if (winner == null || winner.ticket() == null || winner.entry() == null) {
            throw new UnusableMessage("It is not a sale's entry: its ticket or its buyer is missing.");
        }
        return new Attempt(UUID.fromString(message.subject()), winner.entry(), winner.ticket());
    }
}
