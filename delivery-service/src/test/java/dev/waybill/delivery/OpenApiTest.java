package dev.waybill.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.PublishedApi;
import dev.waybill.testkit.RequestCollections;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OpenApiTest {

    @Test
    void the_service_keeps_to_its_published_description() throws IOException {
        PublishedApi.check("delivery-service", Depot.ownFleet().url());
    }

    @Test
    void every_list_and_map_in_a_request_has_a_maximum_size() {
        assertThat(RequestCollections.maximaAt(Depot.ownFleet().url()))
                .containsEntry("JobsToAdd.jobs", 1000)
                .doesNotContainValue(RequestCollections.UNBOUNDED);
    }
}
