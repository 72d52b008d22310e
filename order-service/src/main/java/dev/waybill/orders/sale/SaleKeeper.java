package dev.waybill.orders.sale;

import static java.util.stream.Collectors.toSet;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Goes round the sales that are not closed: brings admission up to date with each, and closes those that are over.
 * It works from what is stored, never from a notice, so any instance repairs what another left half done.
 */
@Component
class SaleKeeper extends BackgroundLoop {

    private static final Logger log = LoggerFactory.getLogger(SaleKeeper.class);
    private static final Duration ROUND = Duration.ofMillis(500);

    private final Sales sales;
    private final EditSales edit;
    private final Admission admission;
    private final DatabaseClock clock;
    private final KeeperBell bell;

    SaleKeeper(Sales sales, EditSales edit, Admission admission, DatabaseClock clock, KeeperBell bell) {
        super("sale-keeper", ROUND);
        this.sales = sales;
        this.edit = edit;
        this.admission = admission;
        this.clock = clock;
        this.bell = bell;
    }

    /** Attends to a sale that was just changed, so that the change is in force when its caller is answered. */
    void keepNow(UUID id) {
        try {
            admission.awaitCopy(id);
            keep(sales.get(id), clock.now());
        } catch (RuntimeException failure) {
            log.info("Sale {} is stored, and the next round puts it in force: {}", id, failure.toString());
        }
    }

    @Override
    protected void turn() throws InterruptedException {
        List<Sale> live = sales.notClosed();
        admission.forgetAllBut(live.stream().map(Sale::id).collect(toSet()));
        if (!live.isEmpty()) {
            Instant now = clock.now();
            Rounds.attendToEach(live, sale -> keep(sale, now));
        }
        bell.await(ROUND);
    }

    @Override
    protected void wake() {
        bell.ring();
    }

    private void keep(Sale sale, Instant now) {
        if (!sale.isClosed() && admission.catchUp(sale, now) && sale.hasEnded(now)) {
            edit.close(sale.id());
        }
    }
}
