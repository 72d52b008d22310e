package dev.waybill.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WelcomeTest {

    @Test
    void a_person_at_a_terminal_is_told_the_password_and_a_log_is_told_where_it_is(@TempDir Path folder) {
        var home = new Home(folder);
        var plan = new Plan(Map.of(), Map.of());
        var password = plan.secret(Plan.Secret.ADMIN_PASSWORD);

        assertThat(Welcome.to(home, plan, "", /* onTerminal= */ true)).contains("user admin, password " + password);
        assertThat(Welcome.to(home, plan, "", /* onTerminal= */ false))
                .contains("WAYBILL_ADMIN_PASSWORD", EnvFile.in(home).toString())
                .doesNotContain(password);
    }
}
