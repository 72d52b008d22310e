package dev.waybill.orders.sale.redis;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.orders.sale.Verdicts;
import dev.waybill.servicekit.commit.Verdict;
import java.time.Instant;

/** How Redis spells what a buyer is told: {@code position quantity time} for a winner, or else a {@link Denial}. */
final class Answers {

    private Answers() {}

    static String write(SaleEntry entry) {
        Denial reason = entry.reason();
        return reason != null
                ? reason.wireName()
                : entry.position() + " " + entry.quantity() + " "
                        + entry.admittedAt().toEpochMilli();
    }

    static Verdict<SaleEntry> read(String buyerId, String answer) {
        return Character.isDigit(answer.charAt(0))
                ? new Verdict.Done<>(readWinner(answer + " " + buyerId))
                : Verdicts.denying(WireName.parse(Denial.class, answer));
    }

    /** Reads a line of the list of winners, which is an answer and then the buyer. */
    static SaleEntry readWinner(String line) {
        String[] parts = line.split(" ", 4);
        return SaleEntry.admitted(
                parts[3],
                Long.parseLong(parts[0]),
                Integer.parseInt(parts[1]),
                Instant.ofEpochMilli(Long.parseLong(parts[2])));
    }
}
