package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PublishedApiTest {
    private static final String PUBLISHED = """
            {"paths": {"/orders": {"post": {
               "summary": "Place",
               "parameters": [{"in": "query", "name": "q", "required": false, "schema": {"default": 1}}],
               "requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Wish"}}}},
               "responses": {"201": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Order"}}}}}}}},
             "components": {"schemas": {
               "Wish": {"required": ["sku"], "properties": {
                 "sku": {"type": "string", "maxLength": 64}, "speed": {"enum": ["slow"]}, "to": {"$ref": "#/components/schemas/Place"}}},
               "Order": {"required": ["id"], "properties": {
                 "id": {"type": "integer", "minimum": 1}, "status": {"enum": ["open"]}, "description": {"type": ["string", "null"]},
                 "at": {"oneOf": [{"$ref": "#/components/schemas/Place"}, {"type": "null"}]},
                 "parts": {"items": {"$ref": "#/components/schemas/Order"}}}},
               "Place": {"type": "object", "required": ["city"], "properties": {"city": {}, "zip": {}}}}}}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            /orders            | /purchases
            "201"              | "202"
            "default": 1       | "default": 2
            "required": false  | "required": true
            "parameters": [    | "parameters": [{"in": "query", "name": "shop", "required": true},
            "in": "query"      | "in": "header"
            "requestBody": {   | "requestBody": {"required": true,
            ["sku"]            | ["sku", "speed"]
            "maxLength": 64    | "maxLength": 63
            "maxLength": 64    | "maxLength": 64, "pattern": "A.*"
            "speed":           | "pace":
            ["slow"]           | ["fast"]
            ["id"]             | []
            "type": "integer"  | "type": "string"
            "type": "integer"  | "type": ["integer", "null"]
            "minimum": 1       | "minimum": 0
            ["open"]           | ["opened"]
            "description":     | "remark":
            ["city"]           | ["city", "zip"]
            ["city"]           | []
            """)
    void a_change_that_could_fail_an_existing_client_breaks(String from, String to) {
        assertThat(BreakingChanges.between(published(), changed(from, to))).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            "paths": {         | "paths": {"/sales": {"post": {"requestBody": {"required": true}}},
            "parameters": [    | "parameters": [{"in": "query", "name": "shop", "required": false},
            ["sku"]            | []
            "maxLength": 64    | "maxLength": 65
            "type": "string",  | "type": ["string", "null"],
            "speed":           | "note": {"maxLength": 5}, "speed":
            ["slow"]           | ["fast", "slow"]
            ["id"]             | ["id", "status"]
            "minimum": 1       | "minimum": 2, "maximum": 9
            ["string", "null"] | "string"
            ["open"]           | ["closed", "open"]
            "status":          | "parcels": {"required": ["sequence"]}, "status":
            Order"             | Purchase"
            {"oneOf": [{"$ref": "#/components/schemas/Place"}, {"type": "null"}]} | {"$ref": "#/components/schemas/Place"}
            """)
    void any_other_change_only_has_to_be_published(String from, String to) {
        assertThat(BreakingChanges.between(published(), changed(from, to))).isEmpty();
        assertThat(PublishedApi.differences(published(), changed(from, to))).isNotEmpty();
    }

    @Test
    void prose_may_change_freely() {
        JsonNode reworded = changed("\"summary\": \"Place\"", "\"summary\": \"Place an order\"");

        assertThat(BreakingChanges.between(published(), reworded)).isEmpty();
        assertThat(PublishedApi.differences(published(), reworded)).isEmpty();
    }

    @Test
    void a_break_names_its_route_and_field() {
        assertThat(BreakingChanges.between(published(), changed("\"status\":", "\"state\":")))
                .containsExactly("paths /orders post responses 201 content application/json .status is gone");
    }

    private static JsonNode published() {
        return Api.JSON.readTree(PUBLISHED);
    }

    private static JsonNode changed(String from, String to) {
        assertThat(PUBLISHED).contains(from);
        return Api.JSON.readTree(PUBLISHED.replace(from, to));
    }
}
