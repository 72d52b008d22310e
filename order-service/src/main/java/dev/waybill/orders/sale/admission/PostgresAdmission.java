package dev.waybill.orders.sale.admission;

import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.orders.sale.Admission;
import dev.waybill.orders.sale.Attempt;
import dev.waybill.orders.sale.Entries;
import dev.waybill.orders.sale.Progress;
import dev.waybill.orders.sale.Sale;
import dev.waybill.orders.sale.SaleSettings;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Admits without Redis. Concurrent entries share a commit, which also places the winners' orders. */
@Component
@ConditionalOnProperty(name = SaleSettings.ADMISSION, havingValue = "postgres", matchIfMissing = true)
class PostgresAdmission implements Admission {

    private final SharedCommit<Attempt, SaleEntry> commit;
    private final Entries entries;

    PostgresAdmission(DecideEntries decide, Entries entries, TransactionOperations transactions) {
        this.commit = new SharedCommit<>("sale-entries", transactions, decide::decideAll);
        this.entries = entries;
    }

    @Override
    public Verdict<SaleEntry> admit(Attempt attempt) {
        return commit.submitAll(List.of(attempt)).get(0);
    }

    @Override
    public Optional<SaleEntry> find(Entries.Key key) {
        return entries.find(key);
    }

    @Override
    public List<SaleEntry> waitingAfter(UUID saleId, long position, int limit) {
        return List.of();
    }

    @Override
    public Progress progressOf(Sale sale, Instant now) {
        return Progress.storedIn(sale, false);
    }

    @Override
    public boolean catchUp(Sale sale, Instant now) {
        return true;
    }

    @Override
    public void awaitCopy(UUID saleId) {}

    @Override
    public void forgetAllBut(Set<UUID> notClosed) {}
}
