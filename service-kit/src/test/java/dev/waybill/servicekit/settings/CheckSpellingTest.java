package dev.waybill.servicekit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.MapPropertySource;

class CheckSpellingTest {

    @ParameterizedTest
    @CsvSource({
        "waybill.retention.personal-date, (did you mean waybill.retention.personal-data?)",
        "waybill.sms-from, (did you mean waybill.sms.from?)",
        "waybill.colour, ''",
        "waybill.keys.till.rolle, ''",
        "waybill.dashboard.users.ada.lovelace.role, ''",
        "WAYBILL_SECRETKY, (did you mean WAYBILL_SECRETKEY?)",
        "WAYBILL_EASY_POST_API_KEY, (did you mean WAYBILL_EASYPOST_APIKEY?)",
        "WAYBILL_SMS_TOKEN, ''",
        "WAYBILL_KEYS_WEB_SHOP_ROLE, ''"
    })
    void a_name_that_nothing_would_read_stops_the_start_and_its_value_is_not_told(String name, String advice) {
        given(Map.of(name, "hunter2"))
                .run(context -> assertThat(context)
                        .getFailure()
                        .hasMessageContaining((name + " " + advice).strip())
                        .hasMessageNotContaining("hunter2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "waybill.shipFrom.city",
                "waybill.queue_table.url",
                "waybill.label.fonts[1]",
                "waybill.keys.web-shop.names-users",
                "waybill.dashboard.users[ada@example.com].role",
                "WAYBILL_SHIPFROM_NAME",
                "WAYBILL_SHIP_FROM_CITY",
                "WAYBILL_KEYS_TILL_SHA256",
                "WAYBILL_WEBHOOKS_RETRYAFTER_0"
            })
    void every_form_that_spring_reads_is_taken_whichever_program_it_is_for(String name) {
        given(Map.of(name, "1")).run(context -> assertThat(context).hasNotFailed());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HOME",
                "MODE",
                "KEY",
                "ADMIN_KEY",
                "ADMIN_PASSWORD",
                "ORDER_URL",
                "DELIVERY_URL",
                "DASHBOARD_URL",
                "SANDBOX_URL",
                "ORDER_DB_URL",
                "AMQP_URL",
                "REDIS_URL",
                "TEST_SERVERS",
                "CHROMIUM",
                "DASHBOARD_SERVICE_HOST",
                "DASHBOARD_PORT_8080_TCP"
            })
    void the_variables_of_the_launcher_of_scripts_and_of_kubernetes_are_left_alone(String name) {
        given(Map.of("WAYBILL_" + name, "1")).run(context -> assertThat(context).hasNotFailed());
    }

    @Test
    void an_empty_group_and_a_name_that_a_placeholder_reads_are_no_mistakes() {
        given(Map.of("waybill.jobs", "", "waybill.sms.auth-token", "${WAYBILL_SMS_TOKEN}", "WAYBILL_SMS_TOKEN", "1"))
                .run(context -> assertThat(context).hasNotFailed());
    }

    private static ApplicationContextRunner given(Map<String, Object> settings) {
        return new ApplicationContextRunner()
                .withInitializer(context -> context.getEnvironment()
                        .getPropertySources()
                        .addFirst(new MapPropertySource("given", settings)))
                .withUserConfiguration(CheckSpelling.class);
    }
}
