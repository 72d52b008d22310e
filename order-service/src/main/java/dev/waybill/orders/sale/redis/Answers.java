package dev.waybill.orders.sale.redis;

import dev.waybill.contracts.WireName;
import dev.waybill.orders.sale.Denial;
import dev.waybill.orders.sale.Entry;
import dev.waybill.servicekit.commit.Verdict;
import java.time.Instant;

/** How Redis spells what a buyer is told: {@code position quantity time} for a winner, or else a {@link Denial}. */
final class Answers {

    private Answers() {}

    static String write(Entry entry) {
        Denial reason = entry.reason();
        return reason != null
                ? reason.wireName()
                : entry.position() + " " + entry.quantity() + " "
                        + entry.admittedAt().toEpochMilli();
    }

    static Verdict<Entry> read(String buyerId, String answer) {
        return Character.isDigit(answer.charAt(0))
                ? new Verdict.Done<>(readWinner(answer + " " + buyerId))
                : new Verdict.Refused<>(WireName.parse(Denial.class, answer).refusal());
    }

    /** Reads a line of the list of winners, which is an answer and then the buyer. */
    static Entry readWinner(String line) {
        String[] parts = line.split(" ", 4);
        return Entry.admitted(
                parts[3],
                Long.parseLong(parts[0]),
                Integer.parseInt(parts[1]),
                Instant.ofEpochMilli(Long.parseLong(parts[2])));
    }
}
