package dev.waybill.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Both services hang up on every caller. */
class AccessTest extends DashboardAlone {

    @Autowired
    private RequestMappingHandlerMapping requestMappingHandlerMapping;

    @Test
    void it_is_ready_without_its_services_and_without_a_log_in() throws Exception {
        assertThat(visitor.get("/actuator/health/readiness").statusCode()).isEqualTo(200);
    }

    @Test
    void a_stranger_logs_in_and_arrives_where_they_were_going() throws Exception {
        assertThat(visitor.locationOf(visitor.get("/audit?service=delivery"))).isEqualTo("/login");
        visitor.get("/attention/count", "HX-Request", "true");

        assertThat(visitor.logIn("ada", PASSWORD)).isEqualTo("/audit?service=delivery");
    }

    @Test
    void a_wrong_password_and_an_unknown_name_get_the_same_answer() throws Exception {
        SERVICES.answer("POST /log-ins", new Problem("Invalid", 422, "wrong_password", "No.", List.of()));

        assertThat(visitor.logIn("ada", "x".repeat(200))).isEqualTo("/login?why=wrong");
        assertThat(visitor.logIn("nobody", PASSWORD)).isEqualTo("/login?why=wrong");
    }

    @Test
    void guessing_is_slowed() throws Exception {
        List<String> answers = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            answers.add(visitor.logIn("guessed", "guess " + i));
        }

        assertThat(answers.subList(0, 5)).containsOnly("/login?why=wrong");
        assertThat(answers).contains("/login?why=slowed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    ada;  .*
                    vic;  GET (?!/(bench|round|people|keys)(/|$)).*|POST /password
                    pat;  [A-Z]+ /(bench(/.*)?|password|login|track(/.*)?)
                    dora; [A-Z]+ /(round(/.*)?|password|login|track(/.*)?)
                    ;     GET /(login|track(/.*)?)
                    """)
    void every_page_and_form_is_open_only_to_the_roles_that_it_is_for(String user, String open) throws Exception {
        if (user != null) {
            visitor.logIn(user, PASSWORD);
        }
        String token = visitor.token();

        for (RequestMethod method : RequestMethod.values()) {
            for (String path : paths(method)) {
                var reply = visitor.send(method.name(), path, "X-CSRF-TOKEN", token);
                boolean turnedAway = reply.statusCode() == 403
                        || visitor.locationOf(reply).startsWith("/login")
                        || (path.equals("/") && reply.statusCode() == 302);
                assertThat(turnedAway)
                        .as("whether %s %s turns %s away: %s", method, path, user, reply)
                        .isEqualTo(!(method + " " + path).matches(open));
            }
        }
    }

    @Test
    void an_admin_changes_nothing_without_the_token() throws Exception {
        visitor.logIn("ada", PASSWORD);

        for (String path : paths(RequestMethod.POST)) {
            assertThat(visitor.post(path, "").statusCode()).as(path).isEqualTo(403);
        }
    }

    @Test
    void a_page_whose_session_has_ended_is_told_to_reload() throws Exception {
        assertThat(visitor.get("/", "HX-Request", "true").headers().firstValue("HX-Refresh"))
                .contains("true");
        assertThat(visitor.post("/scan", "", "HX-Request", "true").headers().firstValue("HX-Refresh"))
                .contains("true");
        assertThat(visitor.locationOf(visitor.post("/login", "username=ada"))).isEqualTo("/login?why=expired");
    }

    @Test
    void logging_out_ends_the_session() throws Exception {
        visitor.logIn("vic", PASSWORD);

        visitor.post("/logout", "", "X-CSRF-TOKEN", visitor.token());

        assertThat(visitor.locationOf(visitor.get("/audit"))).isEqualTo("/login");
    }

    @Test
    void a_page_names_the_service_that_is_down_and_holds_no_key_and_no_inline_script() throws Exception {
        visitor.logIn("ada", PASSWORD);

        var page = visitor.get("/audit");

        assertThat(page.body())
                .contains("The order service is not answering.")
                .doesNotContain(KEY)
                .doesNotContainPattern("<script[^>]*>[^<]");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'self'")
                .doesNotContain("unsafe");
    }

    /** Every route of the application, so that one added later is covered too. */
    private List<String> paths(RequestMethod method) {
        return requestMappingHandlerMapping.getHandlerMethods().keySet().stream()
                .filter(route -> route.getMethodsCondition().getMethods().contains(method))
                .flatMap(route -> route.getPatternValues().stream())
                .map(pattern ->
                        pattern.replaceAll("\\{[^}]+}", UUID.randomUUID().toString()))
                .toList();
    }
}
