package dev.waybill.orders.sale.redis;

import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.contracts.sale.SaleStream;
import dev.waybill.orders.sale.EditSales;
import dev.waybill.orders.sale.Entries;
import dev.waybill.orders.sale.Sale;
import dev.waybill.orders.sale.SaleSettings;
import dev.waybill.orders.sale.Sales;
import dev.waybill.orders.sale.redis.SaleScripts.Script;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Keeps each sale's copy in Redis in step with PostgreSQL, and builds it anew when it is missing or wrong. */
@Component
@WithRedis
class SaleCopies {

    private static final Logger log = LoggerFactory.getLogger(SaleCopies.class);
    private static final int BUYERS_AT_ONCE = 1000;
    private static final long REBUILD_LEASE_MS = 3000;

    /** What Redis has of a sale. The stream can outlive the rest. */
    record Copy(long epoch, long position, long taken, SaleStream stream) {

        boolean exists() {
            return epoch != 0;
        }

        /** Whether PostgreSQL has seen everything that this copy has admitted. */
        boolean isCoveredBy(Sale sale) {
            return exists() && epoch == sale.epoch() && position <= sale.tally().lastPosition();
        }
    }

    private final SaleScripts scripts;
    private final Sales sales;
    private final Entries entries;
    private final EditSales edit;
    private final DatabaseClock clock;
    private final SaleSettings settings;

    SaleCopies(
            SaleScripts scripts,
            Sales sales,
            Entries entries,
            EditSales edit,
            DatabaseClock clock,
            SaleSettings settings) {
        this.scripts = scripts;
        this.sales = sales;
        this.entries = entries;
        this.edit = edit;
        this.clock = clock;
        this.settings = settings;
    }

    /** Drops a copy that is behind PostgreSQL, and tells any other the allowance and the end. */
    Copy sync(Sale sale, Instant now) {
        List<Object> stored = List.of(
                sale.epoch(),
                sale.tally().lastPosition(),
                sale.allowance(),
                sale.hasEnded(now),
                settings.claimAfter().toMillis(),
                settings.linger().toMillis());
        long[] reply = scripts.run(Script.SYNC, sale.id(), stored).stream()
                .mapToLong(Long::parseLong)
                .toArray();
        return new Copy(reply[0], reply[1], reply[2], SaleStream.of(reply[3], reply[4]));
    }

    /**
     * Syncs, and rebuilds if need be. With an empty stream, every admission was committed before the sync. So if
     * PostgreSQL, read after it, still lacks one, that entry was lost or parked, and its units are free.
     */
    Copy repair(Sale sale, Instant now) {
        Copy copy = sync(sale, now);
        if (copy.stream().length() > 0
                || copy.isCoveredBy(sale)
                || (copy.exists() && copy.isCoveredBy(sales.get(sale.id())))) {
            return copy;
        }
        return sync(rebuild(sale, copy.epoch()), now);
    }

    private Sale rebuild(Sale before, long wrongEpoch) {
        UUID token = UUID.randomUUID();
        if (scripts.run(Script.REBUILD_BEGIN, before.id(), List.of(token, REBUILD_LEASE_MS, wrongEpoch))
                .isEmpty()) {
            return before;
        }
        Sale sale = edit.startEpoch(before.id());
        copyBuyers(sale, token);
        if (before.epoch() != 0) {
            Shutters.outlastPromises();
        }
        List<Object> state = new ArrayList<>(List.of(token));
        Collections.addAll(state, "epoch", sale.epoch(), "ended", sale.hasEnded(clock.now()));
        Collections.addAll(
                state,
                "starts",
                sale.terms().startsAt().toEpochMilli(),
                "ends",
                sale.endsAt().toEpochMilli());
        Collections.addAll(
                state, "allowance", sale.allowance(), "taken", sale.tally().taken());
        Collections.addAll(
                state,
                "position",
                sale.tally().lastPosition(),
                "base",
                sale.tally().lastPosition());
        scripts.run(Script.REBUILD_FINISH, sale.id(), state);
        if (before.epoch() != 0) {
            log.warn(
                    "The copy of sale {} in Redis was missing or wrong, and is rebuilt from PostgreSQL (orders: {})",
                    sale.id(),
                    sale.tally().ordered());
        }
        return sale;
    }

    private void copyBuyers(Sale sale, UUID token) {
        for (long position = 0; position < sale.tally().lastPosition(); ) {
            List<SaleEntry> some = entries.after(sale.id(), position, Entries.Kind.ALL, BUYERS_AT_ONCE);
            if (some.isEmpty()) {
                return;
            }
            List<Object> arguments = new ArrayList<>(List.of(token, REBUILD_LEASE_MS));
            some.forEach(entry -> Collections.addAll(arguments, entry.buyerId(), Answers.write(entry)));
            scripts.run(Script.REBUILD_BUYERS, sale.id(), arguments);
            position = some.get(some.size() - 1).position();
        }
    }
}
