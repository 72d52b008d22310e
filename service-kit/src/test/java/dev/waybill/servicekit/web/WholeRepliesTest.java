package dev.waybill.servicekit.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WholeRepliesTest {

    @ParameterizedTest
    @ValueSource(strings = {"/messages/parked?limit=1", "/no-such-route"})
    void a_short_reply_states_its_length(String path) {
        Reply reply = BareService.api(TestKeys.ADMIN).get(path);

        assertThat(reply.bytes()).isNotEmpty();
        assertThat(reply.header("Content-Length")).isEqualTo(String.valueOf(reply.bytes().length));
    }
}
