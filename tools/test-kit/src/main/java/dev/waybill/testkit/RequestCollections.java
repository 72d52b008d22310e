package dev.waybill.testkit;

import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Finds the lists and maps in all the request bodies of a service, by its OpenAPI description. */
public final class RequestCollections {

    public static final int UNBOUNDED = Integer.MAX_VALUE;

    private final JsonNode description;
    private final Map<String, Integer> maxima = new TreeMap<>();

    private RequestCollections(JsonNode description) {
        this.description = description;
    }

    /** The most items that each may have, under a name such as {@code OrderRequest.lines}. */
    public static Map<String, Integer> maximaAt(String baseUrl) {
        JsonNode description =
                new Api(baseUrl, "none").get("/v3/api-docs").expect(200).json();
        var found = new RequestCollections(description);
        description
                .get("paths")
                .forEachEntry((route, operations) -> operations
                        .findValues("requestBody")
                        .forEach(body -> body.findValues("schema").forEach(schema -> found.visit(route, schema))));
        return found.maxima;
    }

    private void visit(String name, JsonNode schema) {
        if (schema.has("$ref")) {
            String target = schema.get("$ref").asString();
            visit(target.substring(target.lastIndexOf('/') + 1), description.at(target.substring(1)));
        }
        if (schema.has("items")) {
            maxima.put(name, schema.path("maxItems").asInt(UNBOUNDED));
            visit(name + "[]", schema.get("items"));
        }
        if (schema.path("additionalProperties").isObject()) {
            maxima.put(name, schema.path("maxProperties").asInt(UNBOUNDED));
            visit(name + "{}", schema.get("additionalProperties"));
        }
        schema.path("properties").forEachEntry((field, value) -> visit(name + "." + field, value));
        for (String choice : new String[] {"oneOf", "anyOf", "allOf"}) {
            schema.path(choice).forEach(option -> visit(name, option));
        }
    }
}
