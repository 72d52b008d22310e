package dev.waybill.orders.sale.admission;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.orders.intake.PlaceOrders;
import dev.waybill.orders.intake.Placed;
import dev.waybill.orders.intake.Placement;
import dev.waybill.orders.sale.Attempt;
import dev.waybill.orders.sale.Denied;
import dev.waybill.orders.sale.Entries;
import dev.waybill.orders.sale.EntryRequest;
import dev.waybill.orders.sale.Sale;
import dev.waybill.orders.sale.Sales;
import dev.waybill.orders.sale.Ticket;
import dev.waybill.orders.sale.Verdicts;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Decides a batch of entries, in their order, and places the winners' orders in the same transaction. */
@Service
class DecideEntries {

    private final Sales sales;
    private final Entries entries;
    private final EntryCheck check;
    private final PlaceOrders place;
    private final DatabaseClock clock;

    DecideEntries(Sales sales, Entries entries, EntryCheck check, PlaceOrders place, DatabaseClock clock) {
        this.sales = sales;
        this.entries = entries;
        this.check = check;
        this.place = place;
        this.clock = clock;
    }

    /** A verdict for each attempt. A buyer who has an entry gets that one again, so a batch may be repeated. */
    @Transactional
    List<Verdict<SaleEntry>> decideAll(List<Attempt> attempts) {
        Sales.Locked locked = sales.lock(attempts.stream().map(Attempt::saleId).toList());
        var batch = new Batch(entries.find(attempts.stream().map(Attempt::key).toList()), clock.now());
        List<Verdict<SaleEntry>> verdicts = new ArrayList<>();
        attempts.forEach(attempt -> verdicts.add(batch.decide(locked.get(attempt.saleId()), attempt)));
        batch.placeOrders();
        if (!batch.added.isEmpty()) {
            entries.add(batch.added);
        }
        locked.save();
        return verdicts;
    }

    private final class Batch {

        private final Map<Entries.Key, SaleEntry> known;
        private final Map<Entries.Key, SaleEntry> added = new HashMap<>();
        private final Map<Entries.Key, Placement> winners = new LinkedHashMap<>();
        private final Instant now;

        Batch(Map<Entries.Key, SaleEntry> known, Instant now) {
            this.known = known;
            this.now = now;
        }

        Verdict<SaleEntry> decide(Sale sale, Attempt attempt) {
            EntryRequest request = attempt.entry();
            Ticket ticket = attempt.ticket();
            SaleEntry earlier = known.get(attempt.key());
            if (earlier != null) {
                if (ticket != null) {
                    sale.meetAgain(earlier, ticket, now);
                }
                return Verdicts.on(earlier);
            }
            SaleEntry entry;
            try {
                entry = ticket == null
                        ? sale.admit(request.buyerId(), request.quantity(), now)
                        : sale.confirm(request.buyerId(), request.quantity(), ticket, now);
            } catch (Denied denied) {
                return Verdicts.denying(denied.reason());
            }
            return Verdicts.on(add(sale, attempt, entry));
        }

        private SaleEntry add(Sale sale, Attempt attempt, SaleEntry entry) {
            known.put(attempt.key(), entry);
            added.put(attempt.key(), entry);
            if (entry.status() == SaleEntry.Status.ADMITTED) {
                winners.put(
                        attempt.key(),
                        Placement.fromSale(check.toOrder(sale.terms(), attempt.entry(), now), sale.id()));
            }
            return entry;
        }

        void placeOrders() {
            if (winners.isEmpty()) {
                return;
            }
            Iterator<Verdict<Placed>> placed =
                    place.placeWinners(List.copyOf(winners.values())).iterator();
            for (Entries.Key key : winners.keySet()) {
                OrderSnapshot order = placed.next().orThrow().order();
                added.put(key, requireNonNull(added.get(key)).ordered(order.id(), order.status()));
            }
        }
    }
}
