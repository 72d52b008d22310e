package dev.waybill.orders.sms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.Update;
import dev.waybill.orders.phone.PhoneNumbers;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmsRulesTest {

    @Test
    void a_try_that_was_dropped_is_sent_again_in_whatever_order_its_receipts_come() {
        Instant now = Instant.EPOCH;
        OutgoingText sending = OutgoingText.update(UUID.randomUUID(), Update.SHIPPED, null, "+12025550123", "Hi", now)
                .sending(now);
        Receipt sent = Receipt.of("SM1", "sent", "");
        Receipt dropped = Receipt.of("SM1", "undelivered", "30034");

        OutgoingText queued = sending.acknowledged(sent).acknowledged(dropped);
        OutgoingText sentAgain = queued.sending(now).acknowledged(Receipt.of("SM2", "sent", ""));

        assertThat(queued.status()).isEqualTo(MessageStatus.QUEUED);
        assertThat(sending.acknowledged(dropped).acknowledged(sent)).isEqualTo(queued);
        assertThat(sentAgain.acknowledged(dropped).acknowledged(sent)).isEqualTo(sentAgain);
    }

    @ParameterizedTest
    @CsvSource({
        "(202) 555-0123, US, +12025550123",
        "1-202-555-0123, US, +12025550123",
        "07400 123456, GB, +447400123456",
        "+44 (0)7400 123456, US, +447400123456",
        "0044 7400 123456, DE, +447400123456",
        "0151/23456789, DE, +4915123456789",
        "０９０－１２３４－５６７８, JP, +819012345678",
        "+1\u00A0202\u2011555\u20110123, DE, +12025550123",
        "\u202A+1\u202F202\u2009555\u200E\u22120123\u202C, DE, +12025550123",
        "＋１ ２０２ １５５ ０１２３, DE, +12021550123",
        "+52 1 55 5555 0123, US, +525555550123",
        "045 55 5555 0123, MX, +525555550123",
        "07400 123456, US,",
        "555-0123, US,",
        "+1 202 555 0123 ext. 4, US,",
        "1.20256E+10, US,",
        "none, US,"
    })
    void a_number_is_read_with_the_country_of_its_address(String typed, String country, String expected) {
        assertThat(PhoneNumbers.normalise(typed, country)).isEqualTo(Optional.ofNullable(expected));
    }

    @Property(seed = "1", tries = 200)
    void reading_a_number_twice_changes_nothing(@ForAll("typedNumbers") String typed) {
        Optional<String> once = PhoneNumbers.normalise(typed, "US");

        assertThat(once.flatMap(number -> PhoneNumbers.normalise(number, "JP"))).isEqualTo(once);
    }

    @Provide
    Arbitrary<String> typedNumbers() {
        return Arbitraries.strings().numeric().withChars("+ -()").ofMinLength(9).ofMaxLength(14);
    }

    @ParameterizedTest
    @CsvSource({
        "a, 160, 1",
        "a, 161, 2",
        "é, 306, 2",
        "a, 307, 3",
        "€, 80, 1",
        "€, 81, 2",
        "€, 153, 3",
        "ë, 70, 1",
        "ë, 71, 2",
        "李, 135, 3",
        "👍, 35, 1",
        "👍, 67, 3"
    })
    void segments_are_counted_as_networks_do(String character, int times, int segments) {
        assertThat(Segments.of(character.repeat(times))).isEqualTo(segments);
    }

    @ParameterizedTest
    @CsvSource({
        "21:00-08:00, +12025550123, 2026-06-01T15:00:00Z, 2026-06-01T15:00:00Z",
        "21:00-08:00, +12025550123, 2026-06-02T01:00:00Z, 2026-06-02T12:00:00Z",
        "21:00 - 8:00, +14155550123, 2026-06-01T13:00:00Z, 2026-06-01T15:00:00Z",
        "21:00-08:00, +12025550123, 2026-03-08T03:00:00Z, 2026-03-08T12:00:00Z",
        "21:00-08:00, +61412345678, 2026-06-01T22:30:00Z, 2026-06-02T01:30:00Z",
        "off, +12025550123, 2026-06-02T05:00:00Z, 2026-06-02T05:00:00Z"
    })
    void quiet_hours_follow_the_recipients_clock(String hours, String number, Instant now, Instant opening) {
        assertThat(QuietHours.of(hours).nextOpening(number, now)).isEqualTo(opening);
    }

    @Property(seed = "1", tries = 300)
    void an_opening_is_near_and_is_not_postponed_again(
            @ForAll @IntRange(max = 23) int from,
            @ForAll @IntRange(max = 23) int until,
            @ForAll @LongRange(max = 365 * 86_400L) long second,
            @ForAll("numbers") String number) {
        var hours = new QuietHours(LocalTime.of(from, 30), LocalTime.of(until, 30));
        Instant now = Instant.parse("2026-01-01T00:00:00Z").plusSeconds(second);

        Instant opening = hours.nextOpening(number, now);

        assertThat(opening).isBetween(now, now.plus(Duration.ofHours(25)));
        assertThat(hours.nextOpening(number, opening)).isEqualTo(opening);
    }

    @Provide
    Arbitrary<String> numbers() {
        return Arbitraries.of("+12025550123", "+18005550123", "+447400123456", "+61412345678");
    }

    @Property(seed = "1", tries = 200)
    void the_order_of_receipts_does_not_matter(@ForAll("statuses") List<String> statuses) {
        OutgoingText message = OutgoingText.update(
                        UUID.randomUUID(), Update.SHIPPED, null, "+12025550123", "Hi", Instant.EPOCH)
                .sending(Instant.EPOCH);

        for (String status : statuses) {
            message = message.acknowledged(Receipt.of("SM1", status, ""));
        }

        MessageStatus unlessDelivered = statuses.contains("undelivered") ? MessageStatus.FAILED : MessageStatus.SENT;
        assertThat(message.status())
                .isEqualTo(statuses.contains("delivered") ? MessageStatus.DELIVERED : unlessDelivered);
    }

    @Provide
    Arbitrary<List<String>> statuses() {
        return Arbitraries.of("queued", "sent", "undelivered", "delivered")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }
}
