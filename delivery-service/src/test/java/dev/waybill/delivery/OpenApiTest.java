package dev.waybill.delivery;

import dev.waybill.testkit.PublishedApi;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OpenApiTest {

    @Test
    void the_service_keeps_to_its_published_description() throws IOException {
        PublishedApi.check("delivery-service", Depot.ownFleet().url());
    }
}
