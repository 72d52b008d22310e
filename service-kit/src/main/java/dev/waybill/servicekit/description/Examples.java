package dev.waybill.servicekit.description;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.Resource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** The examples of the main bodies. Each file holds some, by the name of their schema. */
final class Examples {

    private final Map<String, Object> bySchema = new HashMap<>();

    Examples(Resource... files) throws IOException {
        for (Resource file : files) {
            bySchema.putAll(JsonMapper.shared()
                    .readValue(file.getContentAsByteArray(), new TypeReference<Map<String, Object>>() {}));
        }
    }

    @SuppressWarnings("unchecked") // Swagger keeps its schemas as raw types.
    void addTo(OpenAPI api) {
        api.getComponents().getSchemas().forEach((name, schema) -> {
            if (bySchema.containsKey(name)) {
                ((Schema<Object>) schema).setExamples(List.of(bySchema.get(name)));
            }
        });
    }
}
