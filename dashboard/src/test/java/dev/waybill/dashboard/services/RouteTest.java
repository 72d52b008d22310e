package dev.waybill.dashboard.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderStatus;
import java.net.URI;
import org.junit.jupiter.api.Test;

class RouteTest {

    private static final URI SERVICE = URI.create("http://localhost:8081/");

    @Test
    void text_stays_within_its_segment() {
        assertThat(Route.to("/products/{sku}", "A/B ?#%{x};").at(SERVICE))
                .hasToString("http://localhost:8081/api/v1/products/A%2FB%20%3F%23%25%7Bx%7D%3B");
    }

    @Test
    void text_stays_within_its_parameter_and_null_is_left_out() {
        Route route =
                Route.to("/orders").with("q", "+1 2&limit=9").with("from", null).with("status", OrderStatus.ON_HOLD);

        assertThat(route.at(SERVICE).getRawQuery()).isEqualTo("q=%2B1%202%26limit%3D9&status=on_hold");
    }
}
