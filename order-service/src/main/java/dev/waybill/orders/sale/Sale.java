package dev.waybill.orders.sale;

import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.servicekit.commit.Versions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a sale, which has the last word on every entry.
 *
 * <p>Its units are set aside from its creation until it is closed. That happens once it has ended and no admitted
 * entry is waiting.
 *
 * <p>Redis admits from a copy. While the two agree, tickets arrive from the current epoch, position by position, and
 * there are units for each. Any other ticket is decided on its merits and starts a new epoch, which has the copy
 * rebuilt.
 */
public final class Sale {

    private final SaleTerms terms;
    private Instant endsAt;
    private @Nullable Instant closedAt;
    private Tally tally;
    private long epoch;

    Sale(SaleTerms terms, Instant endsAt, @Nullable Instant closedAt, Tally tally, long epoch) {
        this.terms = terms;
        this.endsAt = endsAt;
        this.closedAt = closedAt;
        this.tally = tally;
        this.epoch = epoch;
    }

    /** Admits a buyer who comes without a ticket, or throws {@link Denied}. */
    public SaleEntry admit(String buyerId, int units, Instant now) {
        if (hasEnded(now)) {
            throw new Denied(Denial.ENDED);
        }
        if (now.isBefore(terms.startsAt())) {
            throw new Denied(Denial.NOT_STARTED);
        }
        if (units > unsold()) {
            throw new Denied(Denial.SOLD_OUT);
        }
        tally = tally.withOrder(units, nextPosition());
        return SaleEntry.admitted(buyerId, tally.lastPosition(), units, now.truncatedTo(ChronoUnit.MILLIS));
    }

    /** Honours a ticket if the units are there, and rejects the entry otherwise. */
    public SaleEntry confirm(String buyerId, int units, Ticket ticket, Instant now) {
        boolean honoured = !isClosed() && units <= unsold();
        if (!honoured || ticket.epoch() != epoch || ticket.position() != nextPosition()) {
            startEpoch(now);
        }
        long position = Math.max(ticket.position(), nextPosition());
        var entry = SaleEntry.admitted(buyerId, position, units, Instant.ofEpochMilli(ticket.admittedAt()));
        tally = honoured ? tally.withOrder(units, position) : tally.withRejection(position);
        return honoured ? entry : entry.rejected(isClosed() ? Denial.ENDED : Denial.SOLD_OUT);
    }

    /** Notes a ticket for a buyer who has an entry. Unless it is the same one again, the copy has forgotten them. */
    public void meetAgain(SaleEntry earlier, Ticket ticket, Instant now) {
        if (ticket.position() != earlier.position()
                || ticket.admittedAt() != earlier.admittedAt().toEpochMilli()) {
            startEpoch(now);
        }
    }

    /** Counts cancelled units, and with an order's last ones its buyer. Returns whether they stay with the sale. */
    boolean takeBack(int units, boolean last) {
        tally = tally.withCancel(units, last);
        return !isClosed();
    }

    void end(Instant now) {
        if (!hasEnded(now)) {
            endsAt = now;
        }
    }

    /** Returns how many units go back to stock. */
    int close(Instant now) {
        if (isClosed()) {
            return 0;
        }
        closedAt = now;
        return unsold();
    }

    void startEpoch(Instant now) {
        epoch = Versions.next(epoch, now);
    }

    public boolean hasEnded(Instant now) {
        return isClosed() || !now.isBefore(endsAt);
    }

    public boolean isClosed() {
        return closedAt != null;
    }

    int unsold() {
        return terms.quantity() - tally.sold();
    }

    /** How many units may be taken over the sale's whole life. Like {@link Tally#taken}, it only grows. */
    public long allowance() {
        return terms.quantity() + tally.cancelled();
    }

    private long nextPosition() {
        return tally.lastPosition() + 1;
    }

    public UUID id() {
        return terms.id();
    }

    public SaleTerms terms() {
        return terms;
    }

    public Instant endsAt() {
        return endsAt;
    }

    @Nullable
    Instant closedAt() {
        return closedAt;
    }

    public Tally tally() {
        return tally;
    }

    public long epoch() {
        return epoch;
    }
}
