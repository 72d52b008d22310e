package dev.waybill.messaging.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.inbox.Inbox;
import dev.waybill.messaging.outbox.Backlog;
import dev.waybill.messaging.outbox.Lane;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Scale;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the outbox and the inbox promise, whichever transport lies between them. */
abstract class TransportContract extends TwoSides {

    /** Spares a test the wait until a dead receiver's messages are offered again. */
    abstract void endLeases();

    @Test
    void a_message_arrives_byte_for_byte() {
        byte[] body = new byte[256];
        IntStream.range(0, body.length).forEach(i -> body[i] = (byte) i);

        sender.send(new Message(TOPIC, "Größe 東京", body));

        awaitRest();
        assertThat(receiver.sql()
                        .sql("select * from received")
                        .query(Message.class)
                        .single())
                .usingRecursiveComparison()
                .isEqualTo(new Message(TOPIC, "Größe 東京", body));
    }

    @Test
    void messages_go_back_too_and_never_to_their_sender() {
        receiver.send(message("answer"));

        await().until(sender::received, List.of("answer")::equals);
        assertThat(receiver.received()).isEmpty();
    }

    @Test
    void only_a_commit_sends() {
        Outbox outbox = sender.bean(Outbox.class);

        sender.transaction().executeWithoutResult(status -> {
            outbox.add(List.of(message("undone")));
            status.setRollbackOnly();
        });
        assertThatIllegalStateException().isThrownBy(() -> outbox.add(List.of(message("without a transaction"))));

        awaitRest();
        assertThat(receiver.received()).isEmpty();
    }

    @Test
    void a_commit_wakes_the_relay() {
        sender.stop();
        try (Side neverPolls = sender.twin("waybill.messaging.poll-interval=1h")) {
            for (Message message : messages("prompt", 3)) {
                neverPolls.send(message);
                await().until(() -> receiver.received().contains(message.subject()) && sender.unsent() == 0);
            }
        }
    }

    @Test
    void a_commit_that_later_ones_overtook_is_delivered_once() {
        List<Message> later = messages("later", 100);

        sender.transaction().executeWithoutResult(status -> {
            sender.bean(Outbox.class).add(List.of(message("slow")));
            CompletableFuture.runAsync(() -> later.forEach(sender::send)).join();
            awaitArrivalOf(later);
            assertThat(receiver.received()).doesNotContain("slow");
        });

        awaitRest();
        assertThat(receiver.received()).hasSize(101).containsOnlyOnce("slow");
    }

    @Test
    void a_live_message_passes_bulk_that_its_receiver_has_yet_to_take() {
        List<Message> bulk = messages("bulk", 3_000);
        sender.send(message("slow one", Receiver.HELD));
        receiver.handler().awaitHeldMessage();
        sender.transaction()
                .executeWithoutResult(status -> sender.bean(Outbox.class).add(bulk, Lane.BULK));
        await().until(() -> sender.unsent() < bulk.size());

        sender.send(message("live"));
        await().until(() -> sender.bean(Outbox.class).oldestAge().toMillis() > 500);
        receiver.handler().letGo();

        awaitRest();
        assertThat(receiver.received()).hasSize(bulk.size() + 2).doesNotHaveDuplicates();
        assertThat(receiver.handler().handledBetween("slow one", "live")).isLessThan(bulk.size() / 2);
    }

    @Test
    void a_notice_that_nobody_hears_leaves_the_outbox() {
        sender.send(new Message("thing.noticed", "notice", new byte[0]));

        awaitRest();
        assertThat(receiver.received()).isEmpty();
    }

    @Test
    void several_instances_share_the_work_and_repeat_none_of_it() {
        int each = Scale.of(50, 500);
        int rounds = 0;
        try (Side secondSender = sender.twin();
                Side secondReceiver = receiver.twin("waybill.messaging.consumers=2")) {
            // Who takes a batch is chance, so one round may go to the first receiver alone.
            do {
                int round = ++rounds;
                AtOnce.run(4, writer -> {
                    for (int n = 0; n < each; n++) {
                        (writer % 2 == 0 ? sender : secondSender).send(messages(round + "/" + writer + "/" + n, 10));
                    }
                    return writer;
                });
                await().until(() -> receiver.received().size() >= round * 40 * each);
            } while (secondReceiver.handler().largestBatchBytes() == 0 && rounds < 5);

            assertThat(secondReceiver.handler().largestBatchBytes()).isPositive();
        }
        awaitRest();
        assertThat(receiver.received()).hasSize(rounds * 40 * each).doesNotHaveDuplicates();
    }

    @Test
    void what_a_dead_instance_stored_during_an_outage_is_sent_without_new_traffic() {
        List<Message> stored = messages("stored", 500);
        sender.stop();
        try (Side doomed = sender.twinWithoutTransport()) {
            doomed.send(stored);

            await().until(() -> doomed.bean(Outbox.class).depth() == 500 && leasedInOutbox() > 0);
            assertThat(doomed.transportState()).isEqualTo(TransportState.AWAY);
            assertThat(doomed.bean(Backlog.class).explainsSilence()).isTrue();
        }

        sender.resume();

        awaitRest();
        assertThat(receiver.received()).containsExactlyInAnyOrderElementsOf(subjectsOf(stored));
    }

    @Test
    void connections_that_are_cut_under_load_lose_nothing() {
        List<Message> all = new ArrayList<>();
        for (int round = 0; round < Scale.of(2, 20); round++) {
            List<Message> more = messages("round " + round, 1_000);
            all.addAll(more);
            sender.send(more);
            awaitArrivalOf(more.subList(0, 1));
            for (Side side : List.of(sender, receiver)) {
                side.transportLink.cut();
                side.transportLink.heal();
            }
        }

        awaitArrivalOf(all);
        assertThat(receiver.parkedReasons()).isEmpty();
    }

