package dev.waybill.dashboard;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.people.PersonRole;
import dev.waybill.contracts.people.UserView;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogInTest extends DashboardAlone {

    @Test
    void a_packer_and_a_driver_land_at_their_work_wherever_they_were_going() throws Exception {
        visitor.get("/audit");
        assertThat(visitor.logIn("pat", PASSWORD)).isEqualTo("/bench");
        assertThat(visitor.locationOf(visitor.get("/"))).isEqualTo("/bench");
        assertThat(new Visitor(port).logIn("DORA", PASSWORD)).isEqualTo("/round");
    }

    @Test
    void a_page_that_fails_shows_a_packer_nothing_of_the_office() throws Exception {
        visitor.logIn("pat", PASSWORD);

        assertThat(visitor.get("/bench/batches").body())
                .contains("The delivery service is not answering.", "Go back to your work")
                .doesNotContain("/attention", "/orders");
    }

    @Test
    void a_second_tab_logs_in_and_the_first_goes_on_working() throws Exception {
        String secondTab = visitor.token();
        visitor.logIn("ada", PASSWORD);
        String firstTab = visitor.token();

        assertThat(visitor.locationOf(visitor.post("/login", form("ada") + "&_csrf=" + secondTab)))
                .isEqualTo("/");

        assertThat(visitor.post("/scan", "", "X-CSRF-TOKEN", firstTab).statusCode())
                .isNotEqualTo(403);
        assertThat(visitor.post("/scan", "", "X-CSRF-TOKEN", secondTab).statusCode())
                .isEqualTo(403);
    }

    @Test
    void a_stranger_is_given_no_session() throws Exception {
        for (String path : List.of("/login", "/orders", "/track/nothing", "/nothing")) {
            assertThat(visitor.get(path).headers().allValues("Set-Cookie"))
                    .noneMatch(cookie -> cookie.contains("session"));
        }
    }

    @Test
    void a_cookie_is_no_good_once_it_is_changed_or_logged_out() throws Exception {
        String cookie =
                visitor
                        .post("/login", form("vic"), "X-CSRF-TOKEN", visitor.token())
                        .headers()
                        .allValues("Set-Cookie")
                        .stream()
                        .filter(set -> set.startsWith("waybill-log-in") && set.contains("HttpOnly"))
                        .findAny()
                        .orElseThrow()
                        .split(";", -1)[0];

        assertThat(statusWith(cookie)).isEqualTo(200);
        assertThat(statusWith(cookie.replace("VIEWER", "ADMIN"))).isEqualTo(302);
        visitor.post("/logout", "", "X-CSRF-TOKEN", visitor.token());
        assertThat(statusWith(cookie)).isEqualTo(302);
    }

    @Test
    void a_first_password_opens_only_the_page_that_replaces_it() throws Exception {
        SERVICES.answer("POST /log-ins", account(UserView.PasswordState.FIRST, 1))
                .answer("PUT /users/Olga/password", account(UserView.PasswordState.CHOSEN, 2));

        assertThat(visitor.logIn("olga", "given")).isEqualTo("/password");
        assertThat(visitor.locationOf(visitor.get("/keys/new"))).isEqualTo("/password");
        assertThat(visitor.submit("/keys", "name=mine&role=admin").statusCode()).isEqualTo(403);
        assertThat(visitor.submit("/password", "current=given&password=one&again=two")
                        .body())
                .contains("is not the same");
        visitor.submit("/password", "current=given&password=+with+spaces+&again=+with+spaces+");

        assertThat(SERVICES.changes())
                .contains("PUT /users/Olga/password {'current':'given','password':' with spaces '}");
        assertThat(visitor.read("/keys/new")).contains("Your password is changed");
    }

    @Test
    void without_the_order_service_only_the_users_of_the_settings_log_in() throws Exception {
        assertThat(visitor.logIn("olga", PASSWORD)).isEqualTo("/login?why=down");
        assertThat(visitor.logIn("ada", PASSWORD)).isEqualTo("/");
    }

    @Test
    void more_stalled_log_ins_than_there_are_threads_keep_nobody_out() throws Exception {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 300; i++) {
                var socket = new Socket(InetAddress.getLoopbackAddress(), port);
                stalled.add(socket);
                socket.getOutputStream().write("""
                        POST /login HTTP/1.1\r
                        Host: localhost\r
                        Content-Type: application/x-www-form-urlencoded\r
                        Content-Length: 100\r
                        \r
                        username=""".getBytes(US_ASCII));
            }

            assertThat(visitor.logIn("ada", PASSWORD)).isEqualTo("/");
            assertThat(visitor.read("/keys/new")).contains("Make a key");

            // Had they held the threads, ada would have got in only after they had all been given up on.
            int answered = 0;
            for (Socket socket : stalled) {
                answered += socket.getInputStream().available() > 0 ? 1 : 0;
            }
            assertThat(answered).isBetween(1, 100);
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void a_large_or_garbled_body_from_a_stranger_is_sent_to_log_in() throws Exception {
        assertThat(visitor.locationOf(visitor.post("/imports", "x".repeat(1 << 20))))
                .isEqualTo("/login?why=expired");
        assertThat(visitor.locationOf(visitor.post("/login", "username=%zz"))).isEqualTo("/login?why=expired");
    }

    private int statusWith(String cookie) throws Exception {
        return new Visitor(port).get("/password", "Cookie", cookie).statusCode();
    }

    private static String form(String name) {
        return "username=" + name + "&password=" + URLEncoder.encode(PASSWORD, UTF_8);
    }

    private static UserView account(UserView.PasswordState state, long version) {
        return new UserView("Olga", PersonRole.ADMIN, state, Instant.EPOCH, null, version, null);
    }
}
