package dev.waybill.servicekit.commit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.testkit.BreakableLink;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestServers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class SharedCommitTest {
    private final Database database = TestServers.newDatabase();
    private final BreakableLink link = BreakableLink.to(database.host(), database.port());
    private final DataSource source =
            new DriverManagerDataSource(database.through(link).jdbcUrl(), database.username(), database.password());
    private final JdbcClient db = JdbcClient.create(source);
    private final List<Integer> batchSizes = new CopyOnWriteArrayList<>();
    private final Semaphore writer = new Semaphore(1);
    private final ExecutorService clients = Executors.newCachedThreadPool();
    private final SharedCommit<Integer, Integer> commit =
            new SharedCommit<>("test", new TransactionTemplate(new JdbcTransactionManager(source)), this::store);

    @BeforeEach
    void createTable() {
        db.sql("create table numbers (n integer primary key check (n >= 0))").update();
    }

    @AfterEach
    void close() {
        clients.shutdown();
        link.close();
    }

    @Test
    void requests_that_wait_share_a_commit_and_those_past_the_limit_are_refused_at_once() {
        writer.acquireUninterruptibly();
        List<CompletableFuture<Verdict<Integer>>> replies = new ArrayList<>(List.of(submit(0)));
        await().until(writer::hasQueuedThreads);

        IntStream.rangeClosed(1, 300).forEach(n -> replies.add(submit(n)));
        await().until(() -> replies.stream().filter(CompletableFuture::isDone).count() == 300 - 256);
        writer.release();

        assertThat(replies)
                .extracting(reply -> codeOf(reply.join()))
                .filteredOn("overloaded"::equals)
                .hasSize(44);
        assertThat(batchSizes).containsExactly(1, 256);
        assertThat(stored()).hasSize(257);
    }

    @Test
    void a_transaction_ends_with_the_item_that_uses_up_the_bytes() {
        var weighed = new SharedCommit<Integer, Integer>(
                "test",
                new TransactionTemplate(new JdbcTransactionManager(source)),
                this::store,
                n -> n == 4 ? 2 * ByteBudget.BYTES : ByteBudget.BYTES / 2);

        var verdicts = weighed.submitAll(List.of(1, 2, 4, 5, 6, 7));

        assertThat(verdicts).extracting(Verdict::orThrow).containsExactly(1, 2, 4, 5, 6, 7);
        assertThat(batchSizes).containsExactly(2, 1, 2, 1);
    }

    @Test
    void an_item_that_fails_the_transaction_does_not_fail_its_neighbours() {
        var verdicts = commit.submitAll(List.of(1, 2, -3, 4, 5));

        assertThat(verdicts)
                .extracting(SharedCommitTest::codeOf)
                .containsExactly("done", "done", "internal_error", "done", "done");
        assertThat(stored()).containsExactly(1, 2, 4, 5);
    }

    @Test
    void a_commit_whose_reply_is_lost_has_an_unknown_outcome() {
        link.dropReplyTo("COMMIT");

        assertThat(codeOf(submit(1).join())).isEqualTo("outcome_unknown");
        await().untilAsserted(() -> assertThat(stored()).containsExactly(1));
    }

    @Test
    void an_outage_refuses_the_batch_without_trying_its_items_one_by_one() {
        link.cut();

        assertThat(commit.submitAll(List.of(1, 2)))
                .extracting(SharedCommitTest::codeOf)
                .containsOnly("database_unavailable");
        assertThat(batchSizes).isEmpty();
    }

    private List<Verdict<Integer>> store(List<Integer> numbers) {
        writer.acquireUninterruptibly();
        writer.release();
        batchSizes.add(numbers.size());
        db.sql("insert into numbers select unnest(?::integer[])")
                .params(Columns.of(numbers).and(n -> n).arrays())
                .update();
        return numbers.stream().map(n -> Verdict.of(() -> n)).toList();
    }

    private CompletableFuture<Verdict<Integer>> submit(int number) {
        return CompletableFuture.supplyAsync(() -> Verdict.of(() -> commit.submit(number)), clients);
    }

    private List<Integer> stored() {
        return db.sql("select n from numbers order by n")
                .query((row, number) -> row.getInt(1))
                .list();
    }

    private static String codeOf(Verdict<Integer> verdict) {
        return verdict.fold(done -> "done", refusal -> refusal.problem().code());
    }
}
