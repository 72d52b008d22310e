package dev.waybill.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.tracking.TrackedParcel;
import dev.waybill.contracts.tracking.TrackedParcel.Sibling;
import dev.waybill.contracts.tracking.TrackedParcel.Stage;
import dev.waybill.contracts.tracking.TrackedParcel.Step;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TrackPageTest extends DashboardAlone {
    private static final String MARKUP = "<i id=x>";
    private static final AtomicInteger VISITORS = new AtomicInteger();

    private final String address = "203.0.113." + VISITORS.incrementAndGet();

    @BeforeEach
    void ship() {
        Instant noon = Instant.parse("2026-03-02T12:00:00Z");
        SERVICES.answer(
                "GET /tracking/abc1",
                new TrackedParcel(
                        "Shop " + MARKUP,
                        "web-1 " + MARKUP,
                        1,
                        ShipmentKind.OUTBOUND,
                        Stage.IN_TRANSIT,
                        "USPS",
                        "9400",
                        "https://track.example/1",
                        List.of(new Step(Stage.PREPARING, noon), new Step(Stage.IN_TRANSIT, noon.plusSeconds(60))),
                        List.of(
                                new Sibling(1, ShipmentKind.OUTBOUND, Stage.IN_TRANSIT, "abc1"),
                                new Sibling(3, ShipmentKind.OUTBOUND, Stage.PREPARING, "abc3"))));
    }

    @Test
    void a_stranger_gets_the_page_without_a_cookie_and_all_it_needs_is_under_track() throws Exception {
        HttpResponse<String> page = from(address, "/track/abc1");

        assertThat(page.body())
                .contains("Shop &lt;i", "On its way", "Parcel 2 of 2", "href=\"abc3\"", "https://track.example/1")
                .doesNotContain(MARKUP, "=\"/");
        assertThat(page.headers().map()).doesNotContainKey("set-cookie");
        assertThat(page.headers().firstValue("Referrer-Policy")).contains("no-referrer");
        assertThat(Pattern.compile("\"(files/[^\"]+)").matcher(page.body()).results())
                .hasSize(2)
                .allSatisfy(file -> assertThat(
                                visitor.get("/track/" + file.group(1)).statusCode())
                        .isEqualTo(200));
    }

    @Test
    void a_wrong_link_and_an_outage_show_nothing_of_the_dashboard() throws Exception {
        SERVICES.answer("GET /tracking/abc2", new Problem("Not found", 404, "not_found", "No.", List.of()));

        var pages = List.of(from(address, "/track/abc2"), from(address, "/track/A.B"), from(address, "/track/down"));

        assertThat(pages).extracting(HttpResponse::statusCode).containsExactly(404, 404, 503);
        assertThat(pages).allSatisfy(page -> assertThat(page.body()).doesNotContain("=\"/", "Waybill", "service"));
        assertThat(visitor.get("/track/files/../../orders").statusCode()).isEqualTo(400);
    }

    @Test
    void behind_a_proxy_each_visitor_has_a_limit_of_their_own() throws Exception {
        for (int i = 0; i < 60; i++) {
            assertThat(from("198.51.100." + i + ", " + address, "/track/").statusCode())
                    .isEqualTo(404);
        }

        HttpResponse<String> refused = from(address, "/track/abc1");

        assertThat(refused.statusCode()).isEqualTo(429);
        assertThat(refused.headers().firstValue("Retry-After")).contains("60");
        assertThat(from("203.0.113.200", "/track/abc1").statusCode()).isEqualTo(200);
    }

    @Test
    void a_neighbour_on_the_private_network_is_not_taken_for_a_proxy() throws Exception {
        for (int i = 0; i < 60; i++) {
            from("192.0.2." + i + ", 192.168.1.7", "/track/");
        }

        assertThat(from("192.0.2.99, 192.168.1.7", "/track/abc1").statusCode()).isEqualTo(429);
    }

    @Test
    void an_ipv6_network_counts_as_one_visitor() throws Exception {
        for (int i = 0; i < 60; i++) {
            from("2001:db8::" + i, "/track/");
        }

        assertThat(from("2001:db8:0:0:1:2:3:4", "/track/abc1").statusCode()).isEqualTo(429);
        assertThat(from("2001:db8:0:1::1", "/track/abc1").statusCode()).isEqualTo(200);
    }

    private HttpResponse<String> from(String forwardedFor, String path) throws Exception {
        return visitor.get(path, "X-Forwarded-For", forwardedFor);
    }
}
