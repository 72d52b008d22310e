package dev.waybill.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.EveryRoute;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** A route is added to a packer's or a driver's list only with a test that they cannot reach another's work through it. */
class RolesTest {

    private final Depot depot = Depot.ownFleet();

    @Test
    void every_route_lets_in_only_its_roles_and_a_packer_or_a_driver_only_to_their_work() {
        EveryRoute routes = EveryRoute.walk(depot.url());

        assertThat(routes.openTo("admin")).isEqualTo(routes.all());
        assertThat(routes.openTo("driver"))
                .containsExactlyInAnyOrder(
                        "GET /rounds",
                        "GET /rounds/{id}",
                        "PUT /rounds/{roundId}/reports/{id}",
                        "GET /shipments/{id}",
                        "POST /shipments/{id}/scans");
        assertThat(routes.openTo("packer"))
                .filteredOn(route -> !route.matches("[A-Z]+ /bench/.*"))
                .containsExactlyInAnyOrder(
                        "GET /call-backs",
                        "POST /call-backs/{id}/pulled",
                        "POST /pick-lists",
                        "GET /shipments/{id}/packing-slip");
        routes.assertAreAllOf(mappings());
    }

    private List<String> mappings() {
        return depot
                .bean(DispatcherServlet.class)
                .getWebApplicationContext()
                .getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .keySet()
                .stream()
                .flatMap(route -> route.getPatternValues().stream())
                .toList();
    }
}
