package dev.waybill.servicekit.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import tools.jackson.databind.json.JsonMapper;

/** A request that is sent from within another's route is in flight together with it. */
class RequestLimitsTest {

    private static final byte[] LARGEST = new byte[ReceivedBody.MAX_BYTES];
    private static final FilterChain NOTHING = (request, response) -> {};

    private final RequestLimits limits = new RequestLimits(JsonMapper.shared());

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8191, 8192, 8193, ReceivedBody.MAX_BYTES})
    void a_route_gets_the_body_as_it_was_sent(int length) throws Exception {
        byte[] body = new byte[length];
        new Random(length).nextBytes(body);
        FilterChain route = (request, response) ->
                assertThat(request.getInputStream().readAllBytes()).isEqualTo(body);

        assertThat(send(withKey(declared(body)), route)).isEqualTo(200);
        assertThat(send(withKey(chunked(body)), route)).isEqualTo(200);
    }

    @Test
    void while_two_of_the_largest_bodies_are_worked_on_only_small_ones_get_in() throws Exception {
        FilterChain others = (request, response) -> {
            assertThat(send(withKey(declared(LARGEST)), NOTHING)).isEqualTo(429);
            assertThat(send(withKey(chunked(LARGEST)), NOTHING)).isEqualTo(429);
            assertThat(send(withKey(declared(new byte[8 << 10])), NOTHING)).isEqualTo(200);
        };
        FilterChain second = (request, response) ->
                assertThat(send(withKey(chunked(LARGEST)), others)).isEqualTo(200);

        for (int round = 0; round < 5; round++) {
            assertThat(send(withKey(declared(LARGEST)), second)).isEqualTo(200);
        }
    }

    @Test
    void callers_without_a_key_have_a_budget_of_their_own() throws Exception {
        FilterChain second = (request, response) ->
                assertThat(send(withKey(declared(LARGEST)), NOTHING)).isEqualTo(200);
        FilterChain others = (request, response) -> {
            assertThat(send(declared(LARGEST), NOTHING)).isEqualTo(429);
            assertThat(send(withKey(declared(LARGEST)), second)).isEqualTo(200);
        };

        assertThat(send(declared(LARGEST), others)).isEqualTo(200);
    }

    private int send(MockHttpServletRequest request, FilterChain route) throws ServletException, IOException {
        var response = new MockHttpServletResponse();
        limits.doFilter(request, response, route);
        return response.getStatus();
    }

    private static MockHttpServletRequest declared(byte[] body) {
        var request = new MockHttpServletRequest("POST", "/any");
        request.setContent(body);
        return request;
    }

    private static MockHttpServletRequest chunked(byte[] body) {
        var request = new MockHttpServletRequest("POST", "/any") {
            @Override
            public long getContentLengthLong() {
                return -1;
            }
        };
        request.setContent(body);
        return request;
    }

    private static MockHttpServletRequest withKey(MockHttpServletRequest request) {
        request.setAttribute(Caller.class.getName(), new Caller("shop", Role.SHOP, null));
        return request;
    }
}
