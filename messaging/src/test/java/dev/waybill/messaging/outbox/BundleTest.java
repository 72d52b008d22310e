package dev.waybill.messaging.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.Message;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BundleTest {

    @Test
    void any_messages_come_back_whole_and_in_order_from_rows_within_the_limits() {
        var random = new Random(7);
        for (int round = 0; round < 100; round++) {
            int most = 1 + random.nextInt(80);
            List<Message> messages = IntStream.range(0, random.nextInt(120))
                    .mapToObj(n -> {
                        byte[] body = new byte[random.nextInt(random.nextInt(60) == 0 ? 200_000 : 100)];
                        random.nextBytes(body);
                        return new Message("topic." + n, "東京 " + n, body);
                    })
                    .toList();

            List<Bundle> bundles = Bundle.of(messages, most);

            assertThat(bundles).allSatisfy(bundle -> {
                assertThat(bundle.messages()).hasSizeBetween(1, Math.min(most, Bundle.MOST_MESSAGES));
                assertThat(bundle.messages().size() == 1 || bundle.asRow().body().length < 140_000)
                        .isTrue();
            });
            assertThat(bundles.stream()
                            .flatMap(
                                    bundle -> Bundle.read(
                                            bundle.asRow(), bundle.messages().size())
                                            .messages()
                                            .stream())
                            .map(BundleTest::textOf))
                    .containsExactlyElementsOf(
                            messages.stream().map(BundleTest::textOf).toList());
        }
    }

    @Test
    void the_stored_form_stays_readable() {
        byte[] stored =
                HexFormat.of().parseHex("000161" + "000131" + "000000027b7d" + "000162" + "000132" + "00000000");

        assertThat(Bundle.read(new Message("a", "1", stored), 2).messages())
                .extracting(message -> message.topic() + message.subject() + new String(message.body(), UTF_8))
                .containsExactly("a1{}", "b2");
    }

    private static String textOf(Message message) {
        return message.topic() + message.subject() + HexFormat.of().formatHex(message.body());
    }
}
