package dev.waybill.dashboard;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The dashboard with a stand-in for its services. All tests share one of each. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
abstract class DashboardAlone {

    static final String PASSWORD = "correct horse ☃";
    static final String KEY = "the-dashboards-own-key";
    static final StandIn SERVICES = new StandIn();

    @LocalServerPort
    int port;

    Visitor visitor;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry settings) {
        String hash = "{bcrypt}" + new BCryptPasswordEncoder(4).encode(PASSWORD);
        settings.add("waybill.dashboard.order-url", SERVICES::url);
        settings.add("waybill.dashboard.delivery-url", SERVICES::url);
        settings.add("waybill.dashboard.api-key", () -> KEY);
        Map.of("ada", "admin", "vic", "viewer", "guessed", "admin", "pat", "packer", "dora", "driver")
                .forEach((name, role) -> {
                    settings.add("waybill.dashboard.users." + name + ".role", () -> role);
                    settings.add("waybill.dashboard.users." + name + ".password-hash", () -> hash);
                });
    }

    @BeforeEach
    void arrive() {
        SERVICES.forget();
        SERVICES.answer("GET /stores", List.of());
        SERVICES.answer("GET /reports", List.of());
        visitor = new Visitor(port);
    }
}
