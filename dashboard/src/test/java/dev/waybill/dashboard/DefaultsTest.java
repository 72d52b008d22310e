package dev.waybill.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;

class DefaultsTest extends DashboardAlone {

    @Test
    void it_listens_on_loopback(@Autowired ServerProperties server) {
        assertThat(server.getAddress().isLoopbackAddress()).isTrue();
    }

    @Test
    void a_misspelt_setting_stops_the_start() {
        new ApplicationContextRunner()
                .withUserConfiguration(CheckSpelling.class)
                .withPropertyValues("waybill.dashboard.timeot=1s")
                .run(context -> assertThat(context).getFailure().hasMessageContaining("waybill.dashboard.timeot"));
    }
}
