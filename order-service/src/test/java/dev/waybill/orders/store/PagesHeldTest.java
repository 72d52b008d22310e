package dev.waybill.orders.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

class PagesHeldTest {

    @Test
    void pages_that_each_fit_a_reply_are_refused_once_they_are_too_large_together() {
        List<JsonNode> page = List.of(StringNode.valueOf("x".repeat(3 << 20)));
        var held = new PagesHeld();

        assertThat(held.add(page)).isSameAs(page);
        assertThat(held.add(page)).isSameAs(page);

        assertThatThrownBy(() -> held.add(page))
                .isInstanceOf(StoreFailure.class)
                .hasMessageContaining("more than 8 MB together");
    }
}
