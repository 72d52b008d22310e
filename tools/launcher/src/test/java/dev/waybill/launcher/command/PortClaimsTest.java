package dev.waybill.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PortClaimsTest {

    private static final Home HOME = new Home(Path.of("shop"));

    @Test
    void a_part_keeps_its_port_although_that_is_not_the_usual_one() {
        int port = Ports.free();
        try (var claims = new PortClaims(HOME, had(Part.ORDER_SERVICE, port))) {
            assertThat(claims.choose(Part.ORDER_SERVICE)).isEqualTo(port);
        }
    }

    @Test
    void a_port_that_was_taken_meanwhile_is_refused_with_the_way_out() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var claims = new PortClaims(HOME, had(Part.POSTGRES, taken.getLocalPort()))) {
            assertThatThrownBy(() -> claims.choose(Part.POSTGRES))
                    .hasMessageContainingAll(
                            "port " + taken.getLocalPort(), "postgres.port", "installation.properties");
        }
    }

    @Test
    void two_new_installations_get_different_ports() {
        try (var first = new PortClaims(HOME, Optional.empty());
                var second = new PortClaims(HOME, Optional.empty())) {
            assertThat(first.choose(Part.DASHBOARD)).isNotEqualTo(second.choose(Part.DASHBOARD));
        }
    }

    private static Optional<Plan> had(Part part, int port) {
        return Optional.of(new Plan(Map.of(part, List.of(port)), Map.of()));
    }
}
