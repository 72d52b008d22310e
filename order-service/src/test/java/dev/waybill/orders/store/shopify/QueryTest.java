package dev.waybill.orders.store.shopify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.ShopifySchema;
import graphql.ParseAndValidate;
import graphql.introspection.IntrospectionResultToSchema;
import graphql.parser.Parser;
import graphql.schema.GraphQLSchema;
import graphql.schema.idl.SchemaParser;
import graphql.schema.idl.UnExecutableSchemaGenerator;
import org.junit.jupiter.api.Test;

class QueryTest {

    @Test
    void every_query_and_mutation_is_valid_against_the_schema_that_shopify_publishes() {
        GraphQLSchema published = UnExecutableSchemaGenerator.makeUnExecutableSchema(new SchemaParser()
                .buildRegistry(
                        new IntrospectionResultToSchema().createSchemaDefinition(ShopifySchema.introspection())));

        assertThat(Query.values())
                .allSatisfy(query -> assertThat(ParseAndValidate.validate(published, Parser.parse(query.text())))
                        .isEmpty());
        assertThat(ParseAndValidate.validate(published, Parser.parse("{ orders(first: 1) { nodes { colour } } }")))
                .hasSize(1);
    }
}
