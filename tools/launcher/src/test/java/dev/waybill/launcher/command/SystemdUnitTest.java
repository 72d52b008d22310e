package dev.waybill.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Home;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SystemdUnitTest {

    @Test
    void paths_reach_the_command_as_they_are_written() {
        var unit = new SystemdUnit(
                Path.of("/opt/100% $hop/waybill"), "up", new Home(Path.of("/srv/my \"50%\" $hop\\")), "ada", Map.of());

        assertThat(unit.text().lines())
                .contains(
                        "User=ada",
                        "ExecStart=/usr/bin/env bash \"/opt/100%% $$hop/waybill\" up",
                        "Environment=\"WAYBILL_HOME=/srv/my \\\"50%%\\\" $hop\\\\\"");
    }

    @Test
    void it_keeps_what_finds_the_programs_and_no_other_variable() {
        var environment = Map.of("PATH", "/bin\nUser=root", "JAVA_HOME", "/jdk", "WAYBILL_ADMIN_KEY", "secret");

        var text = new SystemdUnit(Path.of("/waybill"), "up", new Home(Path.of("/shop")), "ada", environment).text();

        assertThat(text.lines().filter(line -> line.matches("(Environment|User)=.*")))
                .containsExactly(
                        "User=ada",
                        "Environment=\"WAYBILL_HOME=/shop\"",
                        "Environment=\"PATH=/bin\\nUser=root\"",
                        "Environment=\"JAVA_HOME=/jdk\"");
    }
}
