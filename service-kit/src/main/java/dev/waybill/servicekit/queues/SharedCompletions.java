package dev.waybill.servicekit.queues;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.waybill.messaging.jobs.engine.Leases;
import dev.waybill.messaging.jobs.engine.Leases.Held;
import dev.waybill.servicekit.commit.RowLocked;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.Verdict;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Completes the jobs of many workers in one statement for each queue. */
@Component
class SharedCompletions {

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    private record Done(String queue, Held job) {}

    private final SharedCommit<Done, Boolean> commit;
    private final Leases leases;
    private final JdbcClient db;

    SharedCompletions(Leases leases, JdbcClient db, TransactionOperations transactions) {
        this.db = db;
        this.leases = leases;
        this.commit = new SharedCommit<>("completions", transactions, this::completeAll);
    }

    /** Returns the ids for which the token held. */
    Set<Long> complete(String queue, long token, List<Long> ids) {
        List<Done> jobs = ids.stream()
                .distinct()
                .map(id -> new Done(queue, new Held(id, token)))
                .toList();
        List<Verdict<Boolean>> verdicts = commit.submitAll(jobs);
        return IntStream.range(0, jobs.size())
                .filter(i -> verdicts.get(i).orThrow())
                .mapToObj(i -> jobs.get(i).job().id())
                .collect(toSet());
    }

    private List<Verdict<Boolean>> completeAll(List<Done> all) {
        // The deletion of a long queue keeps its jobs locked, and must not hold up the others.
        db.sql("set local lock_timeout = 50").update();
        Set<Done> accepted = new HashSet<>();
        all.stream()
                .collect(groupingBy(Done::queue, TreeMap::new, Collectors.mapping(Done::job, toSet())))
                .forEach((queue, jobs) -> completeIn(queue, jobs, accepted));
        // Of two equal reports, only the first counts.
        return all.stream()
                .<Verdict<Boolean>>map(done -> new Verdict.Done<>(accepted.remove(done)))
                .toList();
    }

    /** A statement takes one token for a job, and a worker that was too slow may report beside the one that took over. */
    private void completeIn(String queue, Set<Held> jobs, Set<Done> accepted) {
        Set<Held> left = new HashSet<>(jobs);
        while (!left.isEmpty()) {
            Map<Long, Held> turn = new HashMap<>();
            left.removeIf(job -> turn.putIfAbsent(job.id(), job) == null);
            Set<Long> ids = completeUnlessLocked(queue, turn.values());
            turn.values().stream()
                    .filter(job -> ids.contains(job.id()))
                    .forEach(job -> accepted.add(new Done(queue, job)));
        }
    }

    private Set<Long> completeUnlessLocked(String queue, Collection<Held> jobs) {
        try {
            return leases.complete(queue, jobs);
        } catch (DataAccessException failure) {
            if (failure.getMostSpecificCause() instanceof SQLException sql
                    && LOCK_NOT_AVAILABLE.equals(sql.getSQLState())) {
                throw new RowLocked("A job of " + queue);
            }
            throw failure;
        }
    }
}
