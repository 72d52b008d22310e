package dev.waybill.sandbox.shopify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import graphql.Scalars;
import graphql.execution.DataFetcherResult;
import graphql.schema.DataFetcher;
import graphql.schema.DataFetchingEnvironment;
import graphql.schema.GraphQLEnumType;
import graphql.schema.GraphQLScalarType;
import graphql.schema.GraphQLSchema;
import graphql.schema.idl.FieldWiringEnvironment;
import graphql.schema.idl.RuntimeWiring;
import graphql.schema.idl.SchemaGenerator;
import graphql.schema.idl.SchemaParser;
import graphql.schema.idl.WiringFactory;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sandbox's part of Shopify's schema, with every field read from a {@link Fields}. It is built on first use. */
final class Schema {

    static final GraphQLSchema ADMIN = load();

    private Schema() {}

    /** Null for no country, and Shopify's own code for an unknown one if the schema lacks it. */
    static @Nullable String country(@Nullable String code) {
        return code == null || code.isEmpty() ? null : known("CountryCode", code, "ZZ");
    }

    static String currency(String code) {
        return known("CurrencyCode", code, "XXX");
    }

    private static String known(String type, String value, String otherwise) {
        return ADMIN.getType(type) instanceof GraphQLEnumType values && values.getValue(value) != null
                ? value
                : otherwise;
    }

    private static GraphQLSchema load() {
        var wiring = RuntimeWiring.newRuntimeWiring()
                .type(
                        "Node",
                        node -> node.typeResolver(found -> found.getSchema()
                                .getObjectType(requireNonNull(found.<Fields>getObject())
                                        .type())))
                .wiringFactory(new WiringFactory() {
                    @Override
                    public DataFetcher<?> getDefaultDataFetcher(FieldWiringEnvironment field) {
                        return Schema::fetch;
                    }
                });
        for (var name : List.of("DateTime", "Decimal", "URL")) {
            wiring.scalar(GraphQLScalarType.newScalar(Scalars.GraphQLString)
                    .name(name)
                    .build());
        }
        try (var text = requireNonNull(Schema.class.getResourceAsStream("/shopify/admin.graphqls"))) {
            return new SchemaGenerator()
                    .makeExecutableSchema(new SchemaParser().parse(new InputStreamReader(text, UTF_8)), wiring.build());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object fetch(DataFetchingEnvironment asked) throws Exception {
        try {
            return requireNonNull(asked.<Fields>getSource()).get(asked);
        } catch (QueryError error) {
            return DataFetcherResult.newResult().error(error.asError()).build();
        }
    }
}
