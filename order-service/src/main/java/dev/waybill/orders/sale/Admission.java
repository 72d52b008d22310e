package dev.waybill.orders.sale;

import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.servicekit.commit.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Where buyers are told whether they have won. Both ways give the same answers. */
public interface Admission {

    /** The entry must have passed {@code EntryCheck}. */
    Verdict<SaleEntry> admit(Attempt attempt);

    Optional<SaleEntry> find(Entries.Key key);

    /** The winners after a position whom PostgreSQL may not have yet, in order. */
    List<SaleEntry> waitingAfter(UUID saleId, long position, int limit);

    Progress progressOf(Sale sale, Instant now);

    /** Puts the stored sale in force, and returns whether no admitted entry waits for its order. */
    boolean catchUp(Sale sale, Instant now);

    /** Waits a short while until a sale that was just stored can be entered. */
    void awaitCopy(UUID saleId);

    /** Drops what is remembered about closed sales. */
    void forgetAllBut(Set<UUID> notClosed);
}
