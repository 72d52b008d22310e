package dev.waybill.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.HealthCheck.Answer;
import dev.waybill.servers.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;

class HealthCheckTest {

    @Test
    void a_part_is_silent_only_once_its_port_is_open() throws IOException {
        int port = Ports.free();
        assertThat(HealthCheck.ask(port, "/health")).isEqualTo(Answer.NO);

        try (var hung = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            assertThat(HealthCheck.ask(hung.getLocalPort(), "/health")).isEqualTo(Answer.SILENCE);
        }
    }
}
