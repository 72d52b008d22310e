package dev.waybill.sandbox.shopify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.sandbox.http.Json;
import dev.waybill.testkit.ShopifySchema;
import graphql.ExecutionInput;
import graphql.GraphQL;
import graphql.introspection.IntrospectionQuery;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SchemaTest {

    @Test
    void everything_in_the_sandboxs_schema_is_in_shopifys_and_nothing_that_shopify_requires_is_left_out() {
        JsonNode published = Json.MAPPER.valueToTree(ShopifySchema.introspection());
        JsonNode own = Json.MAPPER.valueToTree(GraphQL.newGraphQL(Schema.ADMIN)
                .build()
                .execute(ExecutionInput.newExecutionInput(IntrospectionQuery.INTROSPECTION_QUERY))
                .getData());

        var ownFacts = factsOf(own).collect(Collectors.toSet());
        var publishedFacts = factsOf(published).collect(Collectors.toSet());

        assertThat(ownFacts)
                .hasSizeGreaterThan(200)
                .filteredOn(fact -> !publishedFacts.contains(fact))
                .isEmpty();
        var ownNames = ownFacts.stream().map(Fact::name).collect(Collectors.toSet());
        assertThat(publishedFacts.stream()
                        .filter(fact -> fact.required() && ownNames.contains(fact.owner()) && !ownFacts.contains(fact)))
                .isEmpty();
    }

    /** A type, or a field, argument, value or interface of one. */
    private record Fact(
            String owner, String name, String type, String fallback, boolean deprecated, boolean required) {}

    private static Stream<Fact> factsOf(JsonNode schema) {
        return schema.at("/__schema/types")
                .valueStream()
                .filter(type -> !type.path("name").asString().startsWith("__"))
                .flatMap(type -> factsOf("", type, false));
    }

    private static Stream<Fact> factsOf(String owner, JsonNode part, boolean input) {
        var name = owner + "/" + part.path("name").asString();
        var type =
                part.has("type") ? nameOf(part.path("type")) : part.path("kind").asString("");
        var fallback = part.path("defaultValue").stringValue("");
        var fact = new Fact(
                owner,
                name,
                type,
                fallback,
                part.path("isDeprecated").booleanValue(false),
                input && type.startsWith("NON_NULL") && fallback.isEmpty());
        return Stream.concat(
                Stream.of(fact),
                Stream.of("fields", "enumValues", "interfaces", "args", "inputFields")
                        .flatMap(kind -> part.path(kind)
                                .valueStream()
                                .flatMap(inner ->
                                        factsOf(name, inner, kind.equals("args") || kind.equals("inputFields")))));
    }

    private static String nameOf(JsonNode type) {
        return type.hasNonNull("ofType")
                ? type.path("kind").asString() + " " + nameOf(type.path("ofType"))
                : type.path("name").asString();
    }
}