    @Test
    void messages_wait_for_a_stopped_receiver_and_explain_its_silence() {
        Backlog backlog = sender.bean(Backlog.class);
        await().until(() -> !backlog.explainsSilence());
        receiver.stop();

        sender.send(message("patient"));
        await().until(sender.bean(Transport.class)::reading, new TransportReading(TransportState.BEHIND, 1, 0)::equals);
        assertThat(backlog.explainsSilence()).isTrue();
        receiver.resume();

        await().until(() -> receiver.received().contains("patient") && !backlog.explainsSilence());
    }

    @Test
    void two_bad_messages_among_a_thousand_are_parked_with_their_reasons() {
        List<Message> batch = new ArrayList<>(messages("good", 998));
        batch.add(100, message("garbled", Receiver.UNREADABLE));
        batch.add(700, message("cursed", Receiver.FAILING));

        sender.send(batch);

        awaitRest();
        assertThat(new HashSet<>(receiver.received())).isEqualTo(Set.copyOf(subjectsOf(messages("good", 998))));
        assertThat(receiver.parkedReasons())
                .isEqualTo(Map.of(
                        "garbled", "It holds a \uFFFD, which is not JSON.",
                        "cursed", "java.lang.IllegalStateException: The handler has a bug"));
    }

    @Test
    void a_failure_is_tried_again_and_an_unusable_message_is_not() {
        sender.send(message("flaky", Receiver.FAILS_TWICE));
        awaitRest();
        sender.send(message("hopeless", Receiver.UNREADABLE));
        awaitRest();

        assertThat(receiver.received()).containsExactly("flaky");
        assertThat(receiver.parkedReasons()).containsOnlyKeys("hopeless");
        assertThat(receiver.handler().triesOf("hopeless")).isEqualTo(1);
    }

    @Test
    void a_database_outage_parks_nothing() {
        Duration outage = Scale.of(Duration.ofSeconds(2), Duration.ofMinutes(2));
        sender.send(message("interrupted", Receiver.HELD));
        receiver.handler().awaitHeldMessage();

        receiver.databaseLink.cut();
        receiver.handler().letGo();
        sender.send(messages("meanwhile", 100));
        await().during(outage)
                .atMost(outage.plusSeconds(30))
                .until(() -> receiver.received().isEmpty());
        receiver.databaseLink.heal();

        awaitRest();
        assertThat(new HashSet<>(receiver.received())).hasSize(101);
        assertThat(receiver.parkedReasons()).isEmpty();
    }

    @Test
    void a_message_that_no_receiver_survives_is_parked() throws Exception {
        receiver.stop();
        sender.send(message("deadly"));

        int deliveries = 0;
        while (!receiveAndDie().exhausted()) {
            deliveries++;
        }
        receiver.resume();

        assertThat(deliveries).isBetween(Transport.DELIVERY_LIMIT, Transport.DELIVERY_LIMIT + 1);
        await().until(() -> receiver.parkedReasons().containsKey("deadly"));
        assertThat(receiver.handler().triesOf("deadly")).isZero();
    }

    @Test
    void shutdown_finishes_and_acknowledges_the_work_in_hand() throws Exception {
        sender.send(message("in hand", Receiver.HELD));
        receiver.handler().awaitHeldMessage();

        var shutdown = new Thread(receiver::stop);
        shutdown.start();
        await().until(() -> Arrays.stream(shutdown.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("join")));
        receiver.handler().letGo();
        shutdown.join();

        assertThat(receiver.received()).containsExactly("in hand");
        assertThat(queued()).isZero();
    }

    @Test
    void large_messages_come_in_batches_of_bounded_size() {
        receiver.handler().forgetBatches();
        String large = "x".repeat(600_000);
        List<Message> batch = IntStream.range(0, 20)
                .mapToObj(n -> message("large " + n, large))
                .toList();
        receiver.stop();
        sender.send(batch);
        await().until(() -> sender.unsent() == 0);

        receiver.resume();

        awaitArrivalOf(batch);
        assertThat(receiver.handler().largestBatchBytes()).isLessThan(ByteBudget.BYTES + 600_000L);
    }

    @Test
    void a_message_that_is_larger_than_the_budget_goes_through() {
        List<Message> batch =
                List.of(message("before"), message("huge", "x".repeat(2 * ByteBudget.BYTES)), message("after"));

        sender.send(batch);

        awaitArrivalOf(batch);
    }

    @Test
    void a_batch_whose_rows_are_too_large_is_halved_and_nothing_is_parked() throws InterruptedException {
        List<Message> batch = IntStream.range(0, 16)
                .mapToObj(n -> message("news " + n, n < 8 ? Receiver.HEAVY : "{}"))
                .toList();

        receiver.bean(Inbox.class)
                .settle(batch.stream()
                        .map(message -> new ReceivedMessage(message, false))
                        .toList());

        assertThat(receiver.received()).containsExactlyInAnyOrderElementsOf(subjectsOf(batch));
        assertThat(receiver.handler().sizeOfBatchWith("news 0")).isEqualTo(2);
        assertThat(receiver.handler().sizeOfBatchWith("news 15")).isEqualTo(8);
        assertThat(receiver.parkedReasons()).isEmpty();
    }

    private long leasedInOutbox() {
        return sender.sql()
                .sql("select count(*) from messaging.outbox_leases, unnest(ids) where until > now()")
                .query(Long.class)
                .single();
    }

    private ReceivedMessage receiveAndDie() throws IOException {
        try (Subscription subscription = receiver.bean(Transport.class).subscribe()) {
            return await().pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .until(subscription::receive, batch -> !batch.isEmpty())
                    .get(0);
        } finally {
            endLeases();
        }
    }
}
