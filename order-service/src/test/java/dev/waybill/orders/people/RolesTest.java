package dev.waybill.orders.people;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.EveryRoute;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

class RolesTest {

    private static final String OWN_PASSWORD = "PUT /users/{name}/password";

    private final Shop shop = Shop.shared();

    @Test
    void every_route_lets_in_only_its_roles_and_none_is_for_a_packer_or_a_driver() {
        EveryRoute routes = EveryRoute.walk(shop.url());

        assertThat(routes.openTo("admin")).isEqualTo(routes.all());
        assertThat(routes.openTo("packer")).containsExactly(OWN_PASSWORD);
        assertThat(routes.openTo("driver")).containsExactly(OWN_PASSWORD);
        routes.assertAreAllOf(mappings());
        for (String role : List.of("shop", "worker", "viewer")) {
            assertThat(routes.openTo(role))
                    .filteredOn(route -> route.matches("\\w+ /(users|keys|log-ins|accounts).*"))
                    .isSubsetOf(OWN_PASSWORD);
        }
    }

    private List<String> mappings() {
        return shop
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
