package dev.waybill.orders.reconcile;

import dev.waybill.contracts.sync.ListWanted;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.contracts.sync.ParcelsWanted;
import dev.waybill.messaging.Outages;
import dev.waybill.messaging.outbox.Backlog;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.orders.order.ReconcileSettings;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.events.Envelopes;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Finds lost reports in bulk. Delivery lists the versions that its shipments have gained since the two sides last
 * agreed, and is asked for those that are missing here. A parcel that only travels is in no list, and costs nothing.
 */
@Component
class CompareParcels {
    private static final Logger log = LoggerFactory.getLogger(CompareParcels.class);

    private final JdbcClient db;
    private final Outbox outbox;
    private final Envelopes envelopes;
    private final Backlog backlog;
    private final Continuity continuity;
    private final ReconcileSettings settings;
    private final TransactionOperations transactions;

    CompareParcels(
            JdbcClient db,
            Outbox outbox,
            Envelopes envelopes,
            Backlog backlog,
            Continuity continuity,
            ReconcileSettings settings,
            TransactionOperations transactions) {
        this.db = db;
        this.outbox = outbox;
        this.envelopes = envelopes;
        this.backlog = backlog;
        this.continuity = continuity;
        this.settings = settings;
        this.transactions = transactions;
    }

    @Scheduled(fixedDelayString = "${waybill.reconcile.interval:2s}")
    void startWhenDue() {
        try {
            if (!backlog.explainsSilence() && !continuity.footing().hasGap()) {
                transactions.executeWithoutResult(transaction -> startUnlessDoneWithin(settings.quiet()));
            }
        } catch (RuntimeException failure) {
            if (!Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            log.debug("The database is away; parcels are compared when it is back");
        }
    }

    /** In the caller's transaction. Of several instances, one starts it. */
    void startUnlessDoneWithin(Duration time) {
        db.sql("""
                        update delivery_link set compared_at = clock_timestamp()
                        where reads_plans and compared_at <= clock_timestamp() - ? * interval '1 millisecond'
                        returning agreed_until
                        """)
                .param(time.toMillis())
                .query(Long.class)
                .optional()
                .ifPresent(agreed -> ask(new ListWanted(agreed + 1, Ids.LOWEST, Long.MAX_VALUE, null)));
    }

    /** As {@link #startUnlessDoneWithin}, but only a comparison since the gap was noticed counts as done. */
    void startForGap(Footing footing, Duration patience) {
        db.sql("""
                update delivery_link set compared_at = clock_timestamp()
                where compared_at <= greatest(?::timestamptz, clock_timestamp() - ? * interval '1 millisecond')
                returning agreed_until
                """)
                .params(footing.gapUntil().toString(), patience.toMillis())
                .query(Long.class)
                .optional()
                .ifPresent(agreed -> ask(new ListWanted(agreed + 1, Ids.LOWEST, Long.MAX_VALUE, footing.gapUntil())));
    }

    /** A gap keeps the agreement below it, so that the next comparison sees whether it has closed. */
    void check(Listed page) {
        List<Listed.Entry> gaps = gapsIn(page.entries());
        askForAllParcels(ordersOf(gaps), continuity.footing().now());
        goOn(page, gaps, null);
    }

    /**
     * As {@link #check}, for a list that is to show whether the database has lost anything. Returns whether it has
     * shown no loss so far. If it has, the list goes on only to fetch what is missing, and then begins again.
     *
     * @param matters whether reports on these orders may have been lost with the database, and not just be under way
     */
    boolean checkForGap(Listed page, boolean ours, Predicate<List<UUID>> matters) {
        List<Listed.Entry> gaps = gapsIn(page.entries());
        askForAllParcels(ordersOf(gaps), continuity.footing().now());
        boolean clean = ours && !matters.test(ordersOf(gaps));
        if (clean || !page.last()) {
            goOn(page, gaps, clean ? page.gap() : null);
        }
        db.sql("update delivery_link set compared_at = case when ? then 'epoch' else clock_timestamp() end")
                .param(page.last() && !clean)
                .update();
        return clean;
    }

    private void goOn(Listed page, List<Listed.Entry> gaps, @Nullable Instant gap) {
        long ceiling = gaps.stream().mapToLong(entry -> entry.version() - 1).reduce(page.ceiling(), Math::min);
        if (page.last()) {
            db.sql("update delivery_link set agreed_until = greatest(agreed_until, ?)")
                    .param(ceiling)
                    .update();
        } else {
            Listed.Entry last = page.entries().get(page.entries().size() - 1);
            ask(new ListWanted(last.version(), last.id(), ceiling, gap));
        }
    }

    private static List<UUID> ordersOf(List<Listed.Entry> entries) {
        return entries.stream().map(Listed.Entry::orderId).distinct().toList();
    }

    void askForAllParcels(Collection<UUID> orderIds, Instant now) {
        if (!orderIds.isEmpty()) {
            outbox.add(List.of(envelopes.between(ParcelsWanted.TOPIC, now, new ParcelsWanted(List.copyOf(orderIds)))));
        }
    }

    private List<Listed.Entry> gapsIn(List<Listed.Entry> entries) {
        return db.sql("""
                        select listed.*
                        from unnest(?::uuid[], ?::uuid[], ?::integer[], ?::bigint[]) as listed (id, order_id, sequence, version)
                        where version > coalesce((select shipment_version from parcels
                                                  where (order_id, sequence) = (listed.order_id, listed.sequence)), 0)
                        """)
                .params(Columns.of(entries)
                        .and(Listed.Entry::id)
                        .and(Listed.Entry::orderId)
                        .and(Listed.Entry::sequence)
                        .and(Listed.Entry::version)
                        .arrays())
                .query(Listed.Entry.class)
                .list();
    }

    private void ask(ListWanted wanted) {
        outbox.add(
                List.of(envelopes.between(ListWanted.TOPIC, continuity.footing().now(), wanted)));
    }
}
