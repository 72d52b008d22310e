package dev.waybill.sandbox.shopify;

import graphql.GraphQLError;
import graphql.GraphqlErrorBuilder;
import java.util.Map;

/** An entry of a reply's {@code errors}. The reply's status is 200 all the same. */
final class QueryError extends RuntimeException {

    private final String code;

    QueryError(String code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    GraphQLError asError() {
        return GraphqlErrorBuilder.newError()
                .message("%s", getMessage())
                .extensions(Map.of("code", code))
                .build();
    }
}
