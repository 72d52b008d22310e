package dev.waybill.orders.sms;

import static java.util.stream.Collectors.groupingBy;

import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.Verdict;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Applies status callbacks. A campaign brings hundreds a second, so they share their commits. */
@Component
public class RecordReceipts {

    private record Report(UUID messageId, Receipt receipt) {}

    private final SaveMessages save;
    private final HeedProvider provider;
    private final DatabaseClock clock;
    private final SharedCommit<Report, Report> commits;

    RecordReceipts(SaveMessages save, HeedProvider provider, DatabaseClock clock, TransactionOperations transactions) {
        this.save = save;
        this.provider = provider;
        this.clock = clock;
        this.commits = new SharedCommit<>("sms-receipts", transactions, this::apply);
    }

    /** A receipt for a message that is not known is dropped. */
    public void record(UUID messageId, Receipt receipt) {
        commits.submit(new Report(messageId, receipt));
    }

    private List<Verdict<Report>> apply(List<Report> reports) {
        Map<UUID, List<Report>> byMessage = reports.stream().collect(groupingBy(Report::messageId));
        save.change(byMessage.keySet(), clock.now(), message -> {
            OutgoingText changed = message;
            for (Report report : byMessage.getOrDefault(message.id(), List.of())) {
                provider.heed(report.receipt(), changed);
                changed = changed.acknowledged(report.receipt());
            }
            return changed;
        });
        return reports.stream().<Verdict<Report>>map(Verdict.Done::new).toList();
    }
}
