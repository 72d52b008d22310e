package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedApiTest {
    private static final String PUBLISHED = """
            {"paths": {"/orders": {"get": {"summary": "List", "parameters": [{"name": "q", "required": false}]}}},
             "schemas": {"Order": {"required": ["id"], "properties": {"id": {"type": "string"}, "status": {"enum": ["open"]}}}}}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | /orders             | /purchases
            true  | "type": "string"    | "type": "integer"
            true  | "type": "string"    | "type": "string", "maxLength": 5
            true  | ["open"]            | ["opened"]
            true  | ["id"]              | ["id", "status"]
            true  | "required": false}  | "required": false}, {"name": "shop", "required": true}
            false | "required": false}  | "required": false}, {"name": "shop", "required": false}
            false | "List"              | "List orders"
            false | ["open"]            | ["closed", "open"]
            false | "properties": {     | "properties": {"note": {"maxLength": 5},
            false | "schemas": {        | "schemas": {"Sale": {"required": ["sku"]},
            """, quoteCharacter = '\'')
    void only_a_change_that_could_fail_an_existing_client_breaks(boolean breaks, String from, String to) {
        var found = PublishedApi.breaks(Api.JSON.readTree(PUBLISHED), Api.JSON.readTree(PUBLISHED.replace(from, to)));

        assertThat(!found.isEmpty()).as("%s", found).isEqualTo(breaks);
    }
}
