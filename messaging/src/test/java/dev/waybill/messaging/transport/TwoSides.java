package dev.waybill.messaging.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.Channel;
import dev.waybill.messaging.Channels;
import dev.waybill.messaging.Message;
import dev.waybill.testkit.TestServers;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** A sender and a receiver that all tests of a class share. Each test leaves nothing under way. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TwoSides {

    static final String TOPIC = "thing.changed";
    static final Channel FORWARD = new Channel("test.forward", "test.forward.queue", List.of(TOPIC));
    static final Channel BACK = new Channel("test.back", "test.back.queue", List.of(TOPIC));

    Side sender;
    Side receiver;

    abstract Side.Route route();

    /** How many messages the transport holds for the receiver, leased ones included where it can tell. */
    abstract long queued() throws Exception;

    @BeforeAll
    void startBothSides() {
        Awaitility.setDefaultTimeout(Duration.ofSeconds(40));
        Awaitility.setDefaultPollInterval(Duration.ofMillis(25));
        Side.Route route = route();
        sender = new Side(TestServers.newDatabase(), new Channels(FORWARD, BACK), route);
        receiver = new Side(TestServers.newDatabase(), new Channels(BACK, FORWARD), route);
        await().until(() ->
                sender.transportState() == TransportState.CLEAR && receiver.transportState() == TransportState.CLEAR);
    }

    @AfterEach
    void comeToRest() {
        sender.resume();
        receiver.resume();
        awaitRest();
        sender.forget();
        receiver.forget();
    }

    @AfterAll
    void stopBothSides() {
        Stream.of(sender, receiver).filter(Objects::nonNull).forEach(Side::close);
        Awaitility.reset();
    }

    /** Returns when all that was sent, repeats included, has been settled: a last message has come through behind it. */
    void awaitRest() {
        await().until(() -> sender.unsent() == 0 && queued() == 0);
        String last = "last " + UUID.randomUUID();
        await().ignoreExceptions().untilAsserted(() -> sender.send(message(last)));
        await().until(() -> receiver.received().contains(last) && sender.unsent() == 0 && queued() == 0);
        receiver.sql().sql("delete from received where subject = ?").param(last).update();
    }

    void awaitArrivalOf(List<Message> messages) {
        Set<String> subjects = Set.copyOf(subjectsOf(messages));
        await().until(() -> new HashSet<>(receiver.received()).containsAll(subjects));
    }

    static Message message(String subject) {
        return message(subject, "{}");
    }

    static Message message(String subject, String body) {
        return new Message(TOPIC, subject, body.getBytes(UTF_8));
    }

    static List<Message> messages(String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> message(prefix + " " + n))
                .toList();
    }

    static List<String> subjectsOf(List<Message> messages) {
        return messages.stream().map(Message::subject).toList();
    }
}
