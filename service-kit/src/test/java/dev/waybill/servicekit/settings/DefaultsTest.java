package dev.waybill.servicekit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servicekit.BareService;
import org.junit.jupiter.api.Test;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;

class DefaultsTest {

    @Test
    void a_service_that_is_given_no_address_listens_on_loopback() {
        assertThat(BareService.bean(ServerProperties.class).getAddress().isLoopbackAddress())
                .isTrue();
    }
}
