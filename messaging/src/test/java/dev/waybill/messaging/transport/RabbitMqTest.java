package dev.waybill.messaging.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.GetResponse;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.testkit.Scale;
import dev.waybill.testkit.TestRabbitMq;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RabbitMqTest extends TransportContract {

    private TestRabbitMq broker;
    private Connection operator;
    private Channel session;

    @Override
    Side.Route route() {
        broker = TestServers.rabbitMq();
        return new Side.Route(
                broker.host(),
                broker.port(),
                link -> Map.of(
                        "spring.rabbitmq.host", link.host(),
                        "spring.rabbitmq.port", link.port(),
                        "spring.rabbitmq.username", broker.username(),
                        "spring.rabbitmq.password", broker.password()));
    }

    @Override
    long queued() throws IOException {
        return session.messageCount(FORWARD.queue());
    }

    /** The broker takes back a closed connection's messages at once. */
    @Override
    void endLeases() {}

    @BeforeAll
    void connect() throws Exception {
        var factory = new ConnectionFactory();
        factory.setHost(broker.host());
        factory.setPort(broker.port());
        factory.setUsername(broker.username());
        factory.setPassword(broker.password());
        operator = factory.newConnection();
        session = operator.createChannel();
    }

    @AfterAll
    void disconnect() {
        Optional.ofNullable(operator).ifPresent(Connection::abort);
    }

    @Test
    void a_private_message_reaches_the_receiver_and_not_even_a_subscriber_to_everything() throws IOException {
        String own = session.queueDeclare().getQueue();
        session.queueBind(own, FORWARD.exchange(), "#");

        sender.send(List.of(new Message("private.thing", "between us", new byte[0]), message("for both")));

        await().until(() -> session.messageCount(own) > 0 && receiver.received().size() == 2);
        assertThat(receiver.received()).containsExactly("between us", "for both");
        assertThat(session.basicGet(own, true).getProps().getCorrelationId()).isEqualTo("for both");
        session.queueDelete(own);
    }

    @Test
    void a_private_message_overtakes_a_backlog() {
        List<Message> backlog = messages("backlog", 1_000);
        receiver.stop();
        sender.send(backlog);
        sender.send(new Message("private.thing", "urgent", new byte[0]));
        await().until(() -> sender.unsent() == 0 && queued() == backlog.size() + 1);

        receiver.resume();

        awaitRest();
        assertThat(receiver.received()).hasSize(backlog.size() + 1);
        assertThat(receiver.received().subList(0, 10)).contains("urgent");
    }

    @Test
    void a_subscriber_hears_notices_and_takes_nothing_from_the_receiver() throws IOException {
        String own = session.queueDeclare().getQueue();
        session.queueBind(own, FORWARD.exchange(), "thing.*");

        sender.send(List.of(message("for both"), new Message("thing.noticed", "for the subscriber", new byte[0])));

        await().until(() ->
                session.messageCount(own) == 2 && receiver.received().equals(List.of("for both")));
        GetResponse first = session.basicGet(own, true);
        session.queueDelete(own);
        assertThat(first.getEnvelope().getRoutingKey()).isEqualTo(TOPIC);
        assertThat(first.getProps().getContentType()).isEqualTo("application/cloudevents+json");
        assertThat(first.getProps().getCorrelationId()).isEqualTo("for both");
        assertThat(first.getProps().getDeliveryMode()).isEqualTo(2);
    }

    @Test
    void a_binding_that_is_removed_under_load_loses_nothing() throws IOException {
        List<Message> all = new ArrayList<>();
        for (int round = 0; round < Scale.of(10, 200); round++) {
            List<Message> more = messages("round " + round, 100);
            all.addAll(more);
            sender.send(more);
            session.queueUnbind(FORWARD.queue(), FORWARD.exchange(), TOPIC);
        }

        awaitArrivalOf(all);
    }

    @Test
    void a_deleted_queue_comes_back_and_both_sides_learn_of_the_loss() throws IOException {
        List<Message> after = messages("after", 100);

        session.queueDelete(FORWARD.queue());
        sender.send(after);

        awaitArrivalOf(after);
        await().until(() -> !sender.losses.isEmpty() && !receiver.losses.isEmpty());
    }

    /** As RabbitMQ recovers a queue whose creation a crash has cut short: with a member, and no leader. */
    @Test
    void a_queue_that_never_answers_is_replaced() {
        awaitReplacementOf(FORWARD.queue() + ".dead", "{[_], []} = rabbit_quorum_queue:recover(<<\"/\">>, [Q])");
    }

    /** As it leaves one whose log a full disk has damaged: with no member at all. */
    @Test
    void a_queue_that_cannot_start_is_replaced() {
        awaitReplacementOf(FORWARD.queue(), "ok");
    }

    private void awaitReplacementOf(String queue, String afterLosingItsMember) {
        List<Message> after = messages("after", 10);
        receiver.stop();
        broker.control("eval", """
                {ok, Q} = rabbit_amqqueue:lookup(rabbit_misc:r(<<"/">>, queue, <<"%s">>)),
                ok = ra:force_delete_server(quorum_queues, amqqueue:get_pid(Q)),
                %s.
                """.formatted(queue, afterLosingItsMember));
        receiver.resume();

        await().atMost(Duration.ofSeconds(100)).until(() -> !sender.losses.isEmpty() && !receiver.losses.isEmpty());
        sender.send(after);

        awaitArrivalOf(after);
    }

    @Test
    void a_batch_whose_confirm_is_lost_is_sent_again() {
        sender.transportLink.dropReplyTo("unconfirmed");

        sender.send(message("unconfirmed"));

        awaitRest();
        assertThat(sender.transportLink.droppedReplies()).isEqualTo(1);
        assertThat(receiver.received()).containsExactly("unconfirmed", "unconfirmed");
    }

    @Test
    void a_connection_that_falls_silent_is_replaced() {
        awaitRest();
        sender.transportLink.silence();

        sender.send(message("swallowed"));

        await().until(receiver::received, List.of("swallowed")::equals);
        sender.transportLink.cut();
    }

    @Test
    void a_memory_alarm_holds_up_no_transaction_and_the_outbox_drains_afterwards() {
        List<Message> during = messages("during", 300);
        broker.raiseMemoryAlarm();
        try {
            await().until(() ->
                    broker.control("eval", "rabbit_alarm:get_alarms().").contains("memory"));
            during.forEach(sender::send);

            await().during(Duration.ofSeconds(Scale.of(1, 30)))
                    .until(() -> sender.unsent() > 0 && longTransactions() == 0);
        } finally {
            broker.clearMemoryAlarm();
        }
        awaitArrivalOf(during);
    }

    @Test
    void a_busy_receiver_stops_reading_its_socket_and_loses_nothing_if_it_then_leaves() throws Exception {
        String large = "x".repeat(ByteBudget.BYTES / 4);
        List<Message> backlog = IntStream.range(0, 40)
                .mapToObj(n -> message("backlog " + n, large))
                .toList();
        receiver.stop();
        sender.send(backlog);
        await().until(() -> sender.unsent() == 0);

        try (Subscription busy = receiver.bean(Transport.class).subscribe()) {
            await().until(RabbitMqTest::aSocketReaderWaitsForRoom);
            assertThat(busy.receive()).hasSize(4);
            await().until(RabbitMqTest::aSocketReaderWaitsForRoom);
        }

        assertThat(aSocketReaderWaitsForRoom()).isFalse();
        receiver.resume();
        awaitArrivalOf(backlog);
    }

    private static boolean aSocketReaderWaitsForRoom() {
        return Thread.getAllStackTraces().values().stream()
                .map(Arrays::toString)
                .anyMatch(stack -> stack.matches(".*LockSupport.park.*Arrivals.add.*AMQConnection.MainLoop.*"));
    }

    private long longTransactions() {
        return sender.sql().sql("""
                select count(*) from pg_stat_activity
                where datname = current_database() and backend_type = 'client backend'
                  and xact_start < clock_timestamp() - interval '500 milliseconds'
                """).query(Long.class).single();
    }
}
